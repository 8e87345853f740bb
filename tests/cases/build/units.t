# A tree divides into units, and each has a path that other commands take.
$ codexc units .
  buildings hut
    hut.crn
  story tale
    tale/scenario/1.ks
    tale/scenario/2.ks
  story draft
    draft.ksc
  world world
    world/things.yaml
$ codexc units . --format json | grep '"path"'
      "path": "hut.crn",
      "path": "tale/",
      "path": "draft.ksc",
      "path": ".",
$ cd tale && codexc units . --format json | grep '"path"'
      "path": ".",
$ codexc units . --format json | grep -c '"scene": false'
  4

# The image of a draft plays, though it cannot be built.
$ codexc build draft.ksc -o out 2>&1 | tail -1
  1 error, 0 warnings
  [1]
$ codexc image draft.ksc -o draft.cxb && codexc play draft.cxb
  So far, so good.
  .
  The end.
$ codexc image hut.crn -o hut.cxb
  error: `hut.crn` has no story to play
  [2]
-- tale/scenario/1.ks --
Morning.@p
-- tale/scenario/2.ks --
Night.@p
-- draft.ksc --
#
So far, so good.
#
if (false) { jump("unwritten") }
-- hut.crn --
struct hut size=3x3
-- world/things.yaml --
object_defs:
  stone: {}

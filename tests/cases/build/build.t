# A mixed tree, and a rebuild that skips what has not changed but still gives its warnings.
$ codexc build game -o out --depfile out.d && find out -type f | sort
  game/watch.ksc:2:1: warning[W_UNREACHABLE]: the story never reaches this
      2 | wait(1)
        | ^^^^^^^
    note: nothing above goes on to it, and nothing jumps to it
  0 errors, 1 warning
  out: 4 built, 0 unchanged; 7 files written, 0 removed
  out/content.db
  out/hut/hut.nbt
  out/night.cxb
  out/night.ops.json
  out/watch.cxb
  out/watch.ops.json
  out/world.cxb
$ echo 'Dawn.' >> game/night.ks && codexc build game -o out
  game/watch.ksc:2:1: warning[W_UNREACHABLE]: the story never reaches this
      2 | wait(1)
        | ^^^^^^^
    note: nothing above goes on to it, and nothing jumps to it
  0 errors, 1 warning
  out: 1 built, 3 unchanged; 3 files written, 0 removed
$ cat out.d
  out/content.db: \
    game/hut.crn \
    game/night.ks \
    game/watch.ksc \
    game/things.yaml \
    game
  game/hut.crn:
  game/night.ks:
  game/watch.ksc:
  game/things.yaml:
  game:
# Only its own outputs are removed.
$ echo mine > out/notes.txt && rm game/hut.crn && codexc build game -o out --allow W_UNREACHABLE && ls out
  out: 0 built, 3 unchanged; 1 file written, 1 removed
  content.db
  night.cxb
  night.ops.json
  notes.txt
  watch.cxb
  watch.ops.json
  world.cxb
$ codexc build game -o strict --deny-warnings 2>&1 | tail -n 1; ls strict
  error: there are warnings, and `--deny-warnings` was given
  ls: cannot access 'strict': No such file or directory
  [2]
$ codexc build game -o out --allow E_SYNTAX
  error: `--allow` takes the code of a warning, and `E_SYNTAX` is an error
  [2]
$ codexc check game --format sarif | python3 -c 'import json, sys; print(json.dumps(json.load(sys.stdin)["runs"][0]["results"]))'
  [{"ruleId": "W_UNREACHABLE", "level": "warning", "relatedLocations": [], "message": {"text": "the story never reaches this\nnothing above goes on to it, and nothing jumps to it"}, "locations": [{"physicalLocation": {"artifactLocation": {"uri": "game/watch.ksc"}, "region": {"startLine": 2, "startColumn": 1, "endLine": 2, "endColumn": 8}}}], "fixes": []}]
# Two sources with one output.
$ echo 'wait(1)' > game/night.ksc; codexc build game -o out --allow W_UNREACHABLE; rm game/night.ksc
  game/night.ksc:1:1: error[E_OUTPUT_NAME_COLLISION]: this and `game/night.ks` would both be built as `night.cxb`
      1 | wait(1)
        | ^
    note: rename one of them, or move it to a folder of its own
  1 error, 0 warnings
# Folders that cannot be used end cleanly.
$ codexc build game -o out/notes.txt --allow W_UNREACHABLE
  error: cannot write `out/notes.txt/content.db`: Not a directory
  [1]
$ ln -s .. game/loop; ln -s nowhere game/nowhere; codexc check game --allow W_UNREACHABLE; rm game/loop
$ codexc build missing -o out
  error: `missing` does not exist
  [2]
$ codexc dump out/night.cxb > /dev/full
  error: cannot write the output: No space left on device
  [1]
$ head -c 100 out/night.cxb > short.cxb; codexc dump short.cxb
  error: cannot load `short.cxb`: it is cut short
  [1]
-- game/night.ks --
@bg sea
灯台守：火を入れよう。@p
-- game/watch.ksc --
jump("end")
wait(1)
*end
-- game/hut.crn --
theme t:
  slot a -> @stone
struct hut size=3x3
  floor mat_slot=a
-- game/things.yaml --
object_defs:
  world: {singleton: true}

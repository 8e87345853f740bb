
# One new form brings the later rules to the whole file, and the errors that only those raise say so.
$ cairn check village.crn
  village.crn:4:15: error[E_UNKNOWN_ARGUMENT]: `def` has no argument `class`
      4 | def hut class=house size=5x5:
        |               ^^^^^
    note: the rules of 2026.10 ignored it, and those of 2026.11 refuse it; remove it
  village.crn:9:34:   note: this is new in 2026.11, so the whole file is read by those rules, whatever its `@cairn` says
      9 |   place id=two use=hut theme=oak south_of=one gap=2
        |                                  ^^^^^^^^^^^^
  village.crn:6:3: error[E_INVALID_MEMBER]: this `window` is not built: there is no wall in row 9
      6 |   window side=front y=9 offset=1 size=1x1
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: the wall fills rows 1 to 3; row 0 is the floor's
  village.crn:9:34:   note: this is new in 2026.11, so the whole file is read by those rules, whatever its `@cairn` says
      9 |   place id=two use=hut theme=oak south_of=one gap=2
        |                                  ^^^^^^^^^^^^
  [1]

# Without an older header there is no surprise to explain.
$ sed 1d village.crn > bare.crn
$ cairn check bare.crn
  bare.crn:3:15: error[E_UNKNOWN_ARGUMENT]: `def` has no argument `class`
      3 | def hut class=house size=5x5:
        |               ^^^^^
    note: the rules of 2026.10 ignored it, and those of 2026.11 refuse it; remove it
  bare.crn:5:3: error[E_INVALID_MEMBER]: this `window` is not built: there is no wall in row 9
      5 |   window side=front y=9 offset=1 size=1x1
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: the wall fills rows 1 to 3; row 0 is the floor's
  [1]

# The fast path for plain lines leaves comments, children and other lines as they are.
$ codexc ir plain.crn
  module plain (cairn)
  symbols slot: oak.wall
  symbols theme: oak
  symbols struct: hut
  symbols member: hut.a_rather_long_id a_rather_long_id.quoted
  theme oak
    wall -> @oak_planks
  struct hut 7x5 java:oak bedrock:oak
    floor mat_slot=wall
    level id=a_rather_long_id y=0
      walls mat_slot=wall height=3
      window id="quoted" side=back y=2 offset=1 size=1x1 sym=true
      window side=left y=2 offset=1 size=1x1 sym=false
    roof kind=flat
-- village.crn --
@cairn 2026.06
theme oak:
  slot wall -> @oak_planks
def hut class=house size=5x5:
  walls mat_slot=wall height=3
  window side=front y=9 offset=1 size=1x1
site hamlet:
  place id=one use=hut theme=oak at=origin
  place id=two use=hut theme=oak south_of=one gap=2
-- plain.crn --
theme oak:
  slot wall -> @oak_planks
struct hut size=7x5
  floor mat_slot=wall   # a comment
  level id=a_rather_long_id y=0
    walls mat_slot=wall height=3
    window id="quoted" side=back y=2 offset=1 size=1x1 sym=true

    window side=left y=2 offset = 1 size=1x1 sym=false
  # between
  roof kind=flat

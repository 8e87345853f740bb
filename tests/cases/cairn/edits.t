# Any finding on the line of an edited member has a note at the edit, whichever stage raises it.
$ cairn check hall.crn
  hall.crn:6:3: warning[W_PHASE_CONFLICT]: this `fill` changes 1 cell of the `fill` on line 5
      6 |   fill id=plinth from=4,1,4 to=4,1,4 mat_slot=wall
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  hall.crn:5:3:   note: both paint in one phase, so the later line wins; move one of them
      5 |   fill id=rug from=1,1,1 to=1,1,1 mat_slot=rug
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  hall.crn:8:1:   note: this edit changes it
      8 | edit fill[id=plinth] set from=1,1,1
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  hall.crn:7:3: error[E_UNRESOLVED_SLOT]: the theme `plain` has no slot `stnoe`
      7 |   column at=5,1,5 height=1 mat_slot=stnoe
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  hall.crn:1:7:   note: add `slot stnoe -> @BLOCK` to this theme
      1 | theme plain
        |       ^^^^^
  hall.crn:9:1:   note: this edit changes it
      9 | edit column[0] set height=3
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^
  hall.crn:7:3: error[E_INVALID_MEMBER]: this `column` is not built: the structure's rows are 0 to 1
      7 |   column at=5,1,5 height=1 mat_slot=stnoe
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: walls and roofs make it taller, and so does `height=` beside its `size=`
  hall.crn:9:1:   note: this edit changes it
      9 | edit column[0] set height=3
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^
  [1]
# `explain` knows a member as well as a code.
$ codexc explain partition
  `partition` raises an inner wall that takes doors and windows.
  .
  - `id` is a name for this member, which no other in its body has. It takes a name or a quoted string.
  - `class` is a name for a group of members, by which a theme or an edit can select them. It takes a name or a quoted string.
  - `from` is one corner of its box. It takes a cell such as `2,1,3`, and is required.
  - `to` is the opposite corner, which is part of the box too. It takes a cell such as `2,1,3`, and is required.
  - `mat_slot` is the slot of the theme that gives its material. It takes a name or a quoted string, and is required.
-- hall.crn --
theme plain
  slot wall -> @stone
  slot rug -> @red_wool
struct hall size=7x7 height=2
  fill id=rug from=1,1,1 to=1,1,1 mat_slot=rug
  fill id=plinth from=4,1,4 to=4,1,4 mat_slot=wall
  column at=5,1,5 height=1 mat_slot=stnoe
edit fill[id=plinth] set from=1,1,1
edit column[0] set height=3

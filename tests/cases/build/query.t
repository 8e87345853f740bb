$ codexc build game -o out > /dev/null 2>&1
$ codexc query out speakers
  speaker  lines  characters
               1          19
  灯台守       1           7
$ codexc query out assets --format json
  [
    {
      "kind": "background",
      "name": "sea",
      "uses": 1
    },
    {
      "kind": "character",
      "name": "keeper/tired",
      "uses": 1
    }
  ]
$ codexc query out uses wick
  kind  use      file         line  col
  type  write    things.yaml     5   46
  type  declare  things.yaml     6    3
  type  read     things.yaml    13   48
$ codexc query out sources lamp
  how     source  via  file         line
  recipe  2 wick  tin  things.yaml    11
$ codexc query out sources wick
  how    source  via    file         line
  spawn  world   twist  things.yaml     5
$ codexc query out blocks
  block            count
  minecraft:stone      9
$ codexc query out/content.db 'SELECT speaker, text, -line FROM dialogue' --format csv
  speaker,text,'-line
  灯台守,火を入れよう。,-3
  ,"'=1+1, ""said"" nobody",-4
$ codexc query out 'SELECT * FROM properties'
  unit              seq  type       name      value  value_max  min  max
  worldcodex:world    1  wick       length        2          4    0  4.5
  worldcodex:world    2  lamp__tin  weight        0
  worldcodex:world    3  lamp__tin  progress      0               0   30
# Nothing can be changed, here or elsewhere.
$ codexc query out 'DELETE FROM symbols'
  error: the index can only be read: use SELECT
  [1]
$ codexc query out "ATTACH 'other.db' AS other"
  error: the index can only be read: use SELECT
  [1]
$ codexc query out "VACUUM INTO 'other.db'"; ls
  error: the index can only be read: use SELECT
  game
  out
$ codexc query out 'SELECT 1; SELECT 2'
  error: give exactly one statement
  [1]
$ codexc query out 'SELECT nme FROM symbols'
  error: no such column: nme
  [1]
$ codexc query out speakrs
  error: `speakrs` is neither SQL nor a ready question; did you mean `speakers`?
    uses NAME      who declares, reads or writes this name
    sources TYPE   where this item comes from
    speakers       how much each speaker says
    assets         which assets the scripts need
    blocks         which blocks the buildings need
  [2]
# A damaged index is refused, and the next build makes it again.
$ printf xx | dd of=out/content.db bs=1 seek=9000 conv=notrunc status=none; codexc query out speakers
  error: `out/content.db` is damaged, or is no index; `codexc build` makes it again
  [1]
$ codexc build game -o out 2> /dev/null && codexc query out 'SELECT count(*) FROM dialogue'
  out: 3 built, 0 unchanged; 5 files written, 0 removed
  count(*)
         2
-- game/night.ks --
@bg sea
@ch keeper tired left
灯台守：火を入れよう。@p
=1+1, "said" nobody@p
-- game/hut.crn --
theme t:
  slot a -> @stone
struct hut size=3x3
  floor mat_slot=a
-- game/things.yaml --
object_defs:
  world:
    singleton: true
    interactions:
      twist: {trigger: menu, spawn: {object: wick}}
  wick:
    props:
      length: {value: {min: 2, max: 4}, range: {min: 0, max: 4.5}}
  lamp:
    recipes:
      tin:
        steps:
          - {duration: 30, requires: [{object: wick, count: 2, consume: true}]}

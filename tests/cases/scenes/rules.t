# Rebuilding follows the links: an edit to the world makes its stories again, and one to a story makes the world.
$ codexc build game -o out && codexc build game -o out
  out: 4 built, 0 unchanged; 6 files written, 0 removed
  out: 0 built, 4 unchanged; 1 file written, 0 removed
$ echo '// more' >> game/burn.ksc; codexc build game -o out
  out: 2 built, 2 unchanged; 3 files written, 0 removed
$ sed -i 's/ink: {value: 3}/inks: {value: 3}/' game/world.yaml; codexc build game -o out; sed -i 's/inks:/ink:/' game/world.yaml
  game/burn.ksc:4:36: error[E_UNKNOWN_PROP]: no type that fits the role `letter` has the property `ink`
      4 |     "Remember it" { left = $letter.ink; $world.minute = left }
        |                                    ^^^
    note: did you mean `inks`?
  1 error, 0 warnings
$ codexc query out "SELECT DISTINCT file FROM refs WHERE name = 'ink' ORDER BY file"
  file
  burn.ksc
  world.yaml

# A role that has left the world can be read, also after a save; the queue is saved too.
$ codexc test game departed.scenario
  ok departed.scenario
  1 passed, 0 failed, 6 expectations

# A scene that starts itself for ever is stopped, and so is a value that a property cannot take.
$ codexc test game endless.scenario wrong.scenario
  endless.scenario:2:1: error[E_RUNTIME]: more than 1000 scenes follow this command, the latest of `again`
      2 | do world again
        | ^^^^^^^^^^^^^^
  FAIL endless.scenario
  wrong.scenario:2:1: error[E_RUNTIME]: the scene of `again` fails: TypeError: $world.minuteに代入できるのは有限の数値だけです
      2 | do world spoil
        | ^^^^^^^^^^^^^^
  game/again.ksc:4:1:   note: the story fails here
      4 | $world.minute = [1][5]
        | ^^^^^^^^^^^^^^^^^^^^^^
  FAIL wrong.scenario
  0 passed, 2 failed, 0 expectations
  [1]

# Mistakes in the forms of each language.
$ codexc check slips
  slips/a.ksc:2:10: error[E_SYNTAX]: expected `.`, but found the end of the line
      2 | x = $lamp
        |          ^
    note: a role is followed by `.` and a property; the name of a variable has no `$`
  slips/a.ksc:3:11: error[E_SYNTAX]: a property of the world takes only `=`, `+=` and `-=`
      3 | $lamp.oil *= 2
        |           ^^
    note: it is written `$lamp.oil = $lamp.oil * 2`
  slips/a.ksc:4:7: error[E_SYNTAX]: a role has two calls, `do` and `signal`
      4 | $lamp.poke("x")
        |       ^^^^
    note: it is written `$lamp.do("refill", $keeper)` or `$lamp.signal("watched")`
  slips/b.ks:1:1: error[E_BAD_ARGUMENT]: these are not the arguments of `@cast`
      1 | @cast lamp
        | ^^^^^^^^^^
    note: it is written `@cast ROLE TYPE` or `@cast ROLE tag:TAG`
  slips/b.ks:2:1: error[E_BAD_ARGUMENT]: these are not the arguments of `@add`
      2 | @add lamp.oil
        | ^^^^^^^^^^^^^
    note: it is written `@add ROLE.PROPERTY NUMBER`
  slips/c.lattice:2:26: warning[W_UNKNOWN_DECLARATION]: `then` starts nothing that is known here, so it is skipped
      2 | scene s { block b { end; then { $lamp.oil = 1; }; } }
        |                          ^^^^
    note: `then { ... }` stands before the `;` of `end` or of `complete`
  5 errors, 1 warning
  [1]
-- game/world.yaml --
object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}
    slots: {things: {}}
    interactions:
      again: {trigger: menu, scene: {play: again}}
      spoil: {trigger: menu, scene: {play: again, at: spoil}}
      write: {trigger: menu, spawn: {object: letter, into: self}}
  letter:
    props:
      ink: {value: 3}
    interactions:
      read: {trigger: menu, scene: [{play: burn, cast: {letter: self}}, {play: ashes}]}
      burn: {trigger: menu, destroy: self}
-- game/burn.ksc --
cast $letter: letter
$letter.do("burn", $world)
choice {
    "Remember it" { left = $letter.ink; $world.minute = left }
}
-- game/ashes.ks --
Only ash.@p
-- game/again.ksc --
$world.do("again", $world)
ret()
*spoil
$world.minute = [1][5]
-- departed.scenario --
spawn letter in world
agent world
do letter read
expect letter gone
save here
load here
choose 0
expect world.minute == 3
expect scene ashes
expect said "Only ash."
load here
expect offered "Remember it"
set left 0
choose 0
expect not offered "Remember it"
-- endless.scenario --
agent world
do world again
-- wrong.scenario --
agent world
do world spoil
-- slips/a.ksc --
cast $lamp: lamp
x = $lamp
$lamp.oil *= 2
$lamp.poke("x")
-- slips/b.ks --
@cast lamp
@add lamp.oil
-- slips/c.lattice --
story c (entry: b);
scene s { block b { end; then { $lamp.oil = 1; }; } }

# One slip makes one message, though later lines use what its line meant to name.
$ cp -r $ROOT/tests/scenario/cove . && codexc test cove slips.scenario 2>&1 | grep error
  slips.scenario:1:1: error[E_SCENARIO_SYNTAX]: there is no command `spwan`
  slips.scenario:2:6: error[E_SCENARIO_SYNTAX]: `　` is a full-width character
  slips.scenario:3:27: error[E_SCENARIO_SYNTAX]: expected `as` or `in`, not `into`
  slips.scenario:4:1: error[E_SCENARIO_SYNTAX]: there is no command `agnet`
  slips.scenario:6:4: error[E_SCENARIO_NAME]: nothing is called `twig` yet
  slips.scenario:7:14: error[E_SCENARIO_SYNTAX]: expected the end of the line, not `now`
  [1]
$ printf 'wait\302\2405\n' > pasted.scenario; codexc test cove pasted.scenario --format json | grep -A1 -e primary -e title
      "primary": "the space U+00A0 does not separate words",
      "fixes": [
  --
          "title": "use an ordinary space",
          "line": 1,
  [1]

# A property that holds a type is set to, and compared with, a type's name.
$ codexc test lair
  ok lair/prey.scenario
  1 passed, 0 failed, 4 expectations

# What is given and not used is pointed out.
$ codexc build cove -o out > /dev/null 2>&1; echo 'expect took 0' > a.scenario
$ codexc test out/world.cxb cove a.scenario
  warning: running `out/world.cxb`, not the sources that were given too, such as `cove/locale/en.yaml`
  ok a.scenario
  1 passed, 0 failed, 1 expectations
$ codexc test out/world.cxb a.scenario
  ok a.scenario
  1 passed, 0 failed, 1 expectations
$ echo 'wait 1' | codexc play cove --save mine.db --choose 1
  warning: `--choose` does nothing for a world
  warning: `--save` does nothing for a world
  1 min passed; day 1, 00:01
$ codexc play tale.ksc --saves mine.db
  warning: `--saves` does nothing for a story
  The end.
$ echo 'save a' | codexc play cove --saves nowhere/mine.db
  <stdin>:1:1: error[E_COMMAND_REFUSED]: cannot use `nowhere/mine.db`: there is no such folder
      1 | save a
        | ^^^^^^
  [1]
$ printf 'help\nhelp fly\n' | codexc play cove 2>&1 | sed -n '1,2p;/error/p'
  Arranging
    seed N                                    restarts the random numbers
  <stdin>:2:1: error[E_SCENARIO_NAME]: there is no command `fly`; `help` lists them
  [1]

# A name that was written as a block stays on its line.
$ printf 'object_texts:\n  world:\n    display_name: |\n      the wide\n      world\n' > cove/locale/en.yaml; echo show | codexc play cove | head -1
  world (the wide world)
-- slips.scenario --
spwan grove in world
spawn　castaway in grove
spawn 2 jar[content=rain] into grove
agnet castaway
do jar fill
do twig fill
new castaway now
do here explore
-- lair/lair.yaml --
object_defs:
  world:
    singleton: true
    props: {prey: {value: {object: hare}}, mood: {value: hare}}
  hare: {singleton: true}
  deer: {singleton: true}
-- lair/prey.scenario --
expect world.prey == hare
expect world.mood == hare
set world.prey deer
expect world.prey == deer
expect world.prey != hare
-- tale.ksc --
x = 1

# Every command and expectation, holding.
$ codexc test $ROOT/tests/scenario/cove good.scenario
  ok good.scenario
  1 passed, 0 failed, 23 expectations

# A false expectation says what was found and goes on; a refusal points at its condition and stops.
$ cp -r $ROOT/tests/scenario/cove . && codexc test cove bad.scenario
  bad.scenario:6:1: error[E_EXPECTATION_FAILED]: expected castaway.water < 55, found 55
      6 | expect castaway.water < 55
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:7:1: error[E_EXPECTATION_FAILED]: expected world.sky == green, found clear
      7 | expect world.sky == green
        | ^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:8:1: error[E_EXPECTATION_FAILED]: expected the stage parched, found fine (the value is 55)
      8 | expect castaway.water stage parched
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:9:1: error[E_EXPECTATION_FAILED]: found no property `water` on `grove`
      9 | expect grove.water == 1
        | ^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:10:1: error[E_EXPECTATION_FAILED]: expected `coconut` to be tag:liquid, found coconut
     10 | expect coconut is tag:liquid
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:11:1: error[E_EXPECTATION_FAILED]: expected `coconut` in castaway, found it in grove/items
     11 | expect coconut in castaway
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:12:1: error[E_EXPECTATION_FAILED]: expected `coconut` to be gone, found it in grove/items
     12 | expect coconut gone
        | ^^^^^^^^^^^^^^^^^^^
  bad.scenario:13:1: error[E_EXPECTATION_FAILED]: found no slot `hand` on `grove`
     13 | expect count any in grove/hand == 0
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:14:1: error[E_EXPECTATION_FAILED]: expected a count > 2 in grove, found 2
     14 | expect count any in grove > 2
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:15:1: error[E_EXPECTATION_FAILED]: expected it to take 1 min, found 0
     15 | expect took 1
        | ^^^^^^^^^^^^^
  bad.scenario:16:1: error[E_EXPECTATION_FAILED]: expected other signals, found none
     16 | expect signals gulp
        | ^^^^^^^^^^^^^^^^^^^
  bad.scenario:17:1: error[E_EXPECTATION_FAILED]: expected a refusal, found that it ran
     17 | expect refused tick 0
        | ^^^^^^^^^^^^^^^^^^^^^
  bad.scenario:18:1: error[E_EXPECTATION_FAILED]: expected the reason none, found not_thirsty
     18 | expect refused do coconut drink because none
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  cove/world.yaml:73:22:   note: declared here
     73 |         conditions: [{subject: agent, prop: water, lt: 50, reason: not_thirsty}]
        |                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: a condition is not met
  bad.scenario:19:1: error[E_COMMAND_REFUSED]: a condition is not met: `not_thirsty`
     19 | do coconut drink
        | ^^^^^^^^^^^^^^^^
    note: You could not drink another drop.
  cove/world.yaml:73:22:   note: refused here
     73 |         conditions: [{subject: agent, prop: water, lt: 50, reason: not_thirsty}]
        |                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  FAIL bad.scenario
  0 passed, 1 failed, 13 expectations
  [1]

# An image gives the same results, with places in words.
$ codexc build cove -o out >/dev/null 2>&1; codexc test out/world.cxb good.scenario bad.scenario 2>&1 | tail -n 8
    note: a condition is not met
  bad.scenario:19:1: error[E_COMMAND_REFUSED]: a condition is not met: `not_thirsty`
     19 | do coconut drink
        | ^^^^^^^^^^^^^^^^
    note: You could not drink another drop.
    note: refused at world.yaml:73
  FAIL bad.scenario
  1 passed, 1 failed, 36 expectations
  [1]

# A file as Notepad saves it.
$ { printf '\xef\xbb\xbf'; sed 's/$/\r/' good.scenario; } > notepad.scenario; codexc test cove notepad.scenario
  ok notepad.scenario
  1 passed, 0 failed, 23 expectations

$ codexc test cove
  error: there is no `.scenario` file in those paths
  [2]
$ codexc test good.scenario --format json | grep -m1 primary
      "primary": "there is no singleton `world` to run",
  [1]
$ echo nonsense > broken.cxb; codexc test broken.cxb good.scenario
  error: cannot run `broken.cxb`: it is not a codexc image
  [1]
-- good.scenario --
seed 5
spawn sandy_beach as beach in world
spawn castaway in beach/characters
agent castaway
set castaway.water 55
spawn 3 coconut in beach   # the name goes to the first
expect refused do coconut drink because not_thirsty
expect took 0
tick 6
expect castaway.water == 49
do coconut drink
expect took 15
expect signals coconut:gulp
expect coconut gone because none
expect count tag:item in beach/items == 2
expect refused move coconut to castaway
find coconut in beach
spawn stone in castaway
drag stone onto coconut
expect signals none
find any as other in beach/items
spawn jar[content=rain] as full in beach
expect full is jar[content=rain]
craft stick bound
spawn 2 twig in stick/materials
put stone into stick
work stick
expect stick is stick
put stick into castaway/hand
expect stick in castaway/hand
expect castaway.pace == 11
expect raw castaway.pace < 11
expect castaway.pace == 11.4 within 0.5
expect castaway.water stage fine
expect castaway.pace stage none
set world.sky @beach
expect world.sky == @beach
set world.sky green
expect world.sky == green
expect world.sky != clear
expect world.sky != purple
wait 1000
expect castaway gone because thirst
expect refused do beach explore
-- bad.scenario --
spawn grove in world
spawn castaway in grove
agent castaway
set castaway.water 55
spawn coconut in grove
expect castaway.water < 55
expect world.sky == green
expect castaway.water stage parched
expect grove.water == 1
expect coconut is tag:liquid
expect coconut in castaway
expect coconut gone
expect count any in grove/hand == 0
expect count any in grove > 2
expect took 1
expect signals gulp
expect refused tick 0
expect refused do coconut drink because none
do coconut drink
expect took 999

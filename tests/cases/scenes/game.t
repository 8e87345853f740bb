# The example game: both endings, and a strategy over many seeds.
$ cd $ROOT && codexc check examples --deny-warnings && codexc test examples | grep game/
  ok examples/game/scenarios/careful.scenario
  ok examples/game/scenarios/dismissed.scenario
  ok examples/game/scenarios/kept-on.scenario
$ cd $ROOT && codexc sim examples examples/game/scenarios/careful.scenario --seeds 40 --watch lighthouse.shone
  examples/game/scenarios/careful.scenario, seeds 1 to 40: 40 of 40 runs reached the end
   line    held           runs
      6  100.0%          40/40  until offered "Account for the nights" max 1000
     31  100.0%          40/40  expect not keeper gone
     34   97.5%          39/40  expect ending kept_on
                                  seed 30: expected the ending "kept_on", found "own_up.dismissed"
  lighthouse.shone after 3600 min: median 92, 5% to 95% 69.95 to 94, in 40 of the runs

# At the prompt: text, choices, a block, and `undo` back into the middle of a scene.
$ printf '%s\n' 'spawn keeper in lighthouse' 'agent keeper' 'do lighthouse light' 'wait 15' 'choose 0' 'undo' 'expect lighthouse.oil == 24' 'choose 1' 'repeat 2' 'wait 15' 'end' 'undo' 'expect lighthouse.oil == 24' 'recipes' 'spawn 2 driftwood in lighthouse' 'recipes' 'wait 3000' | codexc play $ROOT/examples --lang none 2>&1 | sed "s,$ROOT/,,"
    + keeper in lighthouse
  | Maren: Night 1, and 24 measures in the tank.
    choose 0  # Trim the wick, though it is hungry work
    choose 1  # Let it burn as it is
  <stdin>:4:1: error[E_COMMAND_REFUSED]: a scene is waiting at a choice
      4 | wait 15
        | ^^^^^^^
  examples/game/talk/lamp.ksc:18:1:   note: the choice is here
     18 | choice {
        | ^^^^^^^^
    note: answer it first, with `choose`
  undid `choose 0`; day 1, 12:00
    choose 0  # Trim the wick, though it is hungry work
    choose 1  # Let it burn as it is
    signal smokes on lighthouse
  15 min passed; day 1, 12:15
  15 min passed; day 1, 12:30
  undid `repeat 2`; day 1, 12:00
  craft lamp patched
    not here: it needs 2 `driftwood`, which are not at hand
    60 min      2 driftwood
    + driftwood in lighthouse (2 times)
  craft lamp patched
    can be made from what is near
    60 min      2 driftwood
  18 h 15 min passed; day 2, 06:15
    keeper.fullness is now starving [danger]
    the wait was cut short
  [1]

# A story with roles needs its world, unless the world is assumed.
$ cp $ROOT/examples/game/talk/relief.lattice . && codexc play relief.lattice
  relief.lattice:8:77: error[E_NO_WORLD]: this story has roles, so it needs a world
      8 | state kept_light (title: "The lamp shone for most of the nights"): world { $lighthouse.shone >= 64 };
        |                                                                             ^^^^^^^^^^
    note: give the folder that holds both the story and the world that starts it
    note: `codexc play --assume a,b` plays it alone, with those world states true; `--assume ''` with none
  1 error, 0 warnings
  [1]
$ codexc play relief.lattice --assume has_guest --choose 0,0
  The inspector steps onto the jetty, and asks for the log.
  .
    0) Account for the nights
    1) Hand him the keys
  > Account for the nights
  .
    0) Let Nagi speak
    1) Own up to the dark hours
  > Let Nagi speak
  .
  "It was burning when I needed it," she says.
  .
  He leaves six cans of oil, and the keys.
  .
  The end: kept_on
$ codexc play relief.lattice --assume heard
  error: `--assume` takes world states, and `relief.lattice` has none called `heard`
  [2]

# A lock is found whichever world states it takes, and its command replays it.
$ sed 's/forbids: \[kept_light\]/forbids: [kept_light, has_guest]/; s/requires: \[has_guest\]/requires: [has_guest, kept_light]/' relief.lattice > stuck.lattice; codexc verify stuck.lattice 2>/dev/null
  locked: a reader can get stuck
  endings reached: resigned, kept_on, own_up.dismissed
  modules never offered: none
  to replay the lock: codexc play stuck.lattice --assume has_guest --choose 0
  [1]

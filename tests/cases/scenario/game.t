# A short life. Paths are found by exploring, and the way back with them.
$ cp -r $ROOT/tests/scenario/cove . && codexc play cove < life.txt
  here (sandy_beach, north), day 1, 08:15, explored 0 of 6
    characters:
      castaway (Robin)
    items: empty
    fixtures: empty
  You can:
    do here explore                         15 min
  15 min passed; day 1, 08:30
    + coconut in here
  15 min passed; day 1, 08:45
    + coconut2 in here
    + path to grove
  30 min passed; day 1, 09:15
  here (grove), day 1, 09:15, explored 0 of 6
    characters:
      castaway (Robin)
    items: empty
    fixtures:
      path
  You can:
    do here explore                         15 min
    do path travel                          30 min; to sandy_beach (north)
    + stone in here
    + coconut in here
  stone, in here/items
    drag stone onto coconut                 5 min; crack
  craft stick bound
    not here: it needs 2 `twig`, which are not at hand
    30 min      2 twig, stone (kept)
    + stick (stick[recipe=bound]) in here
  stick (stick[recipe=bound]), in here/items
    weight                          0
    progress                        0 / 30
    materials: empty
    work stick                              not now: the step needs 2 more `twig`
  4 h passed; day 1, 13:15
    castaway.water is now parched [danger]
    the wait was cut short
  castaway.pace = 6
    raw        10                                              cove/world.yaml:23
    modify     -4        castaway                              cove/world.yaml:28
  castaway.water = 19, parched [danger]
    raw        19                                              cove/world.yaml:17
    range      0 to 60
    each tick  -1        castaway                              cove/world.yaml:22
  10 h passed; day 1, 23:15
    - castaway (Robin): thirst
  castaway (Robin) has died: thirst. The game is over; `new` starts another, and `load` goes back.
  <stdin>:15:1: error[E_COMMAND_REFUSED]: `castaway` has left the world, so nothing is near
     15 | do here explore
        | ^^^^^^^^^^^^^^^
  [1]

$ printf 'new castaway\nspawn jar in castaway\ndo jar fill\nshow castaway\n' | codexc play cove --lang ja
  here (sandy_beach, 北の浜), day 1, 08:15, explored 0 of 6
    characters:
      castaway (漂流者)
    items: empty
    fixtures: empty
  You can:
    do here explore                         15 min; 探す
    + jar (壺) in castaway
    jar (壺) became jar[content=rain] (雨水の壺)
  castaway (漂流者), in here/characters
    water (水分)                    39 / 60           fine
    pace                            9
    hand:
      jar (jar[content=rain], 雨水の壺)
$ codexc play cove --lang fr
  error: the world has no locale `fr`; it has `en`, `ja`
  [2]

# Failures are numbered by their line, and play goes on.
$ printf 'new castaway\n\ndo twig drink\nhelp drag\n' | codexc play cove 2>&1 | tail -n 9
    do here explore                         15 min
  <stdin>:3:1: error[E_COMMAND_REFUSED]: there is no `twig` here
      3 | do twig drink
        | ^^^^^^^^^^^^^
    note: `show` lists what is near, by the names that commands take
    drag OBJ onto OTHER [count COPIES]        uses one thing on another
      COPIES       a count: a whole number from 1
      OBJ          an object: a name from an earlier line, such as `knife`
      OTHER        an object: a name from an earlier line
  [1]

# The same lines are a scenario. Without `new`, exploring uncovers nothing.
$ codexc test cove game.scenario
  ok game.scenario
  1 passed, 0 failed, 11 expectations

$ printf 'new castaway\nspawn harbour in world\nmove castaway to harbour\n' | codexc play cove | tail -n 1
  castaway (Robin) has reached the mainland. The game is over; `new` starts another, and `load` goes back.

# A world that lacks what the game needs stays as it was.
$ sed -i 's/required_progress/needed/' cove/world.yaml; printf 'tick\nnew castaway\nexpect world.minute == 15\n' | codexc play cove
  15 min passed; day 1, 00:15
  <stdin>:2:1: error[E_RUNTIME]: cannot start a game: `path` has no property `required_progress`
      2 | new castaway
        | ^^^^^^^^^^^^
  cove/world.yaml:32:3:   note: declared here
     32 |   path:
        |   ^^^^^
  [1]
-- life.txt --
new castaway
do here explore
do here explore
do path travel
spawn stone in here
spawn coconut in here
show stone
recipes
craft stick bound
show stick
wait 300
why castaway.pace
why castaway.water
wait 600
do here explore
-- game.scenario --
spawn grove in world
spawn path in grove/undiscovered_fixtures
agent grove
do grove explore
expect path in grove/undiscovered_fixtures
new castaway
expect world.hour >= 8
expect world.hour <= 12
expect count tag:location in world == 7
expect here is sandy_beach
do here explore
expect count path in here/fixtures == 0
do here explore
expect took 15
expect count path in here/fixtures == 1
find path as out in here/fixtures
do out travel
expect path.return_path_id == @out
craft stick bound
spawn 3 twig as spare in here
put twig into stick
put twig into stick
expect count twig in stick == 2
expect spare in here

$ cp -r $ROOT/tests/scenario/cove . && codexc sim cove day.scenario --seeds 20 --watch castaway.water --watch castaway.pace
  day.scenario, seeds 1 to 20: 19 of 20 runs reached the end
   line    held           runs
      4   95.0%          19/20  do coconut drink
                                  seed 4: there is no `coconut` here
      6   52.6%          10/19  expect castaway gone
                                  seed 3: expected `castaway` to be gone, found it in here/characters
  castaway.water after 765 min: median 3, 5% to 95% 1 to 4.5, in 11 of the runs
  castaway.pace after 765 min: median 5, 5% to 95% 5 to 5, in 11 of the runs

# Values are read within a long wait, and are missing once their object is gone.
$ codexc sim cove day.scenario --seeds 1..1 --watch castaway.water --watch castaway.pace --every 120 --csv runs.csv >/dev/null; cat runs.csv
  seed,minute,castaway.water,castaway.pace
  1,0,39,9
  1,120,43,9
  1,240,35,9
  1,360,27,9
  1,480,19,5
  1,600,11,5
  1,720,3,5
  1,840,,
  1,960,,

$ codexc sim cove day.scenario --seeds 9..3
  error: `--seeds` takes a count such as 200 or a range such as 201..400, not `9..3`
  [2]
$ codexc sim cove day.scenario --seeds 100001
  error: seeds times watched values may be at most 100000; share them out in ranges
  [2]
$ codexc sim cove day.scenario --seeds 2 --watch castaway.watr
  error: `--watch castaway.watr`: no type declares a property `watr`; did you mean `water`?
  [2]
$ codexc sim cove day.scenario --seeds 2 --watch nobody.water
  error: `--watch nobody.water`: the scenario calls nothing `nobody`
  [2]
$ codexc sim cove day.scenario --seeds 2 --svg plot.svg
  error: `--csv` and `--svg` need a value to `--watch`
  [2]
$ codexc sim cove day.scenario --seeds 2 --watch world.day --svg plot --csv ./plot
  error: `--csv` and `--svg` both name `plot`
  [2]

# A scenario that is named is the one, even if its folder is named too; a folder is never one.
$ mkdir all.scenario; cp day.scenario all.scenario/a.scenario; codexc sim cove all.scenario --seeds 1 | head -1
  all.scenario/a.scenario, seeds 1 to 1: 1 of 1 runs reached the end
$ cp day.scenario all.scenario/b.scenario; codexc sim cove all.scenario --seeds 1
  error: name the one scenario to run, such as `all.scenario/a.scenario`
  [2]
$ codexc sim cove all.scenario all.scenario/b.scenario --seeds 1 | head -1
  all.scenario/b.scenario, seeds 1 to 1: 1 of 1 runs reached the end
-- day.scenario --
seed 77
new castaway
do here explore
do coconut drink
wait 750
expect castaway gone
wait 240

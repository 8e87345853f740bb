$ cp -r $ROOT/tests/scenario/cove . && codexc sim cove day.scenario --seeds 20 --watch castaway.water --watch castaway.pace

# Values are read within a long wait, and are missing once their object is gone.
$ codexc sim cove day.scenario --seeds 1..1 --watch castaway.water --watch castaway.pace --every 120 --csv runs.csv >/dev/null; cat runs.csv

$ codexc sim cove day.scenario --seeds 9..3
$ codexc sim cove day.scenario --seeds 100001
$ codexc sim cove day.scenario --seeds 2 --watch castaway.watr
$ codexc sim cove day.scenario --seeds 2 --watch nobody.water
$ codexc sim cove day.scenario --seeds 2 --svg plot.svg
-- day.scenario --
seed 77
new castaway
do here explore
do coconut drink
wait 750
expect castaway gone
wait 240

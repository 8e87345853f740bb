# All the mistakes are found before anything runs, and none causes another.
$ codexc test $ROOT/tests/scenario/cove wrong.scenario
$ printf 'tick\n# \x82\xa0\n' > sjis.scenario; codexc test $ROOT/tests/scenario/cove sjis.scenario
$ yes tick | head -n 200001 > long.scenario; codexc test $ROOT/tests/scenario/cove long.scenario
-- wrong.scenario --
spwan grove in world
spawn sandy_beach as beach into world
do beach explore
spawn 0 stone in beach
spawn stone as count in beach
spawn ston in beach
spawn jar[content=rian] in beach
find tag:item in beach
expect beach.pace==1
expect beach.pase == 1
expect count any in baech/items == 1
expect twig gone
expect refused dance
tick　３
wait 2147483648
move beach to
new stone

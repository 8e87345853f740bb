# A short life. Paths are found by exploring, and the way back with them.
$ cp -r $ROOT/tests/scenario/cove . && codexc play cove < life.txt

$ printf 'new castaway\nspawn jar in castaway\ndo jar fill\nshow castaway\n' | codexc play cove --lang ja
$ codexc play cove --lang fr

# Failures are numbered by their line, and play goes on.
$ printf 'new castaway\n\ndo twig drink\nhelp drag\n' | codexc play cove 2>&1 | tail -n 9

# The same lines are a scenario. Without `new`, exploring uncovers nothing.
$ codexc test cove game.scenario

$ printf 'new castaway\nspawn harbour in world\nmove castaway to harbour\n' | codexc play cove | tail -n 1

# A world that lacks what the game needs stays as it was.
$ sed -i 's/required_progress/needed/' cove/world.yaml; printf 'tick\nnew castaway\nexpect world.minute == 15\n' | codexc play cove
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

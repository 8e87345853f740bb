# Every command and expectation, holding.
$ codexc test $ROOT/tests/scenario/cove good.scenario

# A false expectation says what was found and goes on; a refusal points at its condition and stops.
$ cp -r $ROOT/tests/scenario/cove . && codexc test cove bad.scenario

# An image gives the same results, with places in words.
$ codexc build cove -o out >/dev/null 2>&1; codexc test out/world.cxb good.scenario bad.scenario 2>&1 | tail -n 8

# A file as Notepad saves it.
$ { printf '\xef\xbb\xbf'; sed 's/$/\r/' good.scenario; } > notepad.scenario; codexc test cove notepad.scenario

$ codexc test cove
$ codexc test good.scenario --format json | grep -m1 primary
$ echo nonsense > broken.cxb; codexc test broken.cxb good.scenario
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
spawn 2 twig in stick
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

$ cp -r $ROOT/tests/scenario/cove . && codexc test cove keep.scenario && ls
$ codexc test cove keep.scenario --saves game.db
$ echo 'load evening' | codexc play cove --saves game.db

# After an edit, what is gone is reported, what is new has its default, and the file is as it was.
$ cp game.db before.db; sed -i 's/^      sky: .*/      tide: {value: 3}/; s/twig/reed/' cove/world.yaml
$ printf "load 朝'の\nexpect world.tide == 3\nexpect twig gone\nexpect castaway.water == 30\n" | codexc play cove --saves game.db
$ cmp game.db before.db

# Other files are refused and left alone.
$ echo 'my notes on the island' > notes.txt; echo 'save a' | codexc play cove --saves notes.txt; cat notes.txt
$ python3 -c "import sqlite3; sqlite3.connect('other.db').execute('CREATE TABLE t (x)')"; echo 'save a' | codexc play cove --saves other.db
$ python3 -c "import sqlite3; sqlite3.connect('before.db').execute('PRAGMA user_version = 2')"; echo 'load a' | codexc play cove --saves before.db
$ python3 -c "import sqlite3; sqlite3.connect('game.db').executescript('UPDATE saves SET snapshot = substr(snapshot, 1, 60)')"; echo "load 朝'の" | codexc play cove --saves game.db

# A file of format version 1.
$ python3 -c "import sqlite3, sys; sqlite3.connect('1.db').executescript(sys.stdin.read())" < $ROOT/tests/scenario/saves-1.sql
$ printf "load 朝'の\nexpect twig in grove\nexpect castaway.water == 30\n" | codexc play $ROOT/tests/scenario/cove --saves 1.db
-- keep.scenario --
spawn grove in world
spawn castaway in grove
spawn twig in grove
set castaway.water 30
expect refused load nothing
save 朝'の
tick 40
expect castaway gone
load 朝'の
expect castaway.water == 30
expect world.hour == 0

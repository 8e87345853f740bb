$ cp -r $ROOT/tests/scenario/cove . && codexc test cove keep.scenario && ls
  ok keep.scenario
  1 passed, 0 failed, 4 expectations
  cove
  keep.scenario
$ codexc test cove keep.scenario --saves game.db
  ok keep.scenario
  1 passed, 0 failed, 4 expectations
$ echo 'load evening' | codexc play cove --saves game.db
  <stdin>:1:1: error[E_COMMAND_REFUSED]: there is no save `evening` in `game.db`; the saves are `朝'の`
      1 | load evening
        | ^^^^^^^^^^^^
  [1]

# After an edit, what is gone is reported, what is new has its default, and the file is as it was.
$ cp game.db before.db; sed -i 's/^      sky: .*/      tide: {value: 3}/; s/twig/reed/' cove/world.yaml
$ printf "load 朝'の\nexpect world.tide == 3\nexpect twig gone\nexpect castaway.water == 30\n" | codexc play cove --saves game.db
  warning: `world` no longer has the property `sky`; left out 1 value
  warning: the type `twig` no longer exists; left out 1 object
  loaded `朝'の`
$ cmp game.db before.db

# Other files are refused and left alone.
$ echo 'my notes on the island' > notes.txt; echo 'save a' | codexc play cove --saves notes.txt; cat notes.txt
  <stdin>:1:1: error[E_COMMAND_REFUSED]: cannot use `notes.txt`: file is not a database
      1 | save a
        | ^^^^^^
  my notes on the island
$ python3 -c "import sqlite3; sqlite3.connect('other.db').execute('CREATE TABLE t (x)')"; echo 'save a' | codexc play cove --saves other.db
  <stdin>:1:1: error[E_COMMAND_REFUSED]: `other.db` is a database, but not one of saves
      1 | save a
        | ^^^^^^
  [1]
$ python3 -c "import sqlite3; sqlite3.connect('before.db').execute('PRAGMA user_version = 2')"; echo 'load a' | codexc play cove --saves before.db
  <stdin>:1:1: error[E_COMMAND_REFUSED]: `before.db` has format version 2, and this codexc reads up to 1: upgrade it
      1 | load a
        | ^^^^^^
  [1]
$ python3 -c "import sqlite3; sqlite3.connect('game.db').executescript('UPDATE saves SET snapshot = substr(snapshot, 1, 60)')"; echo "load 朝'の" | codexc play cove --saves game.db
  <stdin>:1:1: error[E_COMMAND_REFUSED]: cannot load `朝'の`: the snapshot is damaged: its checksum does not match
      1 | load 朝'の
        | ^^^^^^^^^^
  [1]

# A file of format version 1.
$ python3 -c "import sqlite3, sys; sqlite3.connect('1.db').executescript(sys.stdin.read())" < $ROOT/tests/scenario/saves-1.sql
$ printf "load 朝'の\nexpect twig in grove\nexpect castaway.water == 30\n" | codexc play $ROOT/tests/scenario/cove --saves 1.db
  loaded `朝'の`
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

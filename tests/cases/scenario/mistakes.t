# All the mistakes are found before anything runs, and none causes another.
$ codexc test $ROOT/tests/scenario/cove wrong.scenario
  wrong.scenario:1:1: error[E_SCENARIO_SYNTAX]: there is no command `spwan`
      1 | spwan grove in world
        | ^^^^^
    note: did you mean `spawn`?
  wrong.scenario:2:28: error[E_SCENARIO_SYNTAX]: expected `in`, not `into`
      2 | spawn sandy_beach as beach into world
        |                            ^^^^
    note: did you mean `in`?
    note: the form is `spawn [COPIES] TYPE [as NAME] in PLACE`
  wrong.scenario:3:1: error[E_SCENARIO_NAME]: there is no agent to do this
      3 | do beach explore
        | ^^^^^^^^^^^^^^^^
    note: choose one first with `agent OBJ`, or start a game with `new CHARACTER`
  wrong.scenario:4:7: error[E_SCENARIO_SYNTAX]: expected a count or a type, not `0`
      4 | spawn 0 stone in beach
        |       ^
    note: a count: a whole number from 1
    note: a type: `jar`, or a generated one such as `jar[content=water]`
    note: the form is `spawn [COPIES] TYPE [as NAME] in PLACE`
  wrong.scenario:5:16: error[E_SCENARIO_SYNTAX]: expected a name, not `count`
      5 | spawn stone as count in beach
        |                ^^^^^
    note: a name: lower-case letters, digits and `_`, starting with a letter
    note: `count` is a word of the language, and cannot be a name
    note: the form is `spawn [COPIES] TYPE [as NAME] in PLACE`
  wrong.scenario:6:7: error[E_SCENARIO_NAME]: there is no type `ston`
      6 | spawn ston in beach
        |       ^^^^
    note: did you mean `stone`?
  wrong.scenario:7:7: error[E_SCENARIO_NAME]: there is no type `jar[content=rian]`
      7 | spawn jar[content=rian] in beach
        |       ^^^^^^^^^^^^^^^^^
    note: did you mean `jar[content=rain]`?
  wrong.scenario:8:1: error[E_SCENARIO_SYNTAX]: finding by a tag or by `any` needs `as NAME`
      8 | find tag:item in beach
        | ^^^^^^^^^^^^^^^^^^^^^^
  wrong.scenario:9:8: error[E_SCENARIO_SYNTAX]: expected a property, `raw`, an object, `count`, `took`, `signals`, `scene`, `said`, `offered`, `state`, `ending`, `not` or `refused`, not `beach.pace==1`
      9 | expect beach.pace==1
        |        ^^^^^^^^^^^^^
    note: a comparison needs a space on each side: `a.b == 1`
  wrong.scenario:10:14: error[E_SCENARIO_NAME]: no type declares a property `pase`
     10 | expect beach.pase == 1
        |              ^^^^
    note: did you mean `pace`?
  wrong.scenario:11:21: error[E_SCENARIO_NAME]: nothing is called `baech` yet
     11 | expect count any in baech/items == 1
        |                     ^^^^^
    note: did you mean `beach`?
  wrong.scenario:12:8: error[E_SCENARIO_NAME]: nothing is called `twig` yet
     12 | expect twig gone
        |        ^^^^
    note: it is a type: `spawn twig in PLACE` makes one, and `find twig in PLACE` names one
  wrong.scenario:13:16: error[E_SCENARIO_SYNTAX]: there is no command `dance`
     13 | expect refused dance
        |                ^^^^^
    note: expected `seed`, `spawn`, `find`, `set`, `move`, `destroy`, `agent`, `do`, `drag`, `put`, `craft`, `supply`, `work`, `wait`, `tick`, `choose`, `battle`, `new`, `save` or `load`
  wrong.scenario:14:5: error[E_SCENARIO_SYNTAX]: `　` is a full-width character
     14 | tick　３
        |     ^^
    note: commands are written in half-width characters: `tick 3`
  wrong.scenario:15:6: error[E_SCENARIO_SYNTAX]: expected a whole number, not `2147483648`
     15 | wait 2147483648
        |      ^^^^^^^^^^
    note: a whole number: from 0 to 2147483647
    note: the form is `wait N`
  wrong.scenario:16:12: error[E_SCENARIO_SYNTAX]: expected a place after `to`
     16 | move beach to
        |            ^^
    note: a place: an object, or one of its slots: `beach`, `beach/items`
    note: the form is `move OBJ to PLACE`
  wrong.scenario:17:5: error[E_SCENARIO_NAME]: there is no character `stone`
     17 | new stone
        |     ^^^^^
    note: the world has `castaway`
  FAIL wrong.scenario
  0 passed, 1 failed, 0 expectations
  [1]
$ printf 'tick\n# \x82\xa0\n' > sjis.scenario; codexc test $ROOT/tests/scenario/cove sjis.scenario
  sjis.scenario:2:3: error[E_INVALID_UTF8]: the byte 0x82 is not UTF-8 text
      2 | # ��
        |   ^
    note: save the file as UTF-8; Shift_JIS and UTF-16 are not read
  FAIL sjis.scenario
  0 passed, 1 failed, 0 expectations
  [1]
$ yes 'tick 0' | head -n 200000 > long.scenario; codexc test $ROOT/tests/scenario/cove long.scenario
  ok long.scenario
  1 passed, 0 failed, 0 expectations
$ yes tick | head -n 200001 > long.scenario; codexc test $ROOT/tests/scenario/cove long.scenario
  long.scenario:1:1: error[E_LIMIT]: a scenario may have at most 200000 lines and 8 MiB
      1 | tick
        | ^
  FAIL long.scenario
  0 passed, 1 failed, 0 expectations
  [1]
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

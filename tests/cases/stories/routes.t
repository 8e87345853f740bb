# `set` replaces an opening assignment, and what follows that still runs. A test may start again, and at a label.
$ codexc test inn.ksc good.scenario
  ok good.scenario
  1 passed, 0 failed, 7 expectations

# Each failure says what was found.
$ codexc test inn.ksc bad.scenario 2>&1 | grep -v '|'
  bad.scenario:2:1: error[E_EXPECTATION_FAILED]: this does not hold: found no such line; the last one is "That is 30,\n\"friend\" #."
  bad.scenario:3:1: error[E_EXPECTATION_FAILED]: this does not hold: found 30
  bad.scenario:4:1: error[E_EXPECTATION_FAILED]: this does not hold: found a choice of "Pay", "Go" or "Go"
  bad.scenario:5:1: error[E_EXPECTATION_FAILED]: this does not hold: found a choice of "Pay", "Go" or "Go"
  bad.scenario:6:1: error[E_RUNTIME]: the story fails: 0除算エラー
    note: at inn.ksc:13
  FAIL bad.scenario
  0 passed, 1 failed, 4 expectations
  [1]
$ codexc test inn.ksc typos.scenario 2>&1 | grep -v '|'
  typos.scenario:1:14: error[E_SCENARIO_NAME]: the story has no label `biten`
    note: did you mean `bitten`?
  typos.scenario:2:1: error[E_SCENARIO_SYNTAX]: expected `story`, `set`, `seed`, `battle`, `choose` or `expect`, not `chose`
    note: did you mean `choose`?
  typos.scenario:3:13: error[E_SCENARIO_SYNTAX]: expected a quoted text, not `Out`
  typos.scenario:4:8: error[E_SCENARIO_SYNTAX]: expected `said`, `offered`, `state`, `ending`, or a comparison with spaces, such as `trust >= 2`, not `gold==1`
  typos.scenario:5:5: error[E_SCENARIO_NAME]: the story has no variable `gld`
    note: did you mean `gold`?
  typos.scenario:6:8: error[E_SCENARIO_SYNTAX]: expected `win` or `lose`, with commas between, not `win,draw`
  typos.scenario:7:8: error[E_SCENARIO_SYNTAX]: this string has no closing `"`
  typos.scenario:8:12: error[E_SCENARIO_SYNTAX]: expected the end of the line, not `lose`
  FAIL typos.scenario
  0 passed, 1 failed, 0 expectations
  [1]

# A recording has the seed, the battles and the persistent variables, and numbers an option whose text is not enough.
$ echo '{"visits": 2}' > p.json
$ codexc play inn.ksc --seed 7 --battle lose --choose 2 --persist p.json --record r.scenario > /dev/null; cat r.scenario
  story inn
  seed 7
  set p.visits 2
  battle lose
  choose 2
  expect ending gone
$ codexc test inn.ksc r.scenario --coverage 2>&1 | grep -v '|'
  ok r.scenario
  inn.ksc:22:1: warning[W_NOT_TESTED]: no test shows this line
  0 errors, 1 warning
  1 passed, 0 failed, 1 expectations
$ codexc test inn.ksc r.scenario --coverage --allow W_NOT_TESTED
  ok r.scenario
  1 passed, 0 failed, 1 expectations
$ codexc play inn.ksc --record r.scenario
  error: `r.scenario` is a source; name another file for the output
  [2]
$ codexc play inn.ksc --record new.scenario --load slot.json
  error: a test starts a story afresh and on its own, so `--record` does not go with `--load` or `--assume`
  [2]

# A story that cannot be played, and one that never stops.
$ echo 'x = (' > broken.ksc; printf 'story broken\nexpect ending ""\n' > b.scenario; codexc test broken.ksc b.scenario 2>&1 | grep -v '|'
  FAIL b.scenario
  broken.ksc:1:5: error[E_SYNTAX]: this `(` is not closed
  broken.ksc:1:5:   note: expected `)` after this
  1 error, 0 warnings
  0 passed, 1 failed, 0 expectations
  [1]
$ printf '*a\n@se x\n@jump a\n' > loop.ks; printf 'story loop\nchoose 0\n' > l.scenario; codexc test loop.ks l.scenario 2>&1 | grep -v '|'
  l.scenario:2:1: error[E_RUNTIME]: the story fails: it goes on and on, with no choice and no end
    note: at loop.ks:2
  FAIL l.scenario
  0 passed, 1 failed, 0 expectations
  [1]
-- inn.ksc --
gold = 10
bg("inn")
gold += 5
price = gold * 2
#Host
That is {price},
"friend" #{p.visits}.
#
battle("rat", "", "bitten")
*bitten
choice {
    "Pay" { jump("paid") }
    "Go" { gold = gold / (price - price) }
    "Go" { }
}
*gone
#
Out.
#
jump("end")
*paid
#
In.
#
*end
-- good.scenario --
story inn
set gold 1
battle lose, win
set p.visits "x"
expect said "is 12,\n\"friend\" #x"  # a comment
expect gold == 6
choose "Pay"
expect not said "That"
expect ending paid

story inn at bitten
expect gold == 10
expect not said "That"
choose 2
expect ending "gone"
-- bad.scenario --
story inn
expect said "Welcome"
expect price < 30
expect offered "Stay"
expect ending paid
choose "Go"
-- typos.scenario --
story inn at biten
chose "Pay"
expect said Out
expect gold==1
set gld 1
battle win,draw
choose "Pay
battle win lose

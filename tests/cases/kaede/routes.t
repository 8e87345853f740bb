# The manual's example.
$ codexc verify shop.ks
  shop.ks:9:1: warning[W_DEAD_BRANCH]: no route takes this branch: its condition never holds
      9 | if (trust >= 3) {
        | ^^^^^^^^^^^^^^^^^
    note: `trust` is at most 2 here
  0 errors, 1 warning
  sound: every route can come to an ending
  endings reached:
    closed: codexc play shop.ks --choose 0
  lines never shown:
    shop.ks:11
# Plain `check` does not follow values.
$ codexc check shop.ks
$ codexc graph shop.ks --format mermaid
  flowchart TB
    n0(["start"])
    n1("partners")
    style n1 fill:#fff,stroke:#c0392b,stroke-dasharray:2,color:#c0392b
    n2(["closed"])
    n3{{"choice<br>line 2"}}
    n4{"trust #62;= 3"}
    n5(["end"])
    n0 --> n3
    n3 -->|"Carry the crates"| n4
    n3 -->|"Watch"| n4
    n1 --> n5
    n2 --> n5
    n4 -->|"yes"| n1
    linkStyle 5 stroke:#c0392b
    n4 -->|"no"| n2
# No time, no answer.
$ codexc check shop.ks --routes --max-seconds 0
  note: not every route of `shop.ks` was settled: time ran out; `--max-seconds` allows more
# A dead option and a dead `else`, and an ending that needs an earlier playthrough and a lost battle.
$ codexc verify again.ksc
  again.ksc:6:5: warning[W_DEAD_BRANCH]: no route is ever offered this option
      6 |     "Sail" if (p.clears < 0) { }
        |     ^^^^^^
  again.ksc:14:3: warning[W_DEAD_BRANCH]: no route takes this branch
     14 | } else {
        |   ^^^^
  again.ksc:10:1:   note: this condition holds on every route that comes to it
     10 | if (p.clears > 0) {
        | ^^
  0 errors, 2 warnings
  sound: every route can come to an ending
  endings reached:
    drowned: codexc play again.ksc --battle lose --persist FILE, where FILE holds {"clears":2}
    shore: codexc play again.ksc --choose 0
  lines never shown:
    again.ksc:6
$ echo '{"clears":2}' > saved.json; codexc play again.ksc --battle lose --persist saved.json
  [battle start: tide]
  > lose
  .
  The tide wins.
  .
  The end.
# A trap, which only a reader without the key is in.
$ codexc verify cellar.ks --format json | tr -d ' \n' | sed 's/"diagnostics".*"endings"/"endings"/'; echo
  {"verdict":"fails","endings":[""],"witnesses":{"":[0,0]},"needs":{},"never_shown":[],"witness":[1],"witness_needs":{}}
# A random number that is only shown leaves the answer exact. One that steers does not.
$ codexc verify shown.ksc; codexc verify dice.ksc
  sound: every route can come to an ending
  endings reached:
    (no label): codexc play shown.ksc
  lines never shown: none
  unknown: not every route could be settled
  the answer depends on `random()`, at dice.ksc:1
  [1]
$ codexc verify menu.ks
  unknown: not every route could be settled
  the game may go on at any label after the `@ui_show` that waits, at menu.ks:1
  [1]
# The branches inside a built-in function are not the author's.
$ codexc check builtins.ksc --routes
# What plain `check` finds.
$ codexc check stuck.ksc
  stuck.ksc:1:1: warning[W_CALL_NEVER_RETURNS]: this call never comes back, so what follows it is never played
      1 | call("bell")
        | ^^^^^^^^^^^^
  stuck.ksc:3:2:   note: no path from here comes to a return
      3 | *bell
        |  ^^^^
    note: end the subroutine with a return, or jump to it if it is not meant to come back
  stuck.ksc:3:2: warning[W_FALLTHROUGH]: the story runs on into `bell` from the lines above
      3 | *bell
        |  ^^^^
  stuck.ksc:1:1:   note: it is called here, as a subroutine
      1 | call("bell")
        | ^^^^^^^^^^^^
    note: a label stops nothing; put a jump before it
  stuck.ksc:5:1: warning[W_ENDLESS_LOOP]: this loop shows nothing and has no way out
      5 | while (true) {
        | ^^^^^
    note: a story that comes here hangs
  0 errors, 3 warnings
# A work is replayed by its folder, and drawn with its own names.
$ codexc verify work 2>/dev/null; codexc graph work --format mermaid
  sound: every route can come to an ending
  endings reached:
    02_sea__calm: codexc play work
  lines never shown: none
  flowchart TB
    n0(["start"])
    n1("01_start.ks")
    n2("02_sea.ks")
    style n2 fill:#fff,stroke:#c0392b,stroke-dasharray:2,color:#c0392b
    n3(["calm<br>02_sea.ks"])
    n0 --> n1
    n1 --> n3
    n2 --> n3
-- shop.ks --
trust = 0
choice {
    "Carry the crates" {
        trust += 2
    }
    "Watch" {
    }
}
if (trust >= 3) {
    *partners
    We run the shop together.@p
} else {
    *closed
    The shop closes.@p
}
-- again.ksc --
if (p.clears >= 2) {
    battle("tide", "", "drowned")
}
*shore
choice {
    "Sail" if (p.clears < 0) { }
    "Wait" { }
}
p.clears += 1
if (p.clears > 0) {
    #
    Dawn.
    #
} else {
    bg("night")
}
jump("end")
*drowned
#
The tide wins.
#
*end
-- cellar.ks --
choice {
    "Take the key" {
        key = true
    }
    "Leave it" {
    }
}
*cellar
choice {
    "Push the door" {
    }
}
if (!key) {
    @jump cellar
}
-- shown.ksc --
roll = random(1, 6)
#
You roll {roll}.
#
-- dice.ksc --
roll = random(1, 6)
if (roll == 6) {
    #
    Six!
    #
}
-- builtins.ksc --
giveItem("oar")
side = showChoice(["Port", "Starboard"])
-- menu.ks --
@ui_show title wait=true
-- stuck.ksc --
call("bell")
bg("harbour")
*bell
n = 0
while (true) {
    n += 1
}
-- work/scenario/01_start.ks --
@jump 02_sea.ks calm
-- work/scenario/02_sea.ks --
*calm
The sea is calm.@p

# A route test and a world's scenario order text and take battles alike. Only the scenario has a tolerance.
$ codexc test game scene.scenario route.scenario
  ok scene.scenario
  ok route.scenario
  2 passed, 0 failed, 11 expectations
-- game/world.yaml --
object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}
    interactions:
      wake: {trigger: menu, scene: {play: dawn}}
-- game/dawn.ksc --
name = "gull"
share = 0.1 + 0.2
wins = 0
rounds = 0
*fight
battle("crab", "won", "next")
*won
wins += 1
*next
rounds += 1
if (rounds < 4) { jump("fight") }
-- scene.scenario --
agent world
battle lose,win
do world wake
expect name <= "gull"
expect name < "tern"
expect not name > "tern"
expect name != 1
expect share == 0.3
expect wins == 3
-- route.scenario --
story dawn
battle lose, win
expect name <= "gull"
expect name < "tern"
expect name != 1
expect share > 0.3
expect wins == 3

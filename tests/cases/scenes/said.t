# `said` looks at one line at a time, in a world's scenario as in a route test.
$ codexc test game scene.scenario
  scene.scenario:5:1: error[E_EXPECTATION_FAILED]: expected that text, found no such line; the last one is "Rain, still."
      5 | expect said "Sun"
        | ^^^^^^^^^^^^^^^^^
  FAIL scene.scenario
  0 passed, 1 failed, 3 expectations
  [1]
$ codexc test game route.scenario
  route.scenario:4:1: error[E_EXPECTATION_FAILED]: this does not hold: found no such line; the last one is "Rain, still."
      4 | expect said "Sun"
        | ^^^^^^^^^^^^^^^^^
  FAIL route.scenario
  0 passed, 1 failed, 3 expectations
  [1]
# A scene starts at its label with an empty stage, and is checked from there.
$ codexc check staged 2>&1 | grep warning
  staged/pier.ks:4:5: warning[W_POSITION_TAKEN]: `gen` is put at `left`, where another character still stands
  0 errors, 1 warning
-- staged/world.yaml --
object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}
    interactions:
      meet: {trigger: menu, scene: {play: pier, at: meeting}}
-- staged/pier.ks --
@return
*meeting
@ch ida calm left
@ch gen calm left
Hello.@p
@return
-- game/world.yaml --
object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}
    interactions:
      wake: {trigger: menu, scene: {play: dawn}}
-- game/dawn.ks --
Gulls.@l
Rain,@l still.@l
-- scene.scenario --
agent world
do world wake
expect said "Rain, still."
expect not said "Gulls.Rain"
expect said "Sun"
-- route.scenario --
story dawn
expect said "Rain, still."
expect not said "Gulls.Rain"
expect said "Sun"

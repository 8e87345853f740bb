$ cd $ROOT && codexc test examples/world
  ok examples/world/scenarios/first-day.scenario
  ok examples/world/scenarios/hunger.scenario
  ok examples/world/scenarios/lamp.scenario
  3 passed, 0 failed, 20 expectations

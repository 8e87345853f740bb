# A route test that names its story from another folder is told so.
$ codexc test game/talk
  game/talk/shop.scenario:1:7: error[E_SCENARIO_NAME]: the paths have no story `talk/shop`
      1 | story talk/shop
        |       ^^^^^^^^^
    note: there is a story `shop`; names start at the folder that is given to `codexc`
  FAIL game/talk/shop.scenario
  0 passed, 1 failed, 0 expectations
  [1]
$ codexc test game
  ok game/talk/shop.scenario
  1 passed, 0 failed, 1 expectations
-- game/talk/shop.ks --
Hello.@p
-- game/talk/shop.scenario --
story talk/shop
expect said "Hello"

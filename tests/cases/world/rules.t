# The finer points of the engine's rules, each as a scenario.
$ codexc test . 2>&1 | grep -E 'E_|^ok|^FAIL|passed'
  ok become.scenario
  ok carries.scenario
  ok gaps.scenario
  ok reallocation.scenario
  4 passed, 0 failed, 11 expectations
-- gaps.scenario --
# A spawn into the same slot goes after its maker, or before it if nothing can shift right.
spawn shelf in world
spawn maker in shelf
spawn stone as spacer in shelf
spawn twig in shelf
destroy spacer
agent maker
do maker make_pip
do maker make_husk
find any as first in shelf
expect first is husk
spawn shelf as full in world
spawn stone as one in full
spawn husk as two in full
spawn maker in full
spawn twig in full
destroy one
destroy two
do maker make_pip
do maker make_husk
find any as first in full
expect first is pip
-- carries.scenario --
spawn dial in world
set dial.turn 130
expect dial.turn == 10
expect dial.laps == 2
# A thousand events inside one another are no error.
set dial.turn 60010
expect dial.laps == 1002
-- reallocation.scenario --
# The flint lies in the cell for a blade, but the step can do without it there, and it is the only stone.
spawn shelf in world
spawn maker in shelf
agent maker
craft spear tipped as job
spawn flint in job/materials
expect refused work job
spawn axe in job/materials
work job
expect flint gone
expect axe in job/materials
-- become.scenario --
# Contents that the new type has no slot for spill, and a transfer to a changed object still arrives.
spawn shelf in world
spawn pot[lid=cork] as pot in shelf
spawn pip in pot/neck
agent pot
do pot drain
expect pot is pot
expect pip in shelf
expect raw pot.dregs == 5
-- world.yaml --
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour: {value: 0}
    slots: {things: {}}
  shelf:
    slots: {row: {cell_count: 4}}
  maker:
    interactions:
      make_pip: {trigger: menu, spawn: {object: pip}}
      make_husk: {trigger: menu, spawn: {object: husk}}
  stone: {}
  twig: {}
  pip: {}
  husk: {}
  dial:
    props:
      turn: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {turn: -60, laps: 1}}}}
      laps: {value: 0}
  flint: {tags: [blade, rock]}
  axe: {tags: [blade, haft]}
  spear:
    recipes:
      tipped:
        steps:
          - {duration: 30, requires: [{tag: blade, consume: false}, {tag: rock, consume: true}]}
          - {duration: 30, requires: [{tag: haft, consume: true}]}
  pot:
    props:
      wine: {value: 5, range: {min: 0, max: 9}, on_min: {become: {lid: none}}}
      dregs: {value: 0}
    variation_axes: {lid: {of: {tag: lid}}}
    interactions:
      drain: {trigger: menu, transfer: {amount: 9, from_prop: wine, to_prop: dregs}}
  cork: {traits: [corked]}
traits:
  corked:
    tags: [lid]
    slots: {neck: {}}

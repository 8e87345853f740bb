# Each kind of test, seen through an interaction that it guards, and the rarer effects.
$ codexc test . 2>&1 | grep -E 'E_|^ok|^FAIL|passed'
  ok child.scenario
  ok ids.scenario
  ok tests.scenario
  ok volume.scenario
  4 passed, 0 failed, 10 expectations
-- tests.scenario --
spawn keeper in world
spawn lamp in keeper/belt
agent keeper
expect refused do lamp lift
expect refused do lamp pour
do lamp polish
expect refused do lamp brim
expect refused do keeper read
move lamp to keeper/hand
do lamp lift
do keeper read
set lamp.oil 8
do lamp brim
do lamp pour
set lamp.oil 2
expect refused do lamp pour
destroy lamp
expect refused do keeper read
-- ids.scenario --
# A stored id leads back to its object, and to nothing once that has gone.
spawn keeper in world
spawn lamp in keeper/hand
agent keeper
do lamp mark
expect keeper.favourite == @lamp
do keeper discard
expect lamp gone
do keeper discard
-- child.scenario --
# `into: child` takes the first child that accepts.
spawn keeper in world
spawn lamp in keeper/hand
spawn pouch in keeper/belt
agent keeper
do keeper gather
expect count shell in pouch == 1
-- volume.scenario --
# A thing being made takes the room of the finished one.
spawn keeper in world
agent keeper
craft pouch sewn as job
expect job.volume == 3
-- world.yaml --
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0}
      hour: {value: 0}
    slots: {things: {}}
  keeper:
    tags: [person]
    props: {favourite: {value: 0}}
    slots: {hand: {}, belt: {}}
    interactions:
      read: {trigger: menu, conditions: [{slot: hand, matches: {tag: light}}]}
      discard: {trigger: menu, destroy: {prop: favourite}}
      gather: {trigger: menu, spawn: {object: shell, into: child}}
  lamp:
    tags: [light]
    props:
      oil:
        value: 1
        range: {min: 0, max: 8}
        stages: [{name: dry, min: 0}, {name: half, min: 3}, {name: full, min: 7}]
    interactions:
      lift: {trigger: menu, conditions: [{in_slot: hand}]}
      polish: {trigger: menu, conditions: [{subject: parent, matches: {tag: person}}]}
      brim: {trigger: menu, conditions: [{prop: oil, eq: max}]}
      pour: {trigger: menu, conditions: [{prop: oil, in_stage_or_above: half}]}
      mark: {trigger: menu, set: {agent: {favourite: {subject: self}}}}
  pouch:
    props: {volume: {value: 3}}
    slots: {inside: {}}
    recipes: {sewn: {steps: [{duration: 15, requires: [{object: shell, consume: true}]}]}}
  shell: {}

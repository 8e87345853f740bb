# A small island game, for the tests of scenarios, the prompt, saves, maps and sim.
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      day: {value: 1}
      hour: {value: 0, range: {min: 0, max: 24}, on_max: {add: {self: {hour: -24, day: 1}}}}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      sky: {value: clear}
    slots:
      locations: {cell: {accept: {tag: location}}}

  castaway:
    tags: [character]
    props:
      water:
        value: {min: 36, max: 44}
        range: {min: 0, max: 60}
        on_min: {destroy: {subject: self, reason: thirst}}
        stages: [{name: parched, alert: danger}, {name: fine, min: 20}]
        passives: [{add: {self: {water: -1}}}]
      pace:
        value: 10
        base: {subject: ancestor}
    passives:
      - conditions: [{prop: water, in_stage: parched}]
        modify: {self: {pace: -4}}
    slots:
      hand: {cell_count: 2, cell: {accept: {tag: item}}}

  path:
    tags: [fixture]
    stackable: false
    props:
      travel_minutes: {value: 0}
      destination_id: {value: 0}
      required_progress: {value: 0}
      return_path_id: {value: 0}
    interactions:
      travel:
        trigger: menu
        conditions: [{in_slot: fixtures}]
        duration: {prop: travel_minutes}
        move: {subject: agent, to_prop: destination_id}

  sandy_beach:
    traits: [land]
    props:
      pace: {value: -1}
    interactions:
      explore:
        pick:
          - {weight: 2, spawn: {object: coconut, into: self}}
          - {weight: 1, spawn: {object: stone, into: self}}
  grove:
    traits: [land]
    props:
      shade: {value: 1}
    interactions:
      explore:
        spawn: {object: twig, count: 2, into: self}
  harbour:
    traits: [land]
    tags: [mainland]

  coconut:
    tags: [item]
    interactions:
      drink:
        trigger: menu
        duration: 15
        conditions: [{subject: agent, prop: water, lt: 50, reason: not_thirsty}]
        add: {agent: {water: 12}}
        signal: gulp
        destroy: self
      crack:
        trigger: {drag: {object: stone}}
        duration: 5
        destroy: self
        spawn: {object: jar}
  stone: {tags: [item]}
  twig: {tags: [item]}
  jar:
    tags: [item]
    variation_axes: {content: {of: {tag: liquid}}}
    interactions:
      fill: {trigger: menu, become: {content: rain}}
  rain: {traits: [liquid]}
  stick:
    tags: [item]
    passives: [{modify: {parent: {pace: 2}}}]
    recipes:
      bound:
        steps:
          - duration: 30
            requires: [{object: twig, count: 2, consume: true}, {object: stone, consume: false}]

in_progress_tags: [item]

traits:
  liquid: {tags: [liquid]}
  land:
    tags: [location]
    props:
      exploration_progress: {value: 0, range: {min: 0, max: 6}}
    slots:
      characters: {cell: {accept: {tag: character}}}
      items: {cell: {accept: {tag: item}}}
      fixtures: {cell: {accept: {tag: fixture}}}
      undiscovered_fixtures: {cell: {accept: {tag: fixture}}, placement: []}
    interactions:
      explore:
        trigger: menu
        duration: 15
        add: {self: {exploration_progress: 1}}

# A small world with one of each thing that a screen has to show, and each way in which a drop can be refused.
in_progress_tags: [item]
object_defs:
  world:
    singleton: true
    slots: {locations: {cell: {accept: {tag: location}}}}
    props:
      minutes_per_tick: {value: 15}
      day: {value: 1}
      hour: {value: 6, range: {min: 0, max: 24}, on_max: {add: {self: {hour: -24, day: 1}}}}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
  camp:
    singleton: true
    tags: [location]
    slots:
      items: {cell: {accept: {tag: item}}}
      fixtures: {cell: {accept: {tag: fixture}}}
      characters: {cell: {accept: {tag: character}}}
    props: {mood: {value: calm}}
    interactions:
      unpack:
        trigger: menu
        duration: 30
        spawn:
          - {object: stick, count: 4, into: self}
          - {object: anvil, into: self}
          - {object: bag, into: self}
          - {object: fire, into: self}
          - {object: raft, into: self}
        signal: unpacked
  mainland:
    singleton: true
    tags: [location, mainland]
    slots: {characters: {cell: {accept: {tag: character}}}}
  walker:
    tags: [character]
    slots: {hand: {cell_count: 2, cell: {accept: {tag: item}}}}
    props:
      water:
        value: 20
        range: {min: 0, max: 20}
        stages: [{name: parched, alert: danger}, {name: fine, min: 10}]
        passives: [{add: {self: {water: -1}}}]
        on_min: {destroy: {subject: self, reason: thirst}}
  stick: {tags: [item], props: {volume: {value: 1}, fuel: {value: 5}}}
  anvil: {tags: [item], props: {volume: {value: 50}}}
  bag:
    tags: [item]
    visible_slots: [contents]
    slots: {contents: {capacity: 10, cell: {accept: {tag: item}}}}
  fire:
    tags: [fixture]
    bound_to_owner: true
    props: {fuel: {value: 0, range: {min: 0, max: 10}, gauge: {min: bad, max: good}}}
    interactions:
      feed:
        trigger: {drag: {object: stick}, allow_multiple: true}
        transfer: {from: instrument, from_prop: fuel, to_prop: fuel, amount: 5, allow_overflow: true}
        destroy: instrument
      poke: {trigger: menu, conditions: [{reason: too_cold, prop: fuel, gt: 0}], signal: sparks}
  raft:
    tags: [fixture]
    interactions:
      sail: {trigger: {drag: {object: oar}}, move: {subject: agent, to_object: mainland}}
  oar:
    tags: [item]
    recipes: {tied: {steps: [{duration: 30, requires: [{object: stick, count: 2, consume: true}]}]}}

# A world for random play. It is small, but uses every kind of link, subject and effect, so that a cache has every
# chance to go stale.
in_progress_tags: [item]
crafting_conditions:
  - {reason: spent, subject: agent, prop: vigour, gt: 2}
traits:
  ground:
    tags: [location]
    props:
      warmth: {value: 0, base: {subject: ancestor}}
      noise: {value: 0, range: {min: 0, max: 40}, passives: [{add: {self: {noise: -0.3}}}]}
    slots:
      items: {cell: {accept: {tag: item}}}
      people: {cell: {accept: {tag: person}}}
  liquid:
    tags: [liquid]
    props: {density: {value: 1.1}}
    passives:
      - conditions: [{subject: ancestor, prop: warmth, in_stage_or_above: mild}]
        add: {self: {fill: -0.7}}
      - conditions: [{subject: ancestor, prop: sky, eq: rain}, {in_slot: items}]
        add: {self: {fill: 3}}
    interactions:
      sip:
        trigger: menu
        duration: 4
        transfer: {amount: 9, to_amount: 4, from_prop: fill, to: agent, to_prop: vigour, linked_add: {agent: {skill: 0.1}}}
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 10}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour:
        value: 0
        range: {min: 0, max: 6}
        on_max: {add: {self: {hour: -6}}}
        stages: [{name: night}, {name: noon, min: 3, passives: [{modify: {self: {warmth: 9.1}}}]}]
      warmth: {value: 4, stages: [{name: cold}, {name: mild, min: 10}]}
      sky:
        value: fair
        stages: [{name: fair}, {name: rain, passives: [{modify: {self: {warmth: -3.3}}}]}]
      spell:
        value: 5
        range: {min: 0, max: 9}
        passives: [{add: {self: {spell: -1}}}]
        on_min:
          pick:
            - {weight: {prop: warmth}, set: {self: {sky: rain, spell: 4}}}
            - {weight: 9, set: {self: {sky: fair, spell: 7}}}
    slots:
      locations: {cell: {accept: {tag: location}}}
  bank: {singleton: true, traits: [ground]}
  reeds: {singleton: true, traits: [ground]}
  walker:
    tags: [person]
    props:
      vigour:
        value: {min: 20, max: 40}
        range: {min: 0, max: 40}
        on_min: {destroy: {reason: worn_out}}
        passives: [{add: {self: {vigour: -0.1}}}]
      skill: {value: 0, stages: [{name: green}, {name: deft, min: 2}]}
      delay: {value: 0}
      load: {value: 0, stages: [{name: light}, {name: laden, min: 5, passives: [{modify: {self: {delay: 12}}}]}]}
    slots:
      hand: {cell_count: 4, cell: {accept: {tag: item}, max: 2}, put_in: {duration: {prop: delay}}}
      equipment: {placement: [manual], cell: {accept: {tag: item}}}
    interactions:
      doze:
        trigger: menu
        duration: 35
        passives:
          - add: {self: {vigour: 0.6}, ancestor: {noise: 0.7}}
          - conditions: [{subject: agent, prop: vigour, lt: 30}]
            modify: {parent: {warmth: 2}}
      faint:
        trigger: tick
        conditions: [{prop: vigour, lt: 15}]
        duration: 20
        announce: fainted
        add: {self: {vigour: 1}}
      hum: {trigger: tick, conditions: [{subject: parent, prop: noise, gt: 3}], signal: hummed}
      cross: {trigger: menu, duration: {prop: delay}, move: {subject: self, to_object: reeds}}
  crate:
    tags: [item]
    stackable: false
    props: {weight: {value: 0.3}, volume: {value: 3}, load_rate: {value: 0.7}}
    slots:
      inside: {capacity: 9, cell: {accept: {tag: item}}}
    passives:
      - conditions: [{not: {slot: inside, matches: {tag: item}}}]
        modify: {child: {temper: -4}}
      - add: {child: {age: 0.1}}
  flask:
    tags: [item, vessel]
    props:
      weight: {value: 0.1}
      volume: {value: 1}
      fill: {value: 12, range: {min: 0, max: 30}, on_min: {become: {content: none}}}
    slots:
      neck: {cell_count: 1, cell: {accept: {tag: item}}}
    variation_axes:
      content: {of: {tag: liquid}}
    interactions:
      dip: {trigger: menu, become: {content: brine}, set: {self: {fill: 20}}}
      top_up:
        trigger: {drag: {tag: fruit}, allow_multiple: true}
        duration: 6
        transfer: {amount: 5, from: instrument, from_prop: juice, to_prop: fill, allow_overflow: true}
        destroy: instrument
  brine: {traits: [liquid]}
  berry:
    tags: [item, fruit]
    stack_order: {property: age, ascending: true}
    props:
      weight: {value: 0.7}
      juice: {value: {min: 0, max: 6}}
      age:
        value: {min: 0, max: 3}
        range: {min: 0, max: 9}
        passives: [{conditions: [{subject: ancestor, prop: warmth, gte: 10}], add: {self: {age: 0.4}}}]
        on_max: {destroy: self, spawn: [{object: pip, count: 2}, {object: husk}]}
  pip:
    tags: [item]
    props:
      weight: {value: 0.01}
      effort: {value: 8, base: {subject: agent, prop: delay}}
    passives:
      - add: {agent: {vigour: -0.2}}
      - modify: {agent: {delay: 3}}
    interactions:
      crack: {trigger: menu, duration: {prop: effort}, destroy: self, spawn: {object: sting, into: agent}}
  husk:
    tags: [item]
    covers: [head]
    layer: outer
    props:
      age: {value: 0, range: {min: 0, max: 9}, on_max: {destroy: self}, passives: [{add: {self: {age: 0.2}}}]}
    passives:
      - {conditions: [{in_slot: equipment}], modify: {parent: {delay: 0.3}, ancestor: {warmth: 0.1}}}
  sting:
    tags: [item]
    bound_to_owner: true
    props: {venom: {value: 2, range: {min: 0, max: 2}, on_min: {destroy: self}}}
    passives:
      - transfer: {amount: 0.25, from_prop: venom, to: ancestor, to_prop: noise}
      - modify: {parent: {temper: 3.3, delay: 1.7}}
  otter:
    tags: [item, beast]
    resists: [{prop: temper, gte: 6}]
    props:
      weight: {value: 4}
      temper: {value: 2, range: {min: 0, max: 9}, passives: [{add: {self: {temper: -0.5}}}]}
      hunger: {value: 0, base: {subject: ancestor, prop: noise}}
    slots:
      paws: {cell_count: 1, cell: {accept: {tag: item}}}
    passives:
      - {conditions: [{slot: paws, matches: {tag: item}}], add: {ancestor: {noise: 0.9}}}
    interactions:
      prowl:
        trigger: tick
        pick:
          - weight: 12
          - weight: {prop: hunger}
            among: {slot: paws}
            destroy: picked
            signal: ate
          - weight: 2
            among: {subject: parent, slot: items, matches: {not: {tag: beast}}, weight: {subject: picked, prop: weight}}
            move: {subject: picked, to: self}
          - {weight: 1, add: {self: {temper: 7}}}
  raft:
    tags: [item]
    props: {weight: {value: 2}}
    recipes:
      lashed:
        deftness: {skill: skill, from_stage: deft, minutes: -15}
        steps:
          - {duration: 30, requires: [{tag: item, consume: false}, {object: pip, consume: true}]}
          - {duration: 40}

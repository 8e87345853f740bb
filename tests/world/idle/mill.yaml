# A world for random play, in which most things have nothing to do on most ticks. Each type has another way of coming
# to have something to do again, which a tick that skips it could miss.
traits:
  yard:
    tags: [location]
    props:
      flour: {value: 0, range: {min: 0, max: 6}}
    slots:
      items: {cell: {accept: {tag: item}}}
  # Conditions that fail for good on one type, and come and go on another.
  filling:
    tags: [filling]
    passives:
      - {conditions: [{matches: {tag: open}}, {subject: ancestor, prop: wind, gte: 2}], add: {self: {fill: -1}}}
      - {conditions: [{not: {matches: {tag: open}}}], add: {self: {fill: 0.3}}}
  vessel:
    tags: [item]
    props:
      weight: {value: 1}
      fill: {value: 4, range: {min: 0, max: 8}, on_min: {become: {content: none}}}
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 10}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour:
        value: 0
        range: {min: 0, max: 5}
        on_max: {add: {self: {hour: -5}}}
        stages: [{name: still}, {name: gusty, min: 3, passives: [{modify: {self: {wind: 3}}}]}]
      wind: {value: 0}
    slots:
      locations: {cell: {accept: {tag: location}}}
  north: {singleton: true, traits: [yard]}
  south: {singleton: true, traits: [yard]}
  grain: {traits: [filling]}
  pail: {traits: [vessel], tags: [open], variation_axes: {content: {of: {tag: filling}}}}
  keg: {traits: [vessel], variation_axes: {content: {of: {tag: filling}}}}
  # Its transfer stops for want of grist, of room or of wind.
  quern:
    tags: [item]
    props:
      grist: {value: 9, range: {min: 0, max: 12}}
      wear: {value: 0}
    passives:
      - conditions: [{subject: ancestor, prop: wind, gt: 0}]
        transfer: {amount: 2, from_prop: grist, to: ancestor, to_prop: flour, linked_add: {self: {wear: 0.1}}}
    interactions:
      refill: {trigger: menu, duration: 25, set: {self: {grist: 12}}}
  # Its turn writes a value that is mostly there already.
  vane:
    tags: [item]
    props:
      bearing: {value: 1, passives: [{conditions: [{subject: ancestor, prop: wind, gt: 0}], add: {self: {bearing: 1}}}]}
    interactions:
      settle: {trigger: tick, set: {self: {bearing: 1}}}
      creak: {trigger: tick, conditions: [{subject: ancestor, prop: flour, gte: 6}], announce: creaked}
  # It rests on a bound, and resists once its weights have let it grow bold.
  mouse:
    tags: [item]
    resists: [{prop: nerve, gte: 3}]
    props:
      fear: {value: 0, range: {min: 0, max: 4}, passives: [{add: {self: {fear: -1}}}]}
      comfort: {value: 0, passives: [{conditions: [{in_slot: inside}], add: {self: {comfort: 1}}}]}
      nerve: {value: 0, range: {min: 0, max: 4}, passives: [{add: {self: {nerve: -1}}}]}
      greed: {value: 0, base: {subject: ancestor, prop: flour}}
    passives:
      - {conditions: [{subject: ancestor, prop: wind, gt: 0}], modify: {self: {nerve: 3}}}
    interactions:
      forage:
        trigger: tick
        pick:
          - weight: 9
          - {weight: {prop: greed}, add: {ancestor: {flour: -1}}, signal: nibbled}
          - {weight: 1, among: {subject: parent, slot: items, matches: {tag: box}}, move: {subject: self, to: picked}}
      doze: {trigger: tick, pick: [{weight: 5}, {weight: 1, pick: [{weight: 1}, {weight: 1, signal: snored}]}]}
  # The weights of its turn depend on the roles of that very turn, and its other turn has to wait.
  miller:
    tags: [item]
    props:
      zeal: {value: 0}
      ache: {value: 0, range: {min: 0, max: 9}}
    passives:
      - modify: {agent: {zeal: 0.7}}
      - add: {agent: {ache: 0.3}}
    interactions:
      toil: {trigger: tick, pick: [{weight: 3}, {weight: {prop: zeal}, add: {self: {ache: 1}}}]}
      stretch: {trigger: tick, conditions: [{prop: ache, gte: 4}], duration: 20, set: {self: {ache: 0}}}
      ponder: {trigger: menu, duration: 45, passives: [{add: {self: {ache: 0.1}}}]}
  # It and `ember` change their slot in the middle of the pass. It leaves more there than a word of a set has bits.
  sack:
    tags: [item, box]
    stackable: false
    props:
      strain:
        value: {min: 0, max: 30}
        range: {min: 0, max: 40}
        passives: [{add: {self: {strain: 1}}}]
        on_max: {destroy: self, spawn: {object: chaff, count: 45}}
    slots:
      inside: {cell: {accept: {tag: item}}}
    passives:
      - {conditions: [{matches: {object: mouse}}], add: {child: {nerve: 0.4}}}
  chaff:
    tags: [item]
    props:
      bulk:
        value: {min: 1, max: 12}
        range: {min: 0, max: 12}
        passives: [{conditions: [{subject: ancestor, prop: wind, gt: 0}], add: {self: {bulk: -1}}}]
        on_min: {destroy: self}
  ember:
    tags: [item]
    props:
      glow: {value: 0, range: {min: 0, max: 1}, passives: [{add: {self: {glow: 1}}}], on_max: {destroy: self, spawn: {object: ember}}}
  # It wakes its fellows, before it and after it, in the middle of the pass.
  bellows:
    tags: [item]
    props:
      breath:
        value: 0
        range: {min: 0, max: 2}
        passives: [{add: {self: {breath: 1}}}]
        on_max:
          pick:
            - {weight: 1, among: {subject: parent, slot: items}, add: {self: {breath: -2}, picked: {bulk: -2, grist: 3, nerve: 2}}}
            - {weight: 1, add: {self: {breath: -2}, ancestor: {flour: -2}}}

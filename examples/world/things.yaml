# Weights are in grams. Oil is counted in ticks of burning.
object_defs:
  driftwood:
    tags: [item]
    props: {weight: {value: 900}}

  mussels:
    tags: [item]
    props:
      weight: {value: 200}
      freshness:
        value: 48
        range: {min: 0, max: 48}
        passives:
          - add: {self: {freshness: -1}}
        on_min: {destroy: self}
    interactions:
      eat:
        trigger: menu
        duration: 15
        add: {agent: {fullness: 24}}
        destroy: self

  oil_flask:
    tags: [item, fuel]
    props:
      weight: {value: 500}
      oil: {value: 16}

  lamp:
    tags: [item]
    props:
      weight: {value: 3000}
      flame: {value: out}
      oil:
        value: 0
        range: {min: 0, max: 48}
        gauge: {min: bad, max: good}
        passives:
          - conditions: [{prop: flame, eq: lit}]
            add: {self: {oil: -1}}
        on_min:
          set: {self: {flame: out, oil: 0}}
    interactions:
      refill:
        trigger: {drag: {tag: fuel}, allow_multiple: true}
        transfer: {from: instrument, from_prop: oil, to_prop: oil, amount: 16, allow_overflow: true}
        destroy: instrument
      light:
        trigger: menu
        conditions:
          - {reason: no_oil, prop: oil, gt: 0}
        set: {self: {flame: lit}}
    recipes:
      patched:
        steps:
          - duration: 60
            requires: [{object: driftwood, count: 2, consume: true}]

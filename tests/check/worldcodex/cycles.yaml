object_defs:
  hut:
    props: {heat: {value: 0}, damp: {value: 0}}
    passives:
      - conditions: [{prop: mould, lt: 5}]  # `self` is the child here
        modify: {child: {mould: 1}}  # expect W_VALUE_CYCLE
      - conditions: [{subject: parent, prop: damp, gt: 0}]
        modify: {child: {heat: -1}}
  stove:
    props: {fuel: {value: 0}}
    passives:
      - conditions: [{subject: ancestor, prop: heat, lt: 20}]
        modify: {parent: {heat: 5}}  # expect W_VALUE_CYCLE
      - conditions: [{subject: parent, prop: damp, lt: 20}]
        add: {parent: {damp: -1}}
  cheese:
    props:
      mould: {value: 0}
      heat:
        value: 0
        base: {subject: ancestor}
        stages: [{name: warm, min: 9, passives: [{modify: {parent: {heat: 1}}}]}]  # expect W_VALUE_CYCLE
  sack:
    props: {weight: {value: 9}, load: {value: 0}}
    passives:
      - conditions: [{subject: parent, prop: load, gt: 5}]
        modify: {self: {weight: 1}}  # expect W_VALUE_CYCLE
  rope:
    interactions:
      haul:
        trigger: menu
        duration: 15
        passives:
          - conditions: [{subject: agent, prop: heat, lt: 9}]
            modify: {agent: {heat: 1}}  # expect W_VALUE_CYCLE
  thermostat:
    props: {heat: {value: 0}}
    passives: [{conditions: [{prop: heat, lt: 9}], modify: {parent: {heat: 1}}}]

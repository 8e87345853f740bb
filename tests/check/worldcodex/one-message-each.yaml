# What only follows from an error is not reported, and a trait's error is reported once.
required_props: {item: [weight]}
traits:
  heavy: {props: {weight: {value: 9}, heft: {value: 1}}}
  rusts:
    props:
      rust: {value: 0, stages: [{name: clean}]}
    passives:
      - add: {self: {rsut: 1}}  # expect E_UNKNOWN_PROP
object_defs:
  nail: {traits: [rusts]}
  hinge: {traits: [rusts]}
  anvil:
    tags: [item]
    traits: [haevy]  # expect E_UNKNOWN_TRAIT
    resists: [{prop: heft, gt: 0}]
  bell:
    prop: {tone: {value: 1}}  # expect E_UNKNOWN_KEY
    resists: [{prop: tone, gt: 0}]
  gate:
    props:
      swing: {valeu: 1}  # expect E_UNKNOWN_KEY
      creak:
        value: 0
        rnage: {min: 0, max: 1}  # expect E_UNKNOWN_KEY
        on_max: {}
    resists: [{prop: squeak, in_stage: loud}]  # expect E_UNKNOWN_PROP
    interactions:
      oil:
        trigger: drag  # expect E_BAD_VALUE
        destroy: instrument
      shake:
        trigger: menu
        pick:
          - {weight: 1, amnog: {slot: lock}, destroy: picked}  # expect E_UNKNOWN_KEY

traits:
  red: {art: red, props: {hue: {value: 1}}}
  blue: {art: blue}
  green: {props: {hue: {value: 2}}}
  roomy: {slots: {inside: {}}}
object_defs:
  flag: {traits: [red, blue]}  # expect E_TRAIT_CONFLICT
  banner: {traits: [red, blue], art: banner}
  leaf: {traits: [red, green], props: {hue: {value: 3}}}  # expect E_TRAIT_CONFLICT
  rose: {traits: [red, red]}  # expect E_TRAIT_CONFLICT
  box: {traits: [roomy], remove_slots: [outside]}  # expect E_UNKNOWN_SLOT
  crate: {traits: [roomy], remove_slots: [inside], visible_slots: [inside]}  # expect E_UNKNOWN_SLOT
  bag: {slots: {inside: {}}, remove_slots: [inside]}  # expect E_CONFLICTING_KEYS
  coat: {covers: [back]}  # expect E_MISSING_KEY
  jug: {props: {fill: {value: 0}}}  # expect E_REQUIRED_PROP
  moon: {art_by_stage: phase, props: {phase: {value: 0}}}  # expect E_STAGE_ART
  sun: {props: {phase: {value: 0, stages: [{name: noon, art: high}]}}}  # expect E_STAGE_ART

traits:
  burns: {props: {fuel: {value: 1}}}
object_defs:
  lamp:
    traits: [burns]
    tags: [item, item2]
    art: lamp
    props: {oil: {value: 1, stages: [{name: low, alert: watch}, {name: high, min: 1, alert: watch}]}}
patch_object_defs:
  - {add: lmap.art, value: x}  # expect E_PATCH
  - {add: lamp.art, value: x}  # expect E_PATCH
  - {add: lamp.art.more, value: x}  # expect E_PATCH
  - {set: lamp.props.fuel.value, value: 2}  # expect E_PATCH
  - {append: lamp.art, value: x}  # expect E_PATCH
  - {remove: lamp.tags, where: none}  # expect E_PATCH
  - {remove: lamp.props.oil.stages, where: {alert: watch}}  # expect E_PATCH
  - {remove: lamp.art}
  - {set: lamp.art, value: y}  # expect E_PATCH
  - {append: lamp.art, value: y}  # expect E_PATCH
  - {add: lamp.props.wick, value: {value: 1, worsens: left}}  # expect E_BAD_VALUE
  - {add: lamp, value: 1}  # expect E_BAD_VALUE
  - {add: lamp.tags., value: 1}  # expect E_BAD_VALUE
  - {value: 1}  # expect E_MISSING_KEY
  - {add: lamp.layer}  # expect E_MISSING_KEY
  - {remove: lamp.tags, value: 1}  # expect E_CONFLICTING_KEYS
  - {append: lamp.tags, value: a, where: item}  # expect E_CONFLICTING_KEYS
  - {add: lamp.storage, set: lamp.storage, value: true}  # expect E_CONFLICTING_KEYS

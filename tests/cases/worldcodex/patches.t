# Each verb; `where` compares as YAML reads; a key that is removed can be added again, at the end.
$ codexc show lamp world.yaml
  lamp:  # world.yaml:2
    tags:
      - item  # world.yaml:3
      - light  # world.yaml:3
      - bright  # patch, world.yaml:14
    props:
      oil:  # world.yaml:5
        value: 1
        stages:
          - {name: low, min: 0}
          - {name: brimming, min: 20}  # patch, world.yaml:15
      soot:  # world.yaml:7
        value: 5  # patch, world.yaml:18
      wick: {value: 4}  # patch, world.yaml:17
    passives:
      - {conditions: [{prop: oil, in: [1]}], add: {self: {oil: -2}}}  # world.yaml:10
# What an alias shares is not patched along with it.
$ codexc show torch world.yaml
  torch:  # world.yaml:11
    props:
      oil: {value: 1, stages: [{name: low, min: 0}, {name: full, min: 0x10}]}  # anchor, world.yaml:5
      wick: {value: 2}  # anchor, world.yaml:6
      soot: {value: 3}  # anchor, world.yaml:7
-- world.yaml --
object_defs:
  lamp:
    tags: [item, dim, light]
    props: &props
      oil: {value: 1, stages: [{name: low, min: 0}, {name: full, min: 0x10}]}
      wick: {value: 2}
      soot: {value: 3}
    passives:
      - {conditions: [{prop: oil, in: [1, 2]}], add: {self: {oil: -1}}}
      - {conditions: [{prop: oil, in: [1]}], add: {self: {oil: -2}}}
  torch: {props: *props}
patch_object_defs:
  - {remove: lamp.tags, where: dim}
  - {append: lamp.tags, value: bright}
  - {set: lamp.props.oil.stages, where: {min: 16.0}, value: {name: brimming, min: 20}}
  - {remove: lamp.props.wick}
  - {add: lamp.props.wick, value: {value: 4}}
  - {set: lamp.props.soot.value, value: 5}
  - {remove: lamp.passives, where: {conditions: [{in: [1, 2]}]}}

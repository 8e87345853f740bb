traits:
  oily: {tags: [liquid]}
  spare: {}  # expect W_UNUSED_TRAIT
  ages: {passives: [{add: {self: {age: 1}}}]}
object_defs:
  world:
    singleton: true
    traits: [ages]
    props: {sky: {value: clear}}
    interactions:
      tide:
        trigger: tick
        conditions: [{prop: sky, neq: claer}]  # expect W_NEVER_GIVEN
        spawn: {object: can, into: self}
  oil: {traits: [oily]}
  can:
    traits: [ages]
    variation_axes: {content: {of: {tag: liquid}}}
    props:
      age: {value: 0}
      dent: {value: 0, base: {prop: shine}}
      shine: {value: 0}
    passives:
      - conditions: [{prop: dent, gt: 0}]
        modify: {self: {shine: -1}}  # expect W_VALUE_CYCLE
    interactions:
      fill: {trigger: {drag: {tag: liquid}}, become: {content: oil}}
      drain: {trigger: menu, become: {content: tar}}  # expect W_NO_EFFECT
      knock: {trigger: {drag: {object: can}}, signal: clank}
      stack: {trigger: {drag: {object: can}}, signal: clink}  # expect W_HIDDEN
  hen:  # expect W_UNOBTAINABLE
    interactions: {lay: {trigger: tick, spawn: {object: egg}}}
  egg:  # expect W_UNOBTAINABLE
    interactions: {hatch: {trigger: tick, spawn: {object: hen}}}
  pan:
    recipes: {beaten: {steps: [{duration: 30, requires: [{object: can, consume: true}]}]}}
  omelette:
    recipes:
      fried:
        steps:
          - duration: 15
            requires:
              - {object: pan, consume: false}
              - {object: egg, consume: true}  # expect W_UNSUPPLIABLE

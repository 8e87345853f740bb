# A patch to one use of an anchor leaves the other alone.
$ codexc show can .
  can:  # world.yaml:10
    props:
      dent:  # world.yaml:14
        range: {min: 0, max: 3}  # trait dents, world.yaml:5
        value: 1
    slots:
      mouth:  # anchor, world.yaml:9
        capacity: 5  # patch, world.yaml:27
    interactions:
      rummage:  # world.yaml:17
        trigger: menu
        pick:
          - {weight: 2, among: {slot: mouth, weight: {subject: picked, prop: dent}}, destroy: picked}
    recipes:  # world.yaml:21
      beaten:
        steps:
          - {duration: 15, requires: [{object: jug, count: 2, consume: false}]}
          - {duration: 30, requires: [{object: jug, consume: true}, {object: jug, consume: false}]}
    variation_axes: {content: {of: {tag: liquid}}}  # world.yaml:15
$ codexc show jug .
  jug:  # world.yaml:8
    slots:
      mouth: {capacity: 1}  # world.yaml:9
$ codexc show can__content_oil .
  can__content_oil:  # world.yaml:10
    tags:
      - liquid  # trait oily, world.yaml:2
    props:
      dent:  # world.yaml:14
        range: {min: 0, max: 3}  # trait dents, world.yaml:5
        value: 1
    slots:
      mouth:  # anchor, world.yaml:9
        capacity: 5  # patch, world.yaml:27
    interactions:
      rummage:  # world.yaml:17
        trigger: menu
        pick:
          - {weight: 2, among: {slot: mouth, weight: {subject: picked, prop: dent}}, destroy: picked}
$ codexc show can__beaten .
  can__beaten:  # generated from the recipe beaten, world.yaml:22
    tags: [wip]
    stackable: false
    props:
      weight: {value: 0}
      progress: {value: 0, range: {min: 0, max: 45}, on_max: {become: {recipe: none}}}
      finished_steps: {value: 0, range: {min: 0, max: 2}, gauge: {min: neutral, max: neutral}}
    slots:
      materials:
        placement: [manual]
        cells:
          - {accept: {object: jug}, max: 3}
    visible_slots: [materials]
$ codexc show cna .
  error: there is no type `cna`; did you mean `can`?
  [2]
$ codexc ir . | sed -n '/^type can$/,/^$/p; /^function .* rummage/,/^$/p'
  type can
    property dent = 1 range 0 to 3
    slot mouth capacity 5 auto manual
      cell
    interaction rummage menu effects f0
    recipe beaten
      step minutes 15 uses 2 object jug
      step minutes 30 consumes 1 object jug uses 1 object jug
  .
  function f0 rummage(): none  ; world.yaml:17
    b0:
      (pick b2 (candidate (contains self @mouth _) 2 b1))
    b1:
      (store %picked (among self @mouth _ 0 @dent))
      (destroy %picked _)
      (goto b2)
    b2:
      (return _)
  .
-- world.yaml --
traits:
  oily: {tags: [liquid]}
  dents:
    props:
      dent: {range: {min: 0, max: 3}}
object_defs:
  oil: {traits: [oily]}
  jug:
    slots: &mouth {mouth: {capacity: 1}}
  can:
    traits: [dents]
    slots: *mouth
    props:
      dent: {value: 1}
    variation_axes: {content: {of: {tag: liquid}}}
    interactions:
      rummage:
        trigger: menu
        pick:
          - {weight: 2, among: {slot: mouth, weight: {subject: picked, prop: dent}}, destroy: picked}
    recipes:
      beaten:
        steps:
          - {duration: 15, requires: [{object: jug, count: 2, consume: false}]}
          - {duration: 30, requires: [{object: jug, consume: true}, {object: jug, consume: false}]}
patch_object_defs:
  - {set: can.slots.mouth.capacity, value: 5}

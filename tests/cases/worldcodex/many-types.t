# The memory of a type's text is reused once the type is lowered. What is needed later must still be whole, however
# many types come between: the base of a variant, with its patches and anchors, and the places that checks point at.
$ for n in $(seq 300); do echo "  t$n: {props: {p: {value: $n, range: {min: 0, max: 999}, stages: [{name: s}]}}, slots: *lid}"; done > rest
$ cat first rest > world.yaml && codexc ir world.yaml | sed -n '/^type t300$/,/^$/p; /^type jar__/,/^$/p'
  type t300
    property p = 300 range 0 to 999
      stage s
    slot lid capacity 1 auto manual
      cell
  .
  type jar__content_oil = jar[content=oil] tags liquid
    property dent = 1
      stage sound
      stage bent from 2
      stage ruined from 3
    slot lid capacity 1 auto manual
      cell
$ cat first rest last > world.yaml && codexc check world.yaml
  world.yaml:316:61: error[E_RANGE_EVENT]: `glow` cannot have `on_min`, since it is the target of a `modify`
    316 |   torch: {props: {glow: {value: 1, range: {min: 0, max: 2}, on_min: {destroy: self}}}}
        |                                                             ^^^^^^
  world.yaml:15:33:   note: it is here
     15 |     passives: [{modify: {self: {glow: 1}}}]
        |                                 ^^^^
    note: events watch the stored value, which would differ from the one shown
  1 error, 0 warnings
  [1]
-- first --
traits:
  oily: {tags: [liquid]}
patch_object_defs:
  - {append: jar.props.dent.stages, value: {name: ruined, min: 3}}
object_defs:
  oil: {traits: [oily]}
  jar:
    props:
      dent: {value: 1, stages: [{name: sound}, {name: bent, min: 2}]}
    slots: &lid {lid: {capacity: 1}}
    variation_axes: {content: {of: {tag: liquid}}}
  lamp:
    props:
      glow: {value: 1}
    passives: [{modify: {self: {glow: 1}}}]
-- last --
  torch: {props: {glow: {value: 1, range: {min: 0, max: 2}, on_min: {destroy: self}}}}

# An object at rest that is woken in the middle of the pass has its part in that same tick if the pass has yet to come
# to it, also after the contents of its slot have changed.
$ codexc test .
  ok wake.scenario
  1 passed, 0 failed, 3 expectations
-- w.yaml --
object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}
    slots:
      things: {cell: {accept: {tag: item}}}
  fuse:
    tags: [item]
    props:
      length:
        value: 3
        range: {min: 0, max: 3}
        passives: [{add: {self: {length: -1}}}]
        on_min:
          pick:
            - {weight: 1, among: {subject: parent, slot: things, matches: {object: bell}}, add: {picked: {ring: 5}}, destroy: self}
  ember:
    tags: [item]
    props:
      glow: {value: 3, range: {min: 0, max: 3}, passives: [{add: {self: {glow: -1}}}], on_min: {destroy: self}}
  stone: {tags: [item]}
  bell:
    tags: [item]
    props:
      ring: {value: 0, range: {min: 0, max: 9}, passives: [{add: {self: {ring: -1}}}]}
-- wake.scenario --
spawn ember in world
spawn fuse in world
spawn 70 stone in world
spawn bell in world
tick 2
expect bell.ring == 0
tick
expect fuse gone
expect bell.ring == 4

# Three nights in the lighthouse of ../world. The keeper has to keep the lamp burning, and to stay fed, until the relief
# boat comes. Each `scene` starts one of the stories in talk/, which are named from the folder `examples`:
#
#     codexc test examples
object_defs:
  lighthouse:
    singleton: true
    traits: [place]
    props:
      flame: {value: out}
      guest: {value: nobody}
      oil:
        value: 24
        range: {min: 0, max: 96}
        passives:
          - conditions: [{prop: flame, eq: lit}]
            add: {self: {oil: -1}}
        on_min:
          set: {self: {flame: out, oil: 0}}
      # The ticks for which the lamp has burnt in the dark.
      shone:
        value: 0
        passives:
          - conditions:
              - {prop: flame, eq: lit}
              - any: [{subject: parent, prop: hour, gte: 20}, {subject: parent, prop: hour, lt: 6}]
            add: {self: {shone: 1}}
      # These two count the ticks of the keeper's stay: to the second evening, and to the third midnight.
      storm:
        value: 0
        range: {min: 0, max: 136}
        passives:
          - conditions: [{slot: characters, matches: {tag: character}}]
            add: {self: {storm: 1}}
        on_max:
          set: {self: {storm: 0}}
          scene: {play: game/talk/knock}
      stay:
        value: 0
        range: {min: 0, max: 240}
        passives:
          - conditions: [{slot: characters, matches: {tag: character}}]
            add: {self: {stay: 1}}
        on_max:
          set: {self: {stay: 0, storm: 0}}
          scene: {play: game/talk/relief}
    interactions:
      explore:
        pick:
          - {weight: 3, spawn: {object: mussels, into: self}}
          - {weight: 1.5, spawn: {object: oil_flask, into: self}}
          - {weight: 10, signal: found_nothing}
      refill:
        trigger: {drag: {tag: fuel}}
        transfer: {from: instrument, from_prop: oil, to_prop: oil, amount: 16, allow_overflow: true}
        destroy: instrument
      light:
        trigger: menu
        conditions:
          - {reason: no_oil, prop: oil, gt: 0}
          - {prop: flame, eq: out}
        set: {self: {flame: lit}}
        scene: {play: game/talk/lamp, at: lighting, cast: {keeper: agent}}
      douse:
        trigger: menu
        set: {self: {flame: out}}

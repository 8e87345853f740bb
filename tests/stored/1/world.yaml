object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0}
      weather: {value: fog}
    slots:
      things: {}
  keeper:
    singleton: true
    props:
      load: {value: 0}
    slots:
      hand: {cell_count: 2}
    interactions:
      search:
        trigger: menu
        duration: 30
        pick:
          - {weight: 1, spawn: {object: lamp, into: self}}
  lamp:
    props:
      weight: {value: 300}
      oil:
        value: 10
        range: {min: 0, max: 10}
        stages: [{name: low}, {name: full, min: 5}]
        passives: [{conditions: [{in_slot: hand}], add: {self: {oil: -1.5}}}]
        on_min: {destroy: self}

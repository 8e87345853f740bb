object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}}
    slots: {all: {cell: {accept: {tag: thing}}}}
  cook:
    tags: [thing, character]
    props: {coins: {value: 3}}
  stall:
    tags: [thing]
    interactions:
      buy:
        trigger: menu
        scene: {play: stall, cast: {me: agent}}

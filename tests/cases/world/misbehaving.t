# A world that misbehaves is an error that names the declaration, and the prompt goes on afterwards.
$ for name in mirror bell weed doll glacier; do printf 'spawn %s in world\nagent %s\ndo %s go\ntick 50\n' $name $name $name > $name.scenario; done
$ codexc test . 2>&1 | grep -E 'E_|world.yaml:|passed'
  bell.scenario:3:1: error[E_RUNTIME]: `on_max` of `bell.rings` never ends: the events keep setting each other off
  world.yaml:16:7:   note: declared here
  doll.scenario:3:1: error[E_RUNTIME]: putting `doll` into `doll` nests objects more than 256 deep
  world.yaml:26:64:   note: declared here
  glacier.scenario:3:1: error[E_RUNTIME]: it would take more than 10000000 ticks, the limit for one command
  world.yaml:31:7:   note: declared here
  mirror.scenario:3:1: error[E_RUNTIME]: the value of `mirror.shine` depends on itself
  world.yaml:11:7:   note: declared here
  weed.scenario:4:1: error[E_RUNTIME]: spawning `weed` never ends: there are already 250000 objects
  world.yaml:21:36:   note: declared here
  0 passed, 5 failed, 0 expectations
  [1]
$ printf 'spawn bell in world\nagent bell\ndo bell go\ndestroy bell\ntick 4\nexpect world.hour == 1\n' | codexc play . 2>&1 | grep -o 'E_[A-Z_]*'
  E_RUNTIME
  [1]
-- world.yaml --
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour: {value: 0}
    slots: {things: {}}
  mirror:
    props:
      shine: {value: 1, passives: [{conditions: [{prop: shine, gt: 0}], modify: {self: {shine: 1}}}]}
    interactions:
      go: {trigger: menu, duration: {prop: shine}}
  bell:
    props:
      rings: {value: 0, range: {min: 0, max: 1}, on_max: {add: {self: {rings: 1}}}}
    interactions:
      go: {trigger: menu, add: {self: {rings: 1}}}
  weed:
    interactions:
      seed: {trigger: tick, spawn: {object: weed, count: 3}}
      go: {trigger: menu, duration: 15}
  doll:
    slots: {inside: {}}
    props:
      age: {value: 0, range: {min: 0, max: 1}, on_min: {spawn: {object: doll, into: self}}}
    interactions:
      go: {trigger: menu, duration: 15}
  glacier:
    interactions:
      go: {trigger: menu, duration: 2000000000}

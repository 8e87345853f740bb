# A world that misbehaves is an error that names the declaration, and the prompt goes on afterwards.
$ for name in mirror bell weed doll flood glacier; do printf 'spawn %s in world\nagent %s\ndo %s go\n' $name $name $name > $name.scenario; done
$ codexc test . --format json | python3 -c 'import json, sys; [print(it["code"], it["message"]) for it in json.load(sys.stdin) if it["code"][0] == "E"]'
$ printf 'spawn bell in world\nagent bell\ndo bell go\ndestroy bell\ntick 4\nexpect world.hour == 1\n' | codexc play . 2>&1 | grep -o 'E_[A-Z_]*'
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
      go: {trigger: menu, duration: 6000}
  doll:
    slots: {inside: {}}
    props:
      age: {value: 0, range: {min: 0, max: 1}, on_min: {spawn: {object: doll, into: self}}}
    interactions:
      go: {trigger: menu, duration: 15}
  flood:
    interactions:
      go: {trigger: menu, spawn: {object: drop, count: 2000000000}}
  drop: {}
  glacier:
    interactions:
      go: {trigger: menu, duration: 2000000000}

$ codexc play night.lattice --choose 0 --vars
    0) Light the lamp
    1) Carry the oil
    2) Nap
  > Light the lamp
  .
  The end: dawn
  states: ["lit"]
$ codexc play night.lattice --choose 1,0,0 --vars --format json 2>&1 | tail -3
  {"op":"ERROR","type":"SoftLock","file":"night.lattice","line":6,"message":"the pool `chores` cannot be left, and has no module to offer","pool":"chores","states":["lit","spilt"]}
  [SoftLock] Line 6: the pool `chores` cannot be left, and has no module to offer
    at night.lattice:6: pool chores (title: "Chores", exit_requires: [lit], exit_forbids: [spilt]);
  [1]
# A save keeps the states and the completed modules by name, through a new state, a new module and a new title.
$ codexc play night.lattice --choose 1 --save slot.json > /dev/null
$ sed -i -e 's/^state lit/state new (title: "n"): event { subject: keeper, predicate: did, time: "n" };\n&/' -e 's/"Nap"/"Doze"/' -e 's/^module lamp/module tea (title: "Tea", pool: chores, entry: go) { scene s { block go { complete; } } }\n&/' night.lattice
$ codexc play night.lattice --load slot.json --choose 1 --vars --format json
  {"op":"CHOICE","options":[{"label":"Tea","id":"tea"},{"label":"Light the lamp","id":"lamp"},{"label":"Doze","id":"nap"}],"pool":"chores","chosen":1}
  {"op":"CHOICE","options":[{"label":"Tea","id":"tea"},{"label":"Doze","id":"nap"}],"pool":"chores","chosen":null}
  {"op":"END","reason":"waiting","states":["lit","spilt"]}
$ printf '%s\n' 'watch lit' 'print !lit && !spilt' continue 'choose 1' | codexc debug night.lattice
  stopped at night.lattice:7: pool chores (title: "Chores", exit_requires: [lit], exit_forbids: [spilt]);
  watching lit, now unassigned
  true
    0) Tea
    1) Light the lamp
    2) Carry the oil
    3) Doze
  answer with `choose N`
  > Light the lamp
  .
  watch lit at night.lattice:13: unassigned -> true
  The end: dawn
-- night.lattice --
story night (title: "Night", entry: dusk);
entity character keeper (name: "Keeper");
predicate did (subject: character);
state lit (title: "lit"): event { subject: keeper, predicate: did, time: "lit" };
state spilt (title: "spilt"): event { subject: keeper, predicate: did, time: "spilt" };
pool chores (title: "Chores", exit_requires: [lit], exit_forbids: [spilt]);
scene main {
  block dusk { enter chores -> dawn; }
  block dawn { end; }
}
module lamp (title: "Light the lamp", pool: chores, entry: go) { scene s { block go { complete (add: [lit]); } } }
module oil (title: "Carry the oil", pool: chores, entry: go) { scene s { block go { complete (add: [spilt]); } } }
module nap (title: "Nap", pool: chores, entry: go) { scene s { block go { complete; } } }

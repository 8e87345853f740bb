# A pool is drawn with its way out and its modules. It can lock, and is drawn all the same.
$ codexc graph night.lattice --format mermaid
  flowchart TB
    n0(["start"])
    n1("dusk")
    n2(["dawn"])
    n3("lamp.go")
    n4("oil.go")
    n5("nap.go")
    n6("pool#58;chores")
    n7{"lit and not spilt"}
    n8{{"pool chores"}}
    n0 --> n1
    n1 --> n6
    n3 --> n6
    n4 --> n6
    n5 --> n6
    n6 --> n7
    n7 -->|"yes"| n2
    n7 -->|"no"| n8
    n8 -->|"Light the lamp"| n3
    n8 -->|"Carry the oil"| n4
    n8 -->|"Nap"| n5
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

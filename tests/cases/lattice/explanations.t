# The notes of a lock: a long route, an exit that lacks much, and each reason why a supplier is not offered.
$ for i in $(seq 14); do echo "state c$i (title: {Chore $i}): event { predicate: is, subject: e, time: $i };"
> echo "module m$i (title: {Chore $i}, pool: first, entry: a) { scene s { block a { complete (add: [c$i]); } } }"; done >> long.lattice
> codexc check long.lattice 2>&1 | grep -v ' | '
  long.lattice:3:6: error[E_SOFT_LOCK]: a reader can get stuck in the pool `first`
    note: after 4 earlier picks, the reader picks "Chore 7", then "Chore 4", then "Chore 1", then "Chore 13", then "Gamble", then "Lose", then "Chore 8", then "Chore 12", then "Chore 14", then "Chore 11", then "Chore 3", then "Chore 10"
    note: no module is left to offer, and the exit forbids "Curse" (`curse`), active from the start; it also still needs "Key" (`key`); it also still needs "Map" (`map`) or "Rope" (`rope`)
  cast.lattice:6:7:   note: `curse` is a flag, and stays active for good
  long.lattice:6:8:   note: "Gamble" (`gamble`) could supply `key`, but it is used up: a module runs only once
  long.lattice:11:8:   note: "Draw" (`draw`) could supply `map`, but it belongs to another pool, `second`
  cast.lattice:5:7:   note: no module makes `rope` active
    note: to see it, run `codexc play long.lattice --choose 6,2,7,4,4,3,1,6,0,1,1,3,3,2,0,0`
  long.lattice:3:6: error[E_POOL_NO_EXIT]: no route leaves the pool `first` through its exit
    note: no order of its modules meets all of the exit's conditions at once
  long.lattice:11:8: warning[W_MODULE_NEVER_ELIGIBLE]: no reader is ever offered the module `draw`
  long.lattice:4:6:   note: no route gets as far as its pool, `second`
  2 errors, 1 warning
  [1]
$ codexc verify "it's.lattice" 2> /dev/null
  locked: a reader can get stuck
  endings reached: none
  modules never offered: m
  to replay the lock: codexc play 'it'\''s.lattice'
  [1]
$ codexc verify "it's.lattice" --format json | python3 -c 'import json, sys; r = json.load(sys.stdin); print(r["verdict"], r["witness"], r["never_eligible"])'
  locked [] ['m']
  [1]
-- cast.lattice --
entity item e;
predicate is (subject: item);
state key (title: "Key"): event { predicate: is, subject: e, time: key };
state map (title: "Map"): event { predicate: is, subject: e, time: map };
state rope (title: "Rope"): event { predicate: is, subject: e, time: rope };
state curse (title: "Curse"): event { predicate: is, subject: e, time: curse };
-- long.lattice --
import "cast.lattice";
story long (entry: a, initial_state: [curse]);
pool first (title: "First", exit_requires: [key], exit_requires_any: [map, rope], exit_forbids: [curse]);
pool second (title: "Second", exit_requires: [map]);
scene s { block a { enter first -> b; } block b { enter second -> c; } block c { end; } }
module gamble (title: "Gamble", pool: first, entry: a) { scene s {
  block a { choice { option win: {Win} -> b; option lose: {Lose} -> c; } }
  block b { complete (add: [key]); }
  block c { complete; }
} }
module draw (title: "Draw", pool: second, entry: a) { scene s { block a { complete (add: [map]); } } }
-- it's.lattice --
import "cast.lattice";
story bare (entry: a);
pool p (title: "P", exit_requires: [key]);
scene s { block a { enter p -> b; } block b { end; } }
module m (title: "M", pool: p, entry: a, requires: [map]) { scene s { block a { complete (add: [key]); } } }

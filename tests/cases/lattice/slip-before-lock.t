# A slip that makes the story lock is reported at the slip, and not as a soft lock.

$ sed 's/^module/modul/' lamp.lattice > keyword.lattice; codexc verify keyword.lattice
  keyword.lattice:7:1: error[E_SYNTAX]: `modul` starts nothing that is known here, so it is skipped
      7 | modul light (title: "Light", pool: chores, entry: match) {
        | ^^^^^
    note: did you mean `module`?
  keyword.lattice:7:1:   note: this probably follows from it: `modul` is ignored, and the story cannot do without it
      7 | modul light (title: "Light", pool: chores, entry: match) {
        | ^^^^^
  1 error, 0 warnings
  invalid: the story has errors, so its routes were not looked at
  [1]
$ sed 's/(add:/(ad:/' lamp.lattice > field.lattice; codexc check field.lattice 2>&1 | grep '\[[EW]_'
  field.lattice:8:37: error[E_SYNTAX]: `complete` has no field `ad`, so it is ignored
  [1]
$ sed 's/match { complete (add: .lit.)/match (add: [lit]) { complete/' lamp.lattice > place.lattice; codexc check place.lattice 2>&1 | grep '\[[EW]_'
  place.lattice:8:26: error[E_SYNTAX]: a block has no field `add`, so it is ignored
  [1]

# A slip that decides no route does not hide a lock, and one that does no harm is only a warning.

$ sed 's/(add: .lit.)//; s/block match/& (purpos: setup)/' lamp.lattice > locked.lattice; codexc check locked.lattice 2>&1 | grep '\[[EW]_'
  locked.lattice:5:6: error[E_SOFT_LOCK]: a reader can get stuck in the pool `chores`
  locked.lattice:5:6: error[E_POOL_NO_EXIT]: no route leaves the pool `chores` through its exit
  locked.lattice:8:26: warning[W_UNKNOWN_FIELD]: a block has no field `purpos`, so it is ignored
  [1]
$ sed 's/pool: chores/&, forbid: [lit]/' lamp.lattice > sound.lattice; codexc check sound.lattice 2>&1 | grep '\[[EW]_'
  sound.lattice:7:45: warning[W_UNKNOWN_FIELD]: a module has no field `forbid`, so it is ignored
-- lamp.lattice --
story main (entry: shore);
entity item lamp;
predicate burns (subject: item);
state lit (title: "Lit"): event { predicate: burns, subject: lamp };
pool chores (title: "Chores", exit_requires: [lit]);
scene night { block shore { enter chores -> dawn; } block dawn { end; } }
module light (title: "Light", pool: chores, entry: match) {
  scene s { block match { complete (add: [lit]); } }
}

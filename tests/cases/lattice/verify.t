$ cp "$ROOT/examples/stories/dark_lamp.lattice" sound.lattice; codexc verify sound.lattice
  sound: every route comes to an ending
  endings reached: ship_saved, wrecker_held, walk_cove.sea
  modules never offered: none
# Without the module that finds the boat at high tide, the reader can be stuck.
$ sed '/^module use_glass/,/^}/d' sound.lattice > locked.lattice; codexc verify locked.lattice
  locked.lattice:23:6: error[E_SOFT_LOCK]: a reader can get stuck in the pool `search`
     23 | pool search (title: "Search the rock", exit_requires: [solved]);
        |      ^^^^^^
    note: the reader picks "Read the logbook", then "Look at the oil"
    note: no module is left to offer, and the exit still needs "The wrecker is known" (`solved`)
  locked.lattice:91:8:   note: "Put it together" (`reason`) could supply `solved`, but it still needs "A boat came ashore" (`boat_seen`)
     91 | module reason (title: "Put it together", pool: search, entry: stairs, requires: [oil_tested, log_read, boat_seen]) {
        |        ^^^^^^
  locked.lattice:72:8:   note: "Walk down to the cove" (`walk_cove`) could supply `boat_seen`, but it still needs "The tide is out" (`tide_low`), ended by "Read the logbook"
     72 | module walk_cove (title: "Walk down to the cove", pool: search, entry: sand, requires: [tide_low]) {
        |        ^^^^^^^^^
  locked.lattice:18:7:   note: no module makes `tide_low` active again
     18 | state tide_low (title: "The tide is out"): event { predicate: tide, subject: cove, time: dusk };
        |       ^^^^^^^^
    note: to see it, run `codexc play locked.lattice --choose 1,0`
  1 error, 0 warnings
  locked: a reader can get stuck
  endings reached: ship_saved, wrecker_held, walk_cove.sea
  modules never offered: none
  to replay the lock: codexc play locked.lattice --choose 1,0
  [1]
$ codexc verify locked.lattice 2> /dev/null | sed -n 's/^to replay the lock: //p' > replay; sh replay 2>&1 | grep -c 'no module to offer'
  1
  [1]
$ codexc verify sound.lattice --max-seconds 0 2>&1 | grep -E 'E_TOO|^unknown'
  sound.lattice:2:7: error[E_TOO_COMPLEX]: time ran out before every route of `dark_lamp` was settled
  unknown: not every route could be settled
  [1]
$ codexc build sound.lattice -o out > /dev/null 2>&1; ls out/sound.*; cat out/sound.routes.json
  out/sound.cxb
  out/sound.ops.json
  out/sound.routes.json
  {
    "verdict": "sound",
    "diagnostics": [],
    "endings": [
      "ship_saved",
      "wrecker_held",
      "walk_cove.sea"
    ],
    "never_eligible": [],
    "witness": null
  }
$ codexc verify .
  error: `.` is not a .lattice file; `codexc check` takes folders and other languages
  [2]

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
    note: `--allow E_TOO_COMPLEX` builds the story unproved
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
# A story that is unproved is built only on purpose, and its report says so. That leave is not remembered.
$ codexc build sound.lattice -o draft --max-seconds 0 --allow E_TOO_COMPLEX 2>&1 | grep -E 'W_UNPROVED|note'; grep -E '"(verdict|code)"' draft/sound.routes.json
  sound.lattice:2:7: warning[W_UNPROVED]: time ran out before every route of `dark_lamp` was settled
  sound.lattice:23:6:   note: the work stopped at the pool `search`
  sound.lattice:16:7:   note: the flag `boat_seen` makes the order matter: it is added by 2 of the modules, and forbidden by 1
  sound.lattice:21:13:   note: the group `water` makes the order matter: it is set by 1 of the modules, and read by 2
    note: allow more time with `--max-seconds`, or split the pool; modules that set the same groups cost the most
    note: the story is unproved: a reader may still get stuck
    "verdict": "unknown",
        "code": "W_UNPROVED",
$ codexc build sound.lattice -o draft --max-seconds 0 2>&1 | grep -o 'error.E_TOO_COMPLEX.'
  error[E_TOO_COMPLEX]
  [1]
$ codexc verify .
  error: `.` is not one story; `codexc check --routes` takes folders and other languages
  [2]

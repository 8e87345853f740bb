$ cp -r $ROOT/tests/scenario/cove . && codexc map cove --seed 3 --format text --lang ja
    0 sandy_beach/north (北の浜), the start: to 6 in 30 min, 3 in 30 min
    1 sandy_beach/south (浜): to 5 in 30 min, 2 in 30 min
    2 sandy_beach (浜その3): to 4 in 30 min, 1 in 30 min
    3 sandy_beach (浜その4): to 4 in 30 min, 0 in 30 min
    4 grove/dark (<林 & 森>): to 2 in 30 min, 3 in 30 min, 5 in 45 min
    5 grove (<林 & 森>その2): to 6 in 15 min, 1 in 30 min, 4 in 45 min
    6 grove (<林 & 森>その3): to 5 in 15 min, 0 in 30 min
$ codexc build cove -o out >/dev/null 2>&1; cmp <(codexc map cove --format svg) <(codexc map out/world.cxb --format svg)
$ codexc map cove --format text --lang none | sed -n 1p
    0 sandy_beach/north, the start: to 5 in 30 min, 6 in 30 min
$ codexc map cove --seed -1
  error: `--seed` takes a whole number from 0 to 4294967295, not `-1`
  [2]
$ codexc map cove/world.yaml
  cove/world.yaml:1:1: error[E_RUNTIME]: cannot generate the island: the world has no `island` under `generation_scopes`
  [1]
$ sed -i 's/is_fallback: true/axis_preferences: {coastal_distance: {ideal: 0, tolerance: 1}}\n    hard_limits: {coastal_distance: {max: 0}}/' cove/terrain.yaml; codexc map cove
  cove/terrain.yaml:21:3: error[E_RUNTIME]: cannot generate the island: no location type fits site 4, and none has `is_fallback: true`
     21 |   island:
        |   ^^^^^^^
  [1]

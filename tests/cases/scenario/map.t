$ cp -r $ROOT/tests/scenario/cove . && codexc map cove --seed 3 --format text --lang ja
$ codexc build cove -o out >/dev/null 2>&1; cmp <(codexc map cove --format svg) <(codexc map out/world.cxb --format svg)
$ codexc map cove --seed -1
$ codexc map cove/world.yaml
$ sed -i 's/is_fallback: true/axis_preferences: {coastal_distance: {ideal: 0, tolerance: 1}}\n    hard_limits: {coastal_distance: {max: 0}}/' cove/terrain.yaml; codexc map cove
$ sed -i 's/max: 7/max: 1001/' cove/terrain.yaml; codexc map cove

# A world that lacks what the game relies on is told what that is, and play goes on.
$ bash try.sh '/minutes_per_tick/d'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `world` needs a positive `minutes_per_tick`
$ bash try.sh '/^      hour:/d; s/, hour: 1}/}/'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `world` has no property `hour`
$ bash try.sh 's/locations: {cell: {accept: {tag: location}}}/locations: {cell_count: 1}/'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `grove` cannot enter `world/locations`: no cell there has room for it
$ bash try.sh 's/exploration_progress: {value: 0, range: {min: 0, max: 6}}/exploration_progress: {value: 0}/'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `exploration_progress` needs a `range`
$ bash try.sh 's/exploration_progress/scouting/'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `sandy_beach` has no property `exploration_progress`
$ bash try.sh '/required_progress/d'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `path` has no property `required_progress`
$ bash try.sh '/return_path_id/d'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `path` has no property `return_path_id`
$ bash try.sh '/^      characters:/d'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: `sandy_beach` has no slot `characters`
$ bash try.sh 's/^  island:/  isle:/'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: the world has no `island` under `generation_scopes`
$ bash try.sh 's/is_fallback: true/applicable_scopes: [island]\n    hard_limits: {coastal_distance: {min: 99}}\n    axis_preferences: {coastal_distance: {ideal: 99, tolerance: 1}}/'
  <stdin>:1:1: error[E_RUNTIME]: cannot start a game: no location type fits site 4, and none has `is_fallback: true`

# A path that cannot be uncovered stays hidden, and exploring still takes its time.
$ bash try.sh 's/^      fixtures: .*/      fixtures: {cell: {accept: {tag: liquid}}}/' 'do here explore' 'do here explore' 'expect took 15' 'expect count path in here/fixtures == 0'
  no error
-- try.sh --
rm -rf cove && cp -r $ROOT/tests/scenario/cove . && sed -i "$1" cove/*.yaml
printf '%s\n' 'new castaway' "${@:2}" 'expect world.sky == clear' |
    codexc play cove 2>&1 > /dev/null | grep error || echo 'no error'

# The example builds against the runtime's library alone, which shows nothing but its public names.
$ ${CC:-cc} $CFLAGS -std=c11 -Wall -Wextra -Werror -I$ROOT/runtime $ROOT/examples/embed/day.c $BUILD_DIR/lib/libcodexrt.a -lm -o day
$ nm -g --defined-only $BUILD_DIR/lib/libcodexrt.a | awk 'NF == 3 && $3 !~ /^(codex_|_)/'
$ codexc build cove -o out > /dev/null 2>&1; ./day out/*.cxb cove keeper
    + cove
    + keeper
  fish, 45 minutes
    keeper: caught
    + bones
    - bones
  fish, 45 minutes
    keeper: caught
    + bones
    - bones
  hunger: fed
$ ./day out/*.cxb cove mermaid
  there is no type `mermaid`
    + cove
  [1]
$ ./day cove/cove.yaml cove keeper
  cove/cove.yaml: it is not a codexc image
  [1]
-- cove/cove.yaml --
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour: {value: 0}
    slots: {things: {}}
  cove:
    slots: {here: {}}
  keeper:
    props:
      hunger:
        value: 0
        stages: [{name: fed}, {name: hungry, min: 30}]
        passives: [{add: {self: {hunger: 1}}}]
    interactions:
      fish:
        trigger: menu
        conditions: [{reason: not_hungry, prop: hunger, in_stage: hungry}]
        duration: 45
        signal: caught
        set: {self: {hunger: 0}}
        spawn: {object: bones}
  bones:
    props:
      left: {value: 8, range: {min: 0, max: 8}, on_min: {destroy: self}, passives: [{add: {self: {left: -1}}}]}

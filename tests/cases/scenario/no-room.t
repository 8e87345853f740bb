# A half-made object that fits nowhere is refused with the key that would make room for it.
$ codexc test .
  weave.scenario:3:1: error[E_COMMAND_REFUSED]: no slot around the agent accepts `basket__woven`; list a tag of the product that one accepts under `in_progress_tags`
      3 | craft basket woven
        | ^^^^^^^^^^^^^^^^^^
  shed.yaml:7:36:   note: refused here
      7 |   basket: {tags: [item], recipes: {woven: {steps: [{duration: 30}]}}}
        |                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  FAIL weave.scenario
  0 passed, 1 failed, 0 expectations
  [1]
$ echo 'in_progress_tags: [item]' >> shed.yaml; codexc test .
  ok weave.scenario
  1 passed, 0 failed, 0 expectations
-- shed.yaml --
object_defs:
  world: {singleton: true, slots: {places: {cell: {accept: {object: shed}}}}}
  shed:
    singleton: true
    slots: {people: {cell: {accept: {object: weaver}}}, floor: {cell: {accept: {tag: item}}}}
  weaver: {}
  basket: {tags: [item], recipes: {woven: {steps: [{duration: 30}]}}}
-- weave.scenario --
spawn weaver in shed
agent weaver
craft basket woven

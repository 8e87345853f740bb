# A snapshot outlives edits: what has lost its place spills, and each kind of loss is reported.
$ codexc test old.yaml keep.scenario --saves game.db
  ok keep.scenario
  1 passed, 0 failed, 0 expectations
$ codexc test new.yaml check.scenario --saves game.db
  warning: `cart` no longer has the property `squeak`; left out 1 value
  warning: the type `basket` no longer exists; left out 1 object
  warning: `cart` no longer has the slot `seat`; what was there has spilled
  warning: `cart` no longer has enough room in the slot `bed`; what was there has spilled
  ok check.scenario
  1 passed, 0 failed, 7 expectations
-- keep.scenario --
spawn yard in world
spawn cart in yard
spawn basket in cart/bed
spawn egg in basket
spawn hen in cart/seat
spawn 3 plank in cart/bed
set cart.wear 7
save morning
-- check.scenario --
spawn yard in world
spawn cart in yard
spawn egg in yard
spawn hen in yard
load morning
expect cart.wear == 7
expect cart.paint == 4
expect egg in cart/bed
expect hen in yard
expect count plank in cart/bed == 1
expect count plank in yard == 2
expect count moon in world == 1
-- old.yaml --
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour: {value: 0}
    slots: {things: {}}
  yard: {slots: {ground: {}}}
  cart:
    props: {wear: {value: 0}, squeak: {value: 1}}
    slots: {bed: {cell_count: 3}, seat: {}}
  basket: {slots: {inside: {}}}
  egg: {}
  hen: {}
  plank: {}
-- new.yaml --
object_defs:
  world:
    singleton: true
    props:
      minutes_per_tick: {value: 15}
      minute: {value: 0, range: {min: 0, max: 60}, on_max: {add: {self: {minute: -60, hour: 1}}}}
      hour: {value: 0}
    slots: {things: {}}
  moon: {singleton: true}
  plank: {stackable: false}
  hen: {}
  egg: {}
  cart:
    props: {paint: {value: 4}, wear: {value: 0}}
    slots: {bed: {cell_count: 2}}
  yard: {slots: {ground: {}}}

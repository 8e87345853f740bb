# What a save does after the edits that tests/unit/story_edits_test.c does not make.
# In the middle of a line it has the values that were saved, and the words of today.
$ codexc play order.ksc --save order.json > /dev/null
$ sed -i -e '1a #\nWelcome.\n#' -e 's/^One/Just one/' order.ksc; codexc play order.ksc --load order.json --choose 0 | grep coming
  Just one tea coming up.
# It holds none of the script's prose.
$ python3 -c "import json; s = bytes.fromhex(json.load(open('order.json'))['resume']['snapshot']); print(b'coming' in s, b'Tea' in s)"
  False False
# A new global gets the value of the opening assignments, and one that is gone is named.
$ sed -i -e 's/^tip = 2/price = 7/' -e 's/coming up/for {price}/' order.ksc; codexc play order.ksc --load order.json --choose 0 | grep for
  warning: `order.json` has the variable `tip`, which the story no longer has
  Just one tea for 7.
# Another script with the same choice is not this one.
$ codexc play other.ksc --load order.json
  error: cannot load `order.json`: its place is not in this story: it was made in `order`
  [1]
# A new initial state is switched on, unless its group has an active member.
$ codexc play tide.lattice --choose 0 --save tide.json > /dev/null
$ cp tide.lattice first; sed -i 's/initial_state: \[low\]/initial_state: [low, calm]/' tide.lattice; codexc play tide.lattice --load tide.json --vars --format json | tail -1
  {"op":"END","reason":"waiting","states":["high","calm","slept"]}
# A group that is left with no active member refuses the save.
$ sed 's/\bhigh\b/flood/g' first > tide.lattice; codexc play tide.lattice --load tide.json --vars --format json | tail -1
  error: cannot load `tide.json`: the group `water` has no active state, and the saved state `high` no longer exists
  [1]
# An option that is pinned to its id is known again when all the labels have changed.
$ codexc play pins.ks --save pins.json > /dev/null; sed -i -e 's/Stay/Remain/' -e 's/Go/Leave/' pins.ks; codexc play pins.ks --load pins.json
    0) Remain
    1) Leave
  The story waits for a choice.
-- order.ksc --
tip = 2
#
One {ask()} coming up.
#
def ask() {
    choice {
        "Tea" { return "tea" }
        "Ale" { return "ale" }
    }
}
-- other.ksc --
#
The duel is at dawn. What will you have?
#
choice {
    "Tea" { }
    "Ale" { }
}
-- tide.lattice --
story tide (title: "Tide", language: "en", entry: shore, initial_state: [low]);
entity location cove (name: "The cove");
predicate is (subject: location);
state low (title: "Low"): event { predicate: is, subject: cove, time: dusk };
state high (title: "High"): event { predicate: is, subject: cove, time: night };
state calm (title: "Calm"): event { predicate: is, subject: cove, time: dawn };
state group water (members: [low, high]);
state slept (title: "Slept"): event { predicate: is, subject: cove, time: noon };
pool idle (title: "Wait", exit_requires: [slept]);
scene all {
  block shore { enter idle -> rock; }
  block rock { choice { option swim: { Swim } -> done; option wade: { Wade } -> done; } }
  block done { end; }
}
module nap (title: "Nap", pool: idle, entry: go) { scene s { block go { complete (add: [slept], set: [high]); } } }
-- pins.ks --
choice {
    ;@id stay
    "Stay" {
    }
    "Go" {
    }
}

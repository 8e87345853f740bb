$ codexc play inn.ksc --seed 7 --save slot.json --format json
  {"op":"CHOICE","options":[{"label":"Tea"},{"label":"Soup"}],"chosen":null}
  {"op":"END","reason":"waiting"}
$ grep -v -e timestamp -e snapshot slot.json
  {
    "save_schema_version": 1,
    "engine_version": "0.2.0",
    "work_id": "inn",
    "scenario_id": "inn",
    "node_id": "bar",
    "vars": {"bag":[],"same":[],"ring":{"next":null},"price":3,"odd":null},
    "read": {},
    "persistent": {"visits":1},
    "resume": {
    }
  }
# It resumes inside a function, a called label and half an expression, with shared and cyclic values, the options that
# were shown, the types of variables and the random state, just as if it had never stopped.
$ codexc play inn.ksc --load slot.json --choose 1 --format json | tee resumed
  {"op":"CHOICE","options":[{"label":"Tea"},{"label":"Soup"}],"chosen":1}
  {"op":"TEXT_APPEND","text":"308 [\"soup\"] true NaN 955805"}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished"}
$ codexc play inn.ksc --seed 7 --choose 1 --format json | cmp - resumed
# Edits elsewhere do not matter: new lines, labels, variables, locals, functions, and a twin of the choice.
$ (printf 'fresh = 1\n*prologue\n#\nNew.\n#\nchoice { "Tea" { } "Ale" { } "Soup" { } }\nsub more() { }\n'; sed 's/let tip/let extra = 0; let tip/' inn.ksc) > edited.ksc
$ codexc play edited.ksc --load slot.json --choose 1 --format json | cmp - resumed
# So does an image, and the debugger.
$ codexc build inn.ksc -o out > /dev/null 2>&1; codexc play out/inn.cxb --load slot.json --choose 1 --format json | cmp - resumed
$ echo continue | codexc debug inn.ksc --load slot.json --choose 1 --format json | grep '^{' | cmp - resumed
# A reworded option leaves the choice the same one, but a place that is gone is never guessed.
$ mkdir a b; sed 's/"Soup"/"Stew"/' inn.ksc > a/inn.ksc; codexc play a/inn.ksc --load slot.json
    0) Tea
    1) Stew
  The story waits for a choice.
$ sed 's/^call("bar")//' inn.ksc > b/inn.ksc; codexc play b/inn.ksc --load slot.json
  error: cannot load `slot.json`: its place is gone: the call that was on line 8 has been changed or removed
  [1]
$ codexc play twins.ksc --load slot.json
  error: cannot load `slot.json`: its place is not in this story: it was made in `inn`
  [1]
# Among twins it follows the text before the choice, and its neighbours where that has been reworded.
$ codexc play twins.ksc --choose 0 --save twin.json > /dev/null
$ mkdir c; (printf '#\nZero?\n#\nchoice { "Yes" { } }\n'; cat twins.ksc) > c/twins.ksc; codexc play c/twins.ksc --load twin.json --choose 0
    0) Yes
  > Yes
  .
  [se play: two]
  .
  The end.
$ sed -i 's/Two?/Second?/' c/twins.ksc; codexc play c/twins.ksc --load twin.json
    0) Yes
  The story waits for a choice.
# A twin that was there all along never takes the place of one that is cut.
$ head -4 twins.ksc > c/twins.ksc; codexc play c/twins.ksc --load twin.json
  error: cannot load `twin.json`: its place is gone: the choice that was on line 8 has been changed or removed
  [1]
# An edit to `vars` is honoured.
$ sed 's/"price":3/"price":40/' slot.json > rich.json; codexc play inn.ksc --load rich.json --choose 0 --vars --format json | tail -1 | grep -o '"price":[0-9]*'
  "price":40
# Damage
$ sed -E 's/("snapshot": ".{60})../\1ff/' slot.json > bad.json; codexc play inn.ksc --load bad.json
  error: cannot load `bad.json`: it is damaged
  [1]
$ head -c 50 slot.json > bad.json; codexc play inn.ksc --load bad.json
  error: cannot load `bad.json`: it is damaged at line 3: unexpected token near end of file
  [1]
$ echo '{"save_schema_version": 1, "vars": {}}' > bad.json; codexc play inn.ksc --load bad.json
  error: cannot load `bad.json`: it has no `resume`, so it does not say where the story was
  [1]
$ echo '{"save_schema_version": 2}' > bad.json; codexc play inn.ksc --load bad.json
  error: cannot load `bad.json`: it was made by a later version of codexc
  [1]
$ codexc play inn.ksc --load missing.json
  error: `missing.json` does not exist
  [2]
$ printf '{"name": "\x82\xa0"}' > bad.json; codexc play inn.ksc --persist bad.json
  error: cannot load `bad.json`: line 1 is not UTF-8; save the file as UTF-8
  [1]
# An edit deep in a value is honoured too, and what is not edited stays shared.
$ sed 's/"ring":{"next":null}/"ring":{"next":[]}/' slot.json > cut.json; codexc play inn.ksc --load cut.json --choose 1 | grep soup
  308 ["soup"] false NaN 955805
# No file is written over another, and that is said before the story starts.
$ cp inn.ksc copy; ln -s inn.ksc link.json; for flags in '--save inn.ksc' '--save link.json' '--persist twins.ksc' '--save a.json --persist ./a.json' '--load slot.json --persist slot.json'; do codexc play inn.ksc $flags; done; cmp inn.ksc copy
  error: `inn.ksc` is a source; name another file for the output
  error: `link.json` is a source; name another file for the output
  error: `twins.ksc` is a source; name another file for the output
  error: `./a.json` cannot be both a save and the --persist file
  error: `slot.json` cannot be both a save and the --persist file
$ codexc play out/inn.cxb --save out/inn.cxb
  error: `out/inn.cxb` is the story; name another file for the output
  [2]
# A finished story writes no save.
$ codexc play inn.ksc --choose 0 --save none.json > /dev/null; ls none.json 2> /dev/null
  [2]
# The persistent file keeps what other scripts wrote, overrides a save, and is left alone by an error.
$ codexc play inn.ksc --load slot.json --choose 0 --persist keep.json > /dev/null; cat keep.json
  {"visits":41,"album":{"seen":[1,"二",null]}}
$ echo 'p.visits = 0; ret()' > fails.ksc; codexc play fails.ksc --persist keep.json 2> /dev/null; cat keep.json
  {"visits":41,"album":{"seen":[1,"二",null]}}
$ echo '[]' > keep.json; codexc play inn.ksc --persist keep.json
  error: cannot load `keep.json`: it should hold a JSON object
  [1]
# The first format of saves stays readable.
$ codexc play inn.ksc --load $ROOT/tests/play/save-1.json --choose 1 --format json | cmp - resumed
-- inn.ksc --
bag = []
same = bag
ring = {}
ring.next = ring
price = 3
odd = 0 % 0
p.visits += 1
call("bar")
#
{total} {same} {ring.next == ring} {odd} {random(1, 1000000)}
#
jump("end")
def order(count) {
    let tip = count * 2
    choice {
        "Tea" { push(bag, "tea") }
        "Ale" if (random(0, 1) == 0) { push(bag, "ale") }
        "Soup" { push(bag, "soup") }
    }
    return tip
}
*bar
total = price * 100 + order(4)
ret()
*end
-- twins.ksc --
#
One?
#
choice { "Yes" { se("one") } }
#
Two?
#
choice { "Yes" { se("two") } }
-- keep.json --
{"visits": 41, "album": {"seen": [1, "二", null]}}

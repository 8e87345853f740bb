# A called script has its own labels and functions, and comes back from its end with calls of its own still open.
$ codexc check fair
$ codexc play fair --vars
  Deep.
  .
  Tried many
  .
  Other 1.
  .
  Home.
  .
  The end.
  vars: {"tries":"many","prize":[2],"where":"deep"}
  persistent: {}
$ codexc lines fair | cut -d , -f 3,7
  source,file
  1,scenario/1.ks
  An array is 0 here.,scenario/1.ks
  Home.,scenario/1.ks
  Deep.,scenario/game.ksc
  Other {text}.,scenario/other.ksc
$ codexc play fair/scenario/game.ksc 2>&1 | head -1
  [KSC ReferenceError] Line 4: 未定義の変数: tries
  [1]
$ echo '@call gane.ksc' >> fair/scenario/1.ks; codexc check fair 2>&1 | grep -v '|'
  fair/scenario/1.ks:11:7: error[E_UNKNOWN_PAGE]: there is no page `gane.ksc`
    note: did you mean `game.ksc`?
  1 error, 0 warnings
  [1]

# Flags and items are no variables, but outlive a save; so does a computed choice.
$ codexc play shop.ksc --save slot.json
    0) Tea
    1) Broth
  The story waits for a choice.
$ codexc play shop.ksc --load slot.json --choose 1 --vars
    0) Tea
    1) Broth
  > Broth
  .
  Ida
    falsetruefalse
    a
    [1]
  .
  The end.
  vars: {"n":1}
  persistent: {}
$ python3 -c "import json; print(b'Broth' in bytes.fromhex(json.load(open('slot.json'))['resume']['snapshot']))"
  False
$ printf 'x = ["a", "b"]\nshowChoice(x)\nshowChoice(["a", "b"])\nn = showChoice(["a", "b"])\nshowChoice(x)\nshowDialogue("", ["n", "\\n"])\n' > twins.ksc
$ for route in 0 0,0 0,0,1; do codexc play twins.ksc --choose $route --save t.json > /dev/null; codexc play twins.ksc --load t.json --choose 0,0,0 --vars --format json | cut -c 8-13 | paste -s; done
  CHOICE	CHOICE	CHOICE	TEXT_A	TEXT_N	TEXT_N	WAIT_C	END","
  CHOICE	CHOICE	TEXT_A	TEXT_N	TEXT_N	WAIT_C	END","
  CHOICE	TEXT_A	TEXT_N	TEXT_N	WAIT_C	END","
$ printf 'x = [1]\n\nshowChoice(x)\n' > bad.ksc; codexc play bad.ksc
  [KSC TypeError] Line 3: showChoice()の選択肢はstringか、textを持つobjectである必要があります
    at bad.ksc:3: showChoice(x)
    in showChoice(), called from bad.ksc:3
  [1]
$ printf 'giveItem("a", -1)\nx = setFlag(1, 2)\nhasItem()\ngetFlag(3)\n' > bad.ksc; codexc check bad.ksc 2>&1 | grep error
  bad.ksc:1:15: error[E_BAD_ARGUMENT]: a count of items cannot be negative
  bad.ksc:2:5: error[E_NO_VALUE]: the command `setFlag` gives no value
  bad.ksc:3:1: error[E_ARITY]: `hasItem` takes 1 argument, not 0
  bad.ksc:4:9: error[E_TYPE_MISMATCH]: the `key` of `getFlag` must be a string, not a number
  4 errors, 0 warnings
  [1]
$ ks2op shop.ksc 2>&1 | grep -c E_NOT_STATIC
  4
  [1]

# The editor's layout: lists above the work, a jump by a page's id, and a missing chapter.
$ mkdir -p Game/Art; touch Game/Art/pier.png Game/Art/tide.ogg Game/Art/ida.png
$ codexc check Game/well 2>&1 | grep -v '|'
  Game/assets.json:3:12: warning[W_MISSING_ASSET]: the file `art/tide.ogg` is called `Art/tide.ogg`
    note: upper and lower case are different on Linux and on a web server
  Game/assets.json:4:12: warning[W_MISSING_ASSET]: there is no file `Art/peir.png`
    note: did you mean `pier.png`?
    note: a path has `/` between its parts, and starts at this file's folder or at one above it
  Game/well/a/1.ks:1:1: warning[W_UNREACHABLE]: the story never reaches this
    note: nothing above goes on to it, and nothing jumps to it
  Game/well/b/1.ks:2:6: warning[W_UNKNOWN_ASSET]: `assets.json` does not list the sound `tid`
    note: did you mean `tide`?
  Game/well/b/1.ks:4:9: warning[W_UNKNOWN_ASSET]: `assets.json` lists neither `ida` nor `ida:sad`
  Game/well/b/1.ks:5:9: warning[W_UNKNOWN_CHARACTER]: `characters.json` gives `ida` no expression `clam`
    note: did you mean `calm`?
  Game/characters.json:1:12:   note: `calm` is declared here, and nothing uses it by that spelling
  Game/well/b/1.ks:6:5: warning[W_UNKNOWN_CHARACTER]: `characters.json` has no character `idda`
    note: did you mean `ida`?
  Game/characters.json:1:12:   note: `ida` is declared here, and nothing uses it by that spelling
  0 errors, 7 warnings
$ codexc play Game/well --format json | grep TEXT
  {"op":"TEXT_APPEND","text":"First."}
  {"op":"TEXT_APPEND","text":"Last."}
$ mv Game/well/b Game/well/c; codexc check Game/well 2>&1 | grep 'work.json'
  Game/well/work.json:1:47: error[E_UNKNOWN_PAGE]: the work has no folder for the chapter `b`
  [1]
$ echo '{"chapters": ["a",]}' > Game/well/work.json; codexc check Game/well 2>&1 | grep '^Game/well/work.json'
  Game/well/work.json:1:19: error[E_SYNTAX]: the work's chapters cannot be read: it is not JSON in UTF-8
  [1]

# A position is taken only if it is on every path.
$ codexc check stage.ks 2>&1 | grep -v '|'
  stage.ks:11:5: warning[W_POSITION_TAKEN]: `ed` is put at `left`, where another character still stands
  stage.ks:7:13:   note: `cy` takes that position here
  stage.ks:3:13:   note: `ida` takes that position here
    note: hide or move that one first, or choose another position
  stage.ks:14:10: warning[W_NEVER_ON_STAGE]: `eda` is hidden here, but nothing in the story shows that character
    note: did you mean `ed`?
    note: did you mean `ida`?
  0 errors, 2 warnings
-- fair/scenario/1.ks --
tries = 2
@call game.ksc
if (prize) {
    An array is 0 here.@p
}
tries = "many"
@call ./game.ksc brag
@call other.ksc
*deep
Home.@p
-- fair/scenario/game.ksc --
sub say(text) {
    showDialogue("", text)
}
prize = [tries]
where = "deep"
call(where)
say("never")
ret()
*brag
say("Tried " + tries)
ret()
*deep
#
Deep.
#
-- fair/scenario/other.ksc --
sub say(text) {
    #
    Other {text}.
    #
}
say(len(prize))
-- shop.ksc --
giveItem("coin", 3)
setFlag("length", [1])
n = showChoice(["Tea", {text: "Broth"}])
showDialogue("Ida", ["" + takeItem("coin", 4) + takeItem("coin", 2 + n) + hasItem("coin"), "a\n" + getFlag("length")])
-- Game/assets.json --
{
  "pier": "Game/Art/pier.png",
  "tide": "art/tide.ogg",
  "dusk": "Art/peir.png",
  "ida:calm": "Art/ida.png"
}
-- Game/characters.json --
[{"slug": "ida", "defaultExpressionId": "calm", "expressions": [{"slug": "calm"}, {"slug": "sad"}]}]
-- Game/well/work.json --
{"id": "well", "title": "Well", "chapters": ["b", "a"]}
-- Game/well/b/1.ks --
@bg pier
@bgm tid
@ch ida default left
@ch ida sad left
@ch ida clam left
@ch idda calm right
First.@p
@jump last-one
-- Game/well/a/1.ks --
Skipped.@p
-- Game/well/a/2.json --
{"id": "last-one"}
-- Game/well/a/2.ks --
Last.@p
-- stage.ks --
choice {
    "a" {
        @ch ida calm left
        @ch bo calm right
    }
    "b" {
        @ch cy calm left
    }
}
@ch di calm right
@ch ed calm left
@ch_move ed center
@ch ida calm left
@ch_hide eda

# A called script has its own labels and functions, and comes back from its end with calls of its own still open.
$ codexc check fair
$ codexc play fair --vars
$ codexc lines fair | cut -d , -f 3,7
$ codexc play fair/scenario/game.ksc 2>&1 | head -1
$ echo '@call gane.ksc' >> fair/scenario/1.ks; codexc check fair 2>&1 | grep -v '|'

# Flags and items are no variables, but outlive a save; so does a computed choice.
$ codexc play shop.ksc --save slot.json
$ codexc play shop.ksc --load slot.json --choose 1 --vars
$ printf 'x = [1]\n\nshowChoice(x)\n' > bad.ksc; codexc play bad.ksc
$ printf 'giveItem("a", -1)\nx = setFlag(1, 2)\nhasItem()\ngetFlag(3)\n' > bad.ksc; codexc check bad.ksc 2>&1 | grep error
$ ks2op shop.ksc 2>&1 | grep -c E_NOT_STATIC

# The editor's layout: lists above the work, a jump by a page's id, and a missing chapter.
$ mkdir -p Game/Art; touch Game/Art/pier.png Game/Art/tide.ogg Game/Art/ida.png
$ codexc check Game/well 2>&1 | grep -v '|'
$ codexc play Game/well --format json | grep TEXT
$ mv Game/well/b Game/well/c; codexc check Game/well 2>&1 | grep 'work.json'

# A position is taken only if it is on every path.
$ codexc check stage.ks 2>&1 | grep -v '|'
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

# What KS would misread, and beside each slip the sound line that is most like it.
$ codexc check slips.ks 2>&1 | grep -E '^slips|^[0-9]'
# The fixes mend what they report, and change nothing else.
$ codexc check slips.ks --format json | python3 -c 'import json, sys; print([f["text"] for d in json.load(sys.stdin) for f in d.get("fixes", [])])'
$ codexc check slips.ksc 2>&1 | grep -E '^slips|^[0-9]'
# One missing brace is one error, where the indentation shows it.
$ codexc check open.ks
$ codexc check open.ksc
$ codexc check open.lattice
# Swapped letters and another case are near, and an invisible character is named.
$ printf '@bmg rain\n@BG quay\n@jump end\n*end\xe2\x81\xa0\n' > near.ks; codexc check near.ks 2>&1 | grep -E 'mean'
-- slips.ks --
coins = 2
route1 = 1
route2 = 1
cions += 1
？？？：だれ？@p
灯台守２：こんばんは。@p
約束は一つ、それは：戻ること。@p
*Old pier
*coughs* Pardon me.@p
## Chapter two
#Old man
Wait.@lThen go.@p
Write to kai@rocks.example@p
潮が引いた。@P
[注意]と書いてある。@p
[bgm storage=rain]
残りは{coins}枚、{unknown}は文字。@p
@se 「bell」
@wait 3
@wait 300
; codexc: allow W_SUSPECT_VALUE
@wait 300
@layer bg visible=True
＊ending
＊　＊　＊
if (coins => route1) {
    十分だ。@p
}
-- slips.ksc --
oil = 2
se("se\tick.ogg")
se("se/tick.ogg")
lamp = {lit: true, lit: false} // codexc: allow W_DUPLICATE_KEY
lamp = {lit: true, "lit": false}
choice {
    "Burn {oil}" { wait(oil) }
    "Shrug {-_-}" { wait(1) }
}
#
{oil drops are left, {oil} in all.
Only {oil are left.
#
-- open.ks --
seen = 1
if (seen) {
    choice {
        "Knock" {
            Nobody answers.@p
        }
    The wind rises.@p
}
@se gull
The end.@p
-- open.ksc --
choice {
    "Knock" {
        se("knock")
    "Leave" {
        se("steps")
    }
}
bg("quay")
se("gull")
-- open.lattice --
story s (entry: a);
scene x {
  block a {
    text: { The wind rises.;
    end;
  }
  block b { end; }
}

# What KS would misread, and beside each slip the sound line that is most like it.
$ codexc check slips.ks 2>&1 | grep -E '^slips|^[0-9]'
  slips.ks:4:1: warning[W_UNREAD_VARIABLE]: this makes a variable `cions`, which nothing reads
  slips.ks:7:10: warning[W_LOOKS_LIKE_TEXT]: this `：` makes `約束は一つ、それは` the name of a speaker
  slips.ks:9:1: warning[W_LOOKS_LIKE_TEXT]: this line is a label, so it is never shown
  slips.ks:10:1: warning[W_LOOKS_LIKE_TEXT]: this line names a speaker, so it is not shown as text
  slips.ks:13:13: warning[W_LOOKS_LIKE_TEXT]: the start of `@rocks` is read as the tag `@r`, and is not shown
  slips.ks:14:7: warning[W_LOOKS_LIKE_CODE]: `@P` is shown as text
  slips.ks:16:1: warning[W_LOOKS_LIKE_CODE]: `[bgm storage=rain]` is shown as text
  slips.ks:17:4: warning[W_LOOKS_LIKE_CODE]: `{coins}` is shown as text
  slips.ks:18:5: warning[W_SUSPECT_VALUE]: `「` becomes part of the name `「bell」`
  slips.ks:20:7: warning[W_SUSPECT_VALUE]: this waits for 300 seconds
  slips.ks:23:19: warning[W_SUSPECT_VALUE]: `True` is read as `false`: only `true` and `1` are true
  slips.ks:24:1: warning[W_LOOKS_LIKE_CODE]: this line looks like code, but is shown as text
  slips.ks:26:5: warning[W_BAD_CONDITION]: this part of the condition never holds
  0 errors, 13 warnings
# The fixes mend what they report, and change nothing else.
$ codexc check slips.ks --format json | python3 -c 'import json, sys; print([f["text"] for d in json.load(sys.stdin) for f in d.get("fixes", [])])'
  ['coins', ':', '＊', '♯', '＠', '@p', 'bell', '0.3', 'true', '*', '>=']
$ codexc check slips.ksc 2>&1 | grep -E '^slips|^[0-9]'
  slips.ksc:2:7: warning[W_SUSPECT_VALUE]: this backslash starts an escape, so it is not part of the name
  slips.ksc:5:20: warning[W_DUPLICATE_KEY]: the key `lit` is given twice
  slips.ksc:5:9:   note: this earlier one is not used
  slips.ksc:7:5: warning[W_LOOKS_LIKE_CODE]: `{oil}` is shown as text
  slips.ksc:12:6: warning[W_LOOKS_LIKE_CODE]: `{oil` is shown as text, because its `}` is missing
  0 errors, 4 warnings
# One missing brace is one error, where the indentation shows it.
$ codexc check open.ks
  open.ks:3:5: error[E_SYNTAX]: this block is never closed
      3 |     choice {
        |     ^^^^^^^^
    note: end it with a line that is only `}`
  open.ks:7:5:   note: its `}` is probably missing above this line
      7 |     The wind rises.@p
        |     ^^^^^^^^^^^^^^^^^
  1 error, 0 warnings
  [1]
$ codexc check open.ksc
  open.ksc:2:13: error[E_SYNTAX]: this `{` is never closed
      2 |     "Knock" {
        |             ^
    note: end it with `}`
  open.ksc:4:5:   note: its `}` is probably missing above this line
      4 |     "Leave" {
        |     ^^^^^^^
  1 error, 0 warnings
  [1]
$ codexc check open.lattice
  open.lattice:4:11: error[E_SYNTAX]: this prose is never closed
      4 |     text: { The wind rises.;
        |           ^
    note: end it with `}`
  1 error, 0 warnings
  [1]
# A block that opens wrongly is one error too, and so are tags and counters in another shape.
$ printf 'oil = 1\nif oil {\n  oil++\n} else {\n  bg pier\n}\nchoice｛\n  "a" {\n    @ se bell\n  }\n}\n' > opener.ks; codexc check opener.ks 2>&1 | grep -E '^opener|note'
  opener.ks:2:1: error[E_SYNTAX]: this line does not open a block
    note: a condition stands in brackets, as in `if (x > 0) {`
  opener.ks:3:3: warning[W_LOOKS_LIKE_CODE]: this line looks like code, but is shown as text
    note: a variable is changed with `+=` or `-=`, as in `trust += 1`
  opener.ks:5:3: warning[W_LOOKS_LIKE_CODE]: this line looks like code, but is shown as text
    note: a tag starts with `@`
  opener.ks:7:1: error[E_SYNTAX]: this line does not open a block
    note: code is written in half-width characters
  opener.ks:9:5: warning[W_LOOKS_LIKE_CODE]: this line looks like code, but is shown as text
    note: a tag is one `@` and its name, with no space between them
  [1]
$ printf 'oil = 1\n#\n｛oil｝｛note｝\n#\n' > wide.ksc; codexc check wide.ksc 2>&1 | head -1
  wide.ksc:3:1: warning[W_LOOKS_LIKE_CODE]: `｛oil｝` is shown as text
# Swapped letters and another case are near, and an invisible character is named.
$ printf '@bmg rain\n@BG quay\n@jump end\n*end\xe2\x81\xa0\n' > near.ks; codexc check near.ks 2>&1 | grep -E 'mean'
    note: did you mean `bg`?
    note: did you mean `bgm`?
    note: did you mean `bg`?
    note: did you mean `bgm`?
    note: did you mean `end<U+2060 word joiner>`?
  [1]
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
} else if (coins) {
    足りない。@p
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
There are {oil} drops.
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

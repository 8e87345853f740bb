# Syntax that spans lines, or shares one.
$ codexc play syntax.ksc --choose 0 --vars --format json
  {"op":"CHOICE","options":[{"label":"a\tb"}],"chosen":0}
  {"op":"TEXT_APPEND","text":"26{{}{ and {keeper[\"two words\"]"}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished","vars":{"keeper":{"if":1,"two words":[2,12],"else":1},"n":26},"persistent":{}}
# A draft plays up to its first mistake.
$ codexc play draft.ksc --format json 2>/dev/null
  {"op":"SE_PLAY","id":"bell"}
  {"op":"ERROR","type":"RuntimeError","file":"draft.ksc","line":3,"message":"ch()の引数の数が正しくありません: ch(name, pose, pos?, fadeMs?)"}
  [1]
# One fix mends all the full-width signs of a statement, but not those in its strings.
$ echo 'ch（"ナギ（雨）"，＂笑顔！＂）' > wide.ksc; codexc check wide.ksc --format json | grep '"text"'
          "text": "(",
              "text": ","
              "text": "\""
              "text": "\""
              "text": ")"
  [1]
# Messages.
$ codexc check wrong.ksc
  wrong.ksc:1:1: error[E_SYNTAX]: KSC has no `const`
      1 | const oil = 1
        | ^^^^^
    note: write `let` in place of `const`
  wrong.ksc:2:9: error[E_SYNTAX]: expected an operator or `)`, but found `=`
      2 | if (oil = 1) se("bell")
        |         ^
    note: `=` assigns; to compare, write `==`
  wrong.ksc:3:4: error[E_SYNTAX]: expected `(` or `=`, but found `+`
      3 | oil++
        |    ^
    note: there is no `++`; write `+= 1`
  wrong.ksc:4:3: error[E_SYNTAX]: `（` is a full-width character
      4 | bg（"quay"）
        |   ^^
    note: code is written with half-width characters: use `(`
  wrong.ksc:5:1: error[E_SYNTAX]: this text is outside a dialogue block
      5 | 「誰だ？」
        | ^^^^^^^^^^
    note: put it between a line `#speaker` and a line that is only `#`
  wrong.ksc:6:10: error[E_SYNTAX]: expected `=`, but found `(`
      6 | list.push(1)
        |          ^
    note: values have no methods: write `push(list, 1)`, not `list.push(1)`
  wrong.ksc:7:13: error[E_SYNTAX]: expected the end of the line, but found `{`
      7 | whlie (oil) {
        |             ^
    note: did you mean `while`?
  7 errors, 0 warnings
  [1]
-- syntax.ksc --
　keeper = {
    if: 1, "two words": [2,
        3
        * 4,],
}
keeper.else = keeper.if /* a comment
that ends a line */ n = 0
if (false) n = 1; else if (false) { n = 2 }

// a comment between
else n = 3
if (true) if (false) n = 4 else n += 10
def twice(x)
{ return x * 2 } n = twice(n)
choice { "a\tb" { } "c" if (!n) { } }
#
{n}{"{"}{}{ and {keeper["two words"]
#
-- draft.ksc --
if (false) { missing(); jump("nowhere"); wait("soon"); x = bg("a") }
se("bell")
ch("maren")
-- wrong.ksc --
const oil = 1
if (oil = 1) se("bell")
oil++
bg（"quay"）
「誰だ？」
list.push(1)
whlie (oil) {
}

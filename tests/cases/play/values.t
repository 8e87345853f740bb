$ codexc play values.ksc
  2147483648 -2147483649 2147488281 -1 1 NaN 3.5 0.30000000000000004
  守🕯台a灯 🕯灯守 []
  20 39 k10
  5 3a12 nullx true
  .
  The end.
$ codexc play utilities.ksc --choose ０、1
  -3 -2 -2 -2 3 0
  2.5 -1 0 1 1.5 NaN
  1 2 NaN NaN 0 5 10
  3 2 null ["b","1","null"] 3
  1000 0 NaN 1 0 -4
  .
  The end.
# Cycles are collected: this makes about 300 MB of them. The sanitizers keep freed memory, so they get no limit.
$ [[ $CFLAGS = *sanitize* ]] || ulimit -v 100000; codexc play garbage.ksc
  1030
  .
  The end.
# What is still held survives every collection: in globals, locals of open calls, half-made expressions and keys.
$ codexc play kept.ksc
  ["left3",["left2",["left1",[],{"key1":"value1"}],{"key2":"value2"}],{"key3":"value3"}]
  .
  The end.
# A condition may itself come to a choice, or leave by a jump.
$ codexc play nested.ksc --choose 1,1,0 --format json
  {"op":"CHOICE","options":[{"label":"no"},{"label":"yes"}],"chosen":1}
  {"op":"CHOICE","options":[{"label":"first"},{"label":"second"}],"chosen":1}
  {"op":"CHOICE","options":[{"label":"only"}],"chosen":0}
  {"op":"END","reason":"finished"}
-- values.ksc --
big = 2147483647
big += 1
word = "灯a台🕯守"
back = ""
for (i = len(word) - 1; i >= 0; i -= 1) back += word[i]
table = {}
for (i = 0; i < 40; i += 1) table["k" + i % 20] = i
n = 1
def bump() {
    n += 1
    return n
}
#
{big} {-big - 1} {46341 * 46341} {-7 % 3} {7 % -3} {5 % 0} {7 / 2} {0.1 + 0.2}
{back} {word[3]}{word[0]}{word[4]} [{word[5]}]
{len(table)} {table.k19} {keys(table)[10]}
{n + bump() + n} {1 + 2 + "a" + 1 + 2} {null + "x"} {"10" > "9"}
#
-- utilities.ksc --
nan = 0 % 0
list = [1, 2]
table = {b: 1}
table[1] = 2
table[null] = 3
#
{floor(-2.5)} {ceil(-2.5)} {trunc(-2.5)} {round(-2.5)} {round(2.5)} {round(0.49999999999999994)}
{abs(-2.5)} {sign(-7)} {sign(0)} {sign(0.1)} {sqrt(2.25)} {sqrt(-1)}
{min(2, 1)} {max(2, 1)} {min(1, nan)} {max(nan, 1)} {clamp(-1, 0, 10)} {clamp(5, 0, 10)} {clamp(11, 0, 10)}
{push(list, 9)} {pop(list) - 7} {toString(pop([]))} {keys(table)} {len(table)}
{toNumber("　1e3 ")} {toNumber("")} {toNumber("0x10")} {toNumber(true)} {toNumber(null)} {random(-4, -4)}
#
-- garbage.ksc --
filler = "x"
for (i = 0; i < 10; i += 1) filler += filler
for (i = 0; i < 250000; i += 1) {
    a = {text: filler + i}
    a.other = [a]
}
#
{len(a.other[0].text)}
#
-- kept.ksc --
sub churn() {
    for (let i = 0; i < 3000; i += 1) junk = ["a" + i, {b: i}]
}
def wrap(depth) {
    let own = {}
    own["key" + depth] = "value" + depth
    churn()
    if (depth == 0) return []
    return ["left" + depth, wrap(depth - 1), own]
}
#
{wrap(3)}
#
-- nested.ksc --
def agrees() {
    choice {
        "no" { return false }
        "yes" { return true }
    }
}
def leaves() {
    jump("last")
}
choice {
    "first" { }
    "second" if (agrees()) { }
}
choice {
    "forgotten" { }
    "unseen" if (leaves()) { }
}
*last
choice { "only" { } }

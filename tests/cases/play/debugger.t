$ printf '%s\n' step next step step where vars 'print n * 2 + square(3)' finish next next next | codexc debug count.ksc
  stopped at count.ksc:1: total = 0
  stopped at count.ksc:6: seen = []
  stopped at count.ksc:7: for (i = 1; i <= 2; i += 1) {
  stopped at count.ksc:8: total += square(i)
  stopped at count.ksc:3: let result = n * n
  at count.ksc:3: let result = n * n
    in square(), called from count.ksc:8
  let n = 1
  total = 0
  seen = []
  i = 1
  11
  stopped at count.ksc:9: push(seen, i)
  stopped at count.ksc:7: for (i = 1; i <= 2; i += 1) {
  stopped at count.ksc:8: total += square(i)
  stopped at count.ksc:9: push(seen, i)
$ printf '%s\n' 'break 3 if n == 2' continue 'print [n, total]' 'watch result' next 'delete 3' continue 'choose 5' 'choose 1' | codexc debug count.ksc
  stopped at count.ksc:1: total = 0
  breakpoint set at count.ksc:3: let result = n * n
  breakpoint at count.ksc:3: let result = n * n
  [2,1]
  watching result, now unassigned
  watch result at count.ksc:3: unassigned -> 4
  stopped at count.ksc:4: return result
  breakpoint deleted at count.ksc:3: let result = n * n
    0) Stop
    1) Go
  answer with `choose N`
  give the number of an option that is shown, counting from 0
  > Go
  .
  The end.
$ printf '%s\n' 'watch total' 'watch seen' 'trace on' continue | codexc debug count.ksc --choose 0
  stopped at count.ksc:1: total = 0
  watching total, now unassigned
  watching seen, now unassigned
  watch total at count.ksc:1: unassigned -> 0
  watch seen at count.ksc:6: unassigned -> []
  trace line 8: call square(1)
  trace line 4: return 1 from square()
  watch total at count.ksc:8: 0 -> 1
  watch seen at count.ksc:9: [] -> [1]
  trace line 8: call square(2)
  trace line 4: return 4 from square()
  watch total at count.ksc:8: 1 -> 5
  watch seen at count.ksc:9: [1] -> [1,2]
  trace line 11: call *ask
  trace line 19: return from the label
    0) Stop
    1) Go
  > Stop
  .
  watch total at count.ksc:14: 5 -> 0
  trace line 17: jump *end
  The end.
# What is printed changes nothing.
$ printf '%s\n' 'break 13' c 'p push(seen, 9)' 'p seen' 'p noisy()' 'p loud()' 'p totl' 'p 1 +' quit | codexc debug count.ksc
  stopped at count.ksc:1: total = 0
  breakpoint set at count.ksc:13: choice {
  breakpoint at count.ksc:13: choice {
  3
  [1,2]
  error: noisy()は値を返しません
  error: an expression here may not move the story on
  error: 未定義の変数: totl
  候補: total
  error: expected a value, but found `)`
$ printf '%s\n' brake break 'break x' 'break 99' 'break 3 if (' 'delete 3' 'watch totl' 'trace maybe' finish | codexc debug count.ksc
  stopped at count.ksc:1: total = 0
  there is no command `brake`; did you mean `break`?
  write `break [FILE:]LINE [if EXPR]`
  give a line as LINE or FILE:LINE
  count.ksc has no statement at or after line 99
  no breakpoint was set: this `(` is not closed
  no breakpoint at count.ksc:3: let result = n * n
  there is no variable `totl` here; did you mean `total`?
  write `trace on` or `trace off`
  no call is open
$ printf '%s\n' 'break 3 if n / 0' c | codexc debug count.ksc
  stopped at count.ksc:1: total = 0
  breakpoint set at count.ksc:3: let result = n * n
  the condition `n / 0` failed: 0除算エラー
  breakpoint at count.ksc:3: let result = n * n
# A KS variable may have the name of a keyword of KSC, in which expressions are written.
$ printf 'def = 5\ndefence = 2\n@l\n' > stats.ks; printf '%s\n' s s 'p defence + 1' 'p def' 'b 3 iffy' | codexc debug stats.ks | tail -3
  3
  5
  no breakpoint was set: write `break LINE if EXPRESSION`
# A trace without an end stops when its reader does.
$ printf 'while (true) f()\nsub f() { }\n' > loop.ksc; printf 'trace on\ncontinue\n' | codexc debug loop.ksc | head -2
  stopped at loop.ksc:1: while (true) f()
  trace line 1: call f()
# Leaving at a choice saves, as `play` does.
$ echo continue | codexc debug count.ksc --save slot.json | tail -1; grep -c snapshot slot.json
  The story waits for a choice.
  1
-- count.ksc --
total = 0
def square(n) {
    let result = n * n
    return result
}
seen = []
for (i = 1; i <= 2; i += 1) {
    total += square(i)
    push(seen, i)
}
call("ask")
sub noisy() { se("bang") }; def loud() { noisy() }
choice {
    "Stop" { total = 0 }
    "Go" { }
}
jump("end")
*ask
ret()
*end

# Long strings share a buffer while one is built up. Each keeps its own text, length and characters.
$ codexc play shared.ksc
  2000 1000 左 右 あ true 0 1 false
  .
  The end.
$ codexc play choice.ksc | sed 's/あ\{300\}/…/'
    0) …
    1) …い
  The story waits for a choice.
-- shared.ksc --
log = ""
for (i = 0; i < 1000; i += 1) {
    log += "あ" + i % 10
    if (i == 499) {
        half = log
        left = half + "左"
        right = half + "右"
    }
}
wrong = 0
for (i = 0; i < 1000; i += 1) {
    back = 999 - i
    if (log[2 * back] != "あ" || log[2 * i + 1] != "" + i % 10) {
        wrong += 1
    }
}
seen = {}
seen[half] = 1
#
{len(log)} {len(half)} {left[1000]} {right[1000]} {log[1000]} {half[1000] == null} {wrong} {seen[half]} {left == right}
#
-- choice.ksc --
label = ""
for (i = 0; i < 300; i += 1) {
    label += "あ"
}
longer = label + "い"
showChoice([label, longer])

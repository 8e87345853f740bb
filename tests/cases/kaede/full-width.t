# Each line that is code but for its full-width signs gets a message, whose fix mends the line and spares its strings.
$ python3 mend.py typed.ks
  W_LOOKS_LIKE_CODE 1: trust = 1
  W_LOOKS_LIKE_CODE 2: name="ＡＢ！"
  E_SYNTAX 3: name = "海！"
  W_IGNORED_TEXT 4: trust += 10
  W_LOOKS_LIKE_CODE 5: if (trust > 1) {
  W_LOOKS_LIKE_CODE 6: } else {
  W_LOOKS_LIKE_CODE 7: }
  W_LOOKS_LIKE_CODE 8: "はい！" {
  W_BAD_CONDITION 9: if (trust >= 2 && trust < 5) {
  W_LOOKS_LIKE_CODE 11: @bg 浜（夜）
  W_IGNORED_TEXT 12: @bg quay fade=300
  W_IGNORED_TEXT 13: @sprite gull bird x=10
  E_BAD_ARGUMENT 14: @wait sec=2
  E_BAD_ARGUMENT 15: @ch nagi smile L
$ python3 mend.py typed.ksc
  E_SYNTAX 1: se("鐘！", 50) ／／ 注！
  E_BAD_ARGUMENT 2: ch("nagi", "smile", "L")
# Prose has them too.
$ codexc check prose.ks
-- mend.py --
import json, subprocess, sys
lines = open(sys.argv[1], encoding="utf-8").read().split("\n")
for found in json.loads(subprocess.run(["codexc", "check", sys.argv[1], "--format", "json"], capture_output=True).stdout):
    line, fix = lines[found["line"] - 1], found["fixes"][0]
    for edit in reversed([fix] + fix.get("more", [])):
        line = line[: edit["col"] - 1] + edit["text"] + line[edit["end_col"] - 1 :]
    print(f"{found['code']} {found['line']}: {line}")
-- typed.ks --
trust ＝ １
ｎａｍｅ＝“ＡＢ！”
name = “海！”
trust += 1０
if （trust ＞ 1） {
｝ else ｛
｝
"はい！" ｛
if (trust ＞＝ ２ ＆＆ trust < 5) {
}
@ｂｇ 浜（夜）
@bg quay fade＝300
@sprite gull bird ｘ=10
@wait sec＝2
@ch nagi smile Ｌ
-- typed.ksc --
se（"鐘！"， ５０） ／／ 注！
ch("nagi", "smile", "Ｌ")
-- prose.ks --
＊　＊　＊
Ｅ＝ｍｃ２
１＝１
友情＝１００点
@nagi！
括弧は｛

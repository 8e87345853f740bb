# An error names the line in the innermost function, then the open calls.
$ codexc play calls.ksc
  [KSC RuntimeError] Line 2: 0除算エラー
    at calls.ksc:2: return amount / among
    in share(), called from calls.ksc:7
    in pay(), called from calls.ksc:12
    in a label, called from calls.ksc:10
  [1]
$ codexc play names.ksc --format json
  {"op":"ERROR","type":"ReferenceError","file":"names.ksc","line":3,"message":"未定義の変数: afection","suggestions":["affection","addition"]}
  [KSC ReferenceError] Line 3: 未定義の変数: afection
  候補: affection, addition
    at names.ksc:3: x = afection
  [1]
$ codexc play command.ksc --format json
  {"op":"ERROR","type":"ReferenceError","file":"command.ksc","line":1,"message":"未定義の関数: bgg","suggestions":["bg","bgm"]}
  [KSC ReferenceError] Line 1: 未定義の関数: bgg
  候補: bg, bgm
    at command.ksc:1: bgg("room")
  [1]
$ codexc play syntax.ksc --format json 2>&1 | head -2
  {"op":"ERROR","type":"SyntaxError","file":"syntax.ksc","line":2,"message":"expected a value, but found `=`"}
  [KSC SyntaxError] Line 2: expected a value, but found `=`
  [1]
# Each line below is a script of its own.
$ while read -r line; do echo "$line" > one.ksc; codexc play one.ksc 2>&1 | grep -v '^  '; done < mistakes.txt; true
  [KSC TypeError] Line 1: number型の変数にstringを代入できません
  [KSC TypeError] Line 1: number型の変数にbooleanを代入できません
  [KSC RuntimeError] Line 1: 添字が配列の範囲外です（長さは1）
  [KSC TypeError] Line 1: arrayの添字はnumberである必要があります（stringが使われました）
  [KSC TypeError] Line 1: nullには要素もプロパティもありません
  [KSC TypeError] Line 1: arrayは数値に変換できません
  [KSC RuntimeError] Line 1: 循環している値は文字列にできません
  [KSC RuntimeError] Line 1: 文字列が長すぎます（上限は268435456バイト）
  [KSC RuntimeError] Line 1: bgm()のvolは0から100の範囲である必要があります
  [KSC RuntimeError] Line 1: wait()のmsは0以上である必要があります
  [KSC RuntimeError] Line 1: ch()のposはleft, center, right, L, C, Rのいずれかである必要があります
  [KSC TypeError] Line 1: bg()の引数はstringである必要があります
  [KSC TypeError] Line 1: jump()の引数はstringである必要があります
  [battle start: rats]
  > win
  .
  [KSC ReferenceError] Line 1: 未定義のラベル: nowhere
  [KSC TypeError] Line 1: battle()の引数はstringである必要があります
  [KSC RuntimeError] Line 1: ret()に対応するcall()がありません
  [KSC RuntimeError] Line 1: 表示できる選択肢がありません
  [KSC RuntimeError] Line 1: random()の引数は、小さい順に並んだ整数である必要があります
  [KSC RuntimeError] Line 1: 0除算エラー
  [KSC TypeError] Line 1: len()の引数はstring | array | objectである必要があります
  [KSC TypeError] Line 1: stringの要素やプロパティには代入できません
# 10,000 open calls are allowed, and one more is not.
$ for depth in 10000 10001; do (echo "depth = $depth"; cat deep.ksc) > d.ksc; codexc play d.ksc 2>&1 | sed -n '1p;13p'; done
  The end.
  [KSC StackOverflow] Line 3: 呼び出しが深すぎます（上限は10000）
    and 9990 more calls
  [1]
# Columns count characters, far along a line too.
$ (echo 'se("灯")'; for i in {1..100}; do printf 'se("灯"); '; done; echo 'ret()') > long.ksc; codexc build long.ksc -o out > /dev/null 2>&1; codexc dump out/long.cxb | grep resume
       303  resume 0  ; long.ksc:2:901
-- calls.ksc --
def share(amount, among) {
    return amount / among
}
sub pay() {
    #
    fine
    {share(10, 0)}
    #
}
call("till")
*till
pay()
-- names.ksc --
affection = 1
addition = 2
x = afection
-- command.ksc --
bgg("room")
-- syntax.ksc --
bg("room")
x = = 1
-- deep.ksc --
sub down(n) {
    if (n > 1) down(n - 1)
}
down(depth)
-- mistakes.txt --
x = 1; x = null; x = "one"
x = 1.5; x = 2; x = true
x = [1]; x[2] = 0
x = [1]; y = x["first"]
x = null; y = x.name
x = []; y = x + 1
x = []; push(x, x); y = toString(x)
x = "ab"; while (true) x += x
v = 101; bgm("theme", v)
v = -1; wait(v)
v = "up"; ch("a", "b", v)
v = 3; bg(v)
v = 3; jump(v)
v = "nowhere"; battle("rats", v)
v = 3; battle(v)
ret()
choice { "never" if (false) { } }
x = random(2, 1)
x = 0; y = 1 / x
x = [1]; y = len(x[0])
x = ["a"]; x[0][0] = "b"

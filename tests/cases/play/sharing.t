# A value that is small in memory and vast as text. Whatever walks over it ends soon, within 1 GiB.
$ for use in 'y = toString(x)' 'y = "" + x' 'o = {}; o[x] = 1' $'#\n{x}\n#' 'y = x < 1' 'se("" + (x == x) + (x == x[0]))'; do (cat doubled.ksc; echo "$use") > one.ksc; (bash limited.sh codexc play one.ksc 2>&1 | head -1); done
  [KSC RuntimeError] Line 3: 文字列が長すぎます（上限は268435456バイト）
  [KSC RuntimeError] Line 3: 文字列が長すぎます（上限は268435456バイト）
  [KSC RuntimeError] Line 3: 文字列が長すぎます（上限は268435456バイト）
  [KSC RuntimeError] Line 4: 文字列が長すぎます（上限は268435456バイト）
  [KSC TypeError] Line 3: arrayは数値に変換できません
  [se play: truefalse]
$ bash limited.sh codexc play doubled.ksc --vars --format json
  {"op":"END","reason":"finished","vars":null,"persistent":{}}
  error: cannot print the variables: `x` holds the same arrays or objects so often that more than 4194304 values would be written again
  [1]
$ (cat doubled.ksc; echo 'p.kept = x') > one.ksc; bash limited.sh codexc play one.ksc --persist kept.json; ls kept.json 2> /dev/null
  The end.
  error: cannot write `kept.json`: `p.kept` holds the same arrays or objects so often that more than 4194304 values would be written again
  [2]
$ (cat doubled.ksc; echo 'se("a")') > one.ksc; printf 'watch x\nbreak 3\ncontinue\nprint x\nprint len(x)\n' | bash limited.sh codexc debug one.ksc | tail -2
  (too large to show)
  2
# A save is whole all the same.
$ cat doubled.ksc ask.ksc > one.ksc; bash limited.sh codexc play one.ksc --save slot.json > /dev/null
  warning: `slot.json` is written and can be loaded, but does not list its variables: `x` holds the same arrays or objects so often that more than 4194304 values would be written again
$ codexc play one.ksc --load slot.json --choose 0 | grep se
  [se play: 2true]
# So it is where every room leads to every other, and there is no repeated text to copy.
$ cat rooms.ksc ask.ksc > one.ksc; bash limited.sh codexc play one.ksc --save slot.json > /dev/null
  warning: `slot.json` is written and can be loaded, but does not list its variables: `x` holds the same arrays or objects so often that more than 4194304 values would be written again
$ codexc play one.ksc --load slot.json --choose 0 | grep se
  [se play: 30false]
# Below the limits, what is copied is what would have been written, and a cycle is cut on each way to it.
$ codexc play small.ksc --vars
  The end.
  vars: {"leaf":{"n":[1]},"tree":[{"n":[1]},[{"n":[1]},{"n":[1]}],{"again":{"n":[1]}}],"text":"[{\"n\":[1]},[{\"n\":[1]},{\"n\":[1]}],{\"again\":{\"n\":[1]}}]","a":{"to":{"to":null}},"b":{"to":{"to":null}}}
  persistent: {}
# The limit on depth counts what is copied.
$ for depth in 1999 2000; do (echo "depth = $depth"; cat deep.ksc) > one.ksc; codexc play one.ksc 2>&1 | head -1; done
  [se play: 7997]
  [KSC RuntimeError] Line 4: 入れ子が深すぎる値は文字列にできません（上限は2000）
  [1]
$ (echo 'depth = 2001'; head -2 deep.ksc; echo 'choice { "Go" { } }') > one.ksc; codexc play one.ksc --save slot.json > /dev/null; codexc play one.ksc --load slot.json --choose 0 --vars > /dev/null
  error: cannot print the variables: `x` is nested more than 2000 deep
  [1]
-- limited.sh --
[[ $CFLAGS = *sanitize* ]] || ulimit -v 1048576
exec "$@"
-- doubled.ksc --
x = [1]
for (i = 0; i < 60; i += 1) x = [x, x]
-- rooms.ksc --
x = []
for (i = 0; i < 30; i += 1) push(x, [])
for (i = 0; i < 900; i += 1) push(x[floor(i / 30)], x[i % 30])
-- ask.ksc --
choice { "Go" { se("" + len(x) + (x[0] == x[1])) } }
-- small.ksc --
leaf = {n: [1]}
tree = [leaf, [leaf, leaf], {again: leaf}]
text = toString(tree)
a = {}
b = {to: a}
a.to = b
-- deep.ksc --
x = []
for (i = 1; i < depth; i += 1) x = [x]
se("" + len(toString([x[0], x])))

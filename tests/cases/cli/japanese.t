# A message is translated with its parts, and the user's own words are left alone, even if they are English.
$ codexc check a.ksc --messages ja
  a.ksc:2:7: error[E_UNKNOWN_LABEL]: ラベル `lable` はありません
      2 | jump("lable")
        |       ^^^^^
    note: `label` の間違いではありませんか?
  a.ksc:1:2:   note: `label` はここで宣言されていますが、このつづりではどこでも使われていません
      1 | *label
        |  ^^^^^
  a.ksc:3:1: error[E_ARITY]: `wait` が取るのは引数 1 個ですが、2 個あります
      3 | wait("long or short", 2)
        | ^^^^
    note: 書式は `wait(ms)` です
  a.ksc:3:6: error[E_TYPE_MISMATCH]: `wait` の `ms` は文字列ではなく数でなければなりません
      3 | wait("long or short", 2)
        |      ^^^^^^^^^^^^^^^
  エラー 3 件、警告 0 件
  [1]
# The first variable that is set decides, and the option overrides them all.
$ say() { env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LANG "$@" 2>&1 | tail -1; }; say LANG=ja_JP.UTF-8 codexc check a.ksc; say LC_ALL=C LANG=ja_JP.UTF-8 codexc check a.ksc
> say LANGUAGE=fr:ja:en codexc check a.ksc; say LANG=jam_JM codexc check a.ksc; say LANGUAGE=ja codexc check a.ksc --messages en
  エラー 3 件、警告 0 件
  3 errors, 0 warnings
  エラー 3 件、警告 0 件
  3 errors, 0 warnings
  3 errors, 0 warnings
  [1]
# Programs get English unless they ask.
$ LANGUAGE=ja codexc check a.ksc --format json | grep -m1 title; codexc check a.ksc --format sarif --messages ja | grep -m1 置き換
          "title": "replace with `label`",
                  "text": "`label` に置き換える"
  [1]
# A warning that comes from the build's cache is translated too.
$ codexc build b.ks -o out 2>/dev/null; codexc build b.ks -o out --messages ja
  out: 1 built, 0 unchanged; 3 files written, 0 removed
  b.ks:1:7: warning[W_SUSPECT_VALUE]: ここで 600 秒待つことになります
      1 | @wait 600
        |       ^^^
    note: ほかのタグはミリ秒ですが、`@wait` の単位は秒です
  エラー 0 件、警告 1 件
  out: 0 built, 1 unchanged; 1 file written, 0 removed
$ codexc explain W_DUPLICATE_KEY --messages ja
  W_DUPLICATE_KEY (warning): オブジェクトに同じキーが二度あります
  .
  [kaede]
  同じキーの二つの値は、後のものだけが残ります。一方を削除するか、キーを直してください。
  .
  誤り, main.ksc:
      lamp = {oil: 3, oil: 1}
  .
  正しい例, main.ksc:
      lamp = {oil: 3, wick: 1}
-- a.ksc --
*label
jump("lable")
wait("long or short", 2)
-- b.ks --
@wait 600

$ codexc --version; ks2op --version; cairn -V
  codexc 0.2.0
  ks2op 0.2.0
  cairn 2026.10.0
$ codexc chekc .
  error: unknown command `chekc`; did you mean `check`?
  [2]
$ codexc check . --fromat json
  error: unknown option `--fromat`; did you mean `--format`?
  Usage: codexc check PATH... [OPTION...]
  [2]
$ codexc check . --format jsno
  error: `--format` takes text|json|sarif, not `jsno`; did you mean `json`?
  Usage: codexc check PATH... [OPTION...]
  [2]
$ codexc build .
  error: `--out` is required
  Usage: codexc build PATH... --out DIR [OPTION...]
  [2]
$ codexc check
  error: PATH is missing
  Usage: codexc check PATH... [OPTION...]
  [2]
$ codexc check notes.txt
  error: `notes.txt` is not a source: its name should end in .crn, .ks, .ksc, .lattice, .yaml or .yml
  [2]
$ codexc dump --help
  Usage: codexc dump IMAGE
  .
  Loads a built image and prints its tables and code.
  .
  Options:
    --messages en|ja            the language of messages (default: the locale's)
    -h, --help                  print this help
  .
  Example:
    codexc dump out/world.cxb
$ codexc explain e_invalid_utf8
  E_INVALID_UTF8 (error): the file is not UTF-8 text
  .
  [common]
  Sources are UTF-8. A file saved as Shift_JIS or UTF-16 has other bytes in it: save it again as UTF-8.
  .
  Wrong, as made by:
      echo '灯台に火がともる。' | iconv -f UTF-8 -t SHIFT_JIS > scene.ks
  .
  Right, scene.ks:
      灯台に火がともる。
$ codexc explain E_SINTAX
  error: there is no code `E_SINTAX`; did you mean `E_SYNTAX`?
  [2]
# Every command's help has an example of that command.
$ for tool in codexc cairn; do for name in $($tool --help | awk '/^Example/{exit} /^  /{print $1}'); do
> $tool $name --help | grep -A1 '^Example' | grep -c "$tool $name" > /dev/null || echo "$tool $name"; done; done
$ codexc --verison; ks2op --verison; cairn --help | grep -A1 ^Example
  error: unknown option `--verison`; did you mean `--version`?
  error: unknown option `--verison`; did you mean `--version`?
  Usage: ks2op FILE-OR-WORK [OPTION...]
  Example:
    cairn compile house.crn --edition java
# A short option's value may be joined to it.
$ echo Hello. > joined.ks; codexc build joined.ks -j2 -ojoined
  joined: 1 built, 0 unchanged; 3 files written, 0 removed
$ codexc build joined.ks -out joined
  error: unknown option `-out`; did you mean `--out`?
  Usage: codexc build PATH... --out DIR [OPTION...]
  [2]
# An ending may be in capitals.
$ echo Dusk. > SCENE.KS && codexc build . -o out && codexc play SCENE.KS && ks2op SCENE.KS | grep id
  out: 2 built, 0 unchanged; 5 files written, 0 removed
  Dusk.
  .
  The end.
    "id": "SCENE",
# A reader that stops early is no error.
$ codexc explain | head -n 1
  E_IO                             a file cannot be read
-- notes.txt --

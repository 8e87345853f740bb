# Both libraries export only names that start with `codex`. Those with a leading underscore are the C compiler's own.
$ for name in codexc codexrt; do nm -g --defined-only $BUILD_DIR/lib/lib$name.a | awk 'NF == 3 { print ($3 ~ /^(codex|_)/ ? "ours" : $3) }' | sort -u; done
  ours
  ours
# The compiler opens no file, starts no thread, prints nothing and never ends the process. (flex puts an error
# handler that does into each scanner, and ours never call it.)
$ nm -uA $BUILD_DIR/lib/libcodexc.a | awk '$1 !~ /lexer/ && $3 ~ /^(f?open(at|dir)?(64)?|l?stat(64)?|pthread_create|f?puts|f?printf|fwrite|write|getenv|_?exit)$/ { print $3 }' | sort -u
# A program that proves no story does not carry the solver.
$ for name in cairn codexc; do nm $BUILD_DIR/bin/$name | awk '/ccadical_solve$/ { found = 1 } END { print found + 0 }'; done
  0
  1

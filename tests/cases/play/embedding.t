# The program in the manual builds against the runtime's library alone, and plays.
$ sed -n '/^```c$/,/^```$/p' $ROOT/docs/stories/playing.md | grep -v '^```' > game.c
$ ${CC:-cc} $CFLAGS -Wall -Werror -I$ROOT/runtime game.c $BUILD_DIR/lib/libcodexrt.a -lm -o game
$ codexc build pier.ksc -o out > /dev/null 2>&1; ./game < out/pier.cxb
  CHOICE
  BATTLE_START
  TEXT_APPEND
  WAIT_CLICK
$ ./game < pier.ksc
  cannot play the image: it is not a codexc image
  [1]
-- pier.ksc --
choice {
    "Stay" { }
    "Go" { battle("crabs") }
}
#
Dawn.
#

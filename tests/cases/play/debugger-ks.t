# An expression reads a KS story's variables as its conditions do. A name alone shows what is stored.
$ printf 'break 3 if seen == 1 && coins < 1\ncontinue\nprint coins + 2\nprint seen\nquit\n' | codexc debug a.ks
  stopped at a.ks:1: seen = true
  breakpoint set at a.ks:3: coins += 1
  Dawn.
  .
  breakpoint at a.ks:3: coins += 1
  2
  true
-- a.ks --
seen = true
Dawn.@p
coins += 1

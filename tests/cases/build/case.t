# On a disk that tells upper from lower case, so do the outputs. tests/platforms/windows.py has the other kind.
$ codexc build in -o out && LC_ALL=C ls out
  out: 2 built, 0 unchanged; 5 files written, 0 removed
  Intro.cxb
  Intro.ops.json
  content.db
  intro.cxb
  intro.ops.json
-- in/Intro.ks --
Good morning.@l
-- in/intro.ks --
Good evening.@l

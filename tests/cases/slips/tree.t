# Patterns have git's syntax, a deeper file overrides a higher one, and a file that is named is always read.
$ list() { codexc check "$@" 2>&1 | grep -oE '^[^ :]+\.(ks|yml)' | sort -u | xargs; }; list tree; list tree --exclude '*.ks' --exclude /b; list tree/compose.yml
  tree/a/draft2.ks tree/b/compose.yml
  .
  tree/compose.yml
  [1]
# Strays.
$ mkdir work; cd work; codexc check .; touch a.ks 'a (1).ks' 'b (1).ks' 'a のコピー.ks' 'aのコピー 2.ks' c.KSC.txt notes.txt '~$a.ks'; codexc check . 2>&1 | grep warning
  .:1:1: warning[W_NO_SOURCE]: there is no source in this folder
  0 errors, 1 warning
  a (1).ks:1:1: warning[W_STRAY_FILE]: this looks like a copy of `a.ks`, and is read as well
  aのコピー 2.ks:1:1: warning[W_STRAY_FILE]: this looks like a copy of `a.ks`, and is read as well
  c.KSC.txt:1:1: warning[W_STRAY_FILE]: this file is skipped, because its name ends in `.txt`
  0 errors, 3 warnings
$ cd work; touch $'\x93\x94.ks'; codexc check .
  error: the name of `��.ks` is not UTF-8; rename the file, or unpack its archive with the right encoding
  [2]
# A world may have a folder called `scenario`.
$ mkdir -p isle/scenario; echo 'object_defs: {world: {singleton: true}}' > isle/scenario/w.yaml; echo 'show world' | codexc play isle
  world
# A depfile has every folder but the output's, and refuses what Make would misread.
$ mkdir -p c/later; touch c/a.ks; codexc build c -o c/out --depfile d; codexc build c -o c/out --depfile d; head -4 d
  c/out: 1 built, 0 unchanged; 3 files written, 0 removed
  c/out: 0 built, 1 unchanged; 1 file written, 0 removed
  c/out/content.db: \
    c/a.ks \
    c \
    c/later
$ touch 'c/x=y.ks'; codexc build c -o new/out --depfile d; ls -d new; rm c/x=y.ks
  error: a depfile cannot name `c/x=y.ks`: Make misreads `=`, `%`, `;`, `|` and line breaks
  ls: cannot access 'new': No such file or directory
# What a killed build left is cleared, in any folder.
$ mkdir c/out/gone; touch c/out/gone/.codexc-999999999-0-0.tmp; codexc build c -o c/out; ls -A c/out/gone
  c/out: 0 built, 1 unchanged; 1 file written, 0 removed
# Builds into a folder that does not exist yet take turns, so only one has work to do.
$ for i in 1 2 3 4; do codexc build c -o fresh & done | sort
  fresh: 0 built, 1 unchanged; 1 file written, 0 removed
  fresh: 0 built, 1 unchanged; 1 file written, 0 removed
  fresh: 0 built, 1 unchanged; 1 file written, 0 removed
  fresh: 1 built, 0 unchanged; 3 files written, 0 removed
$ codexc query fresh 'SELECT 1 AS a, value AS a FROM json_each(?1)' '[2]' --format json; codexc query fresh 'SELECT 1 AS a' --format csv --bom | od -An -tx1
  [
    {
      "a": 1,
      "a:1": 2
    }
  ]
   ef bb bf 61 0a 31 0a
# `--watch` waits for an import that is missing, even outside its PATH.
$ echo 'import "../more.lattice"; story s (entry: a);' > c/s.lattice; timeout 120 codexc build c -o watched --watch > log 2>&1 &
> await() { for i in $(seq 1000); do grep -q "$1" log && return; sleep 0.1; done; }; await watching; sleep 0.5
> echo 'scene x { block a { end; } }' > more.tmp; mv more.tmp more.lattice; await built; kill $!; grep -oE 'E_[A-Z_]+|[0-9] built' log
  E_IMPORT_NOT_FOUND
  2 built
-- tree/.codexignore --
# tools
node_modules/
compose.y?l
a/**/draft[0-9].ks
!a/draft2.ks
-- tree/compose.yml --
services: {}
-- tree/node_modules/x/ci.yml --
jobs: {}
-- tree/a/draft1.ks --
@nope
-- tree/a/draft2.ks --
@nope
-- tree/a/deep/draft3.ks --
@nope
-- tree/b/.codexignore --
!compose.yml
-- tree/b/compose.yml --
services: {}

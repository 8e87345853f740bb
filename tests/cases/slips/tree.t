# Patterns have git's syntax, a deeper file overrides a higher one, and a file that is named is always read.
$ list() { codexc check "$@" 2>&1 | grep -oE '^[^ :]+\.(ks|yml)' | sort -u | xargs; }; list tree; list tree --exclude '*.ks' --exclude /b; list tree/compose.yml
# Strays.
$ mkdir work; cd work; codexc check .; touch a.ks 'a (1).ks' 'b (1).ks' 'a のコピー.ks' 'aのコピー 2.ks' c.KSC.txt notes.txt '~$a.ks'; codexc check . 2>&1 | grep warning
$ cd work; touch $'\x93\x94.ks'; codexc check .
# A world may have a folder called `scenario`.
$ mkdir -p isle/scenario; echo 'object_defs: {world: {singleton: true}}' > isle/scenario/w.yaml; echo 'show world' | codexc play isle
# A depfile has every folder but the output's, and refuses what Make would misread.
$ mkdir -p c/later; touch c/a.ks; codexc build c -o c/out --depfile d; codexc build c -o c/out --depfile d; head -4 d
$ touch 'c/x=y.ks'; codexc build c -o new/out --depfile d; ls -d new; rm c/x=y.ks
# What a killed build left is cleared, in any folder.
$ mkdir c/out/gone; touch c/out/gone/.codexc-999999999-0-0.tmp; codexc build c -o c/out; ls -A c/out/gone
# Builds into a folder that does not exist yet take turns, so only one has work to do.
$ for i in 1 2 3 4; do codexc build c -o fresh & done | sort
$ codexc query fresh 'SELECT 1 AS a, value AS a FROM json_each(?1)' '[2]' --format json; codexc query fresh 'SELECT 1 AS a' --format csv --bom | od -An -tx1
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

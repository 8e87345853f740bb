# A file named for output is never a source, a link is followed, and a pipe is written to, not replaced.
$ codexc build intro.ks -o out --depfile intro.ks
  error: `intro.ks` is a source; name another file for the output
  [2]
$ codexc graph intro.ks -o other.crn
  error: `other.crn` is a source; name another file for the output
  [2]
$ ln -s intro.ks link.json; ks2op intro.ks -o link.json
  error: `link.json` is a source; name another file for the output
  [2]
$ echo old > real.json; ln -s real.json alias.json; ks2op intro.ks -o alias.json; test -L alias.json && grep -c END real.json
  1
$ mkfifo pipe; timeout 60 grep -c END pipe & ks2op intro.ks -o pipe; wait; test -p pipe
  1
$ touch empty.yaml; codexc play . --saves empty.yaml
  error: `empty.yaml` is a source; name another file for the output
  [2]
$ cat intro.ks
  Hello.
# A name of nothing but dots does not lead out of the output folder.
$ cp other.crn ...crn; codexc build ...crn -o deep/out; find deep -type f | sort
  deep/out: 1 built, 0 unchanged; 2 files written, 0 removed
  deep/out/...crn/slab.nbt
  deep/out/content.db
# A file of one unit is not where another needs a folder.
$ mkdir clash; cp intro.ks clash; cp other.crn clash/intro.cxb.crn; cp other.crn clash/content.db.crn
> codexc build clash -o clashed 2>&1 | grep error; test ! -e clashed
  clash/content.db.crn:1:1: error[E_OUTPUT_NAME_COLLISION]: this and the index would both be built as `content.db`
  clash/intro.cxb.crn:1:1: error[E_OUTPUT_NAME_COLLISION]: this and `clash/intro.ks` would both be built as `intro.cxb`
  2 errors, 0 warnings
# A loop of links ends. A source that is a link to nowhere is not passed over.
$ mkdir tree; cp intro.ks tree; ln -s . tree/again; ln -s b tree/a; ln -s a tree/b; codexc check tree
$ ln -s self.ks tree/self.ks; codexc check tree
  tree/self.ks:1:1: error[E_IO]: cannot read the file: Too many levels of symbolic links
  1 error, 0 warnings
  [1]
$ codexc check tree/a
  error: cannot reach `tree/a`: Too many levels of symbolic links
  [2]
-- intro.ks --
Hello.
-- other.crn --
theme plain:
  slot ground -> @stone

struct slab size=2x2
  floor mat_slot=ground

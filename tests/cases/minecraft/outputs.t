# Nothing is written over a source, whatever it is called.
$ cp hut.crn hut.nbt; cairn compile hut.nbt --edition java; cmp hut.crn hut.nbt
  error: the structure `hut.nbt` would overwrite the source; give another `--out`
$ mkdir kept; mv hut.nbt kept; ln -s kept/hut.nbt link.crn; cairn compile link.crn --edition java --out kept/../kept
  error: the structure `kept/../kept/hut.nbt` would overwrite the source; give another `--out`
  [1]
$ cp hut.crn other.crn; cairn compile hut.crn --edition java --lock other.crn; cairn render hut.crn -o other.crn; cmp hut.crn other.crn
  error: `other.crn` is a source; name another file for the output
  error: `other.crn` is a source; name another file for the output

# A link in an output's place is replaced, so it cannot lead out of the folder.
$ mkdir work; echo mine > outside; cp hut.crn work; ln -s ../outside work/hut.nbt; ln -s ../outside work/hut.crn.lock
$ cairn compile work/hut.crn --edition java 2>/dev/null; cat outside
  wrote work/hut.nbt
  wrote work/hut.crn.lock
  mine
$ for id in ../up /abs 'a\b' .. '' 'C:x'; do printf 'theme t\ndef d size=1x1\n  roof kind=flat\nsite s\n  place id="%s" use=d theme=t at=origin\n' "$id" > p.crn; cairn compile p.crn --edition java --out places 2>&1 | grep -c E_INVALID_PLACE_ID; done; test ! -e places
  1
  1
  1
  1
  1
  1

# A lockfile that cannot be written leaves the earlier outputs as they were.
$ cp -r work before; sed -i s/3x3/4x4/ work/hut.crn before/hut.crn; echo 'struct shed size=1x1
>   roof kind=flat' | tee -a work/hut.crn >> before/hut.crn
$ for lock in '' work/new/ work/new/.. work/shed.nbt/lock work/hut.nbt/lock; do cairn compile work/hut.crn --edition java --lock "$lock"; done; diff -r work before
  error: cannot write ``: No such file or directory
  error: cannot write `work/new/`: Is a directory
  error: cannot write `work/new/..`: Is a directory
  error: cannot write `work/shed.nbt`: Is a directory
  error: cannot write `work/hut.nbt/lock`: Not a directory
$ (trap '' XFSZ; ulimit -f 0; cairn compile work/hut.crn --edition java 2>&1) | cat; diff -r work before
  error: cannot write `work/hut.nbt`: File too large

# A pipe takes a lockfile, and gives a source.
$ mkfifo pipe; head -1 pipe > got & cairn compile hut.crn --edition java --out piped --lock pipe; wait; cat got
  wrote piped/hut.nbt
  wrote pipe
  lock_schema_version: 1
$ cat hut.crn | cairn info /dev/stdin | grep portability
  edition portability:     Java: portable: 1  degraded: 0  unsupported: 0   Bedrock: portable: 1  degraded: 0  unsupported: 0

# Java reads a character past U+FFFF as two surrogates.
$ cairn compile yoshino.crn --edition java --structure-format litematic >/dev/null; gzip -dc 𠮷.litematic | od -An -v -tx1 | tr -d ' \n' | grep -o 0006eda182edbeb7
  yoshino.crn:5:3: warning[W_STRUCTURE_NAME]: Java cannot load a structure with `𠮷` in its name
      5 |   place id="𠮷" use=d theme=t at=origin
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: its names have only `a` to `z`, digits, `_`, `-` and `.`
  0006eda182edbeb7
  0006eda182edbeb7
$ { cat yoshino.crn; seq 17 | sed 's/.*/site s&\n  place id=a& use=d theme=t at=origin\n  place id=b& use=d theme=t east_of=a& gap=67000000/'; } > far.crn
$ cairn compile far.crn --edition java --merge; cairn materials far.crn
  far.crn:5:3: warning[W_STRUCTURE_NAME]: Java cannot load a structure with `𠮷` in its name
      5 |   place id="𠮷" use=d theme=t at=origin
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: its names have only `a` to `z`, digits, `_`, `-` and `.`
  error[E_LIMIT]: with `--merge`, the sites would have more than 2147483648 cells in all
  far.crn:5:3: warning[W_STRUCTURE_NAME]: Java cannot load a structure with `𠮷` in its name
      5 |   place id="𠮷" use=d theme=t at=origin
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: its names have only `a` to `z`, digits, `_`, `-` and `.`
  block                       count  stacks
  minecraft:spruce_planks        35  0 x 64 + 35
  total                          35
# A lockfile may have a world's ending, and is then replaced like any other. A world's file is not.
$ for run in 1 2; do cairn compile work/hut.crn --edition java --out again --lock again/hut.yaml | tail -n 1; done
  wrote again/hut.yaml
  wrote again/hut.yaml
$ echo 'object_defs: {}' > again/world.yaml; cairn compile work/hut.crn --edition java --out again --lock again/world.yaml
  error: `again/world.yaml` is a source; name another file for the output
  [1]
-- hut.crn --
struct hut size=3x3
  roof kind=flat
-- yoshino.crn --
theme t
def d size=1x1
  roof kind=flat
site s
  place id="𠮷" use=d theme=t at=origin

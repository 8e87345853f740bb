# Files that import each other are one story, whose root has the `story`.
$ codexc check ring --format json
  []
$ codexc ir ring
  module z (lattice)
  symbols story: ring
  symbols scene: one two
  symbols block: first last
  .
  .
  function f0 story(): none  ; z.lattice:2
    b0:
      (goto b1)
    b1: *first
      (say paragraph _ "Two lines," "  one indented. {")
      (goto b2)
    b2: *last
      (end "last")
# A large group is cleared by a subroutine; the player and the proof both follow it.
$ for i in $(seq 20); do echo "state s$i (title: {s}): event { predicate: is, subject: e, time: $i };"; done >> wide.lattice
> echo "state group g (members: [$(seq -s, -f 's%g' 20)]);" >> wide.lattice
> codexc verify wide.lattice 2> /dev/null; codexc play wide.lattice --choose 0 --vars --format json | tail -1
  locked: a reader can get stuck
  endings reached: none
  modules never offered: none
  to replay the lock: codexc play wide.lattice --choose 0
  [SoftLock] Line 4: the pool `p` cannot be left, and has no module to offer
    at wide.lattice:4: pool p (title: "P", exit_requires: [s3]);
  {"op":"ERROR","type":"SoftLock","file":"wide.lattice","line":4,"message":"the pool `p` cannot be left, and has no module to offer","pool":"p","states":["s2"]}
  [1]
$ python3 -c 'print("story s (x_a: " + "[" * 200 + "]" * 200 + "); scene s { block b { } }")' > deep.lattice; codexc check deep.lattice --format json
  []
$ python3 -c 'print("story s (x_a: " + "[" * 200000)' > deep.lattice; codexc check deep.lattice --format json | grep -o 'E_[A-Z]*'
  E_LIMIT
  [1]
$ python3 -c 'print("scene s {" * 200000)' > deep.lattice; codexc check deep.lattice --format json | grep -o 'E_[A-Z]*'
  E_SYNTAX
  [1]
-- ring/a.lattice --
import "sub/../z.lattice";
scene one { block first { text: {
    Two lines,
      one indented. \{ }; } }
-- ring/sub/keep.txt --
-- ring/z.lattice --
import "a.lattice";
story ring;
scene two { block last { } }
-- wide.lattice --
story wide (entry: a, initial_state: [s1]);
entity item e;
predicate is (subject: item);
pool p (title: "P", exit_requires: [s3]);
scene s { block a { enter p -> b; } block b { end; } }
module m (title: "M", pool: p, entry: a) { scene s { block a { complete (set: [s2]); } } }

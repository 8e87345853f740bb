# One file is read once, by whatever links and `..` it is named. After a link, `..` is the parent of its target.
$ mkdir -p a/d/e; ln -s . a/loop; ln -s d/e a/link; codexc build a -o out; ls out
  out: 1 built, 0 unchanged; 4 files written, 0 removed
  content.db
  main.cxb
  main.ops.json
  main.routes.json
# What cannot be read is an error at its import.
$ ln -s x a/y; ln -s y a/x; mkfifo a/pipe.lattice; cp missing.txt a/missing.lattice; codexc check a 2>&1 | grep -v ' | '
  a/missing.lattice:1:8: error[E_IMPORT_NOT_FOUND]: cannot read `a/x/a.lattice`: Too many levels of symbolic links
    note: the path starts at the folder of the file that imports it, and uses `/`
  a/missing.lattice:2:8: error[E_IMPORT_NOT_FOUND]: cannot read `a/pipe.lattice`: it is not an ordinary file
    note: the path starts at the folder of the file that imports it, and uses `/`
  a/missing.lattice:3:8: error[E_IMPORT_NOT_FOUND]: cannot read `a/d`: Is a directory
    note: the path starts at the folder of the file that imports it, and uses `/`
  a/missing.lattice:4:8: error[E_IMPORT_NOT_FOUND]: cannot read `a/d/cast`: No such file or directory
    note: did you mean `d/cast.lattice`?
  a/missing.lattice:5:8: error[E_IMPORT_NOT_FOUND]: cannot read `a/d/Cast.lattice`: No such file or directory
    note: did you mean `cast.lattice`?
  a/missing.lattice:6:8: error[E_IMPORT_NOT_FOUND]: cannot read `a/d\cast.lattice`: No such file or directory
    note: the path starts at the folder of the file that imports it, and uses `/`
  6 errors, 0 warnings
  [1]
$ printf 'import "%s";' "$(python3 -c 'print("a/" * 2030 + "b")')" > deep.lattice; codexc check deep.lattice --format json | grep -o 'E_[A-Z_]*'
  E_IMPORT_NOT_FOUND
  [1]
$ touch "$(printf 'か\343\202\231き.lattice')"; echo 'import "がき.lattice";' > nfd.lattice; codexc check nfd.lattice 2>&1 | tail -2
    note: the two look alike, but one has its marks as separate characters, as macOS saves them
  1 error, 0 warnings
  [1]
# A chain of imports takes no stack.
$ mkdir chain; for i in $(seq 5000); do echo "import \"$((i + 1)).lattice\";" > chain/$i.lattice; done
> echo 'story s; scene s { block b { } }' > chain/5001.lattice; codexc check chain --format json
  []
-- a/main.lattice --
import "登場 人物/鍵.lattice";
import "link/../cast.lattice";
import "loop/d/cast.lattice";
story s;
scene s { block b { } }
-- a/登場 人物/鍵.lattice --
import "../loop/loop/main.lattice";
entity item 鍵;
-- a/d/cast.lattice --
entity character keeper;
-- missing.txt --
import "x/a.lattice";
import "pipe.lattice";
import "d";
import "d/cast";
import "d/Cast.lattice";
import "d\cast.lattice";

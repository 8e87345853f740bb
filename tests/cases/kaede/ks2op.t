# What Op[] cannot express is refused with its reason, and left out of a build.
$ ks2op dynamic.ksc 2>&1 | grep error
  dynamic.ksc:3:5: error[E_NOT_STATIC]: Op[] cannot express a condition with `===`, `!==`, a comment, or brackets inside a comparison
  dynamic.ksc:4:5: error[E_NOT_STATIC]: Op[] cannot express `!` directly before a comparison; write `!(a > 1)`
  dynamic.ksc:5:5: error[E_NOT_STATIC]: Op[] cannot express this constant in a condition; write 1 or 0
  dynamic.ksc:6:5: error[E_NOT_STATIC]: Op[] cannot express using `name` as a number, since it can also hold a string
  dynamic.ksc:7:5: error[E_NOT_STATIC]: Op[] cannot express a condition of several lines
  dynamic.ksc:9:1: error[E_NOT_STATIC]: Op[] cannot express this change, only `+=` and `-=` with a number
  dynamic.ksc:10:5: error[E_NOT_STATIC]: Op[] cannot express a computed value
  dynamic.ksc:11:1: error[E_NOT_STATIC]: Op[] cannot express this call, only that of a command or of a `sub` without parameters
  dynamic.ksc:12:15: error[E_NOT_STATIC]: Op[] cannot express leaving a `sub` for a label
  dynamic.ksc:13:13: error[E_NOT_STATIC]: Op[] cannot express a local variable
  dynamic.ksc:14:5: error[E_NOT_STATIC]: Op[] cannot express a `sub` with parameters
  dynamic.ksc:15:1: error[E_NOT_STATIC]: Op[] cannot express a choice whose options all have conditions
  [1]
$ codexc build dynamic.ksc static.ksc -o out >/dev/null 2>&1; ls out | grep -v db
  dynamic.cxb
  static.cxb
  static.ops.json
$ ks2op static.ksc | cmp - out/static.ops.json
# With --format json, errors go to standard output; warnings never do.
$ ks2op bad.ks --format json -o bad.json | grep '"code"'; ls bad.json
      "code": "E_UNKNOWN_LABEL",
  ls: cannot access 'bad.json': No such file or directory
  [2]
$ ks2op warned.ks --format json 2>/dev/null | head -2
  {
    "id": "warned",
# Wrong usage.
$ ks2op static.ksc -o ./static.ksc
  error: `./static.ksc` is a source; name another file for the output
  [2]
$ ks2op static.ksc -o warned.ks
  error: `warned.ks` is a source; name another file for the output
  [2]
$ ks2op missing.ks
  error: `missing.ks` does not exist
  [2]
$ ks2op out
  error: `out` is not a .ks, .ksc or .lattice file, or a folder with .ks files in `scenario`
  [2]
-- static.ksc --
se("bell")
-- dynamic.ksc --
n = 1
name = "a"
if (n === 1) { }
if (!n > 0) { }
if (true) { }
if (name > 0 || n) { }
if (n &&
    n) { }
n *= 2
n = -n
push([], 1)
sub leave() { jump("end") }
sub own() { let i = 0 }
sub given(x) { wait(x) }
choice { "only" if (n) { } }
*end
-- bad.ks --
@jump nowhere
-- warned.ks --
@l please

# `cairn` gives one syntax error, and a bad character wins over a fault of grammar above it. `codexc` gives both.
$ cairn check two.crn
  two.crn:3:12: error[E_PARSE]: `＝` is a full-width character
      3 |   door side＝front
        |            ^^^^^^^
    note: code is written with half-width characters: use `=`
  [1]
$ codexc check two.crn
  two.crn:2:16: error[E_PARSE]: expected a value, but found the end of the line
      2 |   walls height=
        |                ^
  two.crn:3:12: error[E_PARSE]: `＝` is a full-width character
      3 |   door side＝front
        |            ^^^^^^^
    note: code is written with half-width characters: use `=`
  2 errors, 0 warnings
  [1]
$ cairn parse later.crn --language 2026.10
  {
    "diagnostics": [
      {
        "file": "later.crn",
        "code": "E_PARSE",
        "severity": "error",
        "line": 3,
        "col": 14,
        "end_line": 3,
        "end_col": 18,
        "primary": "expected the end of the line, an argument or `->`, but found `,`",
        "notes": [
          {
            "message": "arguments are separated by spaces alone"
          },
          {
            "file": "later.crn",
            "line": 1,
            "col": 1,
            "message": "the file is written for Cairn 2027.3, and this compiler knows 2026.10.0"
          }
        ]
      }
    ]
  }
  [1]

# A place is refused at its first fault, but a missing key does not hide the faults before it.
$ cairn check site.crn 2>&1 | grep -o '^site.crn[^ ]* [a-z]*\[.*'
  site.crn:8:3: error[E_INCOMPLETE_PLACE]: this place has no `theme=`
  site.crn:8:3: error[E_UNRESOLVED_PLACE_REF]: there is no def `hat`
  site.crn:9:3: error[E_INCOMPLETE_PLACE]: this place has no `id=`
  site.crn:9:37: error[E_UNRESOLVED_PLACE_REF]: no earlier place in this site has the id `z`
  site.crn:10:3: error[E_INVALID_PLACE_ID]: `c d` cannot be the id of a place
  site.crn:11:42: warning[W_DEFERRED_PLACE]: this place is not built, since `c d` is not
  site.crn:12:3: error[E_UNRESOLVED_THEME_REF]: there is no theme `shore_java`
  site.crn:14:3: error[E_OUTPUT_NAME_COLLISION]: the file name `ä` is taken; rename one of the two
  site.crn:15:11: error[E_UNRESOLVED_PORT]: the def `hut` has no member with the id `wey`
  site.crn:15:20: warning[W_DEFERRED_CONNECT]: no walkway is laid, since the place `b` is not built
  site.crn:16:17: error[E_CONNECT_ARITY]: the word `to` stands between the two ends
  site.crn:17:19: error[E_CONNECT_ARITY]: this `connect` has only one end
  site.crn:18:6: error[E_DUPLICATE_ITEM]: the site `cove` is declared twice
  site.crn:19:42: error[E_UNRESOLVED_PLACE_REF]: no earlier place in this site has the id `a`
  [1]

# The edition picks the variant, and with it the floors that the intended targets are held against.
$ cairn check variants.crn --format json | grep -A7 '"data"'
      "data": {"kind":"intended_targets","edition":"bedrock","targets":["1.21.0","1.21.40"],"floor":"version>=1.21.60"}
    }
  ]
  [1]
$ cairn check variants.crn --edition java 2>&1 | grep '^variants'
  variants.crn:1:1: warning[W_INTENDED_TARGET_UNSUPPORTED]: the file is meant for 1.21.40, but that is no target on Java
  variants.crn:8:3: error[E_UNRESOLVED_SLOT]: the theme `shore` has no slot `deck`
  variants.crn:2:7:   note: add `slot deck -> @BLOCK` to this theme
  [1]

# `always` is timed for the edition. Without one, it must fail on both.
$ cairn check timing.crn
$ cairn check timing.crn --edition bedrock
  timing.crn:4:3: error[E_SIM_ASSERTION_FAILED]: this assertion fails when `sig.a` is on
      4 |   assert always(sig.a -> eventually sig.b within 1)
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: on Bedrock, `sig.a` is on at tick 0, and `sig.b` is not on within 1 more
  [1]
$ codexc ir timing.crn
  module timing (cairn)
  symbols signal: gate.a gate.b
  symbols struct: gate
  struct gate 5x5 java:- bedrock:-
    pressure_plate at=inside.back offset=1 -> sig.a
  .
  function f0 gate(%sig.a): none  ; timing.crn:1
    b0:
      (store %gate0 (and %sig.a %sig.a))
      (return _)

$ cairn check absent.crn
  error: `absent.crn` does not exist
  [2]
$ cairn check timing.crn --target 1.21
  error: `--target` needs `--edition`, since the editions number their versions apart
  [2]
$ cairn --version
  cairn 2026.10.0
$ codexc check "$ROOT/examples/buildings"
-- two.crn --
struct hut size=3x3
  walls height=
  door side＝front
-- later.crn --
@cairn 2027.3
struct hut size=3x3
  fill from=0,0,0
-- site.crn --
theme shore:
  slot wall -> @stone
def hut size=3x3
  walls mat_slot=wall height=2
  door id=way side=front at=center
site cove
  place id=a use=hut theme=shore at=origin
  place id=b use=hat at=origin
  place use=hat theme=shore east_of=z
  place id="c d" use=hat theme=shore
  place id=e use=hut theme=shore east_of="c d"
  place id=A use=hut theme=shore_java north_of=a
  place id="Ä" use=hut theme=shore north_of=a
  place id="ä" use=hut theme=shore north_of=b
  connect a.wey to b.way path=@gravel
  connect a.way b.way path=@gravel
  connect a.way to path=@gravel
site cove
  place id=f use=hut theme=shore east_of=a
-- variants.crn --
@intended_targets ["1.21.0", "1.21.40"]
theme shore:
  slot wall -> @stone
theme shore_bedrock:
  requires version>=1.21.60
  slot deck -> @stone
struct hut size=3x3
  floor mat_slot=deck
-- timing.crn --
struct gate size=5x5
  pressure_plate at=inside.back offset=1 -> sig.a
  logic sig.b = sig.a and sig.a
  assert always(sig.a -> eventually sig.b within 1)

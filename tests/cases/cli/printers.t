# What the tools print of a source's own structure.
$ cairn parse gate.crn | python3 -c 'import json, sys; [print(json.dumps(it)) for part in json.load(sys.stdin).values() for it in part]'
  {"kind": "Cairn", "version": "2026.10"}
  {"kind": "IntendedTargets", "targets": ["1.21"]}
  {"kind": "Theme", "name": "t", "requires": [{"requirement": "version>=1.21"}], "body": [{"kind": "Slot", "slot": "a", "value": {"kind": "Token", "value": "oak_log[axis=x]"}}, {"kind": "Selector", "keyword": "door", "attrs": [{"key": "id", "value": {"kind": "Ident", "value": "way"}}], "bindings": [{"key": "frame", "value": {"kind": "List", "value": [{"kind": "Int", "value": 1}, {"kind": "Bool", "value": true}, {"kind": "Str", "value": "s"}]}}]}]}
  {"kind": "Struct", "name": "gate", "args": [{"key": "size", "value": {"kind": "Size", "value": {"w": 3, "h": 2}}}], "body": [{"kind": "Generic", "keyword": "level", "args": [{"key": "y", "value": {"kind": "Int", "value": 1}}], "children": [{"kind": "Generic", "keyword": "pressure_plate", "args": [{"key": "at", "value": {"kind": "DotRef", "value": ["inside", "front"]}}], "binding": {"kind": "DotRef", "value": ["sig", "a"]}}]}, {"kind": "Logic", "lhs": ["sig", "b"], "rhs": {"kind": "Or", "value": [{"kind": "Not", "value": {"kind": "Ref", "value": ["sig", "a"]}}, {"kind": "And", "value": [{"kind": "Ref", "value": ["sig", "a"]}, {"kind": "Ref", "value": ["sig", "a"]}]}]}}, {"kind": "AssertTruth", "inputs": [["sig", "a"]], "output": ["sig", "b"], "rows": [{"inputs": "0", "output": true}, {"inputs": "1", "output": null}]}, {"kind": "AssertAlways", "antecedent": ["sig", "a"], "consequent": ["sig", "b"], "within": 4}]}
  {"kind": "Site", "name": "s", "body": [{"kind": "Generic", "keyword": "connect", "positional": [{"kind": "DotRef", "value": ["a", "p"]}, {"kind": "Ident", "value": "to"}, {"kind": "DotRef", "value": ["b", "q"]}], "args": [{"key": "path", "value": {"kind": "Token", "value": "gravel"}}]}]}
$ codexc ir "$ROOT"/examples/stories/dark_lamp.lattice | grep -E '^(pool|module|group) ' | sed -n 1,5p
  module dark_lamp (lattice)
  group water (one tide_low tide_high)
  pool search "Search the rock" b2 exit (all solved)
$ codexc check slip.ksc --format sarif | python3 -c 'import json, sys; print(json.dumps(json.load(sys.stdin)["runs"][0]["results"][0]["fixes"]))'
  [{"description": {"text": "replace with `dawn`"}, "artifactChanges": [{"artifactLocation": {"uri": "slip.ksc"}, "replacements": [{"deletedRegion": {"startLine": 2, "startColumn": 7, "endLine": 2, "endColumn": 11}, "insertedContent": {"text": "dawn"}}]}]}]
  [1]
-- gate.crn --
@cairn 2026.10
@intended_targets ["1.21"]
theme t:
  requires version>=1.21
  slot a -> @oak_log[axis=x]
  door[id=way] -> frame=[1, true, "s"]
struct gate size=3x2
  level y=1
    pressure_plate at=inside.front -> sig.a
  logic sig.b = not sig.a or sig.a and sig.a
  assert truth(sig.a -> sig.b) { 0->1; 1->- }
  assert always(sig.a -> eventually sig.b within 4)
site s:
  connect a.p to b.q path=@gravel
-- slip.ksc --
*dawn
jump("dawm")

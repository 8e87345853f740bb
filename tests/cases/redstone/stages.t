# The ranks of the operators, and the calls. Operands come in the order of the ports, however they are written.
$ cairn parse ranks.crn | tr -d ' \n' | grep -o '"rhs".*' | sed 's/"kind"://g; s/"value"://g; s/{"Ref",\["sig","\([a-z]*\)"\]}/\1/g'
  "rhs":{"Nor",[{"Or",[a,{"Xor",[b,{"Nand",[c,{"Not",d}]}]}]},{"Mux",[{"And",[g,h]},{"Delay",f,"n":3},e]}]}},{"AssertLatency","antecedent":["sig","a"],"consequent":["sig","x"],"within":7}]}]}

# The new words stay free as names, and are new forms that the old rules refuse.
$ cairn check names.crn --language 2026.10
$ cairn check gate.crn --language 2026.10
  gate.crn:8:25: error[E_PARSE]: expected the end of the line, `and` or `or`, but found `(`
      8 |   logic sig.open = delay(sig.b xor sig.a, 5) nor (sig.a xor sig.b)
        |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: a `logic` line is `logic sig.NAME = ...`, with signals, `not`, `and`, `or` and parentheses
  [1]

$ cairn synth gate.crn --experimental-logic-synth | tr -d ' \n' | grep -o '"nodes".*\],' | sed 's/"kind"://g; s/"index"://g'
  "nodes":[{{"xor2","a":{"input",0},"b":{"input",1}}},{{"delay","a":{"gate",0},"n":5}},{{"nor2","a":{"gate",0},"b":{"gate",1}}}],

# The layout is the one that is laid: a repeater is where the report says, and a pad is under its door.
$ cairn synth gate.crn --experimental-logic-synth --stage legalize --edition bedrock >plan.json
$ cairn lower gate.crn --edition java --format json >blocks.json; python3 compare.py
  {'label': 'cellar', 'void': 5, 'width': 41, 'depth': 11} ['bedrock_xor', 'bedrock_delay', 'bedrock_nor'] minecraft:oak_door
  {'minecraft:repeater'}
$ sed 's/void=5/void=2/' gate.crn >thin.crn; cairn synth thin.crn --experimental-logic-synth --stage placement --edition java
  thin.crn:10:3: error[E_ROUTE_CONGESTION]: a circuit needs `void=3` at least
     10 |   circuit region=cellar void=2
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: wires can cross from `void=4` on, and `void=5` gives them the most room
  [1]
-- ranks.crn --
struct a size=5x5
  logic sig.x = sig.a or sig.b xor sig.c nand not sig.d nor mux(b=sig.e, a=delay (sig.f, 3), sel=sig.g and sig.h)
  assert latency(sig.a -> sig.x) <= 7
-- names.crn --
struct a size=5x5
  pressure_plate at=inside.front offset=1 -> sig.xor
  logic sig.latch = sig.xor and sig.xor
-- gate.crn --
theme plain
  slot rock -> @stone_bricks
struct gate size=41x11
  floor mat_slot=rock
  walls mat_slot=rock height=3
  pressure_plate at=inside.left offset=3 y=1 -> sig.a
  pressure_plate at=inside.left offset=7 y=1 -> sig.b
  logic sig.open = delay(sig.b xor sig.a, 5) nor (sig.a xor sig.b)
  door side=right at=center opened_by=sig.open
  circuit region=cellar void=5
-- compare.py --
import json

plan, blocks = json.load(open("plan.json"))[0]["ir"], json.load(open("blocks.json"))["structures"]["struct::gate"]


def block(at, up=0):
    return blocks["palette"][blocks["voxels"][((at["y"] + 1 + up) * 11 + at["z"]) * 41 + at["x"]]]["id"]


print(plan["region"], [cell["cell"] for cell in plan["cells"]], block(plan["outputs"][0]["pad"], 2))
print({block(it["coord"]) for cell in plan["cells"] + plan["outputs"] for it in cell.get("buffer_coords", [])})

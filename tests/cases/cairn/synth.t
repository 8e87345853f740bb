# A signal is lowered when it is first met, operands are sorted, and an equal gate is reused.
$ cairn synth gate.crn --experimental-logic-synth | tr -d ' \n' | sed 's/"kind"://g; s/"index"://g'
  [{"struct","name":"gate","ir":{"inputs":[{"name":["sig","a"]},{"name":["sig","b"]}],"outputs":[{"name":["sig","open"],"driver":{"gate",2}}],"nodes":[{{"and2","a":{"input",0},"b":{"input",1}}},{{"not","a":{"gate",0}}},{{"or2","a":{"gate",0},"b":{"gate",1}}}],"signal_defs":{"sig.a":{"input",0},"sig.b":{"input",1},"sig.both":{"gate",0},"sig.open":{"gate",2}}}}]

# 39 steps to the door need two repeaters. Bedrock's `or` restores nothing, so its first comes sooner.
$ cairn synth hall.crn --experimental-logic-synth --stage crossing --edition java | tr -d ' \n' | grep -o '"pad.*"cells"'
  "pad":{"x":39,"y":0,"z":0},"wire_length":39,"local_delay_ticks":2,"buffer_coords":[{"port":"out","coord":{"x":15,"y":0,"z":0}},{"port":"out","coord":{"x":30,"y":0,"z":0}}]}],"cells"
$ cairn synth hall.crn --experimental-logic-synth --stage crossing --edition bedrock | tr -d ' \n' | grep -o '"pad.*"cells"'
  "pad":{"x":39,"y":0,"z":0},"wire_length":39,"local_delay_ticks":2,"buffer_coords":[{"port":"out","coord":{"x":13,"y":0,"z":0}},{"port":"out","coord":{"x":28,"y":0,"z":0}}]}],"cells"

$ cairn synth gate.crn --experimental-logic-synth --stage placement --edition java
  gate.crn:3:3: error[E_NO_CIRCUIT_REGION]: `gate` has no room for its circuit
      3 |   logic sig.both = sig.a and sig.b
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: add a line such as `circuit region=floor void=2`
  [1]
$ cairn synth gate.crn --experimental-logic-synth --stage route
  error: the stage `route` needs `--edition`
  [2]
$ cairn synth gate.crn --experimental-logic-synth --edition java
  error: the stage `logic` is the same for both editions, and takes no `--edition`
  [2]
-- gate.crn --
struct gate size=9x5
  logic sig.open = not sig.both or (sig.b and sig.a)
  logic sig.both = sig.a and sig.b
  pressure_plate -> sig.a
  pressure_plate -> sig.b
  door opened_by=sig.open
-- hall.crn --
struct hall size=40x3
  pressure_plate -> sig.a
  pressure_plate -> sig.b
  logic sig.open = sig.a or sig.b
  door opened_by=sig.open
  circuit region=cellar void=1

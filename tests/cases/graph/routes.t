# Conditions and loops that change no route, and functions that cannot steer, are left out.
$ codexc graph night.ksc --format mermaid
  flowchart TB
    n0(["start"])
    n1("stairs")
    n2("lamp")
    n3("trim")
    n4("wreck")
    n5(["dawn"])
    n6["call<br>line 13"]
    n7{"oil #60; 2"}
    n8{"computed label<br>line 19"}
    n9["return"]
    n10("rest()")
    n11{{"battle<br>storm"}}
    n12{{"choice<br>line 7"}}
    n13["return"]
    n0 --> n1
    n1 -->|"Climb<br>#91;oil #62; 0#93;"| n2
    n1 -->|"Wait"| n6
    n2 -.-> n3
    n2 --> n7
    n7 -->|"yes"| n4
    linkStyle 5 stroke:#c0392b
    n7 -->|"no"| n8
    n3 --> n9
    n4 --> n5
    n6 -.-> n10
    n6 --> n11
    n10 --> n12
    n12 -->|"Sleep"| n5
    n12 -->|"Wake"| n13
    n11 -->|"win"| n1
    n11 -->|"lose"| n4
$ codexc graph night.ksc --around wreck --depth 1 -o out/wreck.dot; cat out/wreck.dot
  digraph {
    label="night"; labelloc=t; rankdir=TB; fontname="sans-serif"
    node [fontname="sans-serif", fontsize=11, height=0.35, color="#666666"]
    edge [fontname="sans-serif", fontsize=10, color="#666666"]
    n0 [label="stairs", shape=box, style="filled,rounded", fillcolor="#e3edf9"]
    n1 [label="lamp", shape=box, style="filled,rounded", fillcolor="#e3edf9"]
    n2 [label="wreck", shape=box, style="filled,rounded", fillcolor="#ffd966"]
    n3 [label="dawn", shape=oval, style="filled,bold", fillcolor="#d5ecd4"]
    n4 [label="call\nline 13", shape=box, style="filled", fillcolor="#ece3f5"]
    n5 [label="oil < 2", shape=diamond, style="filled", fillcolor="#f3f3f3"]
    n6 [label="battle\nstorm", shape=hexagon, style="filled", fillcolor="#fdeccf"]
    n0 -> n4 [label="Wait"]
    n1 -> n5
    n5 -> n2 [label="yes"] [color="#c0392b", fontcolor="#c0392b"]
    n2 -> n3
    n4 -> n6
    n6 -> n2 [label="lose"]
  }
$ codexc graph night.ksc --around wrek
  error: there is no label `wrek`; did you mean `wreck`?
  [2]
# The writer's words stay words.
$ codexc graph signs.ksc | grep -e '->'; codexc graph signs.ksc --format mermaid | grep -e '->'
    n0 -> n1
    n1 -> n2 [label="a\"] -> \\N <b>&amp;lt; %%{x}%% `|`\n二"]
    n0 --> n1
    n1 -->|"a#34;#93; -#62; #92;N #60;b#62;#38;lt#59; #37;#37;#123;x#125;#37;#37; #96;#124;#96;<br>二"| n2
$ codexc graph .
  error: there is more than one thing to draw (`night` and `signs`): name one story or world
  [2]
$ echo 'x = (' > broken.ksc; codexc graph broken.ksc 2>&1 | tail -1
  1 error, 0 warnings
  [1]

# As JSON, a vertex has its place in the source.
$ codexc graph night.ksc --format json --around wreck --depth 1 | tr -d ' \n' | sed 's/},/},\n/g;$a\'
  {"title":"night","vertices":[{"kind":"place","text":"stairs","name":"stairs","unreached":false,"focused":false,"file":"night.ksc","line":9},
  {"kind":"place","text":"lamp","name":"lamp","unreached":false,"focused":false,"file":"night.ksc","line":16},
  {"kind":"place","text":"wreck","name":"wreck","unreached":false,"focused":true,"file":"night.ksc","line":22},
  {"kind":"terminal","text":"dawn","name":"dawn","unreached":false,"focused":false,"file":"night.ksc","line":24},
  {"kind":"process","text":"call\nline13","name":null,"unreached":false,"focused":false,"file":"night.ksc","line":13},
  {"kind":"test","text":"oil<2","name":null,"unreached":false,"focused":false,"file":"night.ksc","line":18},
  {"kind":"choice","text":"battle\nstorm","name":null,"unreached":false,"focused":false,"file":"night.ksc","line":15}],"edges":[{"from":0,"to":4,"text":"Wait","dashed":false,"untaken":false},
  {"from":1,"to":5,"text":null,"dashed":false,"untaken":false},
  {"from":5,"to":2,"text":"yes","dashed":false,"untaken":true},
  {"from":2,"to":3,"text":null,"dashed":false,"untaken":false},
  {"from":4,"to":6,"text":null,"dashed":false,"untaken":false},
  {"from":6,"to":2,"text":"lose","dashed":false,"untaken":false}]}
-- night.ksc --
oil = 3
for (i = 0; i < 3; i += 1) {
    if (oil > 1) se("drip") else se("hiss")
}
sub hum() { se("tune") }
sub rest() {
    choice { "Sleep" { jump("dawn") } "Wake" { hum() } }
}
*stairs
hum()
choice {
    "Climb" if (oil > 0) { jump("lamp") }
    "Wait" { rest() }
}
battle("storm", "stairs", "wreck")
*lamp
call("trim")
if (oil < 2) jump("wreck")
jump("da" + "wn")
*trim
ret()
*wreck
se("crash")
*dawn
-- signs.ksc --
choice { "a\"] -> \\N <b>&lt; %%{x}%% `|`\n二" { } }

# A name that is missed in several places is one error, and its fix mends them all.
$ codexc check names.ks
  names.ks:1:7: error[E_UNKNOWN_LABEL]: there is no label `dawn`
      1 | @call dawn
        |       ^^^^
    note: did you mean `dwan`?
  names.ks:3:2:   note: `dwan` is declared here, and nothing uses it by that spelling
      3 | *dwan
        |  ^^^^
  names.ks:2:7:   note: the same holds here
      2 | @jump dawn
        |       ^^^^
  1 error, 0 warnings
  [1]
# While one part of a game has errors, the others are not blamed for what it would have given.
$ codexc check game
  game/bell.lattice:2:51: error[E_SYNTAX]: the statement before this lacks its `;`
      2 | scene s { block a { end then { signal $world rung } } }
        |                                                   ^
  game/bell.lattice:2:46:   note: a `;` is missing after this
      2 | scene s { block a { end then { signal $world rung } } }
        |                                              ^^^^
  1 error, 0 warnings
  [1]
# An ignored folder is not entered, so what cannot be listed in it does no harm.
$ mkdir -p tree/node_modules && (cd tree/node_modules && for i in $(seq 30); do n=$(printf %0200d $i); mkdir $n; cd $n; done) 2> /dev/null
$ codexc check tree 2>&1 | cut -c 1-30
  error: cannot read the folder
  [2]
$ codexc check tree --exclude node_modules
# Every command that writes CSV can mark it for Excel.
$ cairn materials hut.crn --format csv --bom | od -An -tx1 -N4
   ef bb bf 62
$ codexc sim w.yaml t.scenario --seeds 1 --watch world.age --csv out.csv --bom > /dev/null; od -An -tx1 -N4 out.csv
   ef bb bf 73
# The debugger takes names, values and guards as the story's own language does.
$ printf '%s\n' next next 'print for' 'print for == 1' 'print for == "yes"' | codexc debug words.ks
  stopped at words.ks:1: for = "yes"
  stopped at words.ks:2: A@p
  A
  .
  stopped at words.ks:3: B@p
  "yes"
  true
  false
$ printf '%s\n' 'break 7' continue 'print 灯 && !while' 'print requires: [灯], forbids: [while]' 'print requires_any: [while]' | codexc debug words.lattice
  stopped at words.lattice:1: story s (entry: a, initial_state: [灯]);
  breakpoint set at words.lattice:7: block b { text: { Dark. }; end; } }
  breakpoint at words.lattice:7: block b { text: { Dark. }; end; } }
  true
  true
  false
-- names.ks --
@call dawn
@jump dawn
*dwan
Morning.@p
@return
-- game/w.yaml --
object_defs:
  world:
    singleton: true
    interactions:
      ring: {trigger: menu, scene: {play: bell}}
-- game/locale/en.yaml --
signal_texts: {rung: The bell rings.}
-- game/bell.lattice --
story bell (entry: a);
scene s { block a { end then { signal $world rung } } }
-- tree/a.ks --
Morning.@p
-- hut.crn --
theme t:
  slot s -> @stone
struct hut size=3x3
  floor mat_slot=s
-- w.yaml --
object_defs:
  world: {singleton: true, props: {age: {value: 1}}}
-- t.scenario --
expect world.age == 1
-- words.ks --
for = "yes"
A@p
B@p
C@p
-- words.lattice --
story s (entry: a, initial_state: [灯]);
entity item lamp;
predicate is (subject: item);
state 灯 (title: "Lit"): event { predicate: is, subject: lamp, time: 1 };
state while (title: "Out"): event { predicate: is, subject: lamp, time: 2 };
scene one { block a { next -> b; }
  block b { text: { Dark. }; end; } }

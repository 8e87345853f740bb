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
# A name with quotes in it is not looked for among the assets too.
$ codexc check quoted 2>&1 | grep warning
  quoted/scenario/1.ks:1:5: warning[W_SUSPECT_VALUE]: `"` becomes part of the name `"pier.png"`
  0 errors, 1 warning
# A slip in a translated line does not make the table out of date, but a real edit does.
$ codexc lines told.ks --lang en && sed -i 's/Morning.@p/Morning.@P/' told.ks && codexc check told.ks 2>&1 | grep warning
  told.en.csv: 2 lines, 2 to translate, 0 to review, 0 obsolete
  told.ks:2:9: warning[W_LOOKS_LIKE_CODE]: `@P` is shown as text
  0 errors, 1 warning
$ sed -i 's/Morning.@P/Evening.@p/' told.ks && codexc check told.ks 2>&1 | grep warning
  told.en.csv:1:1: warning[W_UNTRANSLATED]: 2 of the story's 2 lines have no translation in `en`
  told.en.csv:3:1: warning[W_STALE_TRANSLATION]: the story has no line `ldf046f6dc6`
  0 errors, 2 warnings
# A pattern leaves out a folder whose name a Mac has saved with its marks as separate characters.
$ d=mac/$(printf '\343\203\233\343\202\231ツ'); mkdir $d && echo @no_such_tag > $d/old.ks && codexc check mac --exclude ボツ
$ echo ボツ/ > mac/.codexignore && codexc check mac
-- mac/kept.ks --
Kept.@p
-- quoted/assets.json --
{"pier": "data:,"}
-- quoted/scenario/1.ks --
@bg "pier.png"
-- told.ks --
Night.@p
Morning.@p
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

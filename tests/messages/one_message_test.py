"""One mistake gives one message, on its line, with words that name the cause; and look-alikes that are meant give none.

In a source, `»` marks the line of the message, and `¶` stands for a line end.
"""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

STORY = "story s (entry: a);¶"
SCENE = STORY + "scene one {¶"
POOL = (
    STORY + 'entity item lamp;¶predicate is (subject: item);¶'
    'state lit (title: "L"): event { predicate: is, subject: lamp };¶'
    'pool p (title: "P", exit_requires: [lit]);¶scene one { block a { enter p -> b; } block b { end; } }¶'
)
THEME = "theme t:¶  slot s -> @stone¶"
HUT = THEME + "struct hut size=5x5¶"
OAR = "object_defs:¶  oar:¶"
WET = OAR + "    props:¶      wet: {value: 0}¶"

SLIPS = {
    "ks": [
        ("ナギ：はい。@p¶»ナギ:いいえ。@p", "not as the speaker"),
        ("#ナギ¶はい。@p¶»【ナギ】¶いいえ。@p", "not as the speaker"),
        ("#Maren¶A@p¶#Maren¶B@p¶#Maren¶C@p¶»#Mraen¶D@p", "did you mean `Maren`"),
        ("@jump dawn¶»＊dawn¶朝。@p", "half-width `*`"),
        ("@jump dawn¶»dawn:¶朝。@p", "a label is written"),
        ("»@jump dawn¶@jump dawn¶*dwan¶朝。@p", "nothing uses it"),
        ("»jump dawn¶夜。@p¶*dawn¶朝。@p", "a tag starts with"),
        ("»@goto dawn¶*dawn¶朝。@p", "write `jump`"),
        ("»@jump ｄａｗｎ¶*dawn¶朝。@p", "full-width"),
        ("@call a¶@call b¶@return¶*a¶A@p¶@return¶»*a¶B@p¶@return", "declared twice"),
        ("»@bgm stop", "`@bgm_stop`"),
        ("»@stop_bgm", "`bgm_stop`"),
        ("»@seknock", "space missing"),
        ('»se("knock")', "no brackets"),
        ("»#bg quay", "looks like a tag"),
        ("»@bg quay fade = 500", "without spaces"),
        ("»@bg lamp room fade 500", "ends at a space"),
        ("»@bg quay fade 0.5", "whole number"),
        ("»@bg quay @se bell", "a line of its own"),
        ("»@ch nagi right fade 300", "needs its `pose`"),
        ("»@ch_hide fade 300", "seems to be missing"),
        ("»@ch nagi, wet, C", "spaces alone"),
        ("»朝だ。p", "a tag starts with"),
        ("»朝だ。<br>夜だ。@p", "`@r`"),
        ("oil = 1¶»oil = oil + 1", "`+=`"),
        ("oil = 1¶»oil + 1", "`+=`"),
        ("oil = 1¶»oil =- 1", "`-=`"),
        ("»var oil = 1", "no declaration"),
        ("oil = 1¶»if (oil ≧ 1) {¶}", "`>=`"),
        ("oil = 1¶»if (oil and oil) {¶}", "`&&`"),
        ("oil = 1¶»if (oil)¶  A@p¶} else {¶  B@p¶}", "`{` is missing"),
        ('»choise {¶  "A" {¶  }¶  "B" {¶  }¶}', "did you mean `choice`"),
        ('»  "A" {¶  }¶  "B" {¶  }¶}', "outside a choice"),
        ('choice {¶  "A" {¶    a@p¶»  },¶  "B" {¶  }¶}', "a line of its own"),
        ('choice {¶  "A" {¶    a@p¶»  ｝¶  "B" {¶  }¶}', "full-width"),
        ('choice {¶  "A" {¶  }¶»  }¶  "B" {¶  }¶}', "closes nothing"),
    ],
    "ksc": [
        ("»＃Mio¶Hello.¶#", "full-width"),
        ('»# a note¶oil = 1¶#¶Hello, {oil}.¶#', "`//`"),
        ("»; a note¶oil = 1", "`//`"),
        ('#Mio¶Hello.¶»jump("on")¶*on¶#Mio¶Bye.¶#', "still open"),
        ("#Mio¶»Hello.#¶oil = 1¶#Mio¶{oil}¶#", "does not close"),
        ('if (true) {¶»  Mio¶  Hello there¶  #¶}¶#Mio¶Bye.¶#', "outside a dialogue"),
        ("»#Mio Hello there.¶#", "the line after"),
        ("#Mio¶»Hello.@p¶#", "`.ks`"),
        ('»choice¶  "A" {¶  }¶  "B" {¶  }¶}', "`{` is missing"),
        ('»choice ｛¶  "A" {¶  }¶}', "full-width"),
        ('choice {¶  "A" {¶  }¶»  }¶  "B" {¶  }¶}', "closes nothing"),
        ("choice {¶»  「はい」 {¶  }¶}", "an option is written"),
        ("»sub light():¶  wait(100)¶}", "a function is written"),
        ("»if (true and false) wait(100)", "`&&`"),
        ("»for (x in [1]) { }", "a `for` is written"),
        ("»oil = True", "`true`"),
        ("»bg(quay)", '`"quay"`'),
        ('»ch("mio", "calm, "left")', "ends a string"),
        ('»se("bell", vol=70)', "no names"),
        ("»oil = (1, 2)", "`[`"),
        ("»oil = [1, 2¶wait(100)", "not closed"),
        ("»wait(0.5)", "`500`"),
        ("oil = 1¶»if (0 < oil < 3) wait(100)", "`&&`"),
        ('way = "walk"¶»if (way == "wlak") wait(100)', "`walk`"),
        ("sub two() {¶»  return 2¶}¶oil = two()", "`def`"),
        ('»print("Hello")', "`#speaker`"),
    ],
    "lattice": [
        ("»# a note¶" + SCENE + "block a { end; } }", "`//`"),
        ("»story s (entry = a);", "`name: value`"),
        ("»story s （entry： a）;¶scene one { block a { end; } }", "full-width"),
        ('»story s (title: "The "Lamp"", entry: a);', "ends a string"),
        ('»story s (title: "Lamp" entry: a);', "`,` is missing"),
        (SCENE + "»  block a¶    end;¶  }¶}", "`{` is missing"),
        (SCENE + "»  block a {¶    next -> b;¶  block b { end; }¶}", "never closed"),
        (SCENE + "  block a {¶    next -> b;¶  }¶»  }¶  block b { end; }¶}", "closes nothing"),
        (SCENE + "  block a { next -> b; }¶»  blcok b { end; }¶}", "did you mean `block`"),
        (SCENE + "  block a { next -> b; }¶»  b { end; }¶}", "`block NAME { ... }`"),
        (SCENE + "  block a {¶»    next b;¶  }¶}", "`next -> BLOCK;`"),
        (SCENE + "  block a {¶»    It is dark.¶    end;¶  }¶}", "`text: { ... };`"),
        (SCENE + "  block a {¶    text: {¶»      A { sign.¶    };¶    end;¶  }¶}", "only text"),
        (POOL + '»module m (title: "M", pool: p, start: c) { scene s { block c { complete; } } }', "`entry`"),
        (POOL + 'module m (title: "M", pool: p, entry: c) { scene s {¶»block c { compelte; } } }', "`complete`"),
        (POOL.replace("entity item lamp", "»entity lamp item"), "the kind comes before"),
    ],
    "crn": [
        (HUT + "»  walls mat_slot=s hieght=3¶  door side=front at=center", "did you mean `height`"),
        (HUT + "»  walls mat_slot=s height 3¶  door side=front at=center", "`=` missing"),
        (HUT + "  floor mat_slot=s¶»  walls mat_slot=s¶  door side=front at=center", "needs `height=`"),
        (HUT + "»  walls mat_slot=s height=3m", "no unit"),
        (HUT + "»  floor mat_slot=s walls mat_slot=s height=3", "a line of its own"),
        (HUT + "  floor mat_slot=s¶»  level 3¶    walls mat_slot=s height=2", "put a key"),
        (HUT + "»  floor mat=s", "`mat_slot`"),
        (HUT + "  walls mat_slot=s height=3¶»  window side=left y=1 size=2X1", "letter `x`"),
        (THEME + "»  floor mat_slot=s¶  walls mat_slot=s height=3", "inside a theme"),
        ("theme t:¶»  slot s => @stone", "`->`"),
        ("theme t:¶»  slot s -> @oak planks", "`_`"),
        ("»theme t {", "no braces"),
        (THEME + "def hutt size=3x3¶  floor mat_slot=s¶site v¶»  place id=a use=hut theme=t at=origin", "`hutt`"),
    ],
    "yaml": [
        ("object_defs:¶»  Oar: {}¶  boat: {interactions: {row: {trigger: menu, spawn: {object: oar}}}}", "not a name"),
        (OAR + "»    tags: [item wood]", "`,` is missing"),
        (OAR + "    tags: [item]¶  mast: {tags: [item]}¶»  sail: {tags: [itme]}", "did you mean `item`"),
        (OAR + "    passives:¶»      ・{add: {self: {a: 1}}, b: 2}", "starts with `-`"),
        (OAR + "»    // a note¶    tags: [item]", "`#`"),
        (OAR + "»   tags: [item]¶    art: oar", "indented differently"),
        (OAR + "»    interactions:¶    row:¶        trigger: menu", "not indented further"),
        (OAR + "    tags: [item]¶»mast:¶    tags: [item]", "too little"),
        (OAR + "    tags: [a]¶    art: a¶»    tags: [b]¶    art: b", "name is missing"),
        ("»  oar: {tags: [item]}¶  mast: {tags: [item]}", "`object_defs:`"),
        (OAR + "»    props: {wet: {value: 1,000}}", "no `,`"),
        (OAR + "»    props: {wet: {value: 1}}}", "closes nothing"),
        (OAR + "»    props: {wet: {value: 1, range: [0, 9]}}", "`{min: ..., max: ...}`"),
        (OAR + "»    props: {wet: {value: 90, range: {min: 0, max: 9}}}", "outside its range"),
        (WET + "»    interactions: {dip: {trigger: menu, add: {wet: 1}}}", "the subject comes first"),
        (WET + "»    interactions: {dip: {trigger: menu, conditions: [{prop: wet, ge: 1}]}}", "`gte`"),
        (WET + "    interactions:¶      dip:¶        trigger: menu¶»        duration: 15分", "no unit"),
    ],
}

MEANT = {
    "ks": [
        "Note: the tide turns at six.@p",
        "wait for me@p¶call it a day@p",
        "兵士A：一。@p¶兵士A：二。@p¶兵士A：三。@p¶兵士B：四。@p",
        "@ch nagi right left",
        "oil = -1",
        "#ナギ¶ナギ！@p",
    ],
    "ksc": ["oil = 5¶#Mio¶That is ${oil}.¶#", "wait(1)¶wait(0)", 'way = "walk"¶if (way == "ride") wait(100)'],
    "lattice": [SCENE + "  block a {¶    text: { A {pair} of braces. };¶    end;¶  }¶}"],
}


class OneMessageTest(unittest.TestCase):
    def check(self, ending, source):
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), f"a.{ending}")
        path.write_text(source.replace("»", "").replace("¶", "\n") + "\n", encoding="utf-8")
        return json.loads(subprocess.run(["codexc", "check", path, "--format", "json"], capture_output=True).stdout)

    def test_slips(self):
        for ending, slips in SLIPS.items():
            for source, words in slips:
                with self.subTest(source):
                    found = self.check(ending, source)
                    said = [[it["primary"], *(note["message"] for note in it.get("notes", []))] for it in found]
                    self.assertEqual([it["line"] for it in found], [source.split("»")[0].count("¶") + 1], said)
                    self.assertIn(words, " ".join(said[0]))

    def test_what_is_meant_is_quiet(self):
        for ending, sources in MEANT.items():
            for source in sources:
                with self.subTest(source):
                    self.assertEqual(self.check(ending, source), [])


if __name__ == "__main__":
    unittest.main()

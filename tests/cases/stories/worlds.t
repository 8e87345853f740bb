# The table has what any locale says, and the names that have no text at all.
$ codexc lines cove | tr -d '\r'
  ﻿id,speaker,source,text,status,voice,file,line
  object_texts.lamp.display_name,,ランプ,,,,,
  object_texts.lamp.interactions.light.display_name,,ともす,,,,,
  object_texts.rope.display_name,,,,,,world.yaml,6
  reason_texts.no_oil,,,,,,world.yaml,5
  ui_texts.a.b,,戻る,,,,,

# The missing entries become a locale file. Once it is filled in, nothing is missing.
$ codexc lines cove --lang en; cat cove/locale/en.yaml
  cove/locale/en.yaml: 5 texts to fill in
  # Write each text after its colon and a space. An entry that is left empty counts as missing.
  object_texts:
    lamp:
      display_name:  # ランプ
      interactions:
        light:
          display_name:  # ともす
    rope:
      display_name:
  reason_texts:
    no_oil:
  ui_texts:
    "a.b":  # 戻る
$ codexc lines cove --lang en
  `en` has an entry for every text
  still empty in its other files: 5
$ sed -i -E 's/(display_name|no_oil|"a.b"):.*/\1: text/' cove/locale/en.yaml; codexc check cove 2>&1 | grep -c 'language `en`'
  0
  [1]

# A language that has a file gets another.
$ codexc lines cove --lang ja; cat cove/locale/part-2/ja.yaml
  cove/locale/part-2/ja.yaml: 2 texts to fill in
  # Write each text after its colon and a space. An entry that is left empty counts as missing.
  object_texts:
    rope:
      display_name:  # text
  reason_texts:
    no_oil:  # text
-- cove/world.yaml --
object_defs:
  lamp:
    props: {oil: {value: 0}}
    interactions:
      light: {trigger: menu, conditions: [{prop: oil, gt: 0, reason: no_oil}], add: {self: {oil: -1}}}
  rope: {}
-- cove/locale/ja.yaml --
object_texts:
  lamp: {display_name: ランプ, interactions: {light: {display_name: ともす}}}
ui_texts: {a.b: 戻る}

# Each line that is indented with one is named, and nothing that follows from it.
$ codexc check indented.yaml
  indented.yaml:2:1: error[E_YAML_SYNTAX]: a full-width space cannot indent in YAML
      2 | 　 lamp:
        | ^^^
    note: YAML takes it for text: use ordinary spaces
  indented.yaml:4:1: error[E_YAML_SYNTAX]: a full-width space cannot indent in YAML
      4 | 　　props:
        | ^^^^
    note: YAML takes it for text: use ordinary spaces
  2 errors, 0 warnings
  [1]
$ codexc check --format json indented.yaml | grep '"text"'
          "text": "  "
          "text": "    "
  [1]

# A sign that makes the YAML invalid, even if that is noticed lines later.
$ codexc check unclosed.yaml
  unclosed.yaml:2:9: error[E_YAML_SYNTAX]: this bracket is not closed
      2 |   lamp: {art: lit｝
        |         ^
  unclosed.yaml:2:18:   note: `｝` is full-width, which YAML takes for text: use `}`
      2 |   lamp: {art: lit｝
        |                  ^^
  1 error, 0 warnings
  [1]

# Words and numbers are mended by `fix`. A sign changes the structure, so its fix is only offered.
$ codexc fix words.yaml; cat words.yaml
  words.yaml: 4 fixes
  words.yaml:5:34: error[E_UNKNOWN_KEY]: a stage has no key `name：short`
      5 |       wick: {value: 0, stages: [{name：short}]}
        |                                  ^^^^^^^^^^^
  words.yaml:5:38:   note: `：` is full-width, which YAML takes for text: use `:`
      5 |       wick: {value: 0, stages: [{name：short}]}
        |                                      ^^
  1 error, 0 warnings
  object_defs:
    lamp:
      props:
        oil: {value: -1.5, unit: ｍｌ}
        wick: {value: 0, stages: [{name：short}]}
      interactions:
        drop:
          trigger: menu
          conditions: [{prop: wick, in_stage: short}]
          destroy: self
  patch_object_defs:
    - {add: lamp.art, value: lit}
$ codexc check --format json words.yaml | grep '"text"'
          "text": "name: short"
  [1]

# In a locale file, text is left as it is.
$ codexc check --format json ja.yaml | grep -E '"(code|text)"'
      "code": "W_UNREAD_TEXT",
          "text": "display_name: ランプ　（大）"
-- indented.yaml --
object_defs:
　 lamp:
    tags: [light]
　　props:
      oil: {value: 1}
-- unclosed.yaml --
object_defs:
  lamp: {art: lit｝

  # 松明
  torch: {}
-- words.yaml --
object_defs:
  ｌａｍｐ:
    props:
      oil: {value: －１．５, unit: ｍｌ}
      wick: {value: 0, stages: [{name：short}]}
    interactions:
      drop:
        trigger: menu
        conditions: [{prop: wick, in_stage: short}]
        destroy: ｓelf
patch_object_defs:
  - {add: lamp．art, value: lit}
-- ja.yaml --
object_texts:
  lamp:
    display_name：ランプ　（大）
  torch: {display_name: 松明：（小）}

# A line that starts with `#` is text inside a quoted or a block scalar, and the comments around it change no place.
$ codexc ir texts | sed -n '/card_filter/p'
  symbols card_filter: block quoted plain
  card_filter block icon "# one of many\ntwo\n" tags thing
  card_filter quoted icon "one # two, three" tags thing
  card_filter plain icon "three" tags thing
$ codexc check places
  places/world.yaml:5:17: error[E_BAD_NAME]: `重さ` is not a name
      5 |   jar: {props: {重さ: {value: 1}}, tgas: [thing]} # 後ろ
        |                 ^^^^
    note: a name starts with a to z, and goes on with those, digits and `_`
  places/world.yaml:5:34: error[E_UNKNOWN_KEY]: a type has no key `tgas`
      5 |   jar: {props: {重さ: {value: 1}}, tgas: [thing]} # 後ろ
        |                                    ^^^^
    note: did you mean `tags`?
  places/world.yaml:7:18: error[E_UNKNOWN_TRAIT]: there is no trait `glazed`
      7 |   jug: {traits: [glazed]}
        |                  ^^^^^^
  3 errors, 0 warnings
  [1]
# What YAML forbids is refused in a comment too.
$ printf '# a bell \007 rings\nobject_defs: {}\n' > bell.yaml && codexc check bell.yaml 2>&1 | sed -n 1p
  bell.yaml:1:10: error[E_YAML_SYNTAX]: YAML cannot hold this control character
  [1]
-- texts/quoted.yaml --
# A comment.
card_filters:
  - id: quoted
    tags: [thing]
    icon: "one
      # two, three"
    # Another one.
  - {id: plain, tags: [thing], icon: three}
-- texts/block.yaml --
object_defs:
  # A comment.
  jar: {tags: [thing]}
card_filters:
  - id: block
    tags: [thing]
    icon: |
      # one of many
      two
    # Another one.
-- places/world.yaml --
# 水がめ（大）― a jar
object_defs:
  #
  # 重さはグラム。
  jar: {props: {重さ: {value: 1}}, tgas: [thing]} # 後ろ
  # The end, …
  jug: {traits: [glazed]}

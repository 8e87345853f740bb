# YAML 1.2 that libyaml refuses is read, and later places on the line are still right. Text is left alone.
$ printf 'object_defs:\n  oar: {tags:[item], props:{wet:{valeu: 1}}}\n\t\n\t# spare\n  net:\n    art: a\n' > a.yaml; codexc check a.yaml
  a.yaml:2:34: error[E_UNKNOWN_KEY]: a property has no key `valeu`
      2 |   oar: {tags:[item], props:{wet:{valeu: 1}}}
        |                                  ^^^^^
    note: did you mean `value`?
  1 error, 0 warnings
  [1]
$ mkdir locale; printf 'ui_texts: {a:, b: "x:[y]"}\ntag_texts:\n  item: see:[z]\n  tool: |\n    {q:[r]}\n' > locale/en.yaml
> echo 'object_defs: {oar: {tags:[item, tool]}}' > a.yaml; codexc build a.yaml locale -o out 2>/dev/null >&2; grep -aoE 'x:.{3}|see:.{3}|.q:.{4}' out/world.cxb
  x:[y]
  see:[z]
  {q:[r]}
# No message is in libyaml's words.
$ for text in 'a: &灯 1' 'a: "\ud83d\udd25"' 'a: {b: ???}' 'a: b: c' 'a: 1\n  b: 2' 'a: 1\nb\nc: 2' 'a: "b' 'a: [b\nc: 1' 'a:\n  b c\n  d: 1' 'a: @b' 'a: "b" c' 'a:\n  - b\n  c: d' '<<<<<<< HEAD\na: 1'
> do printf '%s\n' "$text" | sed 's/\\n/\n/g' > bad.yaml; codexc check bad.yaml 2>&1 | grep -E 'error.E|^  note'; done; true
  bad.yaml:1:4: error[E_YAML_SYNTAX]: the name of an anchor has only ASCII letters, digits, `_` and `-`
    note: if this is text, put all of it between quotes
  bad.yaml:1:7: error[E_YAML_SYNTAX]: this escape is half of a surrogate pair, or no character at all
    note: write the character itself, or all of it as one escape, such as `\U0001F525`
  bad.yaml:1:8: error[E_YAML_SYNTAX]: a value is missing before this
    note: if this is text, put all of it between quotes
  bad.yaml:1:5: error[E_YAML_SYNTAX]: this line has a second `:`
    note: put text that has `: ` in it between quotes, and several keys on one line between `{` and `}`
  bad.yaml:2:4: error[E_YAML_SYNTAX]: this key is indented under a line that has a value already
    note: indent it like the line above, or end that line with `:`
  bad.yaml:2:1: error[E_YAML_SYNTAX]: this line has no key
    note: a key is followed by `:` and a space
  bad.yaml:1:4: error[E_YAML_SYNTAX]: this string is not closed
    note: end it with the quote that opens it
  bad.yaml:1:4: error[E_YAML_SYNTAX]: this bracket is not closed
  bad.yaml:2:3: error[E_YAML_SYNTAX]: this line has no key
    note: a key is followed by `:` and a space, and a comment starts with `#`
  bad.yaml:1:4: error[E_YAML_SYNTAX]: an unquoted value cannot start with this character
    note: if this is text, put all of it between quotes
  bad.yaml:1:8: error[E_YAML_SYNTAX]: this stands after a value that has already ended
    note: if this is text, put all of it between quotes
  bad.yaml:3:3: error[E_YAML_SYNTAX]: this line is indented like an element of a list, but is not one
    note: start it with `- `, or indent it under the element that it belongs to
  bad.yaml:1:1: error[E_YAML_SYNTAX]: this marks an unfinished merge; keep one of the two versions, and remove the markers
# What the game's own parser refuses.
$ codexc check loose.yaml 2>&1 | grep warning
  loose.yaml:3:17: warning[W_YAML_PORTABILITY]: other YAML parsers refuse a comment without a space before its `#`
  loose.yaml:8:5: warning[W_YAML_PORTABILITY]: other YAML parsers refuse this line, unless it is indented further than its key
  0 errors, 2 warnings
-- loose.yaml --
object_defs:
  oar:
    tags: [item,# ash
      tool
    ]
  net:
    tags: [
    item]

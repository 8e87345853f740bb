# YAML 1.2 that libyaml refuses is read, and later places on the line are still right. Text is left alone.
$ printf 'object_defs:\n  oar: {tags:[item], props:{wet:{valeu: 1}}}\n\t\n\t# spare\n  net:\n    art: a\n' > a.yaml; codexc check a.yaml
$ mkdir locale; printf 'ui_texts: {a:, b: "x:[y]"}\ntag_texts:\n  item: see:[z]\n  tool: |\n    {q:[r]}\n' > locale/en.yaml
> echo 'object_defs: {oar: {tags:[item, tool]}}' > a.yaml; codexc build a.yaml locale -o out 2>/dev/null >&2; grep -aoE 'x:.{3}|see:.{3}|.q:.{4}' out/world.cxb
# No message is in libyaml's words.
$ for text in 'a: &灯 1' 'a: "\ud83d\udd25"' 'a: {b: ???}' 'a: b: c' 'a: 1\n  b: 2' 'a: 1\nb\nc: 2' 'a: "b' 'a: @b' 'a: "b" c' 'a:\n  - b\n  c: d' '<<<<<<< HEAD\na: 1'
> do printf '%s\n' "$text" | sed 's/\\n/\n/g' > bad.yaml; codexc check bad.yaml 2>&1 | grep -E 'error.E|^  note'; done; true
# What the game's own parser refuses.
$ codexc check loose.yaml 2>&1 | grep warning
-- loose.yaml --
object_defs:
  oar:
    tags: [item,# ash
      tool
    ]
  net:
    tags: [
    item]

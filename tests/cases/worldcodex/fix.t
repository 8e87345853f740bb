$ cp old.yaml before && codexc fix old.yaml --dry-run && cmp old.yaml before
  old.yaml: 15 fixes would be made
$ codexc fix old.yaml && cat old.yaml
  old.yaml: 15 fixes
  traits:
    restless:
      interactions:
        stir: {trigger: tick}
  object_defs:
    stove:
      traits: [restless]
      interactions:  # 台所
        stir: {signal: rattle}
        warm:
          trigger: menu
          # 手をかざす
          add: {agent: {heat: 1}}
        feed:
          trigger: {drag: {object: stove}, allow_multiple: true}  # 燃料
          transfer: {allow_overflow: true, from: instrument, from_prop: heat, to_prop: heat, amount: 1}
          destroy: instrument
        poke:
          trigger:
           drag:
            object: stove
      props:
        heat: {value: 0, base: {subject: ancestor}}
      slots:
        oven: {placement: [manual], cell_count: 2}
      passives:
        - conditions: [{subject: parent, prop: heat, lt: 3}]
          add: {self: {heat: 1}}
  patch_object_defs:
    - {add: stove.interactions.warm.duration, value: 15}
$ codexc fix old.yaml
  nothing to fix

# The byte order mark and the line ends stay.
$ dos() { printf '\xef\xbb\xbf'; sed 's/$/\r/' "$1"; }; dos before > dos.yaml; codexc fix dos.yaml && dos old.yaml | cmp - dos.yaml
  dos.yaml: 15 fixes

# So do the permissions.
$ chmod 640 before && mv before own.yaml && codexc fix own.yaml && stat -c %a own.yaml
  own.yaml: 15 fixes
  640

# A repeated key between two sections is not one of their entries.
$ codexc fix twice.yaml 2>/dev/null; cat twice.yaml
  twice.yaml: 2 fixes
  object_defs:
    bell:
      tags: [a]
      interactions:
        ring: {trigger: menu}
        mute: {trigger: menu}
      tags: [b]

# A guessed spelling is left to a person.
$ codexc fix guess.yaml
  nothing to fix
  guess.yaml:2:11: error[E_UNKNOWN_KEY]: a type has no key `tgas`
      2 |   stove: {tgas: [hot]}
        |           ^^^^
    note: did you mean `tags`?
  1 error, 0 warnings
  [1]
-- old.yaml --
traits:
  restless:
    actions:
      stir: {showMenu: never}
object_defs:
  stove:
    traits: [restless]
    actions:  # 台所
      stir: {signal: rattle}
      warm:
        # 手をかざす
        add: {actor: {heat: 1}}
    props:
      heat: {value: 0, inherit: true}
    combinations:
      feed:
        with: {object: stove}  # 燃料
        allow_multiple: true
        transfer: {from: dragged, from_prop: heat, to_prop: heat, amount: 1}
        destroy: dragged
      poke:
        with:
          object: stove
    slots:
      oven: {auto_placement: false, unit_capacity: 2, fixed_positions: true}
    passives:
      - conditions: [{object: parent, prop: heat, op: lt, value: 3}]
        accumulate: {self: {heat: 1}}
patch_object_defs:
  - {add: stove.actions.warm.duration, value: 15}
-- guess.yaml --
object_defs:
  stove: {tgas: [hot]}
-- twice.yaml --
object_defs:
  bell:
    tags: [a]
    actions:
      ring: {}
    tags: [b]
    interactions:
      mute: {trigger: menu}

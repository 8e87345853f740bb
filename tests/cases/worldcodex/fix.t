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
$ mac() { head -c -1 "$1" | tr '\n' '\r'; }; mac before > mac.yaml; codexc fix mac.yaml && mac old.yaml | cmp - mac.yaml
  mac.yaml: 15 fixes

# If one file cannot be written, none is changed, and nothing is left behind.
$ mkdir 世界 && cp before '世界/b 大.yaml' && yes '# padding' | head -200 >> '世界/b 大.yaml'
> echo 'object_defs: {bell: {actions: {}}}' > 世界/a.yaml; cp -r 世界 kept
> (trap '' XFSZ; ulimit -f 1; codexc fix 世界) 2>&1 | sed "s|$PWD/||"; diff -r 世界 kept
  error: cannot write `世界/b 大.yaml`: File too large

# A link stays a link.
$ cp before real && ln -s real link.yaml && codexc fix link.yaml && test -L link.yaml && cmp real old.yaml
  link.yaml: 15 fixes

# Quoted keys are rewritten. What would lose an anchor, or join the line after a block scalar, is left to a person.
$ codexc fix awkward.yaml 2>&1 | grep -o '^awk[^]]*'; cat awkward.yaml
  awkward.yaml: 1 fix
  awkward.yaml:10:13: error[E_OLD_SPELLING
  awkward.yaml:11:14: error[E_OLD_SPELLING
  awkward.yaml:15:9: error[E_OLD_SPELLING
  object_defs:
    bell:
      "interactions":
        "ring":
          trigger:
           drag:
            "object": "bell"
    gong:
      interactions:
        hum: {showMenu: &quiet never}
        fade: {showMenu: *quiet}
      recipes:
        cast:
          steps: [{duration: 30}]
          icon: |
            gong
      tags: [loud]

# Permissions stay.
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
-- awkward.yaml --
object_defs:
  bell:
    "combinations":
      "ring":
        "with":
          "object": "bell"
  gong:
    interactions:
      hum: {showMenu: &quiet never}
      fade: {showMenu: *quiet}
    recipes:
      cast:
        steps: [{duration: 30}]
        icon: |
          gong
    tags: [loud]

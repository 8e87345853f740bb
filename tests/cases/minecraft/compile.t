$ cairn compile camp.crn --edition java --target 1.21.0 --out out
  wrote out/one.nbt
  wrote out/no.nbt
  wrote out/camp_walkway_one_way__no_way.nbt
  wrote camp.crn.lock
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
$ grep -v pack_hash camp.crn.lock
  lock_schema_version: 1
  source_hash: "sha256:8b67a9d5ab449dafd409aac45f56d79dd2361afd1e95c3e35fd5b3feb5dfb579"
  cairn_version: 2026.10.0
  target:
    edition: java
    mc_version: "1.21"
    data_version: 3953
  inputs:
    constraint_catalog_hash: "sha256:0000000000000000000000000000000000000000000000000000000000000000"
  resolved_ir_hash: "sha256:17df58a3c2c97da89b3652f90455d5393f1da62e7d6d4609019f6c4510372daa"
  verified: true
  member_version_sensitivity: []
  placements:
    - site: camp
      id: one
      def: hut
      theme: plain
      origin: [0, 0, 0]
      dims: [3, 8, 3]
    - site: camp
      id: "no"
      def: hut
      theme: plain
      origin: [5, 0, 0]
      dims: [3, 8, 3]
  walkways:
    - site: camp
      from: {place: one, port: way}
      to: {place: "no", port: way}
      path_material: "minecraft:gravel"
      origin: [1, 0, 3]
      dims: [6, 1, 1]
# The hash of the result is that of lower's JSON without white space.
$ cairn lower camp.crn --format json 2>/dev/null | tr -d ' \n' | sha256sum | cut -c-64 | grep -cf - camp.crn.lock
  1
# codexc writes the same bytes.
$ codexc build camp.crn -o built --target 1.21 >/dev/null 2>&1 && diff -r out built/camp
$ cairn compile camp.crn --edition bedrock --merge --out merged 2>&1 | grep -v 'site::camp::no'
  warning[W_INTENT_DEGRADED]: site::camp::one: minecraft:spruce_stairs: Bedrock cannot record `shape=outer_left`, so `facing=north,half=bottom,shape=outer_left` is written without it
  warning[W_INTENT_DEGRADED]: site::camp::one: minecraft:spruce_stairs: Bedrock cannot record `shape=outer_right`, so `facing=north,half=bottom,shape=outer_right` is written without it
  warning[W_INTENT_DEGRADED]: site::camp::one: minecraft:spruce_stairs: Bedrock cannot record `shape=outer_left`, so `facing=south,half=bottom,shape=outer_left` is written without it
  warning[W_INTENT_DEGRADED]: site::camp::one: minecraft:spruce_stairs: Bedrock cannot record `shape=outer_right`, so `facing=south,half=bottom,shape=outer_right` is written without it
  W_PREVIOUSLY_VERIFIED_TARGET: verified for java 1.21/DataVersion 3953, now bedrock 1.21.60/18168865.
  wrote merged/camp.mcstructure
  wrote camp.crn.lock
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
$ for format in schem litematic; do cairn compile camp.crn --edition java --structure-format $format --merge --lock $format.lock; done
  wrote camp.schem
  wrote schem.lock
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  wrote camp.litematic
  wrote litematic.lock
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
$ cairn compile camp.crn --edition bedrock --structure-format schem
  error: `--structure-format schem` needs `--edition java`
  [2]
# A lockfile may be neither a structure nor the source.
$ cairn compile camp.crn --edition java --out out --lock out/../out/one.nbt
  error: the lockfile `out/../out/one.nbt` would overwrite `out/one.nbt`; give another `--lock`
  [1]
$ cairn compile camp.crn --edition java --lock ./camp.crn
  error: `./camp.crn` is a source; name another file for the output
  [1]
# A failure leaves the earlier files as they were, and nothing else behind.
$ cp -r out before; mkdir blocked.lock; cairn compile camp.crn --edition java --out out --lock blocked.lock; diff -r out before
  error: cannot write `blocked.lock`: Is a directory
$ for text in '[unclosed' 'colour: red' 'lock_schema_version: 2' '[[[[[[[[[[]]]]]]]]]]' ''; do
> echo "$text" > old.lock; cairn compile camp.crn --edition java --lock old.lock >/dev/null; done
  warning: the old lockfile `old.lock` cannot be used, and is replaced: it is not YAML
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  warning: the old lockfile `old.lock` cannot be used, and is replaced: it has the unknown key `colour`
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  warning: the old lockfile `old.lock` cannot be used, and is replaced: it was written by a later version of cairn
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  warning: the old lockfile `old.lock` cannot be used, and is replaced: it is not laid out as a lockfile
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  warning: the old lockfile `old.lock` cannot be used, and is replaced: it names no target
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
$ cairn compile camp.crn --edition java --target 1.21.5
  camp.crn:3:16: warning[W_STATE_LITERAL_UNCHECKED]: the states of `@oak_slab[type=top]` are not checked
      3 |   slot deck -> @oak_slab[type=top]
        |                ^^^^^^^^^^^^^^^^^^^
    note: that needs a target: `cairn check --edition java --target latest` does it
  error: unsupported java target `1.21.5`.
    did you mean `1.21.4`?
    supported targets: 1.20.4, 1.21, 1.21.4, latest
  [1]
$ codexc check camp.crn --edition bedrock --target 1.21.4
  error: unsupported bedrock target `1.21.4`.
    did you mean `1.21.0`?
    supported targets: 1.21.0, 1.21.40, 1.21.60, 1.26.60, latest
  [2]
$ printf 'struct Camp size=1x1\n  roof kind=flat\n' | cat camp.crn - > both.crn; cairn compile both.crn --edition java --merge
  both.crn:13:1: warning[W_STRUCTURE_NAME]: Java cannot load a structure with `Camp` in its name
     13 | struct Camp size=1x1
        | ^^^^^^^^^^^^^^^^^^^^
    note: its names have no capitals; write `camp`
  error[E_OUTPUT_NAME_COLLISION]: with `--merge`, two structs or sites would be written to `camp.nbt`; rename one of them
  [1]
$ sed 's/gap=2/gap=70000/' camp.crn > long.crn; cairn compile long.crn --edition java --structure-format schem --out long; test ! -e long
  error[E_LIMIT]: cannot write `long/camp_walkway_one_way__no_way.schem`: a `.schem` file cannot be more than 65535 blocks long
# A name too long for a file is found before any file is put in place.
$ printf 'struct %s size=1x1\n  roof kind=flat\n' a $(printf 'b%.0s' $(seq 300)) > name.crn
> cairn compile name.crn --edition java --out named 2>&1 | tr -s b; test ! -e named
  error: cannot write `named/b.nbt`: File name too long
-- camp.crn --
theme plain:
  slot side -> @bricks
  slot deck -> @oak_slab[type=top]
def hut size=3x3:
  floor mat_slot=deck
  walls mat_slot=side height=5
  door id=way side=front at=center
  roof kind=hip
site camp:
  place id=one use=hut theme=plain at=origin
  place id=no use=hut theme=plain east_of=one gap=2
  connect one.way to no.way path=@gravel

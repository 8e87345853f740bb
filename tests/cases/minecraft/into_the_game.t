# A pack holds the site as one structure, and is the same on every run.
$ cairn pack camp.crn --edition java -o camp.zip && cp camp.zip first.zip && cairn pack camp.crn --edition java -o camp.zip >/dev/null && cmp first.zip camp.zip
  wrote camp.zip
  put it in the world's `datapacks` folder, open the world, then type: /function cairn:camp
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
$ python3 -m zipfile -e camp.zip java && find java -type f | sort && cat java/pack.mcmeta java/data/cairn/function/camp.mcfunction
  java/data/cairn/function/camp.mcfunction
  java/data/cairn/structure/camp_0_0.nbt
  java/pack.mcmeta
  {
    "pack": {
      "description": "camp",
      "pack_format": 61
    }
  }
  place template cairn:camp_0_0 ~1 ~-1 ~1
$ cairn pack camp.crn --edition bedrock -o camp.mcpack && python3 -m zipfile -e camp.mcpack bedrock && cat bedrock/functions/cairn/camp.mcfunction
  wrote camp.mcpack
  open it, turn the behaviour pack on in the world's settings, then type: /function cairn/camp
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  structure load cairn:camp_0_0 ~1 ~-1 ~1
  structure load cairn:camp_1_0 ~65 ~-1 ~1
$ sed s/bricks/stone/ camp.crn > other.crn; cairn pack other.crn --edition bedrock -o other.mcpack >/dev/null; python3 -m zipfile -e other.mcpack other; cat bedrock/manifest.json other/manifest.json | grep uuid | sort -u | wc -l
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
  4
$ cairn pack camp.crn --edition bedrock -o wrong.zip
  error: the name of a Bedrock pack must end in `.mcpack`
  [2]
$ sed s/height=2/height=400/ camp.crn > tall.crn; cairn pack tall.crn --edition java -o tall.zip; test ! -e tall.zip
  error: cannot pack `camp`: it is 401 blocks high, and a world is 384
$ : > empty.crn; cairn pack empty.crn --edition java -o empty.zip
  error: there is nothing to pack: the file has no `struct` and no `place`
  [1]

# `install` reports every refusal, and writes all files or none.
$ mkdir town; printf '\n\0\0\n\0\4Data\3\0\13DataVersion\0\0\20\135\0\0' | gzip > town/level.dat; cairn compile camp.crn --edition java
  wrote one.nbt
  wrote two.nbt
  wrote camp_walkway_one_way__two_way.nbt
  wrote camp.crn.lock
  note: `camp_walkway_one_way__two_way` has a side of 66 blocks, and a structure block may not take more than 48; load it with `/place template`, or use `cairn pack`
  note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, joins, bindings and circuits
$ cp one.nbt Two.nbt; echo text > bad.nbt; cairn install one.nbt Two.nbt bad.nbt --world town; ls town
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `Two`: each part needs one or more of `a` to `z`, digits, `_`, `-` and `.`, and nothing else
    note: give another with `--name`
  error[E_STRUCTURE_UNREADABLE]: cannot read `bad.nbt`: it is not in the game's NBT format
  level.dat
$ for id in ../up a//b con/hut dot./hut hut.nbt ''; do cairn install one.nbt --world town --name "$id" 2>&1 | head -1; done; cairn install one.nbt --world town --namespace .. 2>&1 | head -1; ls town
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `../up`: a folder's name cannot end in `.`
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `a//b`: each part needs one or more of `a` to `z`, digits, `_`, `-` and `.`, and nothing else
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `con/hut`: Windows keeps that name for a device
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `dot./hut`: a folder's name cannot end in `.`
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `hut.nbt`: an id is written without `.nbt`
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for ``: each part needs one or more of `a` to `z`, digits, `_`, `-` and `.`, and nothing else
  error[E_INVALID_STRUCTURE_ID]: the game cannot ask for `..`: a folder's name cannot end in `.`
  level.dat
$ cairn install one.nbt two.nbt --world town --namespace camp && cmp one.nbt town/generated/camp/structures/one.nbt
  wrote town/generated/camp/structures/one.nbt
    in the game: /place template camp:one
  wrote town/generated/camp/structures/two.nbt
    in the game: /place template camp:two
$ cairn install one.nbt two.nbt --world town --name both
  error: `--name` is for one file, and there are 2
  [2]
$ cairn install one.nbt --world .
  error: `.` is not a world's folder: it has no `level.dat`
  [2]
$ mkdir pocket; printf '\12\0\0\0\4\0\0\0\12\0\0\0' > pocket/level.dat; cairn install one.nbt --world pocket
  error[E_INSTALL_EDITION_UNSUPPORTED]: `pocket` is a Bedrock world
    note: `cairn pack FILE --edition bedrock -o NAME.mcpack` makes a pack for it
  [1]

# Leaves within six steps of a log stay, and a door is one item.
$ cairn check tree.crn --edition java --target latest
$ sed s/height=6/height=7/ tree.crn > taller.crn; cairn check taller.crn --edition java --target latest
  taller.crn:3:17: warning[W_LEAVES_DECAY]: `oak_leaves` will decay where no log is within 6 blocks
      3 |   slot crown -> @oak_leaves
        |                 ^^^^^^^^^^^
    note: write `oak_leaves[persistent=true]` for leaves that stay
$ cairn materials doors.crn
  block                  count  stacks
  minecraft:oak_door         2  0 x 64 + 2
  total                      2
-- camp.crn --
theme plain:
  slot side -> @bricks
def hut size=3x3:
  floor mat_slot=side
  walls mat_slot=side height=2
  door id=way side=front at=center
site camp:
  place id=one use=hut theme=plain at=origin
  place id=two use=hut theme=plain east_of=one gap=62
  connect one.way to two.way path=@gravel
-- tree.crn --
theme wood:
  slot trunk -> @oak_log
  slot crown -> @oak_leaves
struct tree size=1x1
  floor mat_slot=trunk
  walls mat_slot=crown height=6
-- doors.crn --
theme doors:
  slot low -> @oak_door[half=lower]
  slot high -> @oak_door[half=upper]
struct pair size=2x1
  floor mat_slot=low
  walls mat_slot=high height=1

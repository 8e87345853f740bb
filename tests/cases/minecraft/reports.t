$ cairn materials camp.crn
  block                       count  stacks
  minecraft:bricks               76  1 x 64 + 12
  minecraft:oak_slab             18  0 x 64 + 18
  minecraft:spruce_stairs        18  0 x 64 + 18
  minecraft:gravel                6  0 x 64 + 6
  total                         118
$ cairn materials camp.crn --only one --edition bedrock --format csv
  block,count,stack_size,stacks,remainder
  minecraft:brick_block,38,64,0,38
  minecraft:oak_slab,9,64,0,9
  minecraft:spruce_stairs,9,64,0,9
$ cairn materials camp.crn --only camp_walkway_one_way__no_way --format json
  {
    "materials": [
      {
        "block": "minecraft:gravel",
        "count": 6,
        "stack_size": 64,
        "stacks": 0,
        "remainder": 6
      }
    ],
    "total": 6
  }
$ cairn materials camp.crn --only cmap
  error: no struct, site or place called `cmap` was built
    did you mean `camp`?
  [2]
$ cairn info mixed.crn
  mixed.crn:3:16: warning[W_STATE_LITERAL_UNCHECKED]: the states of `@oak_fence[north=true]` are not checked
      3 |   slot deck -> @oak_fence[north=true]
        |                ^^^^^^^^^^^^^^^^^^^^^^
    note: that needs a target: `cairn check --edition java --target latest` does it
  note: unsupported on Java: `minecraft:copper_chest`, which no target has
  note: Java 1.20.4 refuses: the floor `java version>=1.21.4` at mixed.crn:2 is above it
  note: Java 1.21 refuses: the floor `java version>=1.21.4` at mixed.crn:2 is above it
  note: Java 1.21.4 refuses: mixed.crn:4:16: error[E_UNKNOWN_ID]: Java 1.21.4 has no block `minecraft:copper_chest`
  note: unsupported on Bedrock: `minecraft:copper_chest`, which no target has
  note: unsupported on Bedrock: `minecraft:oak_fence[north=true]`, for its `north`
  note: Bedrock 1.21.0 refuses: mixed.crn:4:16: error[E_UNKNOWN_ID]: Bedrock 1.21.0 has no block `minecraft:copper_chest`
  note: Bedrock 1.21.0 refuses: mixed.crn:6:3: error[E_STATE_UNMAPPED]: `north=true` of `minecraft:oak_fence` cannot be written for Bedrock
  note: Bedrock 1.21.40 refuses: mixed.crn:4:16: error[E_UNKNOWN_ID]: Bedrock 1.21.40 has no block `minecraft:copper_chest`
  note: Bedrock 1.21.40 refuses: mixed.crn:6:3: error[E_STATE_UNMAPPED]: `north=true` of `minecraft:oak_fence` cannot be written for Bedrock
  note: Bedrock 1.21.60 refuses: mixed.crn:4:16: error[E_UNKNOWN_ID]: Bedrock 1.21.60 has no block `minecraft:copper_chest`
  note: Bedrock 1.21.60 refuses: mixed.crn:6:3: error[E_STATE_UNMAPPED]: `north=true` of `minecraft:oak_fence` cannot be written for Bedrock
  registry compatibility:  0.0 .. latest
  edition portability:     Java: portable: 1  degraded: 0  unsupported: 1   Bedrock: portable: 0  degraded: 0  unsupported: 2
  buildable targets:       Java: none (1.20.4, 1.21, 1.21.4 all refuse)   Bedrock: none (1.21.0, 1.21.40, 1.21.60 all refuse)
  intended targets:        (none declared)
  semantic-sensitive:      (none)
$ cairn info mixed.crn --editions bedrock --format json 2>/dev/null | tr -d ' \n' | grep -o '"unsupported_entries.*"buildable":..'
  "unsupported_entries":[{"id":"minecraft:copper_chest","reason":"absent_from_edition"},{"id":"minecraft:oak_fence","reason":"states_unmapped","states":"north=true"}]}],"buildable_targets":[{"edition":"bedrock","buildable":[]
$ cairn check mixed.crn --edition bedrock --target 1.21.60
  mixed.crn:4:16: error[E_UNKNOWN_ID]: Bedrock 1.21.60 has no block `minecraft:copper_chest`
      4 |   slot side -> @copper_chest
        |                ^^^^^^^^^^^^^
    note: it is there from the target 1.26.60 on
  mixed.crn:6:3: error[E_STATE_UNMAPPED]: `north=true` of `minecraft:oak_fence` cannot be written for Bedrock
      6 |   floor mat_slot=deck
        |   ^^^^^^^^^^^^^^^^^^^
    note: leave that state out, or bind the slot without it in a `_bedrock` variant of the theme
  [1]
$ cairn compile mixed.crn --edition java --target 1.21 2>&1 | tail -2
  error[E_VERSION_CAP]: mixed.crn:2:3: the target java 1.21 is below the floor `java version>=1.21.4` of theme `mixed`
    note: these targets would do: 1.21.4
  [1]
$ cairn check old.crn --edition bedrock --target 1.21.0
$ cairn check old.crn --edition bedrock --target 1.21.40 --format json 2>/dev/null | tr -d ' \n' | grep -o '"data".*'
  "data":{"kind":"unknown_id","id":"minecraft:stonebrick","registry":"bedrock1.21.40","origin":"authored","suggestion":"minecraft:stone_bricks","aliases":["minecraft:stone_bricks","minecraft:mossy_stone_bricks","minecraft:cracked_stone_bricks","minecraft:chiseled_stone_bricks"]}}]
  [1]
$ cairn lower old.crn
  struct::pad  dims=2x1x1
    palette:
      [  0] .  minecraft:air
      [  1] #  minecraft:stonebrick
    y=0
      ##
$ cairn render camp.crn -o camp.png --scale 12
  error: `--scale` takes a multiple of 8
  [2]
$ cairn render camp.crn -o camp.crn
  error: `camp.crn` is a source; name another file for the output
  [2]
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
-- mixed.crn --
theme mixed:
  requires java version>=1.21.4
  slot deck -> @oak_fence[north=true]
  slot side -> @copper_chest
struct pad size=2x2
  floor mat_slot=deck
  walls mat_slot=side height=1
-- old.crn --
theme old:
  slot deck -> @stonebrick
struct pad size=2x1
  floor mat_slot=deck

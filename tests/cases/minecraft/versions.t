# What a build loses between editions and versions, under the rules of 2026.11.
# A join that the source wrote is lost on Bedrock, and so is the half of a chest that stands alone. Derived joins are not.
$ cairn compile yard.crn --edition bedrock --target 1.21.60
  warning[W_INTENT_DEGRADED]: struct::yard: minecraft:oak_fence: Bedrock cannot record `north=true`, so `north=true` is written without it
  warning[W_INTENT_DEGRADED]: struct::yard: minecraft:chest: Bedrock cannot record `type=left`, so `type=left` is written without it
  wrote yard.mcstructure
  wrote yard.crn.lock
$ cairn info yard.crn
  note: degraded on Bedrock: `minecraft:chest[type=left]`, for its `type`
  registry compatibility:  0.0 .. latest
  edition portability:     Java: portable: 11  degraded: 0  unsupported: 0   Bedrock: portable: 10  degraded: 1  unsupported: 0
  buildable targets:       Java: 1.20.4, 1.21, 1.21.4, 26.3   Bedrock: 1.21.0, 1.21.40, 1.21.60, 1.26.60
  intended targets:        (none declared)
  semantic-sensitive:      fill on line 5 (item components, Java 1.20.5), trough (cauldron split, Java 1.17), fill on line 8 (wall sides, Java 1.16)
  inferred range:          Java: 1.20.4 .. 26.3   Bedrock: 1.21.0 .. 1.26.60
  respelled:               Java: none   Bedrock: @water_cauldron
  recommended test targets:   Java: 1.20.4, 26.3   Bedrock: 1.21.0, 1.26.60
  verified target:         bedrock 1.21.60
$ cairn info yard.crn --format json 2>/dev/null | grep -A6 semantic_sensitive
    "semantic_sensitive": [
      {
        "member": "fill on line 5",
        "reason": "item components",
        "boundary_version": "1.20.5"
      },
      {
# A floor that leaves only targets without a block of the build.
$ cairn compile chain.crn --edition java
  chain.crn:4:17: error[E_UNKNOWN_ID]: Java 26.3 has no block `minecraft:chain`
      4 |   raw_block mat=minecraft:chain at=0,0,0
        |                 ^^^^^^^^^^^^^^^
    note: this target knows it as `iron_chain`
  error[E_REQUIRES_CONFLICT]: chain.crn:1:1: the floor `java version>=26.3` leaves no java target that has `chain`
    note: 1.21.4 is the last that has it; lower the floor, or use the block's present name
  [1]
$ cairn info chain.crn --editions java 2>&1 | grep CONFLICT
  note: Java refuses: chain.crn:1:1: error[E_REQUIRES_CONFLICT]: the floor `java version>=26.3` leaves no java target that has `chain`
$ cairn compile chain.crn --edition java --target 1.12
  error: unsupported java target `1.12`.
    did you mean `1.21`?
    supported targets: 1.20.4, 1.21, 1.21.4, 26.3, latest
  [1]
$ cairn parse yard.crn | grep '"address"'
            "address": "fill[0]",
            "address": "fill[1]",
            "address": "fill[2]",
            "address": "level[0]",
                "address": "level[0].fill[1]",
                "address": "level[0].fill[0]",
-- themes/farm.crn --
theme farm
  slot rail -> @oak_fence[north=true]
  slot pane -> @glass_pane
  slot half -> @chest[type=left]
  slot pot -> @water_cauldron
  slot curb -> @cobblestone_wall
-- yard.crn --
@import "themes/farm.crn"
struct yard size=7x7 height=3
  fill from=0,1,0 to=2,1,0 mat_slot=rail
  fill from=0,1,2 to=2,1,2 mat_slot=pane
  fill from=0,1,4 to=0,1,4 mat_slot=half
  level y=1
    fill id=trough from=5,0,5 to=5,0,5 mat_slot=pot
    fill from=5,0,0 to=5,0,2 mat_slot=curb
-- chain.crn --
@requires java version>=26.3
struct hook size=2x1
  note_block at=1,0,0 instrument=bell
  raw_block mat=minecraft:chain at=0,0,0

# Eaves, and a shed roof that rises to the left.
$ cairn lower eaves.crn
  eaves.crn:9:3: warning[W_DEFERRED_MEMBER]: this `stair` is not built: the structure's rows are 0 to 5
      9 |   stair kind=stairs side=back y=6
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  struct::lean  dims=4x6x3
    palette:
      [  0] .  minecraft:air
      [  1] #  minecraft:oak_stairs[facing=south,half=top,shape=straight]
      [  2] a  minecraft:oak_stairs[facing=west,half=bottom,shape=outer_left]
      [  3] b  minecraft:spruce_stairs[facing=west,half=bottom,shape=straight]
      [  4] c  minecraft:spruce_stairs[facing=west,half=top,shape=straight]
      [  5] d  minecraft:stone
    y=0
      ....
      ....
      ....
    y=1
      ....
      .dda
      .##.
    y=2
      ...b
      ...b
      ...b
    y=3
      ..b.
      ..b.
      ..b.
    y=4
      .b..
      .b..
      .b..
    y=5
      c...
      c...
      c...
# Bedrock has one block for all cauldrons.
$ for token in 'cauldron[fluid=lava]' 'water_cauldron[level=2]' powder_snow_cauldron; do printf 'theme t\n  slot a -> @%s\nstruct pot size=1x1\n  floor mat_slot=a\n' "$token" > pot.crn; cairn compile pot.crn --edition bedrock > /dev/null; tr '\3\4\6' 346 < pot.mcstructure | tr -cd 'a-z_:346' | grep -o 'minecraft:cauldron.*fill_level.'; done
  minecraft:cauldron6statescauldron_liquid4lava3fill_level6
  minecraft:cauldron6statescauldron_liquidwater3fill_level4
  minecraft:cauldron6statescauldron_liquidpowder_snow3fill_level3
-- eaves.crn --
theme plain
  slot side -> @stone
  slot trim -> @oak_stairs
struct lean size=2x1
  walls mat_slot=side height=1
  roof kind=shed slope_to=left overhang=1
  stair kind=stairs side=front y=1 mat_slot=trim
  stair kind=stairs side=right y=1 facing=in half=bottom shape=outer_left mat_slot=trim
  stair kind=stairs side=back y=6

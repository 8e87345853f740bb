# Why no target can be built, in JSON: floors that are too high or have no place, and scopes that are lost.
$ cairn info floors.crn --format json 2>/dev/null | tr -d ' \n' | sed 's/"//g; s/,\(edition_p\|buildable_t\|intended\|{edition\|{version\|versions\)/\n\1/g'
  {registry_compat:{min:1.21.4,max:latest}
  edition_portability:[{edition:java,portable:4,degraded:0,unsupported:0,degraded_entries:[],unsupported_entries:[]}
  {edition:bedrock,portable:2,degraded:2,unsupported:0,degraded_entries:[{id:minecraft:oak_stairs,states:shape=inner_left,dropped:[{key:shape,value:inner_left}]},{id:minecraft:oak_stairs,states:shape=inner_left,dropped:[{key:shape,value:inner_left}]}],unsupported_entries:[]}]
  buildable_targets:[{edition:java,buildable:[],considered:[1.20.4,1.21,1.21.4],reason:{dropped_scopes:[site::camp::one.way↔two.high]
  versions:[{version:1.20.4,refusal:below_floor,floors:[{declared:version>=1.21.4,line:8,col:3,declared_by:{keyword:def,name:hut}},{declared:javaversion>=1.21.5,line:4,col:3,declared_by:{keyword:theme,name:plain}}]}
  {version:1.21,refusal:below_floor,floors:[{declared:version>=1.21.4,line:8,col:3,declared_by:{keyword:def,name:hut}},{declared:javaversion>=1.21.5,line:4,col:3,declared_by:{keyword:theme,name:plain}}]}
  {version:1.21.4,refusal:below_floor,floors:[{declared:javaversion>=1.21.5,line:4,col:3,declared_by:{keyword:theme,name:plain}}]}]}}
  {edition:bedrock,buildable:[],considered:[1.21.0,1.21.40,1.21.60],reason:{unplaceable_floors:[{declared:version>=1.21.4,line:8,col:3,declared_by:{keyword:def,name:hut}}],dropped_scopes:[site::camp::one.way↔two.high]}}]
  intended_targets:[1.19],semantic_sensitive:[]}
$ cairn info floors.crn --editions bedrock
  floors.crn:2:1: warning[W_INTENDED_TARGET_UNSUPPORTED]: the file is meant for 1.19, but that is no target on Bedrock
      2 | @intended_targets ["1.19"]
        | ^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: the targets are 1.21.0, 1.21.40, 1.21.60
  floors.crn:6:15: warning[W_STATE_LITERAL_UNCHECKED]: the states of `@oak_stairs[shape=inner_left]` are not checked
      6 |   slot rim -> @oak_stairs[shape=inner_left]
        |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: that needs a target: `cairn check --edition java --target latest` does it
  floors.crn:12:3: warning[W_DEFERRED_MEMBER]: this `window` is not built: there is no wall in row 5
     12 |   window id=high side=back y=5 size=1x1
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    note: the wall fills rows 1 to 2; row 0 is the floor's
  floors.crn:16:3: warning[W_DEFERRED_MEMBER]: this `connect` is not built: `two.high` was not cut
     16 |   connect one.way to two.high path=@gravel
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  floors.crn:12:3:   note: that is this member
     12 |   window id=high side=back y=5 size=1x1
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  note: degraded on Bedrock: `minecraft:oak_stairs[shape=inner_left]`, for its `shape`
  note: Bedrock refuses: the floor `version>=1.21.4` at floors.crn:8 names none of its releases
  note: Bedrock refuses: `site::camp::one.way ↔ two.high` was not built, or is nothing but air
  registry compatibility:  1.21.4 .. latest
  edition portability:     Bedrock: portable: 2  degraded: 2  unsupported: 0
  buildable targets:       Bedrock: none (1.21.0, 1.21.40, 1.21.60 all refuse)
  intended targets:        1.19
  semantic-sensitive:      (none)
$ cairn info floors.crn --editions java,
  error: `--editions` takes `java`, `bedrock` or `java,bedrock`
  [2]
# A misspelt block is suggested for every place that has it.
$ sed 's/@stone$/@stne/; /requires/d' floors.crn > typo.crn
$ cairn info typo.crn --editions java --format json 2>/dev/null | grep -c '"suggestion": "minecraft:stone"'
  2
-- floors.crn --
@requires version>=1.20
@intended_targets ["1.19"]
theme plain
  requires java version>=1.21.5
  slot side -> @stone
  slot rim -> @oak_stairs[shape=inner_left]
def hut size=3x3
  requires version>=1.21.4
  floor mat_slot=rim
  walls mat_slot=side height=2
  door id=way side=front at=center
  window id=high side=back y=5 size=1x1
site camp
  place id=one use=hut theme=plain at=origin
  place id=two use=hut theme=plain east_of=one
  connect one.way to two.high path=@gravel

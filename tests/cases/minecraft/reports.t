$ cairn materials camp.crn
$ cairn materials camp.crn --only one --edition bedrock --format csv
$ cairn materials camp.crn --only camp_walkway_one_way__no_way --format json
$ cairn materials camp.crn --only cmap
$ cairn info mixed.crn
$ cairn info mixed.crn --editions bedrock --format json 2>/dev/null | tr -d ' \n' | grep -o '"unsupported_entries.*"buildable":..'
$ cairn check mixed.crn --edition bedrock --target 1.21.60
$ cairn compile mixed.crn --edition java --target 1.21 2>&1 | tail -2
$ cairn check old.crn --edition bedrock --target 1.21.0
$ cairn check old.crn --edition bedrock --target 1.21.40 --format json 2>/dev/null | tr -d ' \n' | grep -o '"data".*'
$ cairn lower old.crn
$ cairn render camp.crn -o camp.png --scale 12
$ cairn render camp.crn -o camp.crn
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
  slot deck -> @furnace[lit=true]
  slot side -> @light
struct pad size=2x2
  floor mat_slot=deck
  walls mat_slot=side height=1
-- old.crn --
theme old:
  slot deck -> @stonebrick
struct pad size=2x1
  floor mat_slot=deck

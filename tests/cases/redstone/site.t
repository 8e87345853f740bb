# A place sinks by its circuit's rows, so its neighbours and its walkway stay level with its floor.
$ cairn lower yard.crn --edition java --format json | python3 -c 'import json,sys; j=json.load(sys.stdin); [print(k, v["origin"]) for k, v in {**j["placements"], **j["walkways"]}.items()]'
  site::yard::west [0, -4, 0]
  site::yard::shed [12, 0, 0]
  site::yard::east [24, -4, 0]
  walkway::yard::west.way__shed.way [4, 0, 9]
$ cairn lower yard.crn | grep dims
  site::yard::west  dims=9x4x9
  site::yard::shed  dims=9x4x9
  site::yard::east  dims=9x4x9
  walkway::yard::west.way__shed.way  dims=13x1x1
$ cairn pack yard.crn --edition java -o yard.zip >/dev/null && python3 -c 'import zipfile; print(zipfile.ZipFile("yard.zip").read("data/cairn/function/yard.mcfunction").decode(), end="")'
  place template cairn:yard_0_0 ~1 ~-5 ~1

# A name means that sensor in every place, unless a place is given.
$ cairn run yard.crn --set sig.pull=on --set east:pull=off
  site::yard::west
    set sig.pull=on
      tick 3: door way (sig.pull): on
    set east:pull=off
    at rest
      door way (sig.pull): on
  site::yard::east
    set sig.pull=on
      tick 3: door way (sig.pull): on
    set east:pull=off
      tick 3: door way (sig.pull): off
    at rest
      door way (sig.pull): off
$ cairn run yard.crn --set pul=on
  error: `--set pul=on` names no sensor of a circuit that is laid here
    did you mean `pull`?
  [2]
$ cairn run yard.crn --set shed:pull=on
  error: `--set shed:pull=on` names no sensor of a circuit that is laid here
  [2]
$ cairn run yard.crn --set pull
  error: `--set` takes `NAME=on` or `NAME=off`, and this is `pull`
  [2]
$ cairn run yard.crn --only shed
  note: no circuit is laid here; `--only NAME` picks another struct or site
$ cairn render yard.crn --only shed --circuit -o shed.png
  error: there is nothing to draw: no circuit is laid in `shed`
  [1]
$ cairn run yard.crn --only west --set pull=on --format json | python3 -c 'import json,sys; c=json.load(sys.stdin)["circuits"][0]; [print(json.dumps(x)) for x in [c["lift"], *c["sensors"], c["signals"], *c["events"], *(b for b in c["blocks"] if b["at"][1] > 4)]]'
  4
  {"signal": "sig.pull", "kind": "lever", "at": [4, 5, 1], "on": true}
  {"sig.pull": true}
  {"signal": "sig.pull", "kind": "door", "at": [4, 5, 8], "on": true, "step": 1, "tick": 3}
  {"at": [4, 5, 8], "id": "minecraft:oak_door", "properties": {"facing": "north", "half": "lower", "hinge": "left", "open": "true", "powered": "true"}}
  {"at": [4, 6, 8], "id": "minecraft:oak_door", "properties": {"facing": "north", "half": "upper", "hinge": "left", "open": "true", "powered": "true"}}
  {"at": [4, 5, 1], "id": "minecraft:lever", "properties": {"face": "wall", "facing": "south", "powered": "true"}}

# The picture changes with the sensors, and with --circuit.
$ for how in "" "--set pull=on" "--circuit" "--circuit --set pull=on"; do cairn render yard.crn --only west $how -o a.png >/dev/null; cksum <a.png; done | sort -u | wc -l | tr -d ' '
  4

# A wing keeps its circuit under the shared wall, but two circuits cannot overlap.
$ cairn run wing.crn --set pull=on
  site::house::wing
    set pull=on
      tick 3: door way (sig.pull): on
    at rest
      door way (sig.pull): on
$ sed 's/use=shed/use=gate/' wing.crn >two.crn; cairn check two.crn
  two.crn:4:3: error[E_PLACEMENT_OVERLAP]: the circuits under `wing` and `main` would run into each other
      4 |   place id=wing use=gate theme=plain east_of=main wing=true
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  two.crn:3:3:   note: put all their logic in one of the two, or move them apart
      3 |   place id=main use=gate theme=plain at=origin
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  [1]

# Here the levers' own dust would meet across the boundary.
$ cairn check row.crn
  row.crn:13:3: error[E_PLACEMENT_OVERLAP]: the circuits under `two` and `one` would run into each other
     13 |   place id=two use=booth theme=plain east_of=one gap=0
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  row.crn:12:3:   note: leave a block between them, as with `gap=1`
     12 |   place id=one use=booth theme=plain at=origin
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  [1]
$ sed 's/gap=0/gap=1/' row.crn >apart.crn; cairn check apart.crn
-- row.crn --
@import "parts.crn"
def booth size=7x7
  floor mat_slot=rock
  walls mat_slot=rock height=3
  roof kind=flat overhang=1 mat_slot=rock
  lever at=left.outside offset=3 y=0 -> sig.west
  lever at=right.outside offset=3 y=0 -> sig.east
  logic sig.open = sig.west or sig.east
  door side=front at=center opened_by=sig.open
  circuit region=r void=5
site row
  place id=one use=booth theme=plain at=origin
  place id=two use=booth theme=plain east_of=one gap=0
-- parts.crn --
theme plain
  slot rock -> @stone_bricks

def gate size=9x9
  floor mat_slot=rock
  walls mat_slot=rock height=3
  lever at=inside.back offset=4 y=1 -> sig.pull
  door id=way side=front at=center opened_by=sig.pull
  circuit region=r void=4

def shed size=9x9
  floor mat_slot=rock
  walls mat_slot=rock height=3
  door id=way side=front at=center
-- yard.crn --
@import "parts.crn"
site yard
  place id=west use=gate theme=plain at=origin
  place id=shed use=shed theme=plain east_of=west gap=3
  place id=east use=gate theme=plain east_of=shed gap=3 facing=west
  connect west.way to shed.way path=@gravel
-- wing.crn --
@import "parts.crn"
site house
  place id=main use=shed theme=plain at=origin
  place id=wing use=gate theme=plain east_of=main wing=true

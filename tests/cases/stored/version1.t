# What users stored with a release opens in every later one. The files in tests/stored/ are never made again.
$ cp "$ROOT"/tests/stored/1/* . && chmod u+w *
$ printf 'load dusk\nexpect lamp.oil == 8.5\nexpect keeper.load == 300\ntick 6\nexpect lamp gone\n' > on.scenario
$ codexc test world.cxb on.scenario --saves saves.db
  ok on.scenario
  1 passed, 0 failed, 3 expectations
$ codexc test world.yaml on.scenario --saves saves.db
  ok on.scenario
  1 passed, 0 failed, 3 expectations
$ codexc play story.cxb --load story.save --choose 0 --format json
  {"op":"CHOICE","options":[{"label":"Light it"},{"label":"Wait"}],"chosen":0}
  {"op":"TEXT_APPEND","text":"{\"nights\":[1,\"二\",2.5]}","who":"keeper"}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished"}
$ codexc play story.ksc --load story.save --choose 1 --format json
  {"op":"CHOICE","options":[{"label":"Light it"},{"label":"Wait"}],"chosen":1}
  {"op":"TEXT_APPEND","text":"{\"nights\":[1,\"二\"]}","who":"keeper"}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished"}
$ cairn compile hut.crn --edition java --target 1.21.4 --out out
  W_PREVIOUSLY_VERIFIED_TARGET: verified for 1.21/DataVersion 3953, now 1.21.4/4189.
  wrote out/hut.nbt
  wrote hut.crn.lock

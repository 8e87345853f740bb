# Images and snapshots of version 2, with a translation, and a scene that waits at a choice. These too are never made
# again.
$ cp -r "$ROOT"/tests/stored/2/* . && chmod -R u+w .
$ printf 'load market\nchoose 0\nexpect cook.coins == 1\n' > on.scenario
$ codexc test built/world.cxb on.scenario --saves saves.db
  ok on.scenario
  1 passed, 0 failed, 1 expectations
$ codexc test game on.scenario --saves saves.db
  ok on.scenario
  1 passed, 0 failed, 1 expectations
$ codexc play story.cxb --load story.save --lang ja --choose 0 --format json
  {"op":"CHOICE","options":[{"label":"灯す"},{"label":"Wait"}],"chosen":0}
  {"op":"TEXT_APPEND","text":"{\"nights\":[1,\"二\",2.5]}","who":"keeper"}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished"}
$ codexc play story.ksc --load story.save --choose 1 --format json
  {"op":"CHOICE","options":[{"label":"Light it"},{"label":"Wait"}],"chosen":1}
  {"op":"TEXT_APPEND","text":"{\"nights\":[1,\"二\"]}","who":"keeper"}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished"}

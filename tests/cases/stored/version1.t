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
# A save of version 1 has today's words after an edit, though it holds the first half of the line as it was.
$ cp "$ROOT"/tests/stored/1-calls/* . && chmod u+w *
$ codexc play order.ksc --load order.save --choose 1 | grep coming
  2 and ale coming up.
$ sed -i '1i extra = 1' order.ksc; sed -i 's/} and {/} plus {/' order.ksc; codexc play order.ksc --load order.save --choose 1 | grep coming
  2 plus ale coming up.
# It is never taken for a twin of its choice.
$ codexc play twins.ks --load twins.save --choose 0 | grep It
  It purrs.
$ (tail -6 twins.ks; head -6 twins.ks | sed 's/cat/dog/') > new.ks; mv new.ks twins.ks; codexc play twins.ks --load twins.save
  error: cannot load `twins.save`: its place is gone: the statement that was on line 2 has been changed or removed
  [1]

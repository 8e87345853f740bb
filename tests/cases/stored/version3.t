# A story's snapshot of version 3, made inside a call. It is never made again.
$ cp -r "$ROOT"/tests/stored/3/* . && chmod -R u+w .
$ codexc play story.ksc --load story.save --choose 0 --format json
  {"op":"CHOICE","options":[{"label":"Skip"},{"label":"Watch"}],"chosen":0}
  {"op":"TEXT_APPEND","text":"Thanks."}
  {"op":"WAIT_CLICK"}
  {"op":"END","reason":"finished"}

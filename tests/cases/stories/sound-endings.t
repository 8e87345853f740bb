# A sound in any format that a browser plays is offered for a sound, and never for a picture.
$ codexc check Game 2>&1 | grep 'warning\[W_UNKNOWN_ASSET\|did you mean'
  Game/scenario/1.ks:1:5: warning[W_UNKNOWN_ASSET]: `assets.json` does not list the picture `tid`
  Game/scenario/1.ks:2:6: warning[W_UNKNOWN_ASSET]: `assets.json` does not list the sound `tid`
    note: did you mean `tide`?
-- Game/assets.json --
{"pier": "pier.png", "bell": "bell.ogg", "tide": "tide.m4a"}
-- Game/scenario/1.ks --
@bg tid
@bgm tid

# Inline tags, speakers, and the order of branches.
$ python3 show.py shapes.ks
  shapes.ks:2:9: warning[W_LOOKS_LIKE_TEXT]: the start of `@rain` is read as the tag `@r`, and is not shown
      2 | One@lTwo@rain
        |         ^^^^^
    note: an at sign that is only text is written `＠`
  0 TEXT_APPEND {"text": "One", "who": "Maren"}
  1 WAIT_CLICK {}
  2 TEXT_APPEND {"text": "Two", "who": "Maren"}
  3 TEXT_NL {}
  4 TEXT_APPEND {"text": "ain", "who": "Maren"}
  5 VAR_SET {"name": "oil", "value": 2}
  6 JUMP_IF {"condition": "oil > 1", "pc": 11}
  7 JUMP_IF {"condition": "oil", "pc": 9}
  8 JUMP {"pc": 10}
  9 TEXT_APPEND {"text": "残りわずか。", "who": "ナギ"}
  10 JUMP {"pc": 12}
  11 TEXT_APPEND {"text": "Nobody speaks."}
  12 CHOICE {"options": [{"label": "a", "jump": 13}, {"label": "b", "jump": 15}]}
  13 TEXT_APPEND {"text": "Inside.", "who": "Nagi"}
  14 JUMP {"pc": 16}
  15 JUMP {"pc": 9}
  16 TEXT_APPEND {"text": "Maren again.", "who": "Maren"}
  17 PAGE {}
  {"id": "shapes", "labels": {"low": 9, "end": 17}}
# Every way of giving an argument.
$ python3 show.py tags.ks 2>&1 | grep '^[0-9{]'
  0 BG_SET {"id": "quay", "fadeMs": 200, "effect": "slide_left"}
  1 OVERLAY_HIDE {"fadeMs": 5}
  2 SHAKE {"durationMs": 3, "intensity": 9}
  3 CAMERA_SET {"reset": true, "zoom": 0.5}
  4 TEXT_SPRITE_SET {"bold": true, "id": "t", "text": "a \"b\"\nc"}
  5 EFFECT_PLAY {"id": "spark"}
  6 SLASH_EMIT {"color": 16772608}
  7 SCREEN_FILTER {"filter": "rain", "intensity": 0.5, "options": {"tiling": true, "drops": "many"}}
  8 FILTER_MIX {"layers": [{"filter": "sepia", "intensity": 1}, {"filter": "rain"}]}
  9 TIMELINE_PLAY {"timelineId": "opening"}
  10 LIVE2D_SET {"y": 1, "modelId": "m", "modelPath": "", "motionGroup": "Idle", "motionIndex": 0, "x": 640, "scale": 0.13}
  11 WAIT_MS {"ms": 3}
  {"id": "tags", "labels": {}}
# A work, also from inside its folder.
$ python3 show.py tale
  0 CALL {"pc": 4}
  1 BATTLE_START {"troopId": "gulls", "onWin": "01__top", "onLose": ""}
  2 JUMP {"pc": 3}
  3 RETURN {}
  4 RETURN {}
  5 PAGE {}
  {"id": "tale", "title": "岬", "labels": {"01": 0, "01__top": 2, "sub_b": 3, "sub_b__top": 4}}
$ cd tale && ks2op . | head -3
  {
    "id": "tale",
    "title": "岬",
# A page's name may be stored decomposed, as macOS does.
$ mkdir -p mac/scenario; echo '@jump 2_が.ks' > mac/scenario/1.ks; : > mac/scenario/2_$'\xe3\x81\x8b\xe3\x82\x99'.ks; python3 show.py mac
  0 JUMP {"pc": 1}
  1 PAGE {}
  {"id": "mac", "title": "1", "labels": {"1": 0, "2": 1}}
# Some systems save the ending in capitals.
$ mkdir -p dos/scenario; echo '@jump B.KS' > dos/scenario/A.KS; : > dos/scenario/B.KS; python3 show.py dos | sed -n 1p
  0 JUMP {"pc": 1}
# An empty script has no final PAGE.
$ : > empty.ks; ks2op empty.ks
  {
    "id": "empty",
    "ops": [],
    "labels": {}
  }
# A byte order mark and other line ends change nothing.
$ mkdir saved; { printf '\xef\xbb\xbf'; sed 's/$/\r/' shapes.ks; } > saved/shapes.ks; cmp <(ks2op shapes.ks 2>/dev/null) <(ks2op saved/shapes.ks 2>/dev/null)
# Messages.
$ codexc check wrong.ks
  wrong.ks:1:2: error[E_UNKNOWN_COMMAND]: there is no tag `@bgn`
      1 | @bgn storm
        |  ^^^
    note: did you mean `bg`?
    note: did you mean `bgm`?
  wrong.ks:2:7: error[E_BAD_ARGUMENT]: the `sec` of `@wait` must be a number, not `２`
      2 | @wait ２
        |       ^^
    note: numbers are written with half-width digits
    note: the tag is `@wait (sec=)num`
  wrong.ks:3:19: warning[W_IGNORED_TEXT]: `opacty=1` has no effect: `@sprite` has no place for it
      3 | @sprite gull bird opacty=1
        |                   ^^^^^^^^
    note: did you mean `opacity`?
  wrong.ks:4:1: warning[W_LOOKS_LIKE_CODE]: this line looks like code, but is shown as text
      4 | ＠bg quay
        | ^^^^^^^^^
    note: a tag or a speaker starts with a half-width `@` or `#`
  wrong.ks:5:7: error[E_UNKNOWN_LABEL]: there is no label `dwan`
      5 | @jump dwan
        |       ^^^^
    note: did you mean `dawn`?
  wrong.ks:6:2:   note: `dawn` is declared here, and nothing uses it by that spelling
      6 | *dawn
        |  ^^^^
  3 errors, 2 warnings
  [1]
-- show.py --
import json, subprocess, sys
story = json.loads(subprocess.check_output(["ks2op", sys.argv[1]]))
for pc, op in enumerate(story.pop("ops")):
    print(pc, op.pop("op"), json.dumps(op, ensure_ascii=False))
print(json.dumps(story, ensure_ascii=False))
-- shapes.ks --
#Maren
One@lTwo@rain
oil = 2
if (oil > 1) {
    Nobody speaks.
} else if (oil) {
    *low
    ナギ　：残りわずか。
}
choice {
    "a" {
        #Nagi
        Inside.
    }
    "b" {
        @jump low
    }
}
Maren again.
*end
-- tags.ks --
@bg quay fade 100 slide_left=200 zoom 2
@overlay_hide fade=5
@shake duration=3 9
@camera reset zoom=.5
@text t "a \"b\"\nc" bold=1
@effect 'spark' wait=0
@slash color=0xFFee00
@filter rain=0.5 tiling drops=3 drops=many
@filter_mix sepia 1 rain
@timeline_play id opening
@live2d m y=1.9
@wait .0025
-- tale/scenario/01_岬.ks --
@call sub/b.ks top
@battle gulls onWin=top
*top
@jump /sub/b.ks
-- tale/scenario/sub/b.ks --
@return
*top
@return
-- wrong.ks --
@bgn storm
@wait ２
@sprite gull bird opacty=1
＠bg quay
@jump dwan
*dawn

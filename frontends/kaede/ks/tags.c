#include "frontends/kaede/ks/tags.h"

/* clang-format off */
#define NEEDS(...) PLACED(BY_POSITION | TAG_REQUIRED, __VA_ARGS__, )
#define MAY(...) PLACED(BY_POSITION, __VA_ARGS__, )
#define KEY(...) PLACED(BY_KEY, __VA_ARGS__, )
#define EITHER(...) PLACED(BY_POSITION | BY_KEY, __VA_ARGS__, )
#define NEEDS_EITHER(...) PLACED(BY_POSITION | BY_KEY | TAG_REQUIRED, __VA_ARGS__, )
#define PAIR(...) PLACED(BY_PAIR, __VA_ARGS__, )
#define PLACED(where, word, how, ...) {.name = (word), .place = (where), .reading = TAG_READ_##how, __VA_ARGS__}

#define AS(word) .field = (word)
#define OR_NUMBER(value) .fallback = {.type = TYPE_NUMBER, .number = (value)}
#define OR_TEXT(value) .fallback = {.type = TYPE_STRING, .text = {value, sizeof(value) - 1}}
#define ONE_OF(...) .choices = (const char *const[]){__VA_ARGS__, NULL}
#define LIST_OF(...) (const TagParameter[]){__VA_ARGS__, {0}}

#define WORD(word) NEEDS(word, STRING)
#define POS NEEDS("pos", POSITION)
#define XY KEY("x", NUM), KEY("y", NUM)
#define OPACITY KEY("opacity", NUM)
#define FADE KEY("fade", INT, AS("fadeMs"))
#define TIME KEY("time", INT, AS("durationMs"))
#define DURATION EITHER("duration", INT, AS("durationMs"))
#define BLEND KEY("blend", STRING, AS("blendMode"))
#define FADES(how) PAIR("fade", how, AS("fadeMs")), PAIR("slide_left", how, AS("fadeMs")), \
                   PAIR("slide_right", how, AS("fadeMs"))
#define PLACEMENT PAIR("x", NUM), PAIR("y", NUM), PAIR("s", NUM)

static const TagParameter none[] = {{0}};
const TagParameter ks_usual_pairs[] = {FADES(INT), PAIR("vol", INT), PLACEMENT, {0}};
static const TagParameter filter[] = {WORD("filter"), MAY("intensity", NUM), {0}};
static const TagParameter label[] = {NEEDS_EITHER("target", LABEL), {0}};
static const TagParameter duration[] = {DURATION, {0}};
static const TagParameter item[] = {WORD("id"), NEEDS("amount", INT), {0}};

/* An op that a KSC command gives too, and one that only a tag does. */
#define SHARED(id) &script_ops[SCRIPT_##id]
#define OWN(id, text) &(const ScriptOp){.name = #id, .meaning = (text)}

#define ROW(word, its_op, list, pair_list) .name = (word), .op = (its_op), .parameters = (list), .pairs = (pair_list)
#define BARE(word, its_op) ROW(word, (its_op), none, none)
#define TAG(word, its_op, ...) ROW(word, (its_op), LIST_OF(__VA_ARGS__), none)
#define PAIRED(word, its_op, ...) ROW(word, (its_op), LIST_OF(__VA_ARGS__), ks_usual_pairs)

const Tag ks_tags[] = {
    {BARE("l", SHARED(WAIT_CLICK))},
    {BARE("p", OWN(PAGE, "waits for a click, then clears the text"))},
    {BARE("r", OWN(TEXT_NL, "breaks the line"))},
    {TAG("wait", SHARED(WAIT_MS), NEEDS_EITHER("sec", SECONDS, AS("ms"))), .remark = "it is given in seconds"},
    {ROW("jump", SHARED(JUMP), label, none), .traits = TAG_TO_PAGE, .remark = "a page will do too"},
    {ROW("call", SHARED(CALL), label, none), .traits = TAG_TO_PAGE, .remark = "a page will do too"},
    {BARE("return", SHARED(RETURN)), .remark = "with none, ends the story"},
    {TAG("battle", SHARED(BATTLE_START), WORD("troopId"), KEY("onWin", LABEL), KEY("onLose", LABEL))},

    {ROW("bg", SHARED(BG_SET), LIST_OF(WORD("id")),
         LIST_OF(FADES(EFFECT), PLACEMENT)), .traits = TAG_CHECKS_FADE | TAG_CLEARS_BARE,
     .remark = "with no words, removes it (`BG_CLEAR`)"},
    {PAIRED("ch", SHARED(CH_SET), WORD("name"), WORD("pose"), POS), .traits = TAG_CHECKS_FADE},
    {PAIRED("ch_hide", SHARED(CH_HIDE), WORD("name")), .traits = TAG_CHECKS_FADE},
    {ROW("ch_clear", SHARED(CH_CLEAR), none, ks_usual_pairs), .traits = TAG_CHECKS_FADE},
    {TAG("ch_move", SHARED(CH_MOVE),
         WORD("name"), POS, EITHER("time", INT, AS("durationMs"), OR_NUMBER(CH_MOVE_MILLISECONDS)))},
    {TAG("ch_anim", SHARED(CH_ANIM), WORD("name"), WORD("src"), POS)},
    {PAIRED("ch_expr", OWN(CH_EXPR, "changes only a character's face"), WORD("name"), WORD("expression"))},
    {TAG("ch_lip", OWN(CH_LIP, "sets lip sync to `auto`, `off` or `voice`"),
         WORD("name"), WORD("mode"), MAY("audioUrl", STRING))},
    {TAG("ch_motion", OWN(CH_MOTION, "plays a character's motion"), WORD("name"), WORD("motion"), MAY("index", INT))},
    {TAG("ch_param", OWN(CH_PARAM, "sets one parameter of a character's model"),
         WORD("name"), WORD("param"), NEEDS("value", NUM), MAY("durationMs", INT))},
    {TAG("ch_state", OWN(CH_STATE, "changes one part of a layered character"),
         WORD("name"), WORD("layer"), WORD("state"))},

    {PAIRED("bgm", SHARED(BGM_PLAY), WORD("id")), .traits = TAG_CHECKS_FADE | TAG_CHECKS_VOLUME},
    {ROW("bgm_stop", SHARED(BGM_STOP), none, ks_usual_pairs), .traits = TAG_CHECKS_FADE},
    {PAIRED("se", SHARED(SE_PLAY), WORD("id")), .traits = TAG_CHECKS_VOLUME},
    {BARE("se_stop", OWN(SE_STOP, "stops the sound effects"))},
    {TAG("voice", SHARED(VOICE_PLAY), WORD("id"))},
    {BARE("wait_voice_end", SHARED(WAIT_VOICE_END))},

    {TAG("text_clear", OWN(TEXT_CLEAR, "clears the text without waiting"),
         EITHER("target", STRING, OR_TEXT("all"), ONE_OF("all", "current")))},
    {ROW("text_style", OWN(TEXT_STYLE, "colours the window; with no words, resets it"), none,
         LIST_OF(PAIR("bgColor", STRING), PAIR("color", STRING, AS("bgColor")), PAIR("nameColor", STRING)))},
    {TAG("text", OWN(TEXT_SPRITE_SET, "shows text outside the window"),
         WORD("id"), {.name = "text", .place = BY_REST}, XY,
         KEY("size", INT), KEY("color", STRING), KEY("bold", BOOL), KEY("layer", STRING), FADE),
     .traits = TAG_SHOWS_TEXT},
    {TAG("scroll_text", OWN(SCROLL_TEXT, "rolls credits"),
         {.name = "text", .place = BY_REST | TAG_REQUIRED}, KEY("speed", NUM)),
     .traits = TAG_SHOWS_TEXT},

    {PAIRED("overlay", SHARED(OVERLAY_SET), WORD("id"))},
    {PAIRED("overlay_hide", SHARED(OVERLAY_HIDE), MAY("id", STRING)), .traits = TAG_ID_IS_PLAIN},
    {TAG("sprite", OWN(SPRITE_SET, "shows an image under a name"),
         WORD("id"), WORD("storage"), KEY("layer", STRING), XY, OPACITY, FADE)},
    {TAG("sprite_move", OWN(SPRITE_MOVE, "moves a sprite"), WORD("id"), XY, OPACITY, KEY("scale", NUM), TIME)},
    {TAG("sprite_hide", OWN(SPRITE_HIDE, "hides a sprite"), WORD("id"), FADE)},
    {TAG("sprite_clear", OWN(SPRITE_CLEAR, "hides every sprite, or those of a layer"), KEY("layer", STRING), FADE)},
    {TAG("layer", OWN(LAYER_SET, "shows, hides or dims a layer"),
         NEEDS_EITHER("name", STRING, ONE_OF("background", "character", "overlay", "bg", "ch")), KEY("visible", BOOL), OPACITY)},
    {TAG("transition", OWN(TRANSITION, "starts a cross-fade"), KEY("target", STRING), KEY("type", STRING), TIME)},
    {TAG("wait_transition", OWN(WAIT_TRANSITION, "waits until the cross-fade ends"), KEY("target", STRING))},
    {TAG("mask", OWN(MASK_SET, "draws a curtain over the screen"), KEY("color", STRING), OPACITY, TIME)},
    {TAG("mask_clear", OWN(MASK_CLEAR, "lifts the curtain"), TIME)},

    {ROW("flash", SHARED(FLASH), duration, none)},
    {ROW("fade_black", SHARED(FADE_BLACK), duration, none)},
    {ROW("fade_white", SHARED(FADE_WHITE), duration, none)},
    {ROW("black_in", SHARED(BLACK_IN), duration, none)},
    {ROW("white_in", SHARED(WHITE_IN), duration, none)},
    {TAG("shake", SHARED(SHAKE), EITHER("intensity", INT), DURATION)},
    {TAG("camera", OWN(CAMERA_SET, "moves the camera, without waiting"), XY, KEY("zoom", NUM), KEY("pivotX", NUM),
         KEY("pivotY", NUM), KEY("time", INT), KEY("easing", STRING), KEY("shake", NUM),
         {.name = "reset", .place = BY_NAME})},
    {BARE("wait_camera", OWN(WAIT_CAMERA, "waits until the camera stops"))},
    {ROW("filter", SHARED(SCREEN_FILTER), filter, none), .traits = TAG_FILTER},
    {ROW("screenFilter", SHARED(SCREEN_FILTER), filter, none), .traits = TAG_FILTER},
    {BARE("filter_clear", SHARED(SCREEN_FILTER_CLEAR))},
    {BARE("screenFilterClear", SHARED(SCREEN_FILTER_CLEAR))},
    {TAG("filter_mix", OWN(FILTER_MIX, "stacks several filters"), KEY("target", STRING, ONE_OF("scene", "bg", "ch"))),
     .traits = TAG_LAYERS},
    {TAG("color_adjust", OWN(COLOR_ADJUST, "corrects the colours"), KEY("brightness", NUM, OR_NUMBER(0)),
         KEY("contrast", NUM, OR_NUMBER(0)), KEY("saturation", NUM, OR_NUMBER(0)),
         KEY("temperature", NUM, OR_NUMBER(0)), KEY("target", STRING))},
    {TAG("particle", OWN(PARTICLE_EMIT, "starts particles"), WORD("preset"), XY, KEY("s", NUM), KEY("range", NUM),
         KEY("duration", INT), KEY("intensity", NUM), BLEND)},
    {TAG("particle_stop", OWN(PARTICLE_STOP, "stops one kind of particles, or all"), MAY("preset", STRING))},
    {TAG("effect", OWN(EFFECT_PLAY, "plays an effect file"), NEEDS_EITHER("id", STRING), KEY("wait", TRUE),
         KEY("scale", NUM), KEY("intensity", NUM), XY), .traits = TAG_UNQUOTES},
    {TAG("slash", OWN(SLASH_EMIT, "draws the trail of a sword"), XY, KEY("angle", NUM), KEY("length", NUM),
         KEY("duration", INT), KEY("color", COLOUR), BLEND, KEY("width", NUM))},
    {TAG("timeline_play", SHARED(TIMELINE_PLAY), NEEDS_EITHER("id", STRING, AS("timelineId"))),
     .traits = TAG_NAMES_ID},

    {TAG("ui_show", OWN(UI_SHOW, "opens a menu screen; with `wait`, the host may go on at any label"),
         WORD("screenId"), KEY("wait", BOOL)), .traits = TAG_ANY_LABEL},
    {BARE("ui_hide", OWN(UI_HIDE, "closes the menu screen"))},
    {TAG("layout_set", OWN(LAYOUT_SET, "changes the layout"), WORD("name"))},
    {TAG("call_template", OWN(CALL_TEMPLATE, "runs a scene that the host owns"), WORD("templateId"))},

    {ROW("item_add", OWN(ITEM_ADD, "gives items"), item, none)},
    {ROW("item_remove", OWN(ITEM_REMOVE, "takes items away"), item, none)},
    {PAIRED("map_load", OWN(MAP_LOAD, "enters a map"),
         WORD("id"), MAY("x", INT), MAY("y", INT), MAY("direction", STRING))},
    {BARE("map_exit", OWN(MAP_EXIT, "leaves the map"))},
    {TAG("player_move", OWN(PLAYER_MOVE, "walks the player"), WORD("direction"), NEEDS("steps", INT))},
    {TAG("event_move", OWN(EVENT_MOVE, "moves an event on the map"),
         WORD("eventId"), NEEDS("x", INT), NEEDS("y", INT), MAY("durationMs", INT))},

    {ROW("live2d", OWN(LIVE2D_SET, "shows a Live2D model"),
         LIST_OF(WORD("modelId"), EITHER("path", STRING, AS("modelPath"), OR_TEXT("")),
                 EITHER("motion", STRING, AS("motionGroup"), OR_TEXT("Idle")),
                 EITHER("index", INT, AS("motionIndex"), OR_NUMBER(0)), EITHER("x", INT, OR_NUMBER(640)),
                 EITHER("y", INT, OR_NUMBER(360)), EITHER("scale", NUM, OR_NUMBER(0.13))),
         LIST_OF(PAIR("fade", INT, AS("fadeMs"))))},
    {PAIRED("live2d_hide", OWN(LIVE2D_HIDE, "hides a Live2D model"), WORD("modelId"))},
    {TAG("live2d_motion", OWN(LIVE2D_MOTION, "plays a Live2D model's motion"),
         WORD("modelId"), WORD("motionGroup"), EITHER("index", INT, AS("motionIndex"), OR_NUMBER(0)))},
    {TAG("live2d_expression", OWN(LIVE2D_EXPRESSION, "changes a Live2D model's face"),
         WORD("modelId"), WORD("expression"))},
    {TAG("sceneMode", OWN(SCENE_MODE, "switches between flat and 3D scenes"),
         NEEDS("mode", STRING, ONE_OF("2d", "vrm")))},
    {ROW("vrmShow", OWN(VRM_SHOW, "shows a 3D model"), LIST_OF(WORD("id")),
         LIST_OF(FADES(INT), PLACEMENT, PAIR("pos", POSITION), PAIR("rotY", NUM)))},
    {ROW("vrmHide", OWN(VRM_HIDE, "hides the 3D model"), none, LIST_OF(FADES(INT)))},
    {TAG("vrmExpression", OWN(VRM_EXPRESSION, "changes the 3D model's face"), WORD("name"))},
    {TAG("vrmPose", OWN(VRM_POSE, "poses the 3D model"), NEEDS("preset", STRING, ONE_OF("aPose", "idle")))},
};
/* clang-format on */

const uint32_t ks_tag_count = COUNT_OF(ks_tags);

const Tag *ks_tag_find(Str name) {
    for (size_t i = 0; name.length && i < COUNT_OF(ks_tags); i++)
        if (ks_tags[i].name[0] == name.data[0] && str_is(name, ks_tags[i].name))
            return &ks_tags[i];
    return NULL;
}

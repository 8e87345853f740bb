#include "frontends/kaede/ks/tags.h"

/* clang-format off */
#define NEEDS(...) PLACED(BY_POSITION | REQUIRED, __VA_ARGS__, )
#define MAY(...) PLACED(BY_POSITION, __VA_ARGS__, )
#define KEY(...) PLACED(BY_KEY, __VA_ARGS__, )
#define EITHER(...) PLACED(BY_POSITION | BY_KEY, __VA_ARGS__, )
#define NEEDS_EITHER(...) PLACED(BY_POSITION | BY_KEY | REQUIRED, __VA_ARGS__, )
#define PAIR(...) PLACED(BY_PAIR, __VA_ARGS__, )
#define PLACED(where, word, how, ...) {.name = (word), .place = (where), .reading = READ_##how, __VA_ARGS__}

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

#define ROW(word, op_name, text, list, pair_list) \
    .name = (word), .op = (op_name), .meaning = (text), .parameters = (list), .pairs = (pair_list)
#define BARE(word, op_name, text) ROW(word, op_name, text, none, none)
#define TAG(word, op_name, text, ...) ROW(word, op_name, text, LIST_OF(__VA_ARGS__), none)
#define PAIRED(word, op_name, text, ...) ROW(word, op_name, text, LIST_OF(__VA_ARGS__), ks_usual_pairs)

const Tag ks_tags[] = {
    {BARE("l", "WAIT_CLICK", "waits for a click")},
    {BARE("p", "PAGE", "waits for a click, then clears the text")},
    {BARE("r", "TEXT_NL", "breaks the line")},
    {TAG("wait", "WAIT_MS", "waits for a number of seconds", NEEDS_EITHER("sec", SECONDS, AS("ms")))},
    {ROW("jump", "JUMP", "goes to a label, or to a page", label, none), .traits = TAG_TO_PAGE, .flow = COMMAND_JUMP},
    {ROW("call", "CALL", "goes to a label or a page, until `@return`", label, none), .traits = TAG_TO_PAGE, .flow = COMMAND_CALL},
    {BARE("return", "RETURN", "goes back to the latest `@call`; with none, ends the story"), .flow = COMMAND_RETURN},
    {TAG("battle", "BATTLE_START", "fights, then goes to the label for the result",
         WORD("troopId"), KEY("onWin", LABEL), KEY("onLose", LABEL)), .flow = COMMAND_BATTLE},

    {ROW("bg", "BG_SET", "shows a background; with no words, removes it (`BG_CLEAR`)", LIST_OF(WORD("id")),
         LIST_OF(FADES(EFFECT), PLACEMENT)), .traits = TAG_CHECKS_FADE | TAG_CLEARS_BARE},
    {PAIRED("ch", "CH_SET", "shows or replaces a character", WORD("name"), WORD("pose"), POS), .traits = TAG_CHECKS_FADE},
    {PAIRED("ch_hide", "CH_HIDE", "hides a character", WORD("name")), .traits = TAG_CHECKS_FADE},
    {ROW("ch_clear", "CH_CLEAR", "hides every character", none, ks_usual_pairs), .traits = TAG_CHECKS_FADE},
    {TAG("ch_move", "CH_MOVE", "moves a character",
         WORD("name"), POS, EITHER("time", INT, AS("durationMs"), OR_NUMBER(500)))},
    {TAG("ch_anim", "CH_ANIM", "shows a character as a looping sprite", WORD("name"), WORD("src"), POS)},
    {PAIRED("ch_expr", "CH_EXPR", "changes only a character's face", WORD("name"), WORD("expression"))},
    {TAG("ch_lip", "CH_LIP", "sets lip sync to `auto`, `off` or `voice`",
         WORD("name"), WORD("mode"), MAY("audioUrl", STRING))},
    {TAG("ch_motion", "CH_MOTION", "plays a character's motion", WORD("name"), WORD("motion"), MAY("index", INT))},
    {TAG("ch_param", "CH_PARAM", "sets one parameter of a character's model",
         WORD("name"), WORD("param"), NEEDS("value", NUM), MAY("durationMs", INT))},
    {TAG("ch_state", "CH_STATE", "changes one part of a layered character", WORD("name"), WORD("layer"), WORD("state"))},

    {PAIRED("bgm", "BGM_PLAY", "plays music", WORD("id")), .traits = TAG_CHECKS_FADE | TAG_CHECKS_VOLUME},
    {ROW("bgm_stop", "BGM_STOP", "stops the music", none, ks_usual_pairs), .traits = TAG_CHECKS_FADE},
    {PAIRED("se", "SE_PLAY", "plays a sound effect", WORD("id")), .traits = TAG_CHECKS_VOLUME},
    {BARE("se_stop", "SE_STOP", "stops the sound effects")},
    {TAG("voice", "VOICE_PLAY", "plays a voice clip", WORD("id"))},
    {BARE("wait_voice_end", "WAIT_VOICE_END", "waits until the voice clip ends")},

    {TAG("text_clear", "TEXT_CLEAR", "clears the text without waiting",
         EITHER("target", STRING, OR_TEXT("all"), ONE_OF("all", "current")))},
    {ROW("text_style", "TEXT_STYLE", "colours the window; with no words, resets it", none,
         LIST_OF(PAIR("bgColor", STRING), PAIR("color", STRING, AS("bgColor")), PAIR("nameColor", STRING)))},
    {TAG("text", "TEXT_SPRITE_SET", "shows text outside the window", WORD("id"), {.name = "text", .place = BY_REST}, XY,
         KEY("size", INT), KEY("color", STRING), KEY("bold", BOOL), KEY("layer", STRING), FADE)},
    {TAG("scroll_text", "SCROLL_TEXT", "rolls credits", {.name = "text", .place = BY_REST | REQUIRED}, KEY("speed", NUM))},

    {PAIRED("overlay", "OVERLAY_SET", "shows an image over the scene", WORD("id"))},
    {PAIRED("overlay_hide", "OVERLAY_HIDE", "hides one overlay, or all", MAY("id", STRING)), .traits = TAG_ID_IS_PLAIN},
    {TAG("sprite", "SPRITE_SET", "shows an image under a name",
         WORD("id"), WORD("storage"), KEY("layer", STRING), XY, OPACITY, FADE)},
    {TAG("sprite_move", "SPRITE_MOVE", "moves a sprite", WORD("id"), XY, OPACITY, KEY("scale", NUM), TIME)},
    {TAG("sprite_hide", "SPRITE_HIDE", "hides a sprite", WORD("id"), FADE)},
    {TAG("sprite_clear", "SPRITE_CLEAR", "hides every sprite, or those of a layer", KEY("layer", STRING), FADE)},
    {TAG("layer", "LAYER_SET", "shows, hides or dims a layer",
         NEEDS_EITHER("name", STRING, ONE_OF("background", "character", "overlay")), KEY("visible", BOOL), OPACITY)},
    {TAG("transition", "TRANSITION", "starts a cross-fade", KEY("target", STRING), KEY("type", STRING), TIME)},
    {TAG("wait_transition", "WAIT_TRANSITION", "waits until the cross-fade ends", KEY("target", STRING))},
    {TAG("mask", "MASK_SET", "draws a curtain over the screen", KEY("color", STRING), OPACITY, TIME)},
    {TAG("mask_clear", "MASK_CLEAR", "lifts the curtain", TIME)},

    {ROW("flash", "FLASH", "flashes the screen", duration, none)},
    {ROW("fade_black", "FADE_BLACK", "fades out to black", duration, none)},
    {ROW("fade_white", "FADE_WHITE", "fades out to white", duration, none)},
    {ROW("black_in", "BLACK_IN", "fades in from black", duration, none)},
    {ROW("white_in", "WHITE_IN", "fades in from white", duration, none)},
    {TAG("shake", "SHAKE", "shakes the screen", EITHER("intensity", INT), DURATION)},
    {TAG("camera", "CAMERA_SET", "moves the camera, without waiting", XY, KEY("zoom", NUM), KEY("pivotX", NUM),
         KEY("pivotY", NUM), KEY("time", INT), KEY("easing", STRING), KEY("shake", NUM), {.name = "reset", .place = BY_NAME})},
    {BARE("wait_camera", "WAIT_CAMERA", "waits until the camera stops")},
    {ROW("filter", "SCREEN_FILTER", "puts a colour filter on the screen", filter, none), .traits = TAG_FILTER},
    {ROW("screenFilter", "SCREEN_FILTER", "puts a colour filter on the screen", filter, none), .traits = TAG_FILTER},
    {BARE("filter_clear", "SCREEN_FILTER_CLEAR", "removes the colour filter")},
    {BARE("screenFilterClear", "SCREEN_FILTER_CLEAR", "removes the colour filter")},
    {TAG("filter_mix", "FILTER_MIX", "stacks several filters", KEY("target", STRING, ONE_OF("scene", "bg", "ch"))),
     .traits = TAG_LAYERS},
    {TAG("color_adjust", "COLOR_ADJUST", "corrects the colours", KEY("brightness", NUM, OR_NUMBER(0)),
         KEY("contrast", NUM, OR_NUMBER(0)), KEY("saturation", NUM, OR_NUMBER(0)),
         KEY("temperature", NUM, OR_NUMBER(0)), KEY("target", STRING))},
    {TAG("particle", "PARTICLE_EMIT", "starts particles", WORD("preset"), XY, KEY("s", NUM), KEY("range", NUM),
         KEY("duration", INT), KEY("intensity", NUM), BLEND)},
    {TAG("particle_stop", "PARTICLE_STOP", "stops one kind of particles, or all", MAY("preset", STRING))},
    {TAG("effect", "EFFECT_PLAY", "plays an effect file", NEEDS_EITHER("id", STRING), KEY("wait", TRUE),
         KEY("scale", NUM), KEY("intensity", NUM), XY), .traits = TAG_UNQUOTES},
    {TAG("slash", "SLASH_EMIT", "draws the trail of a sword", XY, KEY("angle", NUM), KEY("length", NUM),
         KEY("duration", INT), KEY("color", COLOUR), BLEND, KEY("width", NUM))},
    {TAG("timeline_play", "TIMELINE_PLAY", "plays a timeline to its end", NEEDS_EITHER("id", STRING, AS("timelineId"))),
     .traits = TAG_NAMES_ID},

    {TAG("ui_show", "UI_SHOW", "opens a menu screen; with `wait`, the host may go on at any label",
         WORD("screenId"), KEY("wait", BOOL)), .traits = TAG_ANY_LABEL},
    {BARE("ui_hide", "UI_HIDE", "closes the menu screen")},
    {TAG("layout_set", "LAYOUT_SET", "changes the layout", WORD("name"))},
    {TAG("call_template", "CALL_TEMPLATE", "runs a scene that the host owns", WORD("templateId"))},

    {ROW("item_add", "ITEM_ADD", "gives items", item, none)},
    {ROW("item_remove", "ITEM_REMOVE", "takes items away", item, none)},
    {PAIRED("map_load", "MAP_LOAD", "enters a map", WORD("id"), MAY("x", INT), MAY("y", INT), MAY("direction", STRING))},
    {BARE("map_exit", "MAP_EXIT", "leaves the map")},
    {TAG("player_move", "PLAYER_MOVE", "walks the player", WORD("direction"), NEEDS("steps", INT))},
    {TAG("event_move", "EVENT_MOVE", "moves an event on the map",
         WORD("eventId"), NEEDS("x", INT), NEEDS("y", INT), MAY("durationMs", INT))},

    {ROW("live2d", "LIVE2D_SET", "shows a Live2D model",
         LIST_OF(WORD("modelId"), EITHER("path", STRING, AS("modelPath"), OR_TEXT("")),
                 EITHER("motion", STRING, AS("motionGroup"), OR_TEXT("Idle")),
                 EITHER("index", INT, AS("motionIndex"), OR_NUMBER(0)), EITHER("x", INT, OR_NUMBER(640)),
                 EITHER("y", INT, OR_NUMBER(360)), EITHER("scale", NUM, OR_NUMBER(0.13))),
         LIST_OF(PAIR("fade", INT, AS("fadeMs"))))},
    {PAIRED("live2d_hide", "LIVE2D_HIDE", "hides a Live2D model", WORD("modelId"))},
    {TAG("live2d_motion", "LIVE2D_MOTION", "plays a Live2D model's motion",
         WORD("modelId"), WORD("motionGroup"), EITHER("index", INT, AS("motionIndex"), OR_NUMBER(0)))},
    {TAG("live2d_expression", "LIVE2D_EXPRESSION", "changes a Live2D model's face", WORD("modelId"), WORD("expression"))},
    {TAG("sceneMode", "SCENE_MODE", "switches between flat and 3D scenes", NEEDS("mode", STRING, ONE_OF("2d", "vrm")))},
    {ROW("vrmShow", "VRM_SHOW", "shows a 3D model", LIST_OF(WORD("id")),
         LIST_OF(FADES(INT), PLACEMENT, PAIR("pos", POSITION), PAIR("rotY", NUM)))},
    {ROW("vrmHide", "VRM_HIDE", "hides the 3D model", none, LIST_OF(FADES(INT)))},
    {TAG("vrmExpression", "VRM_EXPRESSION", "changes the 3D model's face", WORD("name"))},
    {TAG("vrmPose", "VRM_POSE", "poses the 3D model", NEEDS("preset", STRING, ONE_OF("aPose", "idle")))},
};
/* clang-format on */

const uint32_t ks_tag_count = COUNT_OF(ks_tags);

const Tag *ks_tag_find(Str name) {
    for (size_t i = 0; name.length && i < COUNT_OF(ks_tags); i++)
        if (ks_tags[i].name[0] == name.data[0] && str_is(name, ks_tags[i].name))
            return &ks_tags[i];
    return NULL;
}

/* They belong to the op, so they are those of the KSC command that gives it. */
const CommandField *ks_tag_constants(const Tag *tag) {
    for (uint32_t i = 0; i < script_command_count; i++)
        if (script_commands[i].constants && strcmp(script_commands[i].op, tag->op) == 0)
            return script_commands[i].constants;
    return NULL;
}

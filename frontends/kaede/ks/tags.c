#include "frontends/kaede/ks/tags.h"

/* clang-format off */
/* Each takes the argument's name, how it is read, its meaning, and then any of AS, OR_NUMBER, OR_TEXT and ONE_OF. */
#define NEEDS(...) PLACED(BY_POSITION | TAG_REQUIRED, __VA_ARGS__, )
#define MAY(...) PLACED(BY_POSITION, __VA_ARGS__, )
#define KEY(...) PLACED(BY_KEY, __VA_ARGS__, )
#define EITHER(...) PLACED(BY_POSITION | BY_KEY, __VA_ARGS__, )
#define NEEDS_EITHER(...) PLACED(BY_POSITION | BY_KEY | TAG_REQUIRED, __VA_ARGS__, )
#define PAIR(...) PLACED(BY_PAIR, __VA_ARGS__, )
#define PLACED(where, word, how, text, ...) \
    {.name = (word), .place = (where), .reading = TAG_READ_##how, .meaning = (text), __VA_ARGS__}

#define AS(word) .field = (word)
#define OR_NUMBER(value) .fallback = {.type = TYPE_NUMBER, .number = (value)}
#define OR_TEXT(value) .fallback = {.type = TYPE_STRING, .text = {value, sizeof(value) - 1}}
#define ONE_OF(...) .choices = (const char *const[]){__VA_ARGS__, NULL}
#define LIST_OF(...) (const TagParameter[]){__VA_ARGS__, {0}}

/* The arguments that several tags have. */
#define WORD(word, text) NEEDS(word, STRING, text)
#define CHARACTER WORD("name", "the character's name")
#define MODEL WORD("modelId", "the name that `@live2d` gave the model")
#define SPRITE WORD("id", "the name that `@sprite` or `@text` gave it")
#define POS NEEDS("pos", POSITION, "where the character stands: `left`, `center` or `right`")
#define XY(what) KEY("x", NUM, "how many pixels " what " is from the left"), \
                 KEY("y", NUM, "how many pixels " what " is from the top")
#define OPACITY KEY("opacity", NUM, "how solid it is, from 0 for invisible to 1")
#define FADE(way) KEY("fade", INT, "how many milliseconds it takes to fade " way, AS("fadeMs"))
#define TIME(what) KEY("time", INT, "how many milliseconds " what " takes", AS("durationMs"))
#define DURATION EITHER("duration", INT, "how many milliseconds it lasts", AS("durationMs"))
#define BLEND KEY("blend", STRING, "how its colours are mixed with those behind it", AS("blendMode"))
#define SPRITE_LAYER KEY("layer", STRING, "the layer that it belongs to, which without this is `front`")
#define FADES(how) PAIR("fade", how, "how many milliseconds the fade takes", AS("fadeMs")), \
                   PAIR("slide_left", how, "like `fade`, but a background slides in to the left", AS("fadeMs")), \
                   PAIR("slide_right", how, "like `fade`, but a background slides in to the right", AS("fadeMs"))
#define PLACEMENT PAIR("x", NUM, "the picture's position across the screen, in pixels"), \
                  PAIR("y", NUM, "the picture's position down the screen, in pixels"), \
                  PAIR("s", NUM, "the picture's scale, where 1 is its usual size")
#define ADJUSTS(word) KEY(word, NUM, "how much to raise the " word ", or if negative to lower it", OR_NUMBER(0))

static const TagParameter none[] = {{0}};
const TagParameter ks_usual_pairs[] = {
    FADES(INT), PAIR("vol", INT, "the volume of a sound, from 0 to 100"), PLACEMENT, {0}};
static const TagParameter filter[] = {
    WORD("filter", "the filter's name"), MAY("intensity", NUM, "how strong it is, where 1 is full strength"), {0}};
static const TagParameter label[] = {NEEDS_EITHER("target", LABEL, "the label to go to, without its `*`"), {0}};
static const TagParameter duration[] = {DURATION, {0}};
static const TagParameter item[] = {
    WORD("id", "the game's name for the item"), NEEDS("amount", INT, "how many of them"), {0}};

const TraitWord ks_trait_words[] = {
    {TAG_TO_PAGE, {.name = "page.ks", .meaning = "the page or script of the work to go to, where it is another one"}},
    {TAG_FILTER, {.name = "tiling", .meaning = "a word that sets the filter's option of that name to true"}},
    {TAG_FILTER, {.name = "option=value", .meaning = "any further setting of the filter, which is passed on unchecked"}},
    {TAG_LAYERS, {.name = "filter intensity", .meaning = "one filter of the mix and its strength; give one or more"}},
    {0},
};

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
    {TAG("wait", SHARED(WAIT_MS), NEEDS_EITHER("sec", SECONDS, "how many seconds to wait", AS("ms"))),
     .remark = "it is given in seconds"},
    {ROW("jump", SHARED(JUMP), label, none), .traits = TAG_TO_PAGE, .remark = "a page will do too"},
    {ROW("call", SHARED(CALL), label, none), .traits = TAG_TO_PAGE, .remark = "a page will do too"},
    {BARE("return", SHARED(RETURN)), .remark = "with none, ends the story"},
    {TAG("battle", SHARED(BATTLE_START),
         WORD("troopId", "the game's name for the enemies"),
         KEY("onWin", LABEL, "the label to go to after a win; without it, the story goes on at the next line"),
         KEY("onLose", LABEL, "the label to go to after a loss; without it, the story goes on at the next line"))},

    {ROW("bg", SHARED(BG_SET), LIST_OF(WORD("id", "the picture")), LIST_OF(FADES(EFFECT), PLACEMENT)),
     .traits = TAG_CHECKS_FADE | TAG_CLEARS_BARE, .remark = "with no words, removes it (`BG_CLEAR`)"},
    {PAIRED("ch", SHARED(CH_SET), CHARACTER, WORD("pose", "which of the character's pictures to show"), POS),
     .traits = TAG_CHECKS_FADE},
    {PAIRED("ch_hide", SHARED(CH_HIDE), CHARACTER), .traits = TAG_CHECKS_FADE},
    {ROW("ch_clear", SHARED(CH_CLEAR), none, ks_usual_pairs), .traits = TAG_CHECKS_FADE},
    {TAG("ch_move", SHARED(CH_MOVE), CHARACTER, POS,
         EITHER("time", INT, "how many milliseconds the move takes", AS("durationMs"),
                OR_NUMBER(CH_MOVE_MILLISECONDS)))},
    {TAG("ch_anim", SHARED(CH_ANIM), CHARACTER, WORD("src", "the animated picture"), POS)},
    {PAIRED("ch_expr", OWN(CH_EXPR, "changes only a character's face"), CHARACTER,
            WORD("expression", "the face to show"))},
    {TAG("ch_lip", OWN(CH_LIP, "sets how a character's lips move"), CHARACTER,
         WORD("mode", "`auto`, `off` or `voice`"),
         MAY("audioUrl", STRING, "the sound that the lips follow"))},
    {TAG("ch_motion", OWN(CH_MOTION, "plays a character's motion"), CHARACTER,
         WORD("motion", "the name of a group of motions in the character's model"),
         MAY("index", INT, "the number of the motion in that group"))},
    {TAG("ch_param", OWN(CH_PARAM, "sets one parameter of a character's model"), CHARACTER,
         WORD("param", "the model's name for the parameter"),
         NEEDS("value", NUM, "its new value"),
         MAY("durationMs", INT, "how many milliseconds the change takes"))},
    {TAG("ch_state", OWN(CH_STATE, "changes one part of a layered character"), CHARACTER,
         WORD("layer", "the part to change"),
         WORD("state", "what that part shows from now on"))},

    {PAIRED("bgm", SHARED(BGM_PLAY), WORD("id", "the piece of music")), .traits = TAG_CHECKS_FADE | TAG_CHECKS_VOLUME},
    {ROW("bgm_stop", SHARED(BGM_STOP), none, ks_usual_pairs), .traits = TAG_CHECKS_FADE},
    {PAIRED("se", SHARED(SE_PLAY), WORD("id", "the sound")), .traits = TAG_CHECKS_VOLUME},
    {BARE("se_stop", OWN(SE_STOP, "stops the sound effects"))},
    {TAG("voice", SHARED(VOICE_PLAY), WORD("id", "the clip"))},
    {BARE("wait_voice_end", SHARED(WAIT_VOICE_END))},

    {TAG("text_clear", OWN(TEXT_CLEAR, "clears the text without waiting"),
         EITHER("target", STRING, "whether to clear all the text or only the current text", OR_TEXT("all"),
                ONE_OF("all", "current")))},
    {ROW("text_style", OWN(TEXT_STYLE, "colours the window; with no words, resets it"), none,
         LIST_OF(PAIR("bgColor", STRING, "the colour of the text window"),
                 PAIR("color", STRING, "another name for `bgColor`, so it does not colour the text", AS("bgColor")),
                 PAIR("nameColor", STRING, "the colour of the speaker's name")))},
    {TAG("text", OWN(TEXT_SPRITE_SET, "shows text outside the window"),
         WORD("id", "a name for it, by which `@sprite_move` and `@sprite_hide` know it"),
         {.name = "text", .place = BY_REST, .meaning = "the words to show"},
         XY("its top left corner"),
         KEY("size", INT, "the size of the letters in pixels, which without this is 24"),
         KEY("color", STRING, "the colour of the letters"),
         KEY("bold", BOOL, "whether the letters are bold"),
         SPRITE_LAYER, FADE("in")),
     .traits = TAG_SHOWS_TEXT},
    {TAG("scroll_text", OWN(SCROLL_TEXT, "rolls credits"),
         {.name = "text", .place = BY_REST | TAG_REQUIRED, .meaning = "the words to roll up the screen"},
         KEY("speed", NUM, "how fast they roll; an exported game takes it as pixels a second")),
     .traits = TAG_SHOWS_TEXT},

    {PAIRED("overlay", SHARED(OVERLAY_SET), WORD("id", "the picture"))},
    {PAIRED("overlay_hide", SHARED(OVERLAY_HIDE), MAY("id", STRING, "the overlay to hide; without it, all are hidden")),
     .traits = TAG_ID_IS_PLAIN},
    {TAG("sprite", OWN(SPRITE_SET, "shows an image under a name"),
         WORD("id", "a name for it, by which later tags know it"),
         WORD("storage", "the picture"),
         SPRITE_LAYER, XY("its top left corner"), OPACITY, FADE("in"))},
    {TAG("sprite_move", OWN(SPRITE_MOVE, "moves a sprite"), SPRITE, XY("its new place"), OPACITY,
         KEY("scale", NUM, "its new scale, where 1 is its own size"),
         TIME("the move"))},
    {TAG("sprite_hide", OWN(SPRITE_HIDE, "hides a sprite"), SPRITE, FADE("out"))},
    {TAG("sprite_clear", OWN(SPRITE_CLEAR, "hides every sprite, or those of a layer"),
         KEY("layer", STRING, "the only layer to clear"), FADE("out"))},
    {TAG("layer", OWN(LAYER_SET, "shows, hides or dims a layer"),
         NEEDS_EITHER("name", STRING, "the layer; `bg` is short for `background`, and `ch` for `character`",
                      ONE_OF("background", "character", "overlay", "front", "sprite", "bg", "ch")),
         KEY("visible", BOOL, "whether the layer is shown"), OPACITY)},
    {TAG("transition", OWN(TRANSITION, "starts a cross-fade"),
         KEY("target", STRING, "the layer that changes"),
         KEY("type", STRING, "the player's name for the kind of transition"),
         TIME("the transition"))},
    {TAG("wait_transition", OWN(WAIT_TRANSITION, "waits until the cross-fade ends"),
         KEY("target", STRING, "the layer whose transition to wait for"))},
    {TAG("mask", OWN(MASK_SET, "draws a curtain over the screen"),
         KEY("color", STRING, "the curtain's colour, which without this is black"), OPACITY, TIME("drawing it"))},
    {TAG("mask_clear", OWN(MASK_CLEAR, "lifts the curtain"), TIME("lifting it"))},

    {ROW("flash", SHARED(FLASH), duration, none)},
    {ROW("fade_black", SHARED(FADE_BLACK), duration, none)},
    {ROW("fade_white", SHARED(FADE_WHITE), duration, none)},
    {ROW("black_in", SHARED(BLACK_IN), duration, none)},
    {ROW("white_in", SHARED(WHITE_IN), duration, none)},
    {TAG("shake", SHARED(SHAKE), EITHER("intensity", INT, "how hard it shakes, which without this is 5"), DURATION)},
    {TAG("camera", OWN(CAMERA_SET, "moves the camera, without waiting"),
         KEY("x", NUM, "how many pixels the camera is to the right of its usual place"),
         KEY("y", NUM, "how many pixels the camera is below its usual place"),
         KEY("zoom", NUM, "how much it magnifies, where 1 is not at all"),
         KEY("pivotX", NUM, "how many pixels the centre of the zoom is from the left"),
         KEY("pivotY", NUM, "how many pixels the centre of the zoom is from the top"),
         KEY("time", INT, "how many milliseconds the move takes"),
         KEY("easing", STRING, "the player's name for the way in which the move speeds up and slows down"),
         KEY("shake", NUM, "how hard the camera shakes meanwhile"),
         {.name = "reset", .place = BY_NAME, .meaning = "a word that puts the camera back where it started"})},
    {BARE("wait_camera", OWN(WAIT_CAMERA, "waits until the camera stops"))},
    {ROW("filter", SHARED(SCREEN_FILTER), filter, none), .traits = TAG_FILTER},
    {ROW("screenFilter", SHARED(SCREEN_FILTER), filter, none), .traits = TAG_FILTER},
    {BARE("filter_clear", SHARED(SCREEN_FILTER_CLEAR))},
    {BARE("screenFilterClear", SHARED(SCREEN_FILTER_CLEAR))},
    {TAG("filter_mix", OWN(FILTER_MIX, "stacks several filters"),
         KEY("target", STRING, "what is filtered: the whole scene, the background or the characters",
             ONE_OF("scene", "bg", "ch"))),
     .traits = TAG_LAYERS},
    {TAG("color_adjust", OWN(COLOR_ADJUST, "corrects the colours"),
         ADJUSTS("brightness"), ADJUSTS("contrast"), ADJUSTS("saturation"),
         KEY("temperature", NUM, "how much warmer the colours become, or if negative how much colder", OR_NUMBER(0)),
         KEY("target", STRING, "the only layer to correct, such as `bg`"))},
    {TAG("particle", OWN(PARTICLE_EMIT, "starts particles"),
         WORD("preset", "the player's name for the kind of particles"),
         XY("their source"),
         KEY("s", NUM, "their scale"),
         KEY("range", NUM, "how far they spread"),
         KEY("duration", INT, "how many milliseconds it lasts"),
         KEY("intensity", NUM, "how strong the effect is"),
         BLEND)},
    {TAG("particle_stop", OWN(PARTICLE_STOP, "stops one kind of particles, or all"),
         MAY("preset", STRING, "the kind to stop; without it, all are stopped"))},
    {TAG("effect", OWN(EFFECT_PLAY, "plays an effect file"),
         NEEDS_EITHER("id", STRING, "the effect"),
         KEY("wait", TRUE, "whether the story waits until it has ended"),
         KEY("scale", NUM, "its scale"),
         KEY("intensity", NUM, "how strong it is"),
         XY("the effect")),
     .traits = TAG_UNQUOTES},
    {TAG("slash", OWN(SLASH_EMIT, "draws the trail of a sword"),
         XY("the trail"),
         KEY("angle", NUM, "the angle at which it runs"),
         KEY("length", NUM, "how long the trail is"),
         KEY("duration", INT, "how many milliseconds it lasts"),
         KEY("color", COLOUR, "its colour"),
         BLEND,
         KEY("width", NUM, "how wide the trail is"))},
    {TAG("timeline_play", SHARED(TIMELINE_PLAY),
         NEEDS_EITHER("id", STRING, "the game's name for the timeline", AS("timelineId"))),
     .traits = TAG_NAMES_ID},

    {TAG("ui_show", OWN(UI_SHOW, "opens a menu screen"),
         WORD("screenId", "the game's name for the screen"),
         KEY("wait", BOOL, "whether the story waits for the screen, after which the host may go on at any label")),
     .traits = TAG_ANY_LABEL},
    {BARE("ui_hide", OWN(UI_HIDE, "closes the menu screen"))},
    {TAG("layout_set", OWN(LAYOUT_SET, "changes the layout"), WORD("name", "the game's name for the layout"))},
    {TAG("call_template", OWN(CALL_TEMPLATE, "runs a scene that the host owns"),
         WORD("templateId", "the game's name for the scene"))},

    {ROW("item_add", OWN(ITEM_ADD, "gives items"), item, none)},
    {ROW("item_remove", OWN(ITEM_REMOVE, "takes items away"), item, none)},
    {PAIRED("map_load", OWN(MAP_LOAD, "enters a map"),
            WORD("id", "the game's name for the map"),
            MAY("x", INT, "the column of the map in which the hero starts"),
            MAY("y", INT, "the row of the map in which the hero starts"),
            MAY("direction", STRING, "the way that the hero faces"))},
    {BARE("map_exit", OWN(MAP_EXIT, "leaves the map"))},
    {TAG("player_move", OWN(PLAYER_MOVE, "walks the hero across the map"),
         WORD("direction", "the way to walk"),
         NEEDS("steps", INT, "how many steps to take"))},
    {TAG("event_move", OWN(EVENT_MOVE, "moves an event on the map"),
         WORD("eventId", "the map's name for the event, such as a person who stands there"),
         NEEDS("x", INT, "the column to move it to"),
         NEEDS("y", INT, "the row to move it to"),
         MAY("durationMs", INT, "how many milliseconds the move takes"))},

    {ROW("live2d", OWN(LIVE2D_SET, "shows a Live2D model"),
         LIST_OF(WORD("modelId", "a name for the model, by which later tags know it"),
                 EITHER("path", STRING, "the model's file", AS("modelPath"), OR_TEXT("")),
                 EITHER("motion", STRING, "the group of motions that it starts with", AS("motionGroup"),
                        OR_TEXT("Idle")),
                 EITHER("index", INT, "the number of the motion in that group", AS("motionIndex"), OR_NUMBER(0)),
                 EITHER("x", INT, "how many pixels the model is from the left", OR_NUMBER(640)),
                 EITHER("y", INT, "how many pixels the model is from the top", OR_NUMBER(360)),
                 EITHER("scale", NUM, "the model's scale", OR_NUMBER(0.13))),
         LIST_OF(PAIR("fade", INT, "how many milliseconds it takes to fade in", AS("fadeMs"))))},
    {PAIRED("live2d_hide", OWN(LIVE2D_HIDE, "hides a Live2D model"), MODEL)},
    {TAG("live2d_motion", OWN(LIVE2D_MOTION, "plays a Live2D model's motion"), MODEL,
         WORD("motionGroup", "the name of a group of motions in the model"),
         EITHER("index", INT, "the number of the motion in that group", AS("motionIndex"), OR_NUMBER(0)))},
    {TAG("live2d_expression", OWN(LIVE2D_EXPRESSION, "changes a Live2D model's face"), MODEL,
         WORD("expression", "the face to show"))},
    {TAG("sceneMode", OWN(SCENE_MODE, "switches between flat and 3D scenes"),
         NEEDS("mode", STRING, "`2d` for flat pictures, or `vrm` for 3D models", ONE_OF("2d", "vrm")))},
    {ROW("vrmShow", OWN(VRM_SHOW, "shows a 3D model"), LIST_OF(WORD("id", "the model")),
         LIST_OF(FADES(INT), PLACEMENT,
                 PAIR("pos", POSITION, "where the model stands: `left`, `center` or `right`"),
                 PAIR("rotY", NUM, "how far the model is turned about its upright axis")))},
    {ROW("vrmHide", OWN(VRM_HIDE, "hides the 3D model"), none, LIST_OF(FADES(INT)))},
    {TAG("vrmExpression", OWN(VRM_EXPRESSION, "changes the 3D model's face"), WORD("name", "the face to show"))},
    {TAG("vrmPose", OWN(VRM_POSE, "poses the 3D model"),
         NEEDS("preset", STRING, "`aPose` for arms held out and down, or `idle` for standing at ease",
               ONE_OF("aPose", "idle")))},
};
/* clang-format on */

const uint32_t ks_tag_count = COUNT_OF(ks_tags);

const Tag *ks_tag_find(Str name) {
    for (size_t i = 0; name.length && i < COUNT_OF(ks_tags); i++)
        if (ks_tags[i].name[0] == name.data[0] && str_is(name, ks_tags[i].name))
            return &ks_tags[i];
    return NULL;
}

const TagParameter *ks_parameter_find(const TagParameter *parameters, Str name, uint8_t place) {
    for (const TagParameter *parameter = parameters; parameter->name; parameter++)
        if (parameter->place & place && str_is(name, parameter->name))
            return parameter;
    return NULL;
}

const char *ks_parameter_field(const TagParameter *parameter) {
    return parameter->field ? parameter->field : parameter->name;
}

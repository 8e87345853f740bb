#include "support/tables/commands.h"

enum { EFFECT_MILLISECONDS = 500, FULL_VOLUME = 100, LONG_POSITIONS = 3 };

const char *const script_positions[] = {"left", "center", "right", "L", "C", "R", NULL};
const char *const script_effects[] = {"fade", "slide_left", "slide_right", NULL};

static const CommandField animation[] = {
    {"frames", {.type = TYPE_NUMBER}},
    {"fps", {.type = TYPE_NUMBER}},
    {"loop", {.type = TYPE_BOOLEAN, .number = 1}},
    {0},
};

/* clang-format off */
#define TAKES(word, of) {.name = (word), .kind = PARAMETER_##of}
#define TEXT(word) TAKES(word, TEXT)
#define FADE TAKES("fadeMs", TIME)
#define DURATION TAKES("durationMs", TIME)
#define INTENSITY TAKES("intensity", NUMBER)
#define POSITION TAKES("pos", POSITION)
#define VOLUME TAKES("vol", VOLUME)
#define CENTERED {"pos", PARAMETER_POSITION, {.type = TYPE_STRING, .text = {"center", 6}}}
#define HALF_A_SECOND {"durationMs", PARAMETER_TIME, {.type = TYPE_NUMBER, .number = 500}}
#define ROW(word, op_name, text, least, ...) \
    .name = (word), .op = (op_name), .meaning = (text), .required = (least), .parameters = {__VA_ARGS__}

const ScriptCommand script_commands[] = {
    {ROW("bg", "BG_SET", "shows a background", 1, TEXT("id"), TAKES("effect", EFFECT))},
    {ROW("bg_clear", "BG_CLEAR", "removes the background", 0, FADE)},
    {ROW("ch", "CH_SET", "shows or replaces a character", 2, TEXT("name"), TEXT("pose"), CENTERED, FADE)},
    {ROW("ch_anim", "CH_ANIM", "shows a character as a looping sprite", 3, TEXT("name"), TEXT("src"), POSITION),
     .constants = animation},
    {ROW("ch_move", "CH_MOVE", "moves a character", 2, TEXT("name"), POSITION, HALF_A_SECOND)},
    {ROW("ch_hide", "CH_HIDE", "hides a character", 1, TEXT("name"), FADE)},
    {ROW("ch_clear", "CH_CLEAR", "hides every character", 0, FADE)},
    {ROW("bgm", "BGM_PLAY", "plays music", 1, TEXT("id"), VOLUME, FADE)},
    {ROW("bgm_stop", "BGM_STOP", "stops the music", 0, TAKES("fadeMs", TIME_IF_ANY))},
    {ROW("se", "SE_PLAY", "plays a sound effect", 1, TEXT("id"), VOLUME)},
    {ROW("voice", "VOICE_PLAY", "plays a voice clip", 1, TEXT("id"))},
    {ROW("wait", "WAIT_MS", "waits for a number of milliseconds", 1, TAKES("ms", TIME))},
    {ROW("waitclick", "WAIT_CLICK", "waits for a click", 0, {0})},
    {ROW("wait_voice_end", "WAIT_VOICE_END", "waits until the voice clip ends", 0, {0})},
    {ROW("timeline", "TIMELINE_PLAY", "plays a timeline to its end", 1, TEXT("timelineId"))},
    {ROW("timeline_play", "TIMELINE_PLAY", "plays a timeline to its end", 1, TEXT("timelineId"))},
    {ROW("filter", "SCREEN_FILTER", "puts a colour filter on the screen", 1, TEXT("filter"), INTENSITY)},
    {ROW("screenFilter", "SCREEN_FILTER", "puts a colour filter on the screen", 1, TEXT("filter"), INTENSITY)},
    {ROW("filter_clear", "SCREEN_FILTER_CLEAR", "removes the colour filter", 0, {0})},
    {ROW("screenFilterClear", "SCREEN_FILTER_CLEAR", "removes the colour filter", 0, {0})},
    {ROW("shake", "SHAKE", "shakes the screen", 0, INTENSITY, DURATION)},
    {ROW("flash", "FLASH", "flashes the screen", 0, DURATION)},
    {ROW("fade_black", "FADE_BLACK", "fades out to black", 0, DURATION)},
    {ROW("fade_white", "FADE_WHITE", "fades out to white", 0, DURATION)},
    {ROW("black_in", "BLACK_IN", "fades in from black", 0, DURATION)},
    {ROW("white_in", "WHITE_IN", "fades in from white", 0, DURATION)},
    {ROW("overlay", "OVERLAY_SET", "shows an image over the scene", 1, TEXT("id"), FADE)},
    {ROW("overlay_hide", "OVERLAY_HIDE", "hides one overlay, or all", 0, TEXT("id"), FADE)},
    {ROW("battle", "BATTLE_START", "fights, then goes to the label for the result", 1, TEXT("troopId"),
         TAKES("onWin", LABEL), TAKES("onLose", LABEL)), .flow = COMMAND_BATTLE},
    {ROW("jump", "JUMP", "goes to a label", 1, TAKES("label", LABEL)), .flow = COMMAND_JUMP},
    {ROW("call", "CALL", "goes to a label, until ret()", 1, TAKES("label", LABEL)), .flow = COMMAND_CALL},
    {ROW("ret", "RETURN", "goes back to the latest call()", 0, {0}), .flow = COMMAND_RETURN},
};
/* clang-format on */

const uint32_t script_command_count = COUNT_OF(script_commands);

const ScriptCommand *script_command_find(Str name) {
    for (size_t i = 0; name.length && i < COUNT_OF(script_commands); i++)
        if (script_commands[i].name[0] == name.data[0] && str_is(name, script_commands[i].name))
            return &script_commands[i];
    return NULL;
}

uint32_t script_command_parameter_count(const ScriptCommand *command) {
    uint32_t count = 0;
    while (count < COMMAND_MOST_PARAMETERS && command->parameters[count].name)
        count++;
    return count;
}

Type script_parameter_type(ParameterKind kind) {
    switch (kind) {
    case PARAMETER_NUMBER:
    case PARAMETER_TIME:
    case PARAMETER_TIME_IF_ANY:
    case PARAMETER_VOLUME: return TYPE_NUMBER;
    default: return TYPE_STRING;
    }
}

void script_command_add_signature(Buf *out, const ScriptCommand *command) {
    buf_printf(out, "%s(", command->name);
    for (uint32_t i = 0; i < script_command_parameter_count(command); i++)
        buf_printf(out, "%s%s%s", i ? ", " : "", command->parameters[i].name, i < command->required ? "" : "?");
    buf_putc(out, ')');
}

static uint32_t find_word(const char *const *words, Str word) {
    for (uint32_t i = 0; words[i]; i++)
        if (str_is(word, words[i]))
            return i;
    return NO_INDEX;
}

ArgumentProblem script_argument_check(ParameterKind kind, CommandValue argument) {
    if (!(argument.type & script_parameter_type(kind)))
        return ARGUMENT_TYPE;
    if (argument.computed)
        return ARGUMENT_FINE;
    switch (kind) {
    case PARAMETER_TIME:
    case PARAMETER_TIME_IF_ANY: return argument.number < 0 ? ARGUMENT_NEGATIVE_TIME : ARGUMENT_FINE;
    case PARAMETER_VOLUME:
        return argument.number >= 0 && argument.number <= FULL_VOLUME ? ARGUMENT_FINE : ARGUMENT_VOLUME;
    case PARAMETER_POSITION:
        return find_word(script_positions, argument.text) == NO_INDEX ? ARGUMENT_POSITION : ARGUMENT_FINE;
    case PARAMETER_EFFECT:
        return find_word(script_effects, argument.text) == NO_INDEX ? ARGUMENT_EFFECT : ARGUMENT_FINE;
    default: return ARGUMENT_FINE;
    }
}

static void add_field(CommandOutcome *outcome, CommandField field) {
    if (outcome->field_count < COMMAND_MOST_FIELDS)
        outcome->fields[outcome->field_count++] = field;
}

static void add_fields(CommandOutcome *outcome, const CommandParameter *parameter, CommandValue value) {
    if (value.type == TYPE_NONE || value.computed || (parameter->kind == PARAMETER_TIME_IF_ANY && value.number == 0))
        return;
    if (parameter->kind == PARAMETER_POSITION)
        value.text = str_from(script_positions[find_word(script_positions, value.text) % LONG_POSITIONS]);
    add_field(outcome, (CommandField){parameter->name, value});
    if (parameter->kind == PARAMETER_EFFECT)
        add_field(outcome, (CommandField){"fadeMs", {.type = TYPE_NUMBER, .number = EFFECT_MILLISECONDS}});
}

CommandOutcome script_command_apply(const ScriptCommand *command, const CommandValue *arguments, uint32_t count) {
    CommandOutcome outcome = {0};
    uint32_t most = script_command_parameter_count(command);
    if (count < command->required || count > most)
        return (CommandOutcome){.problem = ARGUMENT_COUNT};
    for (uint32_t i = 0; i < most; i++) {
        const CommandParameter *parameter = &command->parameters[i];
        ArgumentProblem problem = i < count ? script_argument_check(parameter->kind, arguments[i]) : ARGUMENT_FINE;
        if (problem)
            return (CommandOutcome){.problem = problem, .argument = i};
        add_fields(&outcome, parameter, i < count ? arguments[i] : parameter->fallback);
    }
    for (const CommandField *constant = command->constants; constant && constant->name; constant++)
        add_field(&outcome, *constant);
    return outcome;
}

const char *script_command_message(Arena *arena, const ScriptCommand *command, const CommandOutcome *outcome) {
    const CommandParameter *parameter = &command->parameters[outcome->argument];
    const char *name = command->name;
    switch (outcome->problem) {
    case ARGUMENT_TYPE:
        return str_format(arena, "%s()の引数は%sである必要があります", name,
                          type_name(arena, script_parameter_type(parameter->kind)));
    case ARGUMENT_NEGATIVE_TIME: return str_format(arena, "%s()の%sは0以上である必要があります", name, parameter->name);
    case ARGUMENT_VOLUME: return str_format(arena, "%s()のvolは0から100の範囲である必要があります", name);
    case ARGUMENT_POSITION:
        return str_format(arena, "%s()のposはleft, center, right, L, C, Rのいずれかである必要があります", name);
    case ARGUMENT_EFFECT:
        return str_format(arena, "%s()のeffectはfade, slide_left, slide_rightのいずれかである必要があります", name);
    default: {
        Buf message = {.arena = arena};
        buf_printf(&message, "%s()の引数の数が正しくありません: ", name);
        script_command_add_signature(&message, command);
        return buf_str(&message).data;
    }
    }
}

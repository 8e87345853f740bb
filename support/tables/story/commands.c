#include "support/tables/story/commands.h"

enum { EFFECT_MILLISECONDS = 500, FULL_VOLUME = 100, MOVE_CHAR_MILLISECONDS = 300 };

/* clang-format off */
#define TAKES(word, of) {.name = (word), .kind = PARAMETER_##of}
#define TEXT(word) TAKES(word, TEXT)
#define FADE TAKES("fadeMs", TIME)
#define DURATION TAKES("durationMs", TIME)
#define INTENSITY TAKES("intensity", NUMBER)
#define POSITION TAKES("pos", POSITION)
#define VOLUME TAKES("vol", VOLUME)
#define CENTERED {"pos", PARAMETER_POSITION, {.type = TYPE_STRING, .text = {"center", 6}}}
#define MOVE_TIME {"durationMs", PARAMETER_TIME, {.type = TYPE_NUMBER, .number = CH_MOVE_MILLISECONDS}}
#define QUICK_MOVE_TIME {"durationMs", PARAMETER_TIME, {.type = TYPE_NUMBER, .number = MOVE_CHAR_MILLISECONDS}}
#define ROW(word, id, least, ...) \
    .name = (word), .op = &script_ops[SCRIPT_##id], .required = (least), .parameters = {__VA_ARGS__}

const ScriptCommand script_commands[] = {
    {ROW("bg", BG_SET, 1, TEXT("id"), TAKES("effect", EFFECT))},
    {ROW("bg_clear", BG_CLEAR, 0, FADE)},
    {ROW("ch", CH_SET, 2, TEXT("name"), TEXT("pose"), CENTERED, FADE)},
    {ROW("ch_anim", CH_ANIM, 3, TEXT("name"), TEXT("src"), POSITION)},
    {ROW("ch_move", CH_MOVE, 2, TEXT("name"), POSITION, MOVE_TIME)},
    {ROW("ch_hide", CH_HIDE, 1, TEXT("name"), FADE)},
    {ROW("ch_clear", CH_CLEAR, 0, FADE)},
    {ROW("bgm", BGM_PLAY, 1, TEXT("id"), VOLUME, FADE)},
    {ROW("bgm_stop", BGM_STOP, 0, TAKES("fadeMs", TIME_IF_ANY))},
    {ROW("se", SE_PLAY, 1, TEXT("id"), VOLUME)},
    {ROW("voice", VOICE_PLAY, 1, TEXT("id"))},
    {ROW("wait", WAIT_MS, 1, TAKES("ms", TIME))},
    {ROW("waitclick", WAIT_CLICK, 0, {0})},
    {ROW("wait_voice_end", WAIT_VOICE_END, 0, {0})},
    {ROW("timeline", TIMELINE_PLAY, 1, TEXT("timelineId"))},
    {ROW("timeline_play", TIMELINE_PLAY, 1, TEXT("timelineId"))},
    {ROW("filter", SCREEN_FILTER, 1, TEXT("filter"), INTENSITY)},
    {ROW("screenFilter", SCREEN_FILTER, 1, TEXT("filter"), INTENSITY)},
    {ROW("filter_clear", SCREEN_FILTER_CLEAR, 0, {0})},
    {ROW("screenFilterClear", SCREEN_FILTER_CLEAR, 0, {0})},
    {ROW("shake", SHAKE, 0, INTENSITY, DURATION)},
    {ROW("flash", FLASH, 0, DURATION)},
    {ROW("fade_black", FADE_BLACK, 0, DURATION)},
    {ROW("fade_white", FADE_WHITE, 0, DURATION)},
    {ROW("black_in", BLACK_IN, 0, DURATION)},
    {ROW("white_in", WHITE_IN, 0, DURATION)},
    {ROW("overlay", OVERLAY_SET, 1, TEXT("id"), FADE)},
    {ROW("overlay_hide", OVERLAY_HIDE, 0, TEXT("id"), FADE)},
    {ROW("battle", BATTLE_START, 1, TEXT("troopId"), TAKES("onWin", LABEL), TAKES("onLose", LABEL))},
    {ROW("jump", JUMP, 1, TAKES("label", LABEL))},
    {ROW("call", CALL, 1, TAKES("label", LABEL))},
    {ROW("ret", RETURN, 0, {0})},

    /* The names of KaedeVN 0.2. */
    {ROW("setBg", BG_SET, 1, TEXT("id"), TAKES("effect", EFFECT)), .gives_way = true},
    {ROW("showChar", CH_SET, 2, TEXT("name"), TEXT("pose"), CENTERED, FADE), .gives_way = true},
    {ROW("showCharAnim", CH_ANIM, 3, TEXT("name"), TEXT("src"), POSITION), .gives_way = true},
    {ROW("moveChar", CH_MOVE, 2, TEXT("name"), POSITION, QUICK_MOVE_TIME), .gives_way = true},
    {ROW("hideChar", CH_HIDE, 1, TEXT("name"), FADE), .gives_way = true},
    {ROW("clearChars", CH_CLEAR, 0, FADE), .gives_way = true},
    {ROW("playBgm", BGM_PLAY, 1, TEXT("id"), VOLUME, FADE), .gives_way = true},
    {ROW("stopBgm", BGM_STOP, 0, {0}), .gives_way = true},
    {ROW("fadeBgm", BGM_STOP, 0, TAKES("fadeMs", TIME_IF_ANY)), .gives_way = true},
    {ROW("playSe", SE_PLAY, 1, TEXT("id"), VOLUME), .gives_way = true},
    {ROW("playVoice", VOICE_PLAY, 1, TEXT("id")), .gives_way = true},
    {ROW("waitForClick", WAIT_CLICK, 0, {0}), .gives_way = true},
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
    case PARAMETER_TEXT:
    case PARAMETER_POSITION:
    case PARAMETER_EFFECT:
    case PARAMETER_LABEL: break;
    }
    return TYPE_STRING;
}

void script_command_add_signature(Buf *out, const ScriptCommand *command) {
    buf_printf(out, "%s(", command->name);
    for (uint32_t i = 0; i < script_command_parameter_count(command); i++)
        buf_printf(out, "%s%s%s", i ? ", " : "", command->parameters[i].name, i < command->required ? "" : "?");
    buf_putc(out, ')');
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
    case PARAMETER_POSITION: return script_position(argument.text) ? ARGUMENT_FINE : ARGUMENT_POSITION;
    case PARAMETER_EFFECT:
        return str_index_in(argument.text, script_effects) == NO_INDEX ? ARGUMENT_EFFECT : ARGUMENT_FINE;
    case PARAMETER_TEXT:
    case PARAMETER_NUMBER:
    case PARAMETER_LABEL: break;
    }
    return ARGUMENT_FINE;
}

static void add_field(CommandOutcome *outcome, CommandField field) {
    if (outcome->field_count < COMMAND_MOST_FIELDS)
        outcome->fields[outcome->field_count++] = field;
}

static void add_fields(CommandOutcome *outcome, const CommandParameter *parameter, CommandValue value) {
    if (value.type == TYPE_NONE || value.computed || (parameter->kind == PARAMETER_TIME_IF_ANY && value.number == 0))
        return;
    if (parameter->kind == PARAMETER_POSITION)
        value.text = str_from(script_position(value.text));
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
    for (const CommandField *constant = command->op->constants; constant && constant->name; constant++)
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
    case ARGUMENT_FINE:
    case ARGUMENT_COUNT: break;
    }
    Buf message = {.arena = arena};
    buf_printf(&message, "%s()の引数の数が正しくありません: ", name);
    script_command_add_signature(&message, command);
    return buf_str(&message).data;
}

/* Completion and hover in KSC: commands, utilities, the words that their arguments can be, and the visible names. */
#include "frontends/common/assist.h"
#include "frontends/common/text.h"
#include "frontends/kaede/ksc/builtins.h"
#include "frontends/kaede/work/complete.h"
#include "support/tables/story/commands.h"
#include "support/tables/story/utilities.h"

enum { DEEPEST_CALL = 16 };

/* What the cursor is in. */
typedef struct Spot {
    bool in_prose; /* or in a comment */
    bool in_string;
    uint32_t string_start; /* the offset after the quote */
    Str callee;            /* of the innermost call */
    uint32_t argument;
    Str first; /* its first argument, if that is a string */
} Spot;

static bool in_dialogue(const Assist *assist, Str line) {
    bool open = false;
    for (Str rest = {assist->source->text.data, (size_t)(line.data - assist->source->text.data)}; rest.length;) {
        Str earlier = utf8_trim(str_cut(&rest, '\n'));
        open = open ? !str_is(earlier, "#") : str_starts_with(earlier, "#");
    }
    return open;
}

/* The code after the last `{` of a line of dialogue; its `data` is NULL if that is closed. */
static Str open_hole(Str line) {
    for (size_t at = line.length; at-- > 0 && line.data[at] != '}';)
        if (line.data[at] == '{')
            return text_from(line, at + 1);
    return (Str){0};
}

static Str word_before(Str code, size_t end) {
    size_t start = end;
    while (start && is_word_byte(code.data[start - 1]))
        start--;
    return str_slice(code, start, end);
}

static Spot find_spot(const Assist *assist) {
    Str code = assist_line_before(assist), start = utf8_trim(code);
    if (in_dialogue(assist, code))
        code = open_hole(code);
    else if (str_starts_with(start, "#") || str_starts_with(start, "*"))
        code = (Str){0};
    Spot calls[DEEPEST_CALL] = {{.in_prose = !code.data}}, *spot = calls;
    char quote = 0;
    for (size_t at = 0; at < code.length && !spot->in_prose; at++) {
        char byte = code.data[at];
        if (quote) {
            at += byte == '\\';
            if (byte == quote && !spot->argument)
                spot->first =
                    str_slice(assist->source->text, spot->string_start, span_of(assist->source, code).start + at);
            quote = byte == quote ? 0 : quote;
        } else if (byte == '"' || byte == '\'') {
            quote = byte;
            spot->string_start = span_of(assist->source, code).start + (uint32_t)at + 1;
        } else if ((byte == '(' || byte == '[') && spot + 1 < calls + DEEPEST_CALL) {
            *++spot = (Spot){.callee = byte == '(' ? word_before(code, at) : STR("")};
        } else if ((byte == ')' || byte == ']') && spot > calls) {
            spot--;
        } else {
            spot->argument += byte == ',';
            spot->in_prose = str_starts_with(text_from(code, at), "//");
        }
    }
    spot->in_string = quote;
    return *spot;
}

static void complete_string(Assist *assist, const Spot *spot) {
    const ScriptCommand *command = script_command_find(spot->callee);
    if (!command || spot->argument >= script_command_parameter_count(command))
        return;
    assist->word.start = spot->string_start;
    switch (command->parameters[spot->argument].kind) {
    case PARAMETER_LABEL: assist_offer_symbols(assist, SYM_LABEL, STR("")); break;
    case PARAMETER_POSITION: assist_offer_words(assist, COMPLETE_VALUE, script_positions); break;
    case PARAMETER_EFFECT: assist_offer_words(assist, COMPLETE_VALUE, script_effects); break;
    case PARAMETER_TEXT:
        assets_complete(assist, command->op->name, command->parameters[spot->argument].name, spot->first);
        break;
    case PARAMETER_NUMBER:
    case PARAMETER_TIME:
    case PARAMETER_TIME_IF_ANY:
    case PARAMETER_VOLUME: break;
    }
}

static const char *command_signature(Arena *arena, const ScriptCommand *command) {
    Buf out = {.arena = arena};
    script_command_add_signature(&out, command);
    return buf_str(&out).data;
}

/* The globals, and the locals of the last function that starts above the cursor. */
static void offer_variables(Assist *assist, const Module *module) {
    const Symbol *function = NULL;
    FOR_EACH (Symbol *const, it, module->symbols.of_kind[SYM_FUNCTION])
        if ((*it)->declared && (*it)->span.file == assist->source->id && (*it)->span.start < assist->offset)
            function = *it;
    FOR_EACH (Symbol *const, it, module->symbols.of_kind[SYM_VARIABLE]) {
        const Symbol *variable = *it;
        if (variable->declared && (!variable->scope || variable->scope == function))
            assist_offer(assist, COMPLETE_NAME, name_str(variable->name),
                         variable->type ? type_name(assist->arena, variable->type) : NULL);
    }
}

static void complete_code(Assist *assist) {
    static const char *const keywords[] = {"if",    "else",     "while", "for",  "choice", "def",  "sub", "return",
                                           "break", "continue", "let",   "true", "false",  "null", NULL};
    offer_variables(assist, assist->module);
    if (assist->earlier)
        offer_variables(assist, assist->earlier);
    assist_offer_symbols(assist, SYM_FUNCTION, STR(""));
    for (const ScriptCommand *command = script_commands; command < script_commands + script_command_count; command++)
        assist_offer(assist, COMPLETE_FUNCTION, str_from(command->name), command_signature(assist->arena, command));
    for (const Utility *utility = utilities; utility < utilities + UTILITY_COUNT; utility++)
        assist_offer(assist, COMPLETE_FUNCTION, str_from(utility->name), utility_signature(assist->arena, utility));
    for (const Builtin *builtin = ksc_builtins; builtin < ksc_builtins + BUILTIN_COUNT; builtin++)
        assist_offer(assist, COMPLETE_FUNCTION, str_from(builtin->name), builtin_signature(assist->arena, builtin));
    assist_offer_words(assist, COMPLETE_KEYWORD, keywords);
}

static void complete(Assist *assist) {
    Spot spot = find_spot(assist);
    Str before = assist_line_before(assist);
    if (spot.in_prose)
        return;
    if (spot.in_string)
        complete_string(assist, &spot);
    else if (!str_ends_with(before, "."))
        complete_code(assist);
    else if (str_is(word_before(before, before.length - 1), "p"))
        assist_offer_symbols(assist, SYM_PERSISTENT, STR(""));
}

static void describe_function(const Function *function, Buf *markdown) {
    buf_printf(markdown, "```\n%s %s(", function->result ? "def" : "sub", function->name);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->locals.items[i];
        buf_printf(markdown, "%s%s%s%s", i ? ", " : "", parameter->name->text, parameter->allowed ? ": " : "",
                   parameter->allowed ? type_name(markdown->arena, parameter->allowed) : "");
    }
    buf_puts(markdown, ")\n```");
}

static void hover(Assist *assist, const Symbol *symbol, Buf *markdown) {
    if (symbol && symbol->kind == SYM_FUNCTION)
        describe_function(symbol->declaration, markdown);
    Spot spot = find_spot(assist);
    if (symbol || spot.in_prose)
        return;
    Str word = text_of(assist->source, assist->word);
    bool is_called = !spot.in_string && assist->source->text.data[assist->word.end] == '(';
    const ScriptCommand *command = script_command_find(is_called ? word : spot.callee);
    if (command)
        buf_printf(markdown, "```\n%s\n```\n\n`%s` %s.", command_signature(assist->arena, command), command->name,
                   command->op->meaning);
    const Builtin *builtin = builtin_find(is_called ? word : spot.callee);
    if (builtin)
        buf_printf(markdown, "```\n%s\n```\n\n`%s` %s.", builtin_signature(assist->arena, builtin), builtin->name,
                   builtin->meaning);
    for (const Utility *utility = utilities; is_called && utility < utilities + UTILITY_COUNT; utility++)
        if (str_is(word, utility->name))
            buf_printf(markdown, "```\n%s\n```\n\n`%s` %s.", utility_signature(assist->arena, utility), utility->name,
                       utility->meaning);
}

const Assistant ksc_assistant = {.complete = complete, .hover = hover};

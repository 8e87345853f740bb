/* The tags of KS, and the commands and functions of KSC. */
#include "frontends/kaede/ks/tags.h"
#include "frontends/kaede/ksc/builtins.h"
#include "support/tables/story/commands.h"
#include "support/tables/story/utilities.h"
#include "support/text/number.h"
#include "tests/docs/tables/entries.h"

/* Names the arguments whose field of the op has another name or a default. The page says once that every `fade` gives
 * `fadeMs`. */
static void add_field_notes(Buf *out, const TagParameter *parameters) {
    for (const TagParameter *parameter = parameters; parameter->name; parameter++) {
        CommandValue fallback = parameter->fallback;
        if (parameter->field && strcmp(parameter->field, "fadeMs") != 0)
            buf_printf(out, " `%s` gives the field `%s`.", parameter->name, parameter->field);
        if (fallback.type == TYPE_STRING)
            buf_printf(out, " By default `%s` is `\"%.*s\"`.", parameter->name, STR_ARG(fallback.text));
        else if (fallback.type)
            buf_printf(out, " By default `%s` is %s.", parameter->name,
                       number_format((char[NUMBER_TEXT_SIZE]){0}, fallback.number).data);
    }
}

void list_ks(Entries *entries) {
    Arena *arena = entries->arena;
    for (const Tag *tag = ks_tags; tag < ks_tags + ks_tag_count; tag++) {
        Buf sentence = {.arena = arena}, signature = {.arena = arena}, op = {.arena = arena};
        ks_tag_add_sentence(&sentence, tag);
        ks_tag_add_signature(&signature, tag, "PAIRS");
        buf_printf(&op, "`%s`.", tag->op->name);
        add_field_notes(&op, tag->parameters);
        add_field_notes(&op, tag->pairs);
        entries_add(entries, (Entry){"ks",
                                     tag->name,
                                     tag->name,
                                     "Tag",
                                     buf_str(&sentence).data,
                                     str_format(arena, "^ *(.*@%s\\b.*)", tag->name),
                                     {{"Written as", str_format(arena, "`%s`", buf_str(&signature).data)},
                                      {"Op", buf_str(&op).data}}});
    }
}

/* `op` is NULL for a function, which has none. */
static void add_callable(Entries *entries, const char *group, const char *name, const char *meaning,
                         const char *signature, const char *op) {
    Arena *arena = entries->arena;
    entries_add(entries, (Entry){"ksc",
                                 group,
                                 name,
                                 op ? "Command" : "Function",
                                 str_format(arena, "`%s` %s.", name, meaning),
                                 str_format(arena, "^ *(.*\\b%s\\(.*)", name),
                                 {{"Written as", str_format(arena, "`%s`", signature)},
                                  {op ? "Op" : NULL, op ? str_format(arena, "`%s`", op) : NULL}}});
}

void list_ksc(Entries *entries) {
    Arena *arena = entries->arena;
    for (const ScriptCommand *command = script_commands; command < script_commands + script_command_count; command++) {
        Buf signature = {.arena = arena};
        script_command_add_signature(&signature, command);
        add_callable(entries, command->gives_way ? "OTHER_NAMES" : "COMMANDS", command->name, command->op->meaning,
                     buf_str(&signature).data, command->op->name);
    }
    for (const Utility *utility = utilities; utility < utilities + UTILITY_COUNT; utility++)
        add_callable(entries, "UTILITIES", utility->name, utility->meaning, utility_signature(arena, utility), NULL);
    for (const Builtin *builtin = ksc_builtins; builtin < ksc_builtins + BUILTIN_COUNT; builtin++)
        add_callable(entries, "BUILTINS", builtin->name, builtin->meaning, builtin_signature(arena, builtin), NULL);
}

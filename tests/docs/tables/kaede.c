/* The tags of KS, and the commands and functions of KSC. */
#include "frontends/kaede/ks/tags.h"
#include "frontends/kaede/ksc/builtins.h"
#include "support/tables/story/commands.h"
#include "support/tables/story/utilities.h"
#include "tests/docs/tables/entries.h"

/* The pattern that finds an argument in an example: the line up to it where it is given by position, or else the
 * argument alone. `tag` is a pattern too, and `position` counts from 1. */
static const char *use_of(Arena *arena, const char *tag, const TagParameter *parameter, unsigned position) {
    static const struct {
        const char *name, *after_tag;
    } trait_words[] = {
        {"page.ks", "(\\S+\\.ks)\\b"},
        {"tiling", ".* (tiling)"},
        {"option=value", ".* (\\w+=\\S+)"},
        {"filter intensity", "(\\w+ \\S+)"},
    };
    for (size_t i = 0; i < COUNT_OF(trait_words); i++)
        if (strcmp(parameter->name, trait_words[i].name) == 0)
            return str_format(arena, "^ *@%s %s", tag, trait_words[i].after_tag);
    if (parameter->place & BY_REST)
        return str_format(arena, "^ *@%s .*?(\".*\")", tag);
    if (parameter->place & BY_NAME)
        return str_format(arena, "^ *(@%s %s)", tag, parameter->name);
    if (parameter->place & BY_POSITION)
        return str_format(arena, "^ *(@%s(?: \\S+){%u})", tag, position);
    return str_format(arena, "^ *@%s(?: .*?)? (%s[= ]\\S+)", tag, parameter->name);
}

/* `tag` is NULL for one of the usual pairs. */
static void add_argument(Entries *entries, const Tag *tag, const TagParameter *parameter, unsigned position) {
    Arena *arena = entries->arena;
    const char *group = tag ? tag->name : "PAIRS";
    Buf sentence = {.arena = arena};
    if (tag)
        buf_printf(&sentence, "In `@%s`, ", tag->name);
    ks_parameter_add_sentence(&sentence, parameter);
    entries_add(entries, (Entry){"ks-arguments",
                                 group,
                                 str_format(arena, "%s.%s", group, parameter->name),
                                 "Argument",
                                 buf_str(&sentence).data,
                                 use_of(arena, tag ? tag->name : "\\w+", parameter, position),
                                 {{"Field", parameter->field ? str_format(arena, "`%s`", parameter->field) : ""}}});
}

/* Whether one of the usual pairs has this name and meaning, so that the page has explained it already. */
static bool is_usual(const TagParameter *pair) {
    for (const TagParameter *usual = ks_usual_pairs; usual->name; usual++)
        if (strcmp(usual->name, pair->name) == 0 && strcmp(usual->meaning, pair->meaning) == 0)
            return true;
    return false;
}

static void add_arguments(Entries *entries, const Tag *tag) {
    unsigned position = 0;
    for (const TagParameter *parameter = tag->parameters; parameter->name; parameter++)
        add_argument(entries, tag, parameter, position += (parameter->place & BY_POSITION) != 0);
    for (const TraitWord *it = ks_trait_words; it->trait; it++)
        if (tag->traits & it->trait)
            add_argument(entries, tag, &it->word, 0);
    for (const TagParameter *pair = tag->pairs; pair->name; pair++)
        if (!is_usual(pair))
            add_argument(entries, tag, pair, 0);
}

void list_ks(Entries *entries) {
    Arena *arena = entries->arena;
    for (const TagParameter *pair = ks_usual_pairs; pair->name; pair++)
        add_argument(entries, NULL, pair, 0);
    for (const Tag *tag = ks_tags; tag < ks_tags + ks_tag_count; tag++) {
        Buf sentence = {.arena = arena}, signature = {.arena = arena};
        ks_tag_add_sentence(&sentence, tag);
        ks_tag_add_signature(&signature, tag, "PAIRS");
        entries_add(entries, (Entry){"ks",
                                     tag->name,
                                     tag->name,
                                     "Tag",
                                     buf_str(&sentence).data,
                                     str_format(arena, "^ *(.*@%s\\b.*)", tag->name),
                                     {{"Written as", str_format(arena, "`%s`", buf_str(&signature).data)},
                                      {"Op", str_format(arena, "`%s`", tag->op->name)}}});
        add_arguments(entries, tag);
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

/* The lines of a scenario, grouped as `help` groups them. */
#include "frontends/scenario/syntax.h"
#include "tests/docs/tables/entries.h"

/* What matches one word of a pattern. Those in upper case are placeholders; these four are told apart by their form. */
static const char *word_use(Arena *arena, Str word) {
    if (word.data[0] < 'A' || word.data[0] > 'Z')
        return str_format(arena, " %.*s", STR_ARG(word));
    return str_is(word, "OBJ.PROP") ? " \\w+\\.\\w+"
           : str_is(word, "VAR")    ? " \\w+"
           : str_is(word, "OP")     ? " [<>=!]+"
           : str_is(word, "OBJ")    ? " \\S+"
                                    : " .+";
}

/* A regular expression for the lines that fit a pattern of forms.def. */
static const char *pattern_use(Arena *arena, const char *pattern) {
    Buf use = {.arena = arena};
    for (Str rest = str_from(pattern); rest.length;) {
        Str word = str_cut(&rest, ' ');
        bool opens = str_starts_with(word, "["), closes = str_ends_with(word, "]");
        buf_printf(&use, "%s%s%s", opens ? "(?:" : "", word_use(arena, str_slice(word, opens, word.length - closes)),
                   closes ? ")?" : "");
    }
    return str_format(arena, "^ *(%s)$", buf_str(&use).data + 1);
}

void list_scenarios(Entries *entries) {
    static const char *const groups[VERB_COUNT] = {
#define FORM(verb, group, ...) #group,
#include "frontends/scenario/forms.def"
#undef FORM
    };
    static const char *const verbs[VERB_COUNT] = {
#define FORM(verb, ...) "VERB_" #verb,
#include "frontends/scenario/forms.def"
#undef FORM
    };
    Arena *arena = entries->arena;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const ScenarioForm *form = &scenario_forms[verb];
        const char *link = form->group == GROUP_EXPECT ? "checks that " : "";
        entries_add(entries, (Entry){.table = "scenario",
                                     .group = groups[verb],
                                     .name = verbs[verb],
                                     .kind = "Line",
                                     .sentence = str_format(arena, "`%s` %s%s.", form->pattern, link, form->help),
                                     .use = pattern_use(arena, form->pattern)});
    }
}

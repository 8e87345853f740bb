#include "tools/lines/language.h"

#include "compiler/tables.h"

/* NULL for the source's. */
static const char *wanted_language(const Arguments *arguments) {
    return cli_is(arguments, "lang", "none") ? NULL : cli_value(arguments, "lang");
}

static void add_known(Buf *known, const char *language) {
    buf_printf(known, "%s`%s`", known->length ? ", " : "; it has ", language);
}

static void warn_of_missing(const char *language, Buf *known) {
    console_warning("the story has no table for `%s`, so its source is shown%s", language, buf_str(known).data);
}

void language_read(const Arguments *arguments, Compilation *compilation) {
    const char *language = wanted_language(arguments);
    if (!language || compilation_read_language(compilation, language) || !compilation->module->story)
        return;
    Buf known = {.arena = arguments->arena};
    FOR_EACH (const TableFile, table, compilation->module->story->tables)
        if (strcmp(table->language, language) != 0)
            add_known(&known, table->language);
    warn_of_missing(language, &known);
}

void language_choose(const Arguments *arguments, CodexStory *story, bool warns) {
    const char *language = wanted_language(arguments);
    if (codex_story_set_language(story, language) || !warns)
        return;
    Buf known = {.arena = arguments->arena};
    for (size_t i = 0; codex_story_language_name(story, i); i++)
        add_known(&known, codex_story_language_name(story, i));
    warn_of_missing(language, &known);
}

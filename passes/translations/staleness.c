#include "passes/translations/staleness.h"

/* The source lines, by file and number, that have a warning about how their text is typed. */
static Map find_slips(Module *module) {
    Map slips = {0};
    FOR_EACH (Diagnostic *const, it, module->diags->list) {
        DiagCode code = (*it)->code;
        const Source *source = span_source(&module->sources, (*it)->span);
        if (source && (code == W_LOOKS_LIKE_CODE || code == W_LOOKS_LIKE_TEXT || code == W_SUSPECT_VALUE))
            map_add(module->arena, &slips, key_of_pair(source->id, source_line_of(source, (*it)->span.start)));
    }
    return slips;
}

static bool has_slip(const Module *module, const Map *slips, const StoryLine *line) {
    const Source *source = span_source(&module->sources, line->span);
    uint32_t last = source_line_of(source, line_end_offset(line));
    for (uint32_t number = source_line_of(source, line->span.start); number <= last; number++)
        if (map_get(slips, key_of_pair(source->id, number)))
            return true;
    return false;
}

/* A slip changes its line's text, and so its id. The row then seems to be out of date, though mending the slip would
 * make it fit again, and to update the table as the warnings advise would be wrong. */
static bool differs_by_slip(Module *module, const StoryLines *lines, const LineTable *table) {
    Map slips = find_slips(module);
    for (uint32_t i = 0; slips.count && i < lines->all.count; i++) {
        const StoryLine *line = &lines->all.items[i];
        const LineRow *row = line_table_find(table, line->id);
        if ((!row || line_table_is_stale(table, row, line->text)) && has_slip(module, &slips, line))
            return true;
    }
    return false;
}

static void advise_update(Diagnostic *diagnostic, const char *language) {
    diag_note(diagnostic, NO_SPAN, "`codexc lines` with `--lang %s` brings the table up to date", language);
}

static void lint_row(Module *module, const LineTable *table, const LineRow *row, const StoryLine *line,
                     const char *language) {
    Str id = line_table_id(table, row);
    if (!line) {
        if (!line_table_has_status(table, row, ROW_OBSOLETE))
            advise_update(id.length ? diag(module->diags, W_STALE_TRANSLATION, row->span,
                                           "the story has no line `%.*s`", STR_ARG(id))
                                    : diag(module->diags, W_STALE_TRANSLATION, row->span, "this row has no id"),
                          language);
    } else if (line_table_is_stale(table, row, line->text)) {
        Diagnostic *diagnostic = diag(module->diags, W_STALE_TRANSLATION, row->span,
                                      "the line `%.*s` has changed since this row was written", STR_ARG(id));
        diag_note(diagnostic, line->span, "this is the line now");
        advise_update(diagnostic, language);
    } else if (line_table_has_status(table, row, ROW_TO_REVIEW)) {
        diag_note(diag(module->diags, W_STALE_TRANSLATION, row->span, "the translation of `%.*s` is to be reviewed",
                       STR_ARG(id)),
                  line->span, "this line was edited; empty the row's `status` once its text fits");
    }
}

void translation_lint(Module *module, const StoryLines *lines, const LineTable *table, const char *language) {
    if (differs_by_slip(module, lines, table))
        return;
    const StoryLine **line_of_row = NEW_ARRAY(module->arena, const StoryLine *, table->rows.count), *first = NULL;
    uint32_t untranslated = 0;
    FOR_EACH (const StoryLine, line, lines->all) {
        const LineRow *row = line_table_find(table, line->id);
        if (row)
            line_of_row[row - table->rows.items] = line;
        if ((!row || !line_table_cell(table, row, LINE_COLUMN_TEXT).length) && !untranslated++)
            first = line;
    }
    if (first)
        diag_note(diag(module->diags, W_UNTRANSLATED, source_line(table->source, 1),
                       "%u of the story's %u line%s %s no translation in `%s`", untranslated, lines->all.count,
                       plural(lines->all.count), untranslated == 1 ? "has" : "have", language),
                  first->span, "the first is `%.*s`", STR_ARG(first->id));
    for (uint32_t i = 0; i < table->rows.count; i++)
        lint_row(module, table, &table->rows.items[i], line_of_row[i], language);
}

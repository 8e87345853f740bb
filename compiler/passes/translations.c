#include "compiler/tables.h"
#include "passes/lines.h"
#include "passes/translations/staleness.h"
#include "passes/translations/wording.h"

/* False if the file is no table. One with errors is a table all the same. */
static bool read_table(Compilation *compilation, const TableFile *file, bool lints) {
    Module *module = compilation->module;
    LineTable table;
    uint32_t errors = module->diags->errors;
    if (!line_table_read(module, file, &table))
        return module->diags->errors > errors;
    pass_lines(compilation);
    lines_refuse_repeated_pins(module, compilation->lines);
    VEC_PUSH(module->arena, &module->story->translations,
             translation_read(module, compilation->lines, &table, file->language));
    if (lints)
        translation_lint(module, compilation->lines, &table, file->language);
    return true;
}

void pass_translations(Compilation *compilation) {
    const Story *story = compilation->module->story;
    for (uint32_t i = 0; story && i < story->tables.count; i++)
        read_table(compilation, &story->tables.items[i], true);
}

typedef struct LanguageRequest {
    Compilation *compilation;
    const char *language;
    bool found;
} LanguageRequest;

static void read_requested(Module *module, void *context) {
    LanguageRequest *request = context;
    FOR_EACH (const TableFile, file, module->story->tables)
        if (!request->found && strcmp(file->language, request->language) == 0)
            request->found = read_table(request->compilation, file, false);
}

bool compilation_read_language(Compilation *compilation, const char *language) {
    LanguageRequest request = {compilation, language, false};
    Module *module = compilation->module;
    if (module->story && !driver_guard(module, read_requested, &request))
        *compilation = (Compilation){.module = module, .options = compilation->options};
    return request.found;
}

/* Following a name from a world into the stories that it plays, and back. Each module has its own symbols, so they are
 * matched by what they are called. */
#include "compiler/driver.h"
#include "compiler/passes.h"
#include "ir/declarations/story.h"
#include "tools/lsp/request.h"

typedef struct SharedName {
    SymbolKind kind; /* SYMBOL_KIND_COUNT if the symbol is the module's own affair */
    Str scope, name; /* the scope of a label or a role is its story's name */
} SharedName;

/* A label of a work is known outside by its page's name and its own. */
static Str outer_label(const Module *module, const Symbol *label) {
    const Block *block = label->declaration;
    return name_str(module->story && block && block->label ? block->label->name : label->name);
}

static SharedName shared_name(const Module *module, const Symbol *symbol) {
    static const bool of_world[SYMBOL_KIND_COUNT] = {
        [SYM_TYPE] = true,   [SYM_TAG] = true,    [SYM_PROPERTY] = true,   [SYM_STAGE] = true,
        [SYM_SYMBOL] = true, [SYM_SIGNAL] = true, [SYM_INTERACTION] = true};
    Str name = name_str(symbol->name), scope = symbol->scope ? name_str(symbol->scope->name) : STR("");
    SymbolKind kind = symbol->kind;
    if (of_world[kind] || (module->world && (kind == SYM_ROLE || kind == SYM_LABEL || kind == SYM_STORY)))
        return (SharedName){kind, scope, name};
    if (kind == SYM_ROLE && !symbol->declared)
        return (SharedName){SYM_TYPE, STR(""), name}; /* a singleton */
    if (kind == SYM_ROLE || kind == SYM_LABEL)
        return (SharedName){kind, str_from(module->name), kind == SYM_LABEL ? outer_label(module, symbol) : name};
    return (SharedName){.kind = SYMBOL_KIND_COUNT};
}

static const Survey *survey_around(Workspace *workspace, const Unit *unit) {
    Overlay documents = overlay_on(&system_host, workspace_read_document, workspace);
    CompileOptions options = compile_options(&documents.host, &all_passes);
    arena_free(&workspace->game_arena);
    Units units = workspace_plan_game(workspace, &workspace->game_arena, options.host, unit, &unit);
    return survey_make(&workspace->game_arena, units, &options);
}

void visit_game_occurrences(Request *request, const Cursor *cursor, OccurrenceVisitor *visit, void *context) {
    SharedName wanted = shared_name(cursor->module, cursor->reference->symbol);
    if (wanted.kind == SYMBOL_KIND_COUNT)
        return;
    const Survey *survey = survey_around(request->workspace, &cursor->open_unit->unit);
    const GameStory *story = wanted.kind == SYM_STORY ? game_story(&survey->game, wanted.name) : NULL;
    if (story && story->module)
        visit(context, story->module, &(Reference){cursor->reference->symbol, {1, 0, 0}, USE_DECLARE});
    FOR_EACH (const Module *const, module, survey->modules) {
        FOR_EACH (const Reference, reference, (*module)->symbols.references) {
            SharedName found = shared_name(*module, reference->symbol);
            if (found.kind == wanted.kind && str_equal(found.name, wanted.name) && str_equal(found.scope, wanted.scope))
                visit(context, *module, reference);
        }
    }
}

#include "tools/lsp/workspace/workspace.h"

#include "support/files/path.h"

const char *source_key(Arena *arena, const Source *source) {
    return path_normalise(arena, source->path);
}

const Source *module_source_at(Arena *arena, const Module *module, const char *path) {
    FOR_EACH (Source *const, source, module->sources)
        if (str_equal(path_name((*source)->path), path_name(path)) && strcmp(source_key(arena, *source), path) == 0)
            return *source;
    return NULL;
}

/* It proves no routes; proofs.h does. */
static Compilation compile_unit(Workspace *workspace, const Unit *unit, const Overlay *overlay, bool skip_lints) {
    Overlay documents = overlay_on(&system_host, workspace_read_document, workspace);
    CompileOptions options = compile_options(&(overlay ? overlay : &documents)->host, &all_passes);
    options.keep_syntax = true;
    Passes without_proofs = all_passes;
    without_proofs.routes = NULL;
    options.passes = &without_proofs;
    options.skip_lints = skip_lints;
    Arena scratch = {0};
    Units game = skip_lints ? (Units){0} : workspace_plan_game(workspace, &scratch, options.host, unit, &unit);
    options.survey = game.count ? survey_make(&scratch, game, &options) : NULL;
    Compilation compilation = driver_compile(unit, &options);
    Module *module = compilation.module;
    module->name = str_copy(module->arena, str_from(module->name));
    arena_free(&scratch);
    /* The overlay and the survey do not outlive this call. */
    module->host = &system_host;
    compilation.options = compile_options(&system_host, &all_passes);
    return compilation;
}

Module *workspace_compile(Workspace *workspace, const Unit *unit, const Overlay *overlay, bool skip_lints) {
    return compile_unit(workspace, unit, overlay, skip_lints).module;
}

void workspace_forget_listings(Workspace *workspace) {
    arena_free(&workspace->listings_arena);
    memset(&workspace->listings, 0, sizeof workspace->listings);
}

void workspace_invalidate(Workspace *workspace) {
    workspace_forget_listings(workspace);
    for (Document *document = workspace->documents; document; document = document->next)
        document->changed = true;
}

static OpenUnit *open_unit_for(const Workspace *workspace, const char *scope, const Unit *unit) {
    OpenUnit *it = workspace->open_units;
    while (it && (it->unit.front_end != unit->front_end || strcmp(it->unit.name, unit->name) != 0 ||
                  strcmp(it->scope, scope) != 0))
        it = it->next;
    return it;
}

static void remember_unit(OpenUnit *open_unit, const char *scope, const Unit *unit) {
    Arena *arena = &open_unit->arena;
    arena_free(arena);
    open_unit->scope = str_copy(arena, str_from(scope));
    open_unit->unit = driver_copy_unit(arena, unit);
}

static void compile(Workspace *workspace, const char *scope, const Unit *unit) {
    OpenUnit *it = open_unit_for(workspace, scope, unit);
    if (!it) {
        if (!(it = calloc(1, sizeof *it)))
            return;
        it->next = workspace->open_units;
        workspace->open_units = it;
    }
    if (it->current)
        return;
    it->current = true;
    remember_unit(it, scope, unit);
    Module *old = it->module;
    it->proof = (PendingProof){.compilation = compile_unit(workspace, &it->unit, NULL, false)};
    it->module = it->proof.compilation.module;
    proof_try_at_once(&it->proof);
    if (!module_has_errors(it->module) || (old && !module_has_errors(old))) {
        module_free(it->earlier);
        it->earlier = module_has_errors(it->module) ? old : NULL;
    }
    if (old != it->earlier)
        module_free(old);
}

static bool starts_from(const Unit *unit, const char *path) {
    FOR_EACH (const Input, input, unit->inputs)
        if (strcmp(input->path, path) == 0)
            return true;
    return false;
}

static bool imports(Workspace *workspace, Arena *scratch, const Unit *unit, const char *path) {
    Module *module = workspace_compile(workspace, unit, NULL, true);
    bool found = module_source_at(scratch, module, path) != NULL;
    module_free(module);
    return found;
}

static void update_document(Workspace *workspace, Arena *scratch, const Document *document) {
    const FrontEnd *front_end = driver_front_end_for(document->path);
    const char *scope = front_end ? workspace_scope_of(workspace, scratch, document->path) : NULL;
    if (!scope)
        return;
    Units units = workspace_plan(workspace, scratch, scope, front_end);
    bool placed = false;
    FOR_EACH (const Unit, unit, units) {
        const OpenUnit *known = open_unit_for(workspace, scope, unit);
        if (starts_from(unit, document->path) || (known && module_source_at(scratch, known->module, document->path))) {
            compile(workspace, scope, unit);
            placed = true;
        }
    }
    /* Only reading the others can tell which of them import it. */
    for (uint32_t i = 0; !placed && !front_end->recognises && i < units.count; i++)
        if (imports(workspace, scratch, &units.items[i], document->path))
            compile(workspace, scope, &units.items[i]);
}

/* One that a change should have reached and did not is no longer a unit. */
static bool is_needed(const Workspace *workspace, Arena *scratch, const OpenUnit *open_unit) {
    bool needed = false;
    for (const Document *document = workspace->documents; document; document = document->next) {
        if (!module_source_at(scratch, open_unit->module, document->path))
            continue;
        if (document->changed && !open_unit->current)
            return false;
        needed = true;
    }
    return needed;
}

static void drop(OpenUnit **link) {
    OpenUnit *open_unit = *link;
    *link = open_unit->next;
    module_free(open_unit->module);
    module_free(open_unit->earlier);
    arena_free(&open_unit->arena);
    free(open_unit);
}

/* A document may be imported from outside the folder that it was planned in. */
static void update_importers(Workspace *workspace, Arena *scratch, const Document *changed) {
    for (const Document *other = workspace->documents; other; other = other->next)
        for (const OpenUnit *it = workspace->open_units; it; it = it->next)
            if (!it->current && module_source_at(scratch, it->module, changed->path) &&
                starts_from(&it->unit, other->path))
                update_document(workspace, scratch, other);
}

static bool is_linked(const Module *module) {
    return module->cast || (module->world && module->world->scenes.count);
}

/* A world's scenes and a story's roles are checked against other units, any of which may be what has changed. */
static void update_linked(Workspace *workspace, Arena *scratch) {
    bool any_changed = false;
    for (const Document *document = workspace->documents; document; document = document->next)
        any_changed |= document->changed;
    for (const Document *document = workspace->documents; any_changed && document; document = document->next)
        for (const OpenUnit *it = workspace->open_units; it; it = it->next)
            if (!it->current && is_linked(it->module) && module_source_at(scratch, it->module, document->path))
                update_document(workspace, scratch, document);
}

void workspace_update(Workspace *workspace, Arena *scratch) {
    for (const Document *document = workspace->documents; document; document = document->next) {
        if (document->changed) {
            update_document(workspace, scratch, document);
            update_importers(workspace, scratch, document);
        }
    }
    update_linked(workspace, scratch);
    for (OpenUnit **link = &workspace->open_units; *link;) {
        if (is_needed(workspace, scratch, *link)) {
            (*link)->current = false;
            link = &(*link)->next;
        } else {
            drop(link);
        }
    }
}

void workspace_free(Workspace *workspace) {
    while (workspace->open_units)
        drop(&workspace->open_units);
    while (workspace->documents)
        document_close(&workspace->documents, workspace->documents);
    arena_free(&workspace->game_arena);
    arena_free(&workspace->settings_arena);
    arena_free(&workspace->listings_arena);
}

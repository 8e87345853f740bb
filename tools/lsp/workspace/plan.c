/* Which files are compiled together. */
#include "tools/lsp/workspace/workspace.h"

#include "compiler/ignore.h"
#include "platform/files.h"
#include "support/files/path.h"

bool workspace_read_document(void *workspace, const char *path, Str *bytes) {
    Arena arena = {0};
    Document *document = document_find(((Workspace *)workspace)->documents, path_normalise(&arena, path));
    arena_free(&arena);
    if (document)
        *bytes = buf_str(&document->text);
    return document != NULL;
}

/* The part of a path below a folder, or NULL if it is not inside it. */
static const char *below(const char *folder, const char *path) {
    size_t length = strlen(folder) - str_ends_with(str_from(folder), "/"); /* as a root does */
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static const char *innermost(const PathList *folders, const char *path) {
    const char *best = NULL;
    FOR_EACH (const char *const, folder, *folders)
        if (below(*folder, path) && (!best || below(best, *folder)))
            best = *folder;
    return best;
}

static PathList world_folders(const Workspace *workspace, Arena *scratch) {
    PathList folders = {0};
    FOR_EACH (const char *const, world, workspace->worlds) {
        if (path_root_length(*world))
            VEC_PUSH(scratch, &folders, path_normalise(scratch, *world));
        for (uint32_t i = 0; !path_root_length(*world) && i < workspace->folders.count; i++)
            VEC_PUSH(scratch, &folders,
                     path_normalise(scratch, path_join(scratch, workspace->folders.items[i], *world)));
    }
    return folders;
}

/* A front end that has to recognise its files takes all that it is given as one unit, so `worlds` divides those. */
static bool is_divided_by_setting(const Workspace *workspace, const FrontEnd *front_end) {
    return front_end && front_end->recognises && workspace->worlds.count;
}

const char *workspace_scope_of(const Workspace *workspace, Arena *scratch, const char *path) {
    const FrontEnd *front_end = driver_front_end_for(path);
    if (is_divided_by_setting(workspace, front_end)) {
        PathList worlds = world_folders(workspace, scratch);
        return innermost(&worlds, path);
    }
    const char *folder = innermost(&workspace->folders, path);
    if (folder)
        return folder;
    /* Outside the workspace, a page still belongs to its work. */
    const char *pages =
        front_end->unit_marker ? strstr(path, str_format(scratch, "/%s/", front_end->unit_marker)) : NULL;
    return pages && pages > path ? str_copy(scratch, (Str){path, (size_t)(pages - path)}) : path_folder(scratch, path);
}

static bool is_recognised(const char *path, Str text) {
    const FrontEnd *front_end = driver_front_end_for(path);
    return front_end && (!front_end->recognises || front_end->recognises(path, text));
}

static bool is_source_on_disk(const char *path) {
    const FrontEnd *front_end = driver_front_end_for(path);
    if (!front_end || !front_end->recognises)
        return front_end != NULL;
    Arena arena = {0};
    Str text;
    bool recognised = system_read(&arena, path, SOURCE_SIZE_LIMIT, &text) == 0 && is_recognised(path, text);
    arena_free(&arena);
    return recognised;
}

/* Only a folder of the workspace, or a work, is searched in depth: a stray file's folder might be a whole disk. */
static bool is_searched_in_depth(const Workspace *workspace, Arena *scratch, const char *scope) {
    const char *inside = path_join(scratch, scope, "");
    PathList worlds = world_folders(workspace, scratch);
    return innermost(&workspace->folders, inside) || innermost(&worlds, inside) ||
           driver_is_unit_folder(scratch, &system_host, scope);
}

/* The rules are those from the workspace's folder down, also for a world that is only a part of it. */
static Ignorer ignorer_for(const Workspace *workspace, Arena *arena, const char *scope) {
    const char *folder = innermost(&workspace->folders, path_join(arena, scope, ""));
    return (Ignorer){.arena = arena, .host = &system_host, .root = folder ? folder : scope};
}

static bool is_ignored(Ignorer *ignorer, const char *path) {
    const char *name = below(ignorer->root, path);
    return name && ignorer_skips(ignorer, name, false);
}

typedef struct ScopeIgnorer {
    Ignorer *ignorer;
    const char *scope;
} ScopeIgnorer;

static bool is_ignored_folder(void *context, const char *folder) {
    const ScopeIgnorer *it = context;
    const char *name = below(it->ignorer->root, path_join(it->ignorer->arena, it->scope, folder));
    return name && ignorer_skips(it->ignorer, name, true);
}

Inputs workspace_sources(Workspace *workspace, const char *scope) {
    FOR_EACH (const Listing, listing, workspace->listings)
        if (strcmp(listing->folder, scope) == 0)
            return listing->inputs;
    Arena *arena = &workspace->listings_arena;
    Listing listing = {.folder = str_copy(arena, str_from(scope))};
    const char *failed;
    PathList names = {0};
    Ignorer ignorer = ignorer_for(workspace, arena, scope);
    fs_list_except(arena, scope, is_searched_in_depth(workspace, arena, scope) ? LIST_DEEP : LIST_SHALLOW,
                   &(FolderFilter){is_ignored_folder, &(ScopeIgnorer){&ignorer, scope}}, &names, &failed);
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(arena, scope, *name);
        if (driver_is_source(path) && !is_ignored(&ignorer, path) &&
            (!driver_front_end_for(path) || is_source_on_disk(path)))
            VEC_PUSH(arena, &listing.inputs, (Input){path, *name, listing.folder, false});
    }
    VEC_PUSH(arena, &workspace->listings, listing);
    return listing.inputs;
}

static int compare_inputs(const void *a, const void *b) {
    return strcmp(((const Input *)a)->name, ((const Input *)b)->name);
}

/* A unit may have files of all the notations of one language. */
static bool is_of_language(const char *path, const FrontEnd *front_end) {
    const FrontEnd *own = driver_front_end_for(path);
    return own && own->language == front_end->language;
}

Units workspace_plan(Workspace *workspace, Arena *scratch, const char *scope, const FrontEnd *front_end) {
    Inputs inputs = {0}, on_disk = workspace_sources(workspace, scope);
    FOR_EACH (const Input, input, on_disk)
        if (is_of_language(input->path, front_end) && !document_find(workspace->documents, input->path))
            VEC_PUSH(scratch, &inputs, *input);
    Ignorer ignorer = ignorer_for(workspace, scratch, scope);
    for (Document *it = workspace->documents; it; it = it->next)
        if (is_of_language(it->path, front_end) && below(scope, it->path) && !is_ignored(&ignorer, it->path) &&
            is_recognised(it->path, buf_str(&it->text)))
            VEC_PUSH(scratch, &inputs, (Input){it->path, below(scope, it->path), scope, false});
    VEC_SORT(inputs, compare_inputs);
    Overlay documents = overlay_on(&system_host, workspace_read_document, workspace);
    CompileOptions options = compile_options(&documents.host, &all_passes);
    return driver_plan(scratch, &inputs, &options);
}

/* Stories are named from the world's folder if the setting gives one, as they are by `codexc build` on that folder. */
static const char *game_folder(const Workspace *workspace, Arena *scratch, const char *path) {
    PathList worlds = world_folders(workspace, scratch);
    return innermost(worlds.count ? &worlds : &workspace->folders, path);
}

static void plan_product(Workspace *workspace, Arena *scratch, const char *folder, Product product, Units *all) {
    for (const FrontEnd *const *front_end = front_ends; *front_end; front_end++) {
        Units units =
            (*front_end)->makes == product ? workspace_plan(workspace, scratch, folder, *front_end) : (Units){0};
        FOR_EACH (const Unit, unit, units)
            if (unit->front_end == *front_end)
                VEC_PUSH(scratch, all, *unit);
    }
}

Units workspace_plan_game(Workspace *workspace, Arena *scratch, const Host *host, const Unit *unit, const Unit **own) {
    const char *path = unit->inputs.items[0].path, *folder = game_folder(workspace, scratch, path);
    Units units = {0};
    *own = unit;
    if (!folder || unit->front_end->makes == MAKES_BUILDINGS)
        return units;
    plan_product(workspace, scratch, folder, MAKES_WORLD, &units);
    if (units.count && survey_may_find_scenes(scratch, host, units.items))
        plan_product(workspace, scratch, folder, MAKES_STORY, &units);
    FOR_EACH (const Unit, it, units)
        if (strcmp(it->inputs.items[0].path, path) == 0)
            *own = it;
    if (*own == unit)
        VEC_PUSH(scratch, &units, *unit);
    return units;
}

Units workspace_all_units(Workspace *workspace, Arena *scratch) {
    Units all = {0};
    for (const FrontEnd *const *front_end = front_ends; *front_end; front_end++) {
        PathList scopes =
            is_divided_by_setting(workspace, *front_end) ? world_folders(workspace, scratch) : workspace->folders;
        FOR_EACH (const char *, scope, scopes) {
            Units units = workspace_plan(workspace, scratch, *scope, *front_end);
            FOR_EACH (const Unit, unit, units)
                if (unit->front_end == *front_end)
                    VEC_PUSH(scratch, &all, *unit);
        }
    }
    for (const OpenUnit *it = workspace->open_units; it; it = it->next)
        if (!innermost(&workspace->folders, it->unit.inputs.items[0].path))
            VEC_PUSH(scratch, &all, it->unit);
    return all;
}

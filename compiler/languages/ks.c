/* KS. A work is the files under one `scenario` folder, with the KSC scripts that they call, or the chapters that a
 * `work.json` lists. Any other file is a script of its own. */
#include "compiler/units.h"
#include "frontends/common/assist.h"
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/work/assets.h"
#include "frontends/kaede/work/manifest.h"
#include "ir/diag/store.h"
#include "support/files/path.h"
#include "support/text/unicode.h"
#include "support/wire.h"

#define PAGES_FOLDER "scenario"

static const char pages_folder[] = PAGES_FOLDER "/";

/* The input's path from the outermost `scenario` folder, or NULL if it is in none. */
static const char *page_path(const Input *input) {
    for (const char *part = input->name; part; part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL)
        if (strncmp(part, pages_folder, strlen(pages_folder)) == 0)
            return part + strlen(pages_folder);
    return NULL;
}

/* The work's folder below the PATH, with its `/`; empty where the PATH is the work. */
static Str work_prefix(const Input *page) {
    return (Str){page->name, (size_t)(page_path(page) - page->name) - strlen(pages_folder)};
}

static bool in_one_work(const Input *a, const Input *b) {
    return page_path(b) && strcmp(a->root, b->root) == 0 && str_equal(work_prefix(a), work_prefix(b));
}

/* A work with no inputs yet. */
static Unit work_unit(Arena *arena, const Host *host, const char *root, Str prefix) {
    Str name = prefix.length ? str_slice(prefix, 0, prefix.length - 1) : path_name(root);
    if (!prefix.length && (str_is(name, ".") || str_is(name, "..")))
        name = path_name(host_identity(host, arena, root));
    const char *below = str_copy(arena, prefix);
    return (Unit){.name = str_copy(arena, name),
                  .is_folder = !prefix.length,
                  .work = {path_join(arena, root, below), below, root, false}};
}

static Input file_in(Arena *arena, const Input *folder, const char *name) {
    return (Input){path_join(arena, folder->path, name), path_join(arena, folder->name, name), folder->root, false};
}

/* The first input of such a work is its `work.json`. */
static bool is_from_editor(const Unit *unit) {
    return unit->work.path && path_has_ending(str_from(unit->inputs.items[0].path), ".json");
}

static AssetFiles find_asset_lists(Arena *arena, const Host *host, const Unit *work) {
    return assets_find(arena, host, str_copy(arena, str_from(work->work.path)), is_from_editor(work));
}

static void add_asset_lists(Arena *arena, const Host *host, Unit *work) {
    AssetFiles files = find_asset_lists(arena, host, work);
    if (files.assets)
        VEC_PUSH(arena, &work->asset_lists, files.assets);
    if (files.characters)
        VEC_PUSH(arena, &work->asset_lists, files.characters);
}

/* ---- Works with a `scenario` folder ---- */

/* The pages are read for this only if there is a script that they could call. */
static void add_called_scripts(Arena *arena, const Host *host, Unit *unit) {
    Input folder = file_in(arena, &unit->work, PAGES_FOLDER);
    PathList files = {0}, scripts = {0};
    const char *failed;
    host_list(host, arena, folder.path, LIST_DEEP, &files, &failed);
    FOR_EACH (const char *, file, files)
        if (path_has_ending(str_from(*file), ".ksc"))
            VEC_PUSH(arena, &scripts, *file);
    Interner called = {0};
    for (uint32_t i = 0; scripts.count && i < unit->inputs.count; i++) {
        Arena scratch = arena_child(arena);
        PathList names = {0};
        Str text;
        if (host_read(host, &scratch, unit->inputs.items[i].path, SOURCE_SIZE_LIMIT, &text) == 0)
            ks_find_called_scripts(&scratch, text, &names);
        FOR_EACH (const char *, name, names)
            intern(arena, &called, unicode_compose(&scratch, str_from(*name)));
        arena_free(&scratch);
    }
    FOR_EACH (const char *, script, scripts)
        if (intern_find(&called, unicode_compose(arena, str_from(*script))))
            VEC_PUSH(arena, &unit->inputs, file_in(arena, &folder, *script));
}

/* The inputs are sorted, so the pages of a work stand together and in order. Gives the input after them. */
static const Input *plan_work(Arena *arena, const Host *host, const Input *first, const Input *end, Units *units) {
    Unit unit = work_unit(arena, host, first->root, work_prefix(first));
    const Input *page = first;
    do
        VEC_PUSH(arena, &unit.inputs, *page);
    while (++page < end && in_one_work(first, page));
    add_called_scripts(arena, host, &unit);
    add_asset_lists(arena, host, &unit);
    VEC_PUSH(arena, units, unit);
    return page;
}

/* ---- Works in the editor's layout ---- */

static bool read_editor_work(Arena *arena, const Host *host, const char *folder, WorkManifest *manifest) {
    return manifest_read(arena, host, folder, manifest) &&
           host_kind(host, arena, path_join(arena, folder, PAGES_FOLDER)) != FILE_FOLDER;
}

static bool is_editor_work(Arena *arena, const Host *host, const char *folder) {
    return read_editor_work(arena, host, folder, &(WorkManifest){0});
}

typedef struct EditorWork {
    uint32_t unit; /* its index among the units */
    Interner chapter_names;
    Inputs *chapters; /* the pages of each, by the id of its name */
} EditorWork;

typedef struct EditorPlanner {
    Arena *arena;
    const Host *host;
    Units *units;
    Interner folders;
    VEC(EditorWork *) works; /* by folder; NULL for one that is no such work */
} EditorPlanner;

static EditorWork *editor_work_at(EditorPlanner *planner, const char *root, Str prefix) {
    Arena *arena = planner->arena;
    const char *folder = path_join(arena, root, str_copy(arena, prefix));
    uint32_t index = intern(arena, &planner->folders, str_from(folder))->id;
    if (index < planner->works.count)
        return planner->works.items[index];
    WorkManifest manifest;
    EditorWork *work = read_editor_work(arena, planner->host, folder, &manifest) ? NEW(arena, EditorWork) : NULL;
    VEC_PUSH(arena, &planner->works, work);
    if (!work)
        return NULL;
    FOR_EACH (const char *, chapter, manifest.chapters)
        if (*chapter)
            intern(arena, &work->chapter_names, manifest_chapter_key(arena, *chapter));
    work->chapters = NEW_ARRAY(arena, Inputs, work->chapter_names.count);
    work->unit = planner->units->count;
    Unit unit = work_unit(arena, planner->host, root, prefix);
    VEC_PUSH(arena, &unit.inputs, file_in(arena, &unit.work, WORK_MANIFEST));
    add_asset_lists(arena, planner->host, &unit);
    VEC_PUSH(arena, planner->units, unit);
    return work;
}

/* False unless the input is in a chapter of a work in some folder above it. */
static bool plan_episode(EditorPlanner *planner, const Input *input) {
    Arena *arena = planner->arena;
    for (const char *part = input->name; part && !input->named;
         part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL) {
        EditorWork *work = editor_work_at(planner, input->root, (Str){input->name, (size_t)(part - input->name)});
        Name chapter =
            work ? intern_find(&work->chapter_names, manifest_chapter_key(arena, path_folder(arena, part))) : NULL;
        if (chapter) {
            VEC_PUSH(arena, &work->chapters[chapter->id], *input);
            return true;
        }
    }
    return false;
}

static void finish_editor_work(Arena *arena, const EditorWork *work, Unit *unit) {
    for (uint32_t i = 0; i < work->chapter_names.count; i++) {
        FOR_EACH (const Input, page, work->chapters[i]) {
            VEC_PUSH(arena, &unit->inputs, *page);
            VEC_PUSH(arena, &unit->generated,
                     str_format(arena, "%.*s.ksc", STR_ARG(path_without_ending(str_from(page->path)))));
        }
    }
}

static void plan(Arena *arena, const Inputs *inputs, const CompileOptions *options, Units *units) {
    EditorPlanner editor = {.arena = arena, .host = options->host, .units = units};
    for (const Input *input = inputs->items, *end = input + inputs->count; input < end;) {
        if (page_path(input)) {
            input = plan_work(arena, options->host, input, end, units);
            continue;
        }
        if (!plan_episode(&editor, input))
            VEC_PUSH(arena, units,
                     (Unit){.name = str_copy(arena, path_without_ending(str_from(input->name))),
                            .inputs = {arena_copy(arena, input, sizeof *input), 1, 1}});
        input++;
    }
    FOR_EACH (EditorWork *const, work, editor.works)
        if (*work)
            finish_editor_work(arena, *work, &units->items[(*work)->unit]);
}

/* ---- Compiling ---- */

static void compile(Module *module, const Unit *unit, const CompileOptions *options) {
    Arena *arena = module->arena;
    const Input *first = unit->inputs.items;
    WorkManifest manifest = {0};
    bool has_manifest = is_from_editor(unit);
    Work work = {
        .id = str_copy(arena, path_name(unit->name)), .is_from_editor = has_manifest, .is_draft = options->skip_lints};
    for (const Input *input = first + has_manifest; input < first + unit->inputs.count; input++) {
        WorkPage page = {module_read(module, input->path, input->name), page_path(input), NULL};
        if (has_manifest)
            page =
                (WorkPage){page.source, input->name + strlen(unit->work.name), manifest_page_id(module, input->path)};
        WorkPages *list = path_has_ending(str_from(input->path), ".ksc") ? &work.scripts : &work.pages;
        VEC_PUSH(arena, list, page);
    }
    if (has_manifest && manifest_read(arena, module->host, unit->work.path, &manifest)) {
        const Source *source = module_read(module, first->path, first->name);
        manifest_check(module, source, unit->work.path, &manifest);
        if (!work.pages.count && !module_has_errors(module))
            diag(module->diags, E_UNKNOWN_PAGE, (Span){source->id, 0, 0}, "none of the chapters has a `.ks` file");
        work.id = manifest.id ? manifest.id : work.id;
        work.title = manifest.title;
    }
    if (work.pages.count)
        ks_compile(module, &work);
    if (unit->work.path && !options->skip_lints)
        assets_declare(module, find_asset_lists(arena, module->host, unit));
}

/* The editor keeps the id of each page in a file beside it, and a chapter's folder may be empty or missing. */
static void describe_editor_work(Module *scratch, const Unit *unit, Buf *out) {
    Arena *arena = scratch->arena;
    for (uint32_t i = 1; i < unit->inputs.count; i++) {
        const char *id = manifest_page_id(scratch, unit->inputs.items[i].path);
        wire_add_text(out, str_from(id ? id : ""));
    }
    WorkManifest manifest;
    manifest_read(arena, scratch->host, unit->work.path, &manifest);
    FOR_EACH (const char *, chapter, manifest.chapters)
        if (*chapter)
            wire_add_number(out, host_kind(scratch->host, arena, path_join(arena, unit->work.path, *chapter)));
}

/* Pictures and sounds matter only through the warnings about those that are missing. */
static void describe_surroundings(Module *scratch, const Unit *unit, Buf *out) {
    if (!unit->work.path)
        return;
    if (is_from_editor(unit))
        describe_editor_work(scratch, unit, out);
    assets_declare(scratch, find_asset_lists(scratch->arena, scratch->host, unit));
    FOR_EACH (Source *const, list, scratch->sources)
        wire_add_text(out, str_from((*list)->name));
    diag_store(scratch->diags, out);
}

const FrontEnd front_end_ks = {
    .language = &kaede_language,
    .endings = (const char *const[]){".ks", NULL},
    .makes = MAKES_STORY,
    .assistant = &ks_assistant,
    .unit_marker = PAGES_FOLDER,
    .is_unit_folder = is_editor_work,
    .plan = plan,
    .compile = compile,
    .describe_surroundings = describe_surroundings,
};

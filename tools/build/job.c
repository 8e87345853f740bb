/* A unit's fingerprint covers the options, the name and text of every source, and the unit's surroundings (units.h).
 * Times and places play no part, so a tree that was moved, checked out again or saved with other line ends is still up
 * to date. */
#include "tools/build/job.h"

#include "compiler/survey.h"
#include "ir/diag/store.h"
#include "platform/system.h"
#include "support/files/path.h"
#include "support/wire.h"

bool output_stands(const char *folder, const IndexedOutput *output) {
    Arena arena = {0};
    Str bytes;
    bool stands = system_read(&arena, path_join(&arena, folder, output->path), SIZE_MAX / 4, &bytes) == 0 &&
                  str_hash(bytes) == output->hash;
    arena_free(&arena);
    return stands;
}

static void hash_surroundings(Module *scratch, void *context) {
    BuildJob *job = context;
    Buf description = {.arena = scratch->arena};
    job->unit->front_end->describe_surroundings(scratch, job->unit, &description);
    job->surroundings = str_hash(buf_str(&description));
}

static Module *new_module(const BuildJob *job) {
    return module_new(job->unit->front_end->language, job->unit->name, job->options->host);
}

static void look_around(BuildJob *job) {
    Module *scratch = job->unit->front_end->describe_surroundings ? new_module(job) : NULL;
    if (scratch)
        driver_guard(scratch, hash_surroundings, job);
    module_free(scratch);
}

/* `is_linked` adds what the unit has learnt from the others, as a world, a scene or a story with roles does. */
static uint64_t fingerprint(Module *module, const BuildJob *job, bool is_linked) {
    const Unit *unit = job->unit;
    const CompileOptions *options = job->options;
    Buf all = {.arena = module->arena};
    wire_add_number(&all, job->surroundings);
    if (is_linked)
        wire_add_number(&all, unit->front_end->makes == MAKES_WORLD ? options->survey->for_world
                                                                    : options->survey->for_stories);
    wire_add_number(&all, options->buildings.edition);
    wire_add_text(&all, str_from(options->buildings.target->label));
    wire_add_number(&all, options->buildings.target_is_latest);
    wire_add_number(&all, options->buildings.force_old_rules);
    wire_add_number(&all, options->buildings.force_later_rules);
    wire_add_number(&all, options->max_seconds > 0);
    /* A story that was built unproved is tried again if `--allow` is dropped, or the time changes. */
    wire_add_number(&all, options->allow_unproved ? 1 + (uint64_t)options->max_seconds : 0);
    FOR_EACH (const Input, input, unit->inputs) {
        wire_add_text(&all, str_from(input->name));
        wire_add_number(&all, input->named);
    }
    FOR_EACH (const TableFile, table, unit->tables)
        wire_add_text(&all, str_from(table->name));
    FOR_EACH (Source *const, source, module->sources)
        wire_add_number(&all, str_hash((*source)->text));
    return str_hash(buf_str(&all));
}

static bool is_always_linked(const BuildJob *job) {
    return job->unit->front_end->makes == MAKES_WORLD || survey_plays(job->options->survey, job->unit);
}

/* Only its front end could tell whether a story has roles, so the fingerprint may be of either sort. */
static bool has_fingerprint(Module *module, const BuildJob *job, uint64_t print) {
    return (!is_always_linked(job) && fingerprint(module, job, false) == print) ||
           fingerprint(module, job, true) == print;
}

/* The paths that planning has found: the unit's inputs, then its tables, and then its lists of assets. */
static uint32_t known_path_count(const Unit *unit) {
    return unit->inputs.count + unit->tables.count + unit->asset_lists.count;
}

static const char *known_path(const Unit *unit, uint32_t index) {
    if (index < unit->inputs.count)
        return unit->inputs.items[index].path;
    index -= unit->inputs.count;
    return index < unit->tables.count ? unit->tables.items[index].path
                                      : unit->asset_lists.items[index - unit->tables.count];
}

static const char *first_folder(Arena *arena, const Unit *unit) {
    return path_folder(arena, unit->inputs.items[0].path);
}

/* The path of an import, as the front ends spell it. NULL if a symbolic link makes a `..` in it lead elsewhere. */
static const char *import_path(Module *module, const Unit *unit, const char *relative) {
    Arena *arena = module->arena;
    const char *joined = path_join(arena, first_folder(arena, unit), relative), *path = path_normalise(arena, joined);
    bool is_direct = path_stays_inside(relative) ||
                     strcmp(host_identity(module->host, arena, joined), host_identity(module->host, arena, path)) == 0;
    return is_direct ? path : NULL;
}

/* How to find each source again, wherever the tree then is: its number among the known paths, counting from 1; or for
 * an import 0, and its path from the first input's folder. False if one cannot be described so. */
static bool describe_sources(Module *module, const Unit *unit, Buf *out) {
    Arena *arena = module->arena;
    Map number_of = {0};
    for (uint32_t i = 0; i < known_path_count(unit); i++)
        map_put_index(arena, &number_of, module_intern(module, str_from(known_path(unit, i)))->id, i + 1);
    FOR_EACH (Source *const, source, module->sources) {
        uint32_t number = map_get_index(&number_of, module_intern(module, str_from((*source)->path))->id);
        wire_add_number(out, number == NO_INDEX ? 0 : number);
        if (number != NO_INDEX)
            continue;
        const char *relative = path_relative(arena, first_folder(arena, unit), (*source)->path);
        const char *found = import_path(module, unit, relative);
        if (!found || strcmp(found, (*source)->path) != 0)
            return false;
        wire_add_text(out, str_from(relative));
    }
    return true;
}

static bool read_described_sources(Module *module, const Unit *unit, Str description) {
    for (WireReader reader = {description, false}; reader.rest.length;) {
        uint32_t number = wire_at_most(&reader, known_path_count(unit));
        const char *path = number ? known_path(unit, number - 1)
                                  : import_path(module, unit, str_copy(module->arena, wire_text(&reader)));
        if (!path)
            return false;
        module_read(module, path, path);
    }
    return !module_has_errors(module);
}

/* Reads the sources that the unit had last time, and skips it if nothing about it has changed. */
static void compare_with_earlier(Module *module, void *context) {
    BuildJob *job = context;
    const IndexedUnit *earlier = job->earlier;
    bool stands = read_described_sources(module, job->unit, earlier->imports) &&
                  has_fingerprint(module, job, earlier->fingerprint);
    FOR_EACH (const IndexedOutput, output, earlier->outputs)
        stands = stands && output_stands(job->folder, output);
    if (stands)
        diag_restore(module->diags, earlier->diagnostics);
    job->skipped = stands;
}

/* The unit's sources and warnings, if it can be skipped; else NULL. */
static Module *recall(BuildJob *job) {
    Module *module = job->earlier ? new_module(job) : NULL;
    if (module && driver_guard(module, compare_with_earlier, job) && job->skipped) {
        job->outputs = job->earlier->outputs;
        return module;
    }
    module_free(module);
    return NULL;
}

static void keep_artefact(BuildJob *job, const Artefact *artefact) {
    Arena *arena = &job->arena;
    IndexedOutput output = {str_copy(arena, str_from(artefact->path)), str_hash(artefact->bytes)};
    VEC_PUSH(arena, &job->outputs, output);
    staging_add(&job->staging, path_join(arena, job->folder, output.path), artefact->bytes);
    index_row(&job->rows, INDEX_OUTPUTS, "sh", output.path, output.hash);
    buf_add(&job->rows, artefact->rows);
}

/* Stages the outputs, and copies out what the index needs, so that the module can be freed. */
static void keep_results(Module *module, void *context) {
    BuildJob *job = context;
    job->arena.on_exhausted = module->arena->on_exhausted;
    FOR_EACH (const Artefact, artefact, job->artefacts)
        keep_artefact(job, artefact);
    Buf sources = {.arena = module->arena}, diagnostics = {.arena = module->arena};
    /* The survey has no fingerprint of a world without scenes, so a story that has roles in one is never skipped. */
    bool is_known =
        describe_sources(module, job->unit, &sources) && (!module->cast || job->options->survey->game.world);
    uint64_t print = is_known ? fingerprint(module, job, is_always_linked(job) || module->cast) : 0;
    diag_store(module->diags, &diagnostics);
    index_row(&job->rows, INDEX_UNITS, "sshbb", module->language->name, module->name, print, buf_str(&sources),
              buf_str(&diagnostics));
    index_module(module, &job->rows);
}

static Module *make(BuildJob *job) {
    Compilation compilation = driver_compile(job->unit, job->options);
    Module *module = compilation.module;
    if (driver_emit(&compilation)) {
        job->artefacts = compilation.artefacts;
        driver_guard(module, keep_results, job);
    }
    job->artefacts = (Artefacts){0};
    job->arena.on_exhausted = NULL;
    if (module_has_errors(module))
        job->outputs.count = 0;
    return module;
}

void job_run(BuildJob *job) {
    job->arena.advise_pages = job->options->host->advise_pages;
    job->rows.arena = job->staging.arena = &job->arena;
    look_around(job);
    Module *module = recall(job);
    if (!module)
        module = make(job);
    FOR_EACH (Source *const, source, module->sources)
        VEC_PUSH(&job->arena, &job->sources, str_copy(&job->arena, str_from((*source)->path)));
    FOR_EACH (const char *, path, module->unread)
        VEC_PUSH(&job->arena, &job->sources, str_copy(&job->arena, str_from(*path)));
    if (!module->diags->list.count)
        module_free(module);
    else
        job->module = job->skipped ? module : driver_keep_only_diagnostics(module);
}

void job_finish(BuildJob *job, Arena *arena) {
    IndexedOutputs outputs = {0};
    FOR_EACH (const IndexedOutput, output, job->outputs)
        VEC_PUSH(arena, &outputs, (IndexedOutput){str_copy(arena, str_from(output->path)), output->hash});
    arena_free(&job->arena);
    *job = (BuildJob){.unit = job->unit, .options = job->options, .outputs = outputs};
}

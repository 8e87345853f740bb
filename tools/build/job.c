/* A unit's fingerprint covers the options and the name and text of every source. Times and places play no part, so a
 * tree that was moved, checked out again or saved with other line ends is still up to date. */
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

/* `is_linked` adds what the unit has learnt from the others: it is a world, a story that is played, or one with roles.
 */
static uint64_t fingerprint(Module *module, const Unit *unit, const CompileOptions *options, bool is_linked) {
    Buf all = {.arena = module->arena};
    if (is_linked)
        wire_add_number(&all, unit->front_end->makes == MAKES_WORLD ? options->survey->for_world
                                                                    : options->survey->for_stories);
    wire_add_number(&all, options->buildings.edition);
    wire_add_text(&all, str_from(options->buildings.target->label));
    wire_add_number(&all, options->buildings.target_is_latest);
    wire_add_number(&all, options->buildings.force_old_rules);
    wire_add_number(&all, options->buildings.force_later_rules);
    wire_add_number(&all, options->max_seconds > 0);
    /* An unproved story is checked again without that leave, or with more time. */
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
    return (!is_always_linked(job) && fingerprint(module, job->unit, job->options, false) == print) ||
           fingerprint(module, job->unit, job->options, true) == print;
}

/* The unit's inputs, and after them its tables. */
static const char *known_path(const Unit *unit, uint32_t index) {
    uint32_t inputs = unit->inputs.count;
    return index < inputs ? unit->inputs.items[index].path : unit->tables.items[index - inputs].path;
}

/* How to find each source again, wherever the tree then is: its place among the known paths, counting from 1; or 0 and
 * its path from the first input's folder. False if one cannot be described so. */
static bool describe_sources(Module *module, const Unit *unit, Buf *out) {
    Map input_of = {0};
    for (uint32_t i = 0; i < unit->inputs.count + unit->tables.count; i++)
        map_put_index(module->arena, &input_of, module_intern(module, str_from(known_path(unit, i)))->id, i);
    const char *prefix = path_join(module->arena, path_folder(module->arena, unit->inputs.items[0].path), "");
    FOR_EACH (Source *const, source, module->sources) {
        Str path = str_from((*source)->path);
        uint32_t input = map_get_index(&input_of, module_intern(module, path)->id);
        wire_add_number(out, (uint32_t)(input + 1));
        if (input == NO_INDEX && !str_starts_with(path, prefix))
            return false;
        if (input == NO_INDEX)
            wire_add_text(out, str_slice(path, strlen(prefix), path.length));
    }
    return true;
}

static void read_described_sources(Module *module, const Unit *unit, Str description) {
    const char *folder = path_folder(module->arena, unit->inputs.items[0].path);
    for (WireReader reader = {description, false}; reader.rest.length;) {
        uint32_t input = wire_at_most(&reader, unit->inputs.count + unit->tables.count);
        const char *path = input ? known_path(unit, input - 1)
                                 : path_join(module->arena, folder, str_copy(module->arena, wire_text(&reader)));
        module_read(module, path, path);
    }
}

/* Reads the sources that the unit had last time, and skips it if nothing about it has changed. */
static void compare_with_earlier(Module *module, void *context) {
    BuildJob *job = context;
    const IndexedUnit *earlier = job->earlier;
    read_described_sources(module, job->unit, earlier->imports);
    bool stands = !module_has_errors(module) && has_fingerprint(module, job, earlier->fingerprint);
    FOR_EACH (const IndexedOutput, output, earlier->outputs)
        stands = stands && output_stands(job->folder, output);
    if (stands)
        diag_restore(module->diags, earlier->diagnostics);
    job->skipped = stands;
}

/* The unit's sources and warnings, if it can be skipped; else NULL. */
static Module *recall(BuildJob *job) {
    Module *module = job->earlier && !job->unit->is_volatile
                         ? module_new(job->unit->front_end->language, job->unit->name, job->options->host)
                         : NULL;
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
    uint64_t print = is_known ? fingerprint(module, job->unit, job->options, is_always_linked(job) || module->cast) : 0;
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
    Module *module = recall(job);
    if (!module)
        module = make(job);
    FOR_EACH (Source *const, source, module->sources)
        VEC_PUSH(&job->arena, &job->sources, str_copy(&job->arena, str_from((*source)->path)));
    FOR_EACH (const char *, path, module->unread)
        VEC_PUSH(&job->arena, &job->sources, str_copy(&job->arena, str_from(*path)));
    if (module->diags->list.count)
        job->module = module;
    else
        module_free(module);
}

void job_free(BuildJob *job) {
    module_free(job->module);
    arena_free(&job->arena);
}

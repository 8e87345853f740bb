#include "compiler/driver.h"

#include "compiler/survey.h"
#include "compiler/tables.h"
#include "ir/diag/follow_on.h"
#include "ir/diag/store.h"
#include "ir/verify.h"
#include "support/files/path.h"

#include <stdio.h>

/* All that the module held is dropped, which leaves room to say so. `first_path` is for a module without sources. */
static void report_exhaustion(Module *module, const char *first_path) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s", module->sources.count ? module->sources.items[0]->path : first_path);
    module_clear(module);
    const Source *source = module_add_text(module, path, STR(""));
    diag(module->diags, E_LIMIT, (Span){source->id, 0, 0}, "there is not enough memory to compile this");
}

static bool guard(Module *module, const char *first_path, void (*work)(Module *module, void *context), void *context) {
    jmp_buf exhausted;
    module->arena->on_exhausted = &exhausted;
    if (setjmp(exhausted) == 0) {
        work(module, context);
        module->arena->on_exhausted = NULL;
        return true;
    }
    report_exhaustion(module, first_path);
    return false;
}

bool driver_guard(Module *module, void (*work)(Module *module, void *context), void *context) {
    return guard(module, module->name, work, context);
}

/* Malformed IR is our own bug, and no later pass could be trusted with it. */
static void verify(Module *module, const char *after) {
    const char *fault = module_has_errors(module) ? NULL : ir_verify(module);
    if (fault)
        diag(module->diags, E_INTERNAL, (Span){MIN(module->sources.count, 1), 0, 0}, "codexc has a bug: after %s, %s",
             after, fault);
}

/* The build for tests verifies after every step, and so names the one at fault. */
static void verify_if_checked(Module *module, const char *after) {
#ifdef CODEXC_CHECKED
    verify(module, after);
#else
    (void)module, (void)after;
#endif
}

static void run_pass(Compilation *compilation, Pass *pass, PassStage stage, const char *name) {
    if (!pass || stage != compilation->reached || (stage > STAGE_CHECK && module_has_errors(compilation->module)))
        return;
    pass(compilation);
    verify_if_checked(compilation->module, name);
}

/* Runs those of the stage that has been reached. */
static void run_passes(Module *module, void *context) {
    Compilation *compilation = context;
    if (compilation->reached == STAGE_EMIT)
        verify(module, "the transforms");
#define PASS(name, stage) run_pass(compilation, compilation->options.passes->name, STAGE_##stage, "the pass " #name);
#include "compiler/passes.def"
#undef PASS
    if (compilation->reached == STAGE_CHECK && !compilation->options.buildings.follow_on_warnings)
        drop_follow_ons(module, compilation->options.survey && compilation->options.survey->has_errors);
}

/* Running out of memory empties the module, and the results with it. */
static void run_guarded(Compilation *compilation, void (*work)(Module *module, void *context)) {
    if (!driver_guard(compilation->module, work, compilation))
        *compilation = (Compilation){
            .module = compilation->module, .options = compilation->options, .reached = compilation->reached};
}

static bool run_stage(Compilation *compilation, PassStage stage) {
    if (compilation->reached < stage) {
        compilation->reached = stage;
        run_guarded(compilation, run_passes);
    }
    return !module_has_errors(compilation->module);
}

typedef struct FrontEndJob {
    const Unit *unit;
    const CompileOptions *options;
    Compilation *compilation;
} FrontEndJob;

/* A unit is a file if it is named after one, and otherwise a folder. */
static const char *path_of(Arena *arena, const Unit *unit) {
    const Input *first = unit->inputs.items;
    if (!unit->inputs.count || unit->is_folder)
        return str_copy(arena, str_from(unit->inputs.count ? first->root : unit->name));
    if (first->named || str_is(path_without_ending(str_from(first->name)), unit->name))
        return str_copy(arena, str_from(first->path));
    return str_format(arena, "%s/%s", first->root, unit->name);
}

static void run_front_end(Module *module, void *context) {
    const FrontEndJob *job = context;
    job->compilation->path = path_of(module->arena, job->unit);
    module->game = job->options->survey ? &job->options->survey->game : NULL;
    job->unit->front_end->compile(module, job->unit, job->options);
    module->game = NULL;
    tables_attach(module, job->unit);
    verify_if_checked(module, "the front end");
}

Compilation driver_try_compile(const Unit *unit, const CompileOptions *options) {
    Compilation compilation = {.module = module_new(unit->front_end->language, unit->name, options->host),
                               .options = *options};
    const char *first_path = unit->inputs.count ? unit->inputs.items[0].path : unit->name;
    if (!compilation.module ||
        !guard(compilation.module, first_path, run_front_end, &(FrontEndJob){unit, options, &compilation}))
        return compilation;
    run_stage(&compilation, STAGE_LINK);
    if (!options->skip_lints)
        run_stage(&compilation, STAGE_CHECK);
    if (compilation.module && options->prove_scripts && compilation.module->story && !compilation.module->routes)
        driver_transform(&compilation);
    return compilation;
}

Compilation driver_compile(const Unit *unit, const CompileOptions *options) {
    Compilation compilation = driver_try_compile(unit, options);
    if (!compilation.module)
        abort();
    return compilation;
}

bool driver_transform(Compilation *compilation) {
    return run_stage(compilation, STAGE_TRANSFORM);
}

static void run_proof(Module *module, void *context) {
    Compilation *compilation = context;
    const Passes *passes = compilation->options.passes;
    (module->routes ? passes->routes : passes->script_routes)(compilation);
}

void driver_prove(Compilation *compilation) {
    Module *module = compilation->module;
    if (compilation->routes || !module->story || module_has_errors(module))
        return;
    compilation->options.prove_scripts = true;
    if (module->routes || compilation->reached >= STAGE_TRANSFORM)
        run_guarded(compilation, run_proof);
    else
        driver_transform(compilation);
}

bool driver_emit(Compilation *compilation) {
    return driver_transform(compilation) && run_stage(compilation, STAGE_EMIT);
}

void compilation_add_artefact(Compilation *compilation, const char *ending, Str bytes) {
    Module *module = compilation->module;
    const char *path = str_format(module->arena, "%s%s", module->name, ending);
    VEC_PUSH(module->arena, &compilation->artefacts, (Artefact){.path = path, .bytes = bytes});
}

static void copy_diagnostics(Module *copy, void *context) {
    const Module *module = context;
    Arena *arena = copy->arena;
    for (uint32_t i = 0; module->diags->list.count && i < module->sources.count; i++) {
        const Source *source = module->sources.items[i];
        Source *copied = source_new(arena, &copy->sources, str_copy(arena, str_from(source->path)),
                                    str_copy(arena, str_from(source->name)),
                                    (Str){str_copy(arena, source->saved), source->saved.length});
        copied->readable = source->readable;
    }
    Buf stored = {.arena = arena};
    diag_store(module->diags, &stored);
    diag_restore(copy->diags, buf_str(&stored));
}

/* A stored diagnostic has the severity of its code, which a few errors do not, so a module with errors stays whole. */
Module *driver_keep_only_diagnostics(Module *module) {
    Module *copy = module_has_errors(module) ? NULL : module_new(module->language, module->name, module->host);
    bool is_copied = copy && driver_guard(copy, copy_diagnostics, module);
    module_free(is_copied ? module : copy);
    return is_copied ? copy : module;
}

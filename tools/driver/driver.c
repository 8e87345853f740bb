#include "tools/driver/driver.h"

#include "ir/verify.h"
#include "support/path.h"

#include <errno.h>
#include <stdio.h>

const FrontEnd *driver_front_end_for(const char *path) {
    for (const FrontEnd *const *front_end = front_ends; *front_end; front_end++)
        for (const char *const *ending = (*front_end)->endings; *ending; ending++)
            if (path_has_ending(str_from(path), *ending))
                return *front_end;
    return NULL;
}

bool driver_is_story(const char *path) {
    const FrontEnd *front_end = driver_front_end_for(path);
    return front_end && front_end->makes == MAKES_STORY;
}

bool driver_is_unit_folder(Arena *arena, const char *folder) {
    for (const FrontEnd *const *it = front_ends; *it; it++)
        if ((*it)->unit_marker && fs_kind(path_join(arena, folder, (*it)->unit_marker)) == FILE_FOLDER)
            return true;
    return false;
}

bool driver_is_source(const char *path) {
    return driver_front_end_for(path) || path_has_ending(str_from(path), SCENARIO_ENDING);
}

static const char *find_under(Arena *arena, const char *root, Inputs *inputs) {
    FileKind kind = fs_kind(root);
    if (kind == FILE_MISSING && errno != ENOENT && errno != ENOTDIR)
        return str_format(arena, "cannot reach `%s`: %s", root, strerror(errno));
    if (kind == FILE_MISSING)
        return str_format(arena, "`%s` does not exist", root);
    if (kind != FILE_FOLDER) {
        VEC_PUSH(arena, inputs, (Input){root, str_copy(arena, path_name(root)), root, true});
        return NULL;
    }
    PathList names = {0};
    const char *failed;
    int error = fs_list(arena, root, &names, &failed);
    FOR_EACH (const char *, name, names)
        VEC_PUSH(arena, inputs, (Input){path_join(arena, root, *name), *name, root, false});
    return error ? str_format(arena, "cannot read the folder `%s`: %s", failed, strerror(error)) : NULL;
}

const char *driver_find(Arena *arena, const PathList *paths, Inputs *inputs) {
    Interner seen = {0};
    FOR_EACH (const char *const, root, *paths) {
        Inputs found = {0};
        const char *problem = find_under(arena, *root, &found);
        if (problem)
            return problem;
        FOR_EACH (const Input, input, found) {
            uint32_t before = seen.count;
            if (paths->count == 1 || intern(arena, &seen, str_from(fs_identity(arena, input->path)))->id == before)
                VEC_PUSH(arena, inputs, *input);
        }
    }
    return NULL;
}

static void plan_each_alone(Arena *arena, const Inputs *inputs, Units *units) {
    FOR_EACH (Input, input, *inputs) {
        const char *name = str_copy(arena, path_without_ending(str_from(input->name)));
        VEC_PUSH(arena, units, (Unit){.name = name, .inputs = {input, 1, 1}});
    }
}

Units driver_plan(Arena *arena, const Inputs *inputs, const CompileOptions *options) {
    Units units = {0};
    for (const FrontEnd *const *it = front_ends; *it; it++) {
        const FrontEnd *front_end = *it;
        Inputs own = {0};
        FOR_EACH (const Input, input, *inputs)
            if (driver_front_end_for(input->path) == front_end)
                VEC_PUSH(arena, &own, *input);
        if (own.count && front_end->plan)
            front_end->plan(arena, &own, options, &units);
        else
            plan_each_alone(arena, &own, &units);
        FOR_EACH (Unit, unit, units)
            if (!unit->front_end)
                unit->front_end = front_end;
    }
    return units;
}

const Unit *driver_named_unit(Units units) {
    FOR_EACH (const Unit, unit, units)
        if (unit->is_folder || unit->inputs.items[0].named)
            return unit;
    return NULL;
}

/* All that the module held is dropped, which leaves room to say so. */
static void report_exhaustion(Module *module) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s", module->sources.count ? module->sources.items[0]->path : module->name);
    module_clear(module);
    const Source *source = module_add_text(module, path, STR(""));
    diag(module->diags, E_LIMIT, (Span){source->id, 0, 0}, "there is not enough memory to compile this");
}

bool driver_guard(Module *module, void (*stage)(Module *module, void *context), void *context) {
    jmp_buf exhausted;
    module->arena->on_exhausted = &exhausted;
    if (setjmp(exhausted) == 0) {
        stage(module, context);
        module->arena->on_exhausted = NULL;
        return true;
    }
    report_exhaustion(module);
    return false;
}

typedef struct Job {
    const Unit *unit;
    const CompileOptions *options;
    Artefacts *artefacts;
} Job;

/* Malformed IR is our own bug, and no later pass could be trusted with it. */
static void verify(Module *module) {
    const char *fault = ir_verify(module);
    if (fault)
        diag(module->diags, E_INTERNAL, (Span){MIN(module->sources.count, 1), 0, 0}, "codexc has a bug: %s", fault);
}

static void compile_stage(Module *module, void *context) {
    const Job *job = context;
    job->unit->front_end->compile(module, job->unit, job->options);
#ifdef CODEXC_CHECKED
    if (!module_has_errors(module))
        verify(module);
#endif
    for (const Pass *const *pass = passes; *pass && !job->options->skip_lints; pass++)
        if ((*pass)->lint)
            (*pass)->lint(module, job->options);
}

static void emit_stage(Module *module, void *context) {
    const Job *job = context;
    verify(module);
    for (const Pass *const *pass = passes; *pass && !module_has_errors(module); pass++)
        if ((*pass)->emit)
            (*pass)->emit(module, job->options, job->artefacts);
}

Module *driver_compile(const Unit *unit, const CompileOptions *options) {
    Module *module = module_new(unit->front_end->language, unit->name);
    if (!module)
        abort();
    module->overlay = options->overlay;
    driver_guard(module, compile_stage, &(Job){unit, options, NULL});
    return module;
}

Artefacts driver_emit(Module *module, const CompileOptions *options) {
    Artefacts artefacts = {0};
    return driver_guard(module, emit_stage, &(Job){NULL, options, &artefacts}) ? artefacts : (Artefacts){0};
}

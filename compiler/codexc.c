#include "compiler/codexc.h"

#include "compiler/driver.h"
#include "compiler/outputs.h"
#include "compiler/survey.h"
#include "ir/diag/report.h"
#include "support/files/file_set.h"
#include "support/files/path.h"
#include "support/text/utf8.h"

#include <time.h>

/* The fields that CodexcOptions had when it was first released. */
#define FIRST_OPTIONS_SIZE (offsetof(CodexcOptions, clock) + sizeof(double (*)(void)))

struct CodexcResult {
    Arena arena;
    Arena work;             /* holds the modules and the survey until they have been reported */
    VEC(Module **) modules; /* their holders */
    Sources no_sources;
    Diagnostics request; /* what is wrong with the call itself */

    bool succeeded;
    VEC(CodexcDiagnostic) diagnostics;
    VEC(CodexcArtefact) artefacts;
    const char *json, *text;
};

const char *codexc_version(void) {
    return CODEXC_VERSION;
}

static double process_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static const char *keep_text(CodexcResult *result, const char *text) {
    return str_copy(&result->arena, str_from(text));
}

static FileSet take_files(CodexcResult *result, const CodexcFile *files, size_t count) {
    MemoryFile *taken = NEW_ARRAY(&result->arena, MemoryFile, count);
    for (size_t i = 0; i < count; i++) {
        Str given = str_from(files[i].path);
        const char *path = path_normalise(&result->arena, files[i].path);
        taken[i] = (MemoryFile){path, {files[i].bytes, files[i].size}};
        if (utf8_valid_length(given) != given.length)
            diag(&result->request, E_BAD_REQUEST, NO_SPAN, "the path of file %zu is not UTF-8", i);
        else if (!path_stays_inside(path))
            diag(&result->request, E_BAD_REQUEST, NO_SPAN, "the path `%s` is not that of a file within the tree",
                 files[i].path);
    }
    FileSet set = file_set_of(taken, count);
    for (size_t i = 1; i < count; i++)
        if (strcmp(taken[i - 1].path, taken[i].path) == 0)
            diag(&result->request, E_BAD_REQUEST, NO_SPAN, "two files have the path `%s`", taken[i].path);
    return set;
}

static CompileOptions take_options(CodexcResult *result, const Host *host, const CodexcOptions *given) {
    CompileOptions options = compile_options(host, &all_passes);
    options.buildings = building_options(given->edition, given->target, !given->check_only);
    if (given->max_seconds > 0)
        options.max_seconds = given->max_seconds;
    if (given->edition && edition_named(given->edition) == NO_EDITION)
        diag(&result->request, E_BAD_REQUEST, NO_SPAN, "the edition must be `java` or `bedrock`, not `%s`",
             given->edition);
    else if (!options.buildings.target)
        diag(&result->request, E_BAD_REQUEST, NO_SPAN, "there is no %s target `%s`",
             edition_words[options.buildings.edition], given->target);
    return options;
}

/* The place is made before the module, so that the module has an owner whatever happens next. */
static Module **add_holder(CodexcResult *result) {
    VEC_PUSH(&result->work, &result->modules, module_holder(&result->work));
    return VEC_LAST(result->modules);
}

static void keep_artefacts(CodexcResult *result, OutputClaims *claims, const Unit *unit,
                           const Compilation *compilation) {
    FOR_EACH (const Artefact, it, compilation->artefacts) {
        const Unit *other = outputs_claim(claims, unit, it->path);
        if (other) {
            Module **holder = add_holder(result);
            *holder = outputs_report_collision(claims, compilation->options.host, unit, other, it->path);
            return;
        }
        const void *bytes = arena_copy(&result->arena, it->bytes.data, it->bytes.length);
        VEC_PUSH(&result->arena, &result->artefacts,
                 (CodexcArtefact){keep_text(result, it->path), bytes, it->bytes.length});
    }
}

static void compile_units(CodexcResult *result, const CompileOptions *options, bool check_only) {
    Arena *arena = &result->work;
    Inputs inputs = {0};
    driver_find(arena, options->host, &(PathList){(const char *[]){"."}, 1, 1}, &inputs);
    Units units = driver_plan(arena, &inputs, options);
    OutputClaims claims = {.arena = arena};
    CompileOptions linked = *options;
    linked.survey = survey_make(arena, units, options);
    FOR_EACH (const Unit, unit, units) {
        Module **holder = add_holder(result);
        Compilation compilation = driver_try_compile(unit, &linked);
        if (!(*holder = compilation.module))
            arena_exhausted(arena);
        if (!check_only && driver_emit(&compilation))
            keep_artefacts(result, &claims, unit, &compilation);
        if (!compilation.module->diags->list.count) {
            module_free(compilation.module);
            *holder = NULL;
        }
    }
}

static void keep_diagnostic(CodexcResult *result, const Finding *finding) {
    const Diagnostic *it = finding->diagnostic;
    const Source *source = span_source(finding->sources, it->span);
    Position start = source ? source_position(source, it->span.start, COLUMN_SCALARS) : (Position){0};
    Position end = source ? source_position(source, it->span.end, COLUMN_SCALARS) : (Position){0};
    VEC_PUSH(&result->arena, &result->diagnostics,
             (CodexcDiagnostic){it->severity == SEVERITY_ERROR ? CODEXC_ERROR : CODEXC_WARNING,
                                diag_codes[it->code].name, keep_text(result, it->message),
                                keep_text(result, source ? source->path : ""), start.line, start.column, end.line,
                                end.column});
}

static void keep_report(CodexcResult *result) {
    Report report = {.arena = &result->arena};
    report_add(&report, &result->request);
    FOR_EACH (Module **const, holder, result->modules)
        if (**holder)
            report_add(&report, (**holder)->diags);
    report_sort(&report);
    FOR_EACH (const Finding, finding, report.findings)
        keep_diagnostic(result, finding);
    Buf json = {.arena = report.arena}, text = {.arena = report.arena};
    report_json(&report, &(Json){.out = &json, .indent = 2});
    report_text(&report, (TextStyle){0}, &text);
    result->json = buf_str(&json).data;
    result->text = buf_str(&text).data;
    result->succeeded = !report.errors;
}

static void compile_tree(CodexcResult *result, const CodexcFile *files, size_t count, const CodexcOptions *given) {
    result->work = arena_child(&result->arena);
    result->request = (Diagnostics){.arena = &result->arena, .sources = &result->no_sources};
    FileSet set = take_files(result, files, count);
    double (*seconds)(void) = given->clock ? given->clock : process_seconds;
    set.host.clock = (Clock){seconds, seconds};
    CompileOptions options = take_options(result, &set.host, given);
    if (!result->request.errors)
        compile_units(result, &options, given->check_only);
    keep_report(result);
    arena_free(&result->work);
}

/* False if memory runs out. */
static bool compile_guarded(CodexcResult *result, const CodexcFile *files, size_t count, const CodexcOptions *options) {
    jmp_buf exhausted;
    result->arena.on_exhausted = &exhausted;
    if (setjmp(exhausted))
        return false;
    compile_tree(result, files, count, options);
    return true;
}

CodexcResult *codexc_compile(const CodexcFile *files, size_t count, const CodexcOptions *options) {
    CodexcOptions given = {0};
    if (options)
        memcpy(&given, options, options->size ? MIN(options->size, sizeof given) : FIRST_OPTIONS_SIZE);
    CodexcResult *result = calloc(1, sizeof *result);
    if (!result)
        return NULL;
    bool finished = compile_guarded(result, files, count, &given);
    result->arena.on_exhausted = NULL;
    if (finished)
        return result;
    codexc_result_free(result);
    return NULL;
}

void codexc_result_free(CodexcResult *result) {
    if (result)
        arena_free(&result->arena);
    free(result);
}

bool codexc_succeeded(const CodexcResult *result) {
    return result->succeeded;
}

const CodexcDiagnostic *codexc_diagnostic(const CodexcResult *result, size_t index) {
    return index < result->diagnostics.count ? &result->diagnostics.items[index] : NULL;
}

const char *codexc_diagnostics_json(const CodexcResult *result) {
    return result->json;
}

const char *codexc_diagnostics_text(const CodexcResult *result) {
    return result->text;
}

const CodexcArtefact *codexc_artefact(const CodexcResult *result, size_t index) {
    return result->succeeded && index < result->artefacts.count ? &result->artefacts.items[index] : NULL;
}

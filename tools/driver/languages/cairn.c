#include "tools/driver/languages/cairn.h"

#include "frontends/cairn/check.h"
#include "lint/assertions.h"
#include "tools/driver/driver.h"

static const Language language = {.name = "cairn", .suggestions = &nearest_default_rule};

static void run_stages(Module *module, const Unit *unit, const CairnRequest *request, bool recover) {
    const Input *input = unit->inputs.items;
    const Source *source = module_read(module, input->path, input->name);
    if (!source->readable)
        return;
    CairnFile *file = cairn_parse(module, source, recover);
    module->syntax = file;
    if (request->parse_only || (file->damaged && !recover))
        return;
    cairn_check(module, file, &(CairnCheckOptions){request->edition, request->in_play, request->report_logic});
}

/* A build or a target means Java unless told otherwise; a plain check has NO_EDITION. */
static Edition edition_of(const CompileOptions *options) {
    return !options->edition && (options->will_emit || options->target) ? EDITION_JAVA
                                                                        : edition_named(options->edition);
}

static void compile_for_codexc(Module *module, const Unit *unit, const CompileOptions *options) {
    CairnRequest request = cairn_request(edition_of(options));
    request.report_logic = true;
    run_stages(module, unit, &request, true);
}

const FrontEnd front_end_cairn = {
    .language = &language,
    .endings = (const char *const[]){".crn", NULL},
    .makes = MAKES_BUILDINGS,
    .compile = compile_for_codexc,
};

typedef struct RequestedUnit {
    Unit unit; /* first, so that the driver's pointer to it leads back here */
    const CairnRequest *request;
} RequestedUnit;

static void compile_as_requested(Module *module, const Unit *unit, const CompileOptions *options) {
    (void)options;
    run_stages(module, unit, ((const RequestedUnit *)unit)->request, false);
    lint_assertions(module);
}

static bool give_again(void *requested, const char *path, Str *bytes) {
    (void)path;
    *bytes = ((const RequestedUnit *)requested)->request->again->saved;
    return true;
}

Module *cairn_compile(const char *path, const CairnRequest *request) {
    static const FrontEnd front_end = {.language = &language, .compile = compile_as_requested};
    Input input = {path, path, path, true};
    RequestedUnit requested = {{.front_end = &front_end, .name = path, .inputs = {&input, 1, 1}}, request};
    Overlay overlay = {give_again, &requested};
    return driver_compile(&requested.unit,
                          &(CompileOptions){.overlay = request->again ? &overlay : NULL, .skip_lints = true});
}

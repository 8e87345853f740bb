#include "tools/cairn/commands.h"

#include "support/files/overlay.h"

const Passes cairn_checks = {.assertions = pass_assertions};
const Passes cairn_checks_and_voxels = {.assertions = pass_assertions, .voxels = pass_voxels};

BuildingOptions cairn_options(Edition edition) {
    return (BuildingOptions){.edition = edition,
                             .editions_in_play = edition_bits(edition),
                             .keep_voxels = true,
                             .first_syntax_error = true,
                             .follow_on_warnings = true};
}

static Compilation compile(Arena *arena, const char *path, const Host *host, const Passes *passes,
                           BuildingOptions options) {
    Input input = {path, path, path, true};
    /* FILE is read as Cairn whatever its name ends in, since it may be a pipe. */
    Unit unit = {.front_end = driver_front_end_for(".crn"), .name = path, .inputs = {&input, 1, 1}};
    Compilation compilation =
        driver_compile(&unit, &(CompileOptions){.host = host, .passes = passes, .buildings = options});
    compilation.module->arena->on_exhausted = arena->on_exhausted;
    return compilation;
}

typedef struct StandIn {
    const char *path;
    Str text;
} StandIn;

static bool read_stand_in(void *context, const char *path, Str *bytes) {
    const StandIn *stand_in = context;
    *bytes = stand_in->text;
    return strcmp(path, stand_in->path) == 0;
}

Compilation cairn_compile_text(Arena *arena, const char *path, Str text, const Passes *passes,
                               BuildingOptions options) {
    Overlay overlay = overlay_on(&system_host, read_stand_in, &(StandIn){path, text});
    Compilation compilation = compile(arena, path, &overlay.host, passes, options);
    compilation.module->host = &system_host;
    return compilation;
}

Compilation cairn_open(const Arguments *arguments, const Passes *passes, BuildingOptions options, int *status) {
    const char *path = arguments->operands.items[0];
    if (fs_kind(path) == FILE_MISSING) {
        *status = console_error(STATUS_USAGE, "`%s` does not exist", path);
        return (Compilation){0};
    }
    building_options_set_language(&options, cli_value(arguments, "language"));
    Compilation compilation = compile(arguments->arena, path, &system_host, passes, options);
    const Diagnostics *diags = compilation.module->diags;
    const Diagnostic *first = diags->list.count ? diags->list.items[0] : NULL;
    if (!first || first->code != E_IO)
        return compilation;
    *status = console_error(STATUS_FAILED, "%s: %s", path, first->message);
    module_free(compilation.module);
    return (Compilation){0};
}

int cairn_report(Report *report, bool as_json) {
    report_sort(report);
    if (!as_json || !report->errors)
        return console_report(report, false, 0);
    Buf out = {.arena = report->arena};
    Json json = {.out = &out, .indent = 2};
    json_open(&json, '{');
    report_translate(report, messages_for_programs());
    report_json(report, json_key(&json, "diagnostics"));
    json_close(&json, '}');
    buf_putc(&out, '\n');
    console_write(stdout, &out);
    return STATUS_FAILED;
}

int cairn_report_module(const Module *module, bool as_json) {
    Report report = {.arena = module->arena};
    report_add(&report, module->diags);
    return cairn_report(&report, as_json);
}

bool cairn_target_has_edition(const Arguments *arguments) {
    if (!cli_value(arguments, "target") || cli_value(arguments, "edition"))
        return true;
    console_error(STATUS_USAGE, "`--target` needs `--edition`, since the editions number their versions apart");
    return false;
}

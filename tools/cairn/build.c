#include "tools/cairn/build.h"

#include "backends/minecraft/floors.h"
#include "support/nearest.h"
#include "support/utf8.h"
#include "tools/common/targets.h"

void cairn_say(const char *format, ...) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    va_list arguments;
    va_start(arguments, format);
    utf8_add_on_one_line(&line, str_from(str_vformat(&arena, format, arguments)));
    va_end(arguments);
    buf_putc(&line, '\n');
    console_write_styled(stderr, &line);
    arena_free(&arena);
}

static Edition edition_of(const Arguments *arguments) {
    return cli_value(arguments, "edition") ? edition_named(cli_value(arguments, "edition")) : EDITION_JAVA;
}

CairnBuild cairn_build(const Arguments *arguments, Module *module, bool heed_floors) {
    CairnBuild build = {.arguments = arguments, .module = module, .edition = edition_of(arguments)};
    build.target = target_named(build.edition, cli_value(arguments, "target"));
    LowerOptions options = {.edition = build.edition, .target = build.target};
    if (heed_floors && build.target && module->buildings && floor_refusing(module->buildings, build.target))
        options.target = NULL;
    build.scopes = minecraft_lower(module->arena, module, module->diags, options);
    return build;
}

bool cairn_refuse_partial(const CairnBuild *build) {
    uint32_t lost = 0;
    FOR_EACH (const Scope, scope, build->scopes)
        lost += scope_is_lost(scope);
    if (!lost)
        return false;
    cairn_say(
        "error[E_PARTIAL_BUILD]: %s: %u of %u requested scopes did not lower; a file is built whole or not at all",
        build->arguments->operands.items[0], lost, build->scopes.count);
    FOR_EACH (const Scope, scope, build->scopes)
        if (scope_is_lost(scope))
            cairn_say("  note: `%s` %s", scope_label(build->arguments->arena, scope),
                      scope->structure ? "is nothing but air" : "was not built");
    return true;
}

bool cairn_refuse_target(const CairnBuild *build) {
    if (!build->target)
        targets_report_unknown(build->edition, cli_value(build->arguments, "target"));
    return !build->target;
}

bool cairn_refuse_floor(const CairnBuild *build) {
    const Module *module = build->module;
    Diagnostics aside = {.arena = build->arguments->arena, .sources = &module->sources};
    const Diagnostic *error =
        build->target && module->buildings ? floor_report(module->buildings, build->target, &aside) : NULL;
    if (!error)
        return false;
    const Source *source = span_source(&module->sources, error->span);
    Position at = source_position(source, error->span.start, COLUMN_SCALARS);
    cairn_say("error[%s]: %s:%u:%u: %s", diag_codes[error->code].name, source->path, at.line, at.column,
              error->message);
    FOR_EACH (const Note, note, error->notes)
        cairn_say("  note: %s", note->message);
    return true;
}

/* Structs and sites are looked at before places. */
static int show_only(const CairnBuild *build, const char *name, int (*show)(const CairnBuild *, const Scenes *)) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    for (int merged = 1; merged >= 0; merged--) {
        Scenes scenes = minecraft_scenes(build->arguments->arena, &build->scopes, merged);
        FOR_EACH (Scene, scene, scenes) {
            if (strcmp(scene->name, name) == 0)
                return show(build, &(Scenes){scene, 1, 1});
            nearest_offer(&nearest, str_from(scene->name));
        }
    }
    console_error(STATUS_USAGE, "no struct, site or place called `%s` was built", name);
    if (nearest.count)
        cairn_say("  did you mean `%.*s`?", STR_ARG(nearest.found[0]));
    return STATUS_USAGE;
}

int cairn_show(const Arguments *arguments, int (*show)(const CairnBuild *build, const Scenes *scenes)) {
    int status;
    CairnRequest request = cairn_request(edition_of(arguments));
    Module *module = cairn_open(arguments, &request, &status);
    if (!module)
        return status;
    CairnBuild build = cairn_build(arguments, module, false);
    status = cairn_report_module(module, cli_is(arguments, "format", "json"));
    if (cairn_refuse_target(&build))
        status = STATUS_FAILED;
    if (status == STATUS_OK && cli_value(arguments, "only")) {
        status = show_only(&build, cli_value(arguments, "only"), show);
    } else if (status == STATUS_OK) {
        Scenes scenes = minecraft_scenes(arguments->arena, &build.scopes, true);
        status = show(&build, &scenes);
    }
    module_free(module);
    return status;
}

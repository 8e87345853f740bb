#include "tools/cairn/build.h"

#include "lint/buildings/min_version.h"
#include "support/text/nearest.h"
#include "support/text/utf8.h"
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

Diagnostics *cairn_new_refusals(Arena *arena, const Sources *sources) {
    Diagnostics *refusals = NEW(arena, Diagnostics);
    *refusals = (Diagnostics){.arena = arena, .sources = sources ? sources : NEW(arena, Sources)};
    return refusals;
}

CairnBuild cairn_build(const Arguments *arguments, bool heed_min_version, int *status) {
    const char *edition = cli_value(arguments, "edition");
    BuildingOptions options = cairn_options(edition ? edition_named(edition) : EDITION_JAVA);
    building_options_set_target(&options, options.edition, cli_value(arguments, "target"));
    options.heed_min_version = heed_min_version;
    options.keep_owners = cli_is(arguments, "format", "model");
    Compilation compilation = cairn_open(arguments, &cairn_checks_and_voxels, options, status);
    CairnBuild build = {.arguments = arguments,
                        .module = compilation.module,
                        .edition = options.edition,
                        .target = compilation.options.buildings.target};
    if (compilation.voxels)
        build.scopes = *compilation.voxels;
    if (build.module)
        build.refusals = cairn_new_refusals(arguments->arena, &build.module->sources);
    return build;
}

/* The original prints the two notices about an old lockfile with their bare codes, and scripts look for that. */
static bool is_bare(DiagCode code) {
    return code == W_PREVIOUSLY_VERIFIED_TARGET || code == W_SEMANTIC_SENSITIVITY;
}

bool cairn_flush_refusals(Diagnostics *refusals) {
    FOR_EACH (Diagnostic *const, it, refusals->list) {
        Buf out = {.arena = refusals->arena};
        Finding finding = {.diagnostic = *it, .sources = refusals->sources};
        finding_translate(&finding, messages_for_people(), refusals->arena);
        if (is_bare((*it)->code))
            cairn_say("%s: %s", diag_codes[(*it)->code].name, finding.diagnostic->message);
        else
            finding_brief(&finding, &out);
        console_write_styled(stderr, &out);
    }
    bool refused = refusals->errors > 0;
    refusals->list.count = refusals->errors = 0;
    return refused;
}

bool cairn_print_refusals(const CairnBuild *build) {
    return cairn_flush_refusals(build->refusals);
}

bool cairn_refuse_partial(const CairnBuild *build) {
    uint32_t unbuilt = 0;
    FOR_EACH (const Scope, scope, build->scopes)
        unbuilt += scope_is_unbuilt(scope);
    if (!unbuilt)
        return false;
    Diagnostic *error = diag(build->refusals, E_PARTIAL_BUILD, (Span){build->module->sources.items[0]->id, 0, 0},
                             "%u of %u requested scopes did not lower; a file is built whole or not at all", unbuilt,
                             build->scopes.count);
    FOR_EACH (const Scope, scope, build->scopes)
        if (scope_is_unbuilt(scope))
            diag_note(error, NO_SPAN, "`%s` %s", scope_label(build->arguments->arena, scope),
                      scope->structure ? "is nothing but air" : "was not built");
    return cairn_print_refusals(build);
}

bool cairn_refuse_target(const CairnBuild *build) {
    if (!build->target)
        targets_report_unknown(build->edition, cli_value(build->arguments, "target"),
                               build->module->buildings && build->module->buildings->rules == RULES_LATER);
    return !build->target;
}

bool cairn_refuse_min_version(const CairnBuild *build) {
    if (build->target && build->module->buildings) {
        min_version_report(build->module->buildings, build->target, build->refusals);
        min_version_report_conflict(build->module->buildings, &build->scopes.tokens, build->edition, build->refusals);
    }
    return cairn_print_refusals(build);
}

bool cairn_refuse_build(const CairnBuild *build) {
    bool refused = cairn_report_module(build->module, false) != STATUS_OK;
    refused |= cairn_refuse_partial(build);
    refused |= cairn_refuse_target(build);
    refused |= cairn_refuse_min_version(build);
    return refused;
}

void cairn_warn_of_degraded(const CairnBuild *build) {
    FOR_EACH (const Scope, scope, build->scopes) {
        LostStates lost = structure_lost_states(build->arguments->arena, scope->structure);
        FOR_EACH (const LostState, it, lost)
            diag(build->refusals, W_INTENT_DEGRADED, NO_SPAN,
                 "%s: %.*s: Bedrock cannot record `%.*s=%.*s`, so `%.*s` is written without it", scope->key,
                 STR_ARG(block_full_id(it->block)), STR_ARG(it->state->name), STR_ARG(it->state->value),
                 STR_ARG(block_states_text(it->block)));
    }
}

const Scene *cairn_main_scene(const Scenes *scenes) {
    FOR_EACH (const Scene, scene, *scenes)
        if (scene->scopes.items[0]->kind != SCOPE_STRUCT)
            return scene;
    return scenes->items;
}

static bool members_change_later(const Members *members) {
    FOR_EACH (const Member, member, *members)
        if (member->kind == MEMBER_DOOR || member->kind == MEMBER_CIRCUIT ||
            members_change_later(&member->extras->children))
            return true;
    return false;
}

static bool would_change_later(const CairnBuild *build) {
    const Buildings *buildings = build->module->buildings;
    FOR_EACH (Body *const, body, buildings->bodies[BODY_STRUCT])
        if (members_change_later(&(*body)->members))
            return true;
    FOR_EACH (Placement *const, placement, buildings->placements)
        if ((*placement)->def && members_change_later(&(*placement)->def->members))
            return true;
    FOR_EACH (const Scope, scope, build->scopes)
        for (uint32_t i = 0; scope->structure && i < scope->structure->palette.count; i++)
            if (str_ends_with(scope->structure->palette.items[i]->id, "_pane") ||
                str_ends_with(scope->structure->palette.items[i]->id, "_bars"))
                return true;
    return buildings->selects_members;
}

void cairn_note_old_rules(const CairnBuild *build) {
    if (build->module->buildings->rules == RULES_OLD && would_change_later(build))
        cairn_say("note: built by the rules of 2026.10; write `@cairn 2026.11` or pass `--language latest` for doors, "
                  "joins, bindings and circuits");
}

/* Structs and sites are looked at before places. */
static int show_only(const CairnBuild *build, const char *name, int (*show)(const CairnBuild *, const Scenes *)) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    for (int merged = 1; merged >= 0; merged--) {
        Scenes scenes = scenes_of(build->arguments->arena, &build->scopes, merged);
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

int cairn_show_scenes(const CairnBuild *build, int (*show)(const CairnBuild *build, const Scenes *scenes)) {
    if (cli_value(build->arguments, "only"))
        return show_only(build, cli_value(build->arguments, "only"), show);
    Scenes scenes = scenes_of(build->arguments->arena, &build->scopes, true);
    return show(build, &scenes);
}

int cairn_show(const Arguments *arguments, int (*show)(const CairnBuild *build, const Scenes *scenes)) {
    int status;
    CairnBuild build = cairn_build(arguments, false, &status);
    Module *module = build.module;
    if (!module)
        return status;
    status = cairn_report_module(module, cli_is(arguments, "format", "json"));
    if (cairn_refuse_target(&build))
        status = STATUS_FAILED;
    if (status == STATUS_OK)
        status = cairn_show_scenes(&build, show);
    module_free(module);
    return status;
}

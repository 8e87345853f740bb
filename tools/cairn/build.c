#include "tools/cairn/build.h"

#include "lint/buildings/min_version.h"
#include "tools/common/targets.h"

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
    return cairn_flush_refusals(build->refusals);
}

bool cairn_refuse_target(const CairnBuild *build) {
    if (!build->target)
        targets_report_unknown(build->edition, cli_value(build->arguments, "target"),
                               build->module->buildings && build->module->buildings->rules == RULES_LATER);
    return !build->target;
}

static bool refuse_min_version(const CairnBuild *build) {
    if (build->target && build->module->buildings) {
        min_version_report(build->module->buildings, build->target, build->refusals);
        min_version_report_conflict(build->module->buildings, &build->scopes.tokens, build->edition, build->refusals);
    }
    return cairn_flush_refusals(build->refusals);
}

bool cairn_refuse_build(const CairnBuild *build) {
    bool refused = cairn_report_module(build->module, false) != STATUS_OK;
    refused |= cairn_refuse_partial(build);
    refused |= cairn_refuse_target(build);
    refused |= refuse_min_version(build);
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

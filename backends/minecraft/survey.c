#include "backends/minecraft/survey.h"

#include "backends/minecraft/floors.h"
#include "backends/minecraft/materials/material.h"
#include "backends/minecraft/materials/spelling.h"
#include "support/tables/blocks.h"

static bool edition_has(Edition edition, Str id) {
    for (const GameTarget *target = game_targets[edition]; target <= target_latest(edition); target++)
        if (blocks_has(target, spelling_listed_id(target, id)))
            return true;
    return false;
}

static Str id_like(Module *module, Edition edition, Str id) {
    Suggestion suggestion = material_suggestion(module, target_latest(edition), id);
    return suggestion.nearest.count ? suggestion.nearest.found[0] : STR("");
}

static void weigh_block(EditionSurvey *survey, const GameBlock *block) {
    Arena *arena = survey->module->arena;
    BedrockBlock spelt = survey->edition == EDITION_BEDROCK ? spelling_bedrock_block(block) : (BedrockBlock){0};
    if (!edition_has(survey->edition, block->id))
        VEC_PUSH(arena, &survey->unsupported,
                 (Casualty){block, NULL, id_like(survey->module, survey->edition, block->id)});
    else if (spelt.unmapped)
        VEC_PUSH(arena, &survey->unsupported, (Casualty){.block = block, .state = spelt.unmapped});
    else if (spelt.dropped)
        VEC_PUSH(arena, &survey->degraded, (Casualty){.block = block, .state = spelt.dropped});
    else
        survey->portable++;
}

static TargetSurvey survey_target(const EditionSurvey *edition, const GameTarget *target) {
    Module *module = edition->module;
    TargetSurvey survey = {.target = target, .findings = {.arena = module->arena, .sources = &module->sources}};
    FOR_EACH (const VersionFloor *const, floor, module->buildings->floors[target->edition])
        if (floor_judge(*floor, target) == FLOOR_TOO_HIGH)
            VEC_PUSH(module->arena, &survey.too_high, *floor);
    if (survey.too_high.count)
        return survey;
    Arena scratch = {.on_exhausted = module->arena->on_exhausted};
    minecraft_lower(&scratch, module, &survey.findings, (LowerOptions){.edition = target->edition, .target = target});
    arena_free(&scratch);
    survey.buildable = !survey.findings.errors && !edition->lost.count && !edition->unplaceable.count;
    return survey;
}

EditionSurvey survey_edition(Module *module, Edition edition) {
    EditionSurvey survey = {.edition = edition, .module = module};
    Scopes scopes = minecraft_lower(module->arena, module, module->diags, (LowerOptions){.edition = edition});
    if (module_has_errors(module))
        return survey;
    FOR_EACH (const Scope, scope, scopes) {
        if (scope_is_lost(scope))
            VEC_PUSH(module->arena, &survey.lost, scope_label(module->arena, scope));
        for (uint32_t i = 1; scope->structure && i < scope->structure->palette.count; i++)
            weigh_block(&survey, scope->structure->palette.items[i]);
    }
    FOR_EACH (const VersionFloor *const, floor, module->buildings->floors[edition])
        if (!floor_is_orderable(edition, (*floor)->label))
            VEC_PUSH(module->arena, &survey.unplaceable, *floor);
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        survey.targets[i] = survey_target(&survey, &game_targets[edition][i]);
    return survey;
}

const VersionFloor *survey_common_floor(Arena *arena, const Buildings *buildings) {
    Map on_bedrock = {0};
    FOR_EACH (const VersionFloor *const, floor, buildings->floors[EDITION_BEDROCK])
        map_put(arena, &on_bedrock, key_of_pointer(*floor), *floor);
    const VersionFloor *highest = NULL;
    FOR_EACH (const VersionFloor *const, floor, buildings->floors[EDITION_JAVA])
        if (map_get(&on_bedrock, key_of_pointer(*floor)) &&
            (!highest || version_compare((*floor)->label, highest->label) > 0))
            highest = *floor;
    return highest;
}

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

typedef struct Weighing {
    EditionSurvey *survey;
    BlockSet copies; /* in the module, to outlive the cells */
    Map verdicts;    /* by block */
} Weighing;

typedef struct Verdict {
    Casualties *list; /* NULL for a block that carries over */
    Casualty casualty;
} Verdict;

static Verdict judge_block(Weighing *weighing, const GameBlock *original) {
    EditionSurvey *survey = weighing->survey;
    Str id = str_from(str_copy(weighing->copies.arena, original->id));
    const GameBlock *block = block_get(&weighing->copies, id, original->states.items, original->states.count);
    BedrockBlock spelt = survey->edition == EDITION_BEDROCK ? spelling_bedrock_block(block) : (BedrockBlock){0};
    if (!edition_has(survey->edition, id))
        return (Verdict){&survey->unsupported, {block, NULL, id_like(survey->module, survey->edition, id)}};
    if (spelt.unmapped)
        return (Verdict){&survey->unsupported, {.block = block, .state = spelt.unmapped}};
    return (Verdict){spelt.dropped ? &survey->degraded : NULL, {.block = block, .state = spelt.dropped}};
}

static void weigh_block(Weighing *weighing, const GameBlock *block) {
    Arena *arena = weighing->copies.arena;
    Verdict *verdict = map_get(&weighing->verdicts, block->number);
    if (!verdict) {
        verdict = NEW(arena, Verdict);
        *verdict = judge_block(weighing, block);
        map_put(arena, &weighing->verdicts, block->number, verdict);
    }
    if (verdict->list)
        VEC_PUSH(arena, verdict->list, verdict->casualty);
    else
        weighing->survey->portable++;
}

static void weigh_scopes(EditionSurvey *survey) {
    Module *module = survey->module;
    Weighing weighing = {.survey = survey, .copies.arena = module->arena};
    Arena scratch = {.on_exhausted = module->arena->on_exhausted};
    Scopes scopes = minecraft_lower(&scratch, module, module->diags, (LowerOptions){.edition = survey->edition});
    FOR_EACH (const Scope, scope, scopes) {
        if (scope_is_lost(scope))
            VEC_PUSH(module->arena, &survey->lost, scope_label(module->arena, scope));
        for (uint32_t i = 1; scope->structure && i < scope->structure->palette.count; i++)
            weigh_block(&weighing, scope->structure->palette.items[i]);
    }
    arena_free(&scratch);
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
    weigh_scopes(&survey);
    if (module_has_errors(module))
        return survey;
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

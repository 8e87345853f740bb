#include "passes/voxels/portability.h"

#include "ir/voxels/spelling.h"
#include "passes/voxels/material.h"
#include "support/tables/minecraft/blocks.h"

static bool edition_has(const GameTarget *newest, Str id) {
    for (const GameTarget *target = game_targets[newest->edition]; target <= newest; target++)
        if (spelling_is_known(target, spelling_name(target, id)))
            return true;
    return false;
}

static Str id_like(Module *module, Edition edition, Str id) {
    Suggestion suggestion = material_suggestion(module, target_latest(edition), id);
    return suggestion.nearest.count ? suggestion.nearest.found[0] : STR("");
}

typedef struct Assessment {
    Portability *portability;
    BlockSet copies; /* in the module, to outlive the cells */
    Map verdicts;    /* by block */
    Map searched;    /* the structures that have been searched for sensitive blocks */
    Map sensitive;   /* the pairs of a line and a reason that are listed */
} Assessment;

typedef struct Verdict {
    BlockLosses *list; /* NULL for a block that carries over */
    BlockLoss loss;
} Verdict;

static const GameBlock *copy_of(Assessment *assessment, const GameBlock *block) {
    return block_get(&assessment->copies, block->id, block->states.items, block->states.count);
}

static Verdict judge_block(Assessment *assessment, const GameBlock *original) {
    Portability *portability = assessment->portability;
    const GameBlock *block = copy_of(assessment, original);
    Str id = block->id;
    VEC_PUSH(assessment->copies.arena, &portability->blocks, block);
    BedrockBlock spelt = block->bedrock ? *block->bedrock : (BedrockBlock){0};
    if (!edition_has(assessment->copies.target, id))
        return (Verdict){&portability->unsupported,
                         {block, NULL, id_like(portability->module, portability->edition, id)}};
    if (spelt.unmapped)
        return (Verdict){&portability->unsupported, {.block = block, .state = spelt.unmapped}};
    return (Verdict){spelt.dropped ? &portability->degraded : NULL, {.block = block, .state = spelt.dropped}};
}

static void assess_block(Assessment *assessment, const GameBlock *block) {
    Arena *arena = assessment->copies.arena;
    Verdict *verdict = map_get(&assessment->verdicts, block->number);
    if (!verdict) {
        verdict = NEW(arena, Verdict);
        *verdict = judge_block(assessment, block);
        map_put(arena, &assessment->verdicts, block->number, verdict);
    }
    if (verdict->list)
        VEC_PUSH(arena, verdict->list, verdict->loss);
    else
        assessment->portability->portable++;
}

/* What a palette alone does not show to be lost: a join that the source wrote, and a chest's half that stands alone. */
static void assess_lost_states(Assessment *assessment, Arena *scratch, const Structure *structure) {
    Portability *portability = assessment->portability;
    LostStates lost = structure_lost_states(scratch, structure);
    FOR_EACH (const LostState, it, lost) {
        if (it->state == it->block->bedrock->dropped)
            continue;
        const GameBlock *block = copy_of(assessment, it->block);
        VEC_PUSH(assessment->copies.arena, &portability->degraded,
                 (BlockLoss){.block = block, .state = &block->states.items[it->state - it->block->states.items]});
        portability->portable -= portability->portable > 0;
    }
}

static const struct GameChange {
    const char *endings, *reason, *since;
} game_changes[] = {
    {"_wall", "wall sides", "1.16"},
    {"cauldron", "cauldron split", "1.17"},
    {"chest barrel shulker_box furnace smoker dispenser dropper hopper brewing_stand crafter", "item components",
     "1.20.5"},
};

/* NULL if the block has always meant the same. An ender chest keeps no items of its own. */
static const struct GameChange *change_of(const GameBlock *block) {
    for (const struct GameChange *change = game_changes; change < game_changes + COUNT_OF(game_changes); change++) {
        for (Str endings = str_from(change->endings); endings.length;) {
            Str ending = str_cut(&endings, ' '), id = block->id;
            if (id.length >= ending.length && str_equal(str_slice(id, id.length - ending.length, id.length), ending))
                return str_is(id, "ender_chest") ? NULL : change;
        }
    }
    return NULL;
}

static void find_sensitive(Assessment *assessment, Arena *scratch, const Structure *structure) {
    Arena *arena = assessment->copies.arena;
    if (!structure->owners || !map_add(scratch, &assessment->searched, key_of_pointer(structure)))
        return;
    const struct GameChange **changes = NEW_ARRAY(scratch, const struct GameChange *, structure->palette.count);
    for (uint32_t i = 0; i < structure->palette.count; i++)
        changes[i] = change_of(structure->palette.items[i]);
    for (size_t cell = 0; cell < structure_volume(structure); cell++) {
        const struct GameChange *change = changes[structure_cell(structure, cell)];
        const Member *member = change ? structure_owner(structure, structure_point_at(structure, cell)) : NULL;
        if (member &&
            map_add(scratch, &assessment->sensitive,
                    key_of_pair(member->line.file * COUNT_OF(game_changes) + (uint32_t)(change - game_changes),
                                member->line.start)))
            VEC_PUSH(arena, &assessment->portability->sensitive, (Sensitivity){member, change->reason, change->since});
    }
}

static int compare_sensitivities(const void *left, const void *right) {
    const Sensitivity *a = left, *b = right;
    int order = COMPARE(key_of_pair(a->member->line.file, a->member->line.start),
                        key_of_pair(b->member->line.file, b->member->line.start));
    return order ? order : strcmp(a->reason, b->reason);
}

static void assess_scopes(Portability *portability) {
    Module *module = portability->module;
    bool later = module->buildings && module->buildings->rules == RULES_LATER;
    Assessment assessment = {
        .portability = portability,
        .copies = {.arena = module->arena, .target = target_newest(portability->edition, later), .all_states = later}};
    Arena scratch = arena_child(module->arena);
    Scopes scopes = voxels_build(&scratch, module, module->diags,
                                 (VoxelOptions){.edition = portability->edition, .keep_owners = later});
    FOR_EACH (const Scope, scope, scopes) {
        if (scope_is_unbuilt(scope))
            VEC_PUSH(module->arena, &portability->unbuilt, scope_label(module->arena, scope));
        if (!scope->structure)
            continue;
        for (uint32_t i = 1; i < scope->structure->palette.count; i++)
            assess_block(&assessment, scope->structure->palette.items[i]);
        assess_lost_states(&assessment, &scratch, scope->structure);
        find_sensitive(&assessment, &scratch, scope->structure);
    }
    VEC_SORT(portability->sensitive, compare_sensitivities);
    FOR_EACH (const MaterialToken *const, token, scopes.tokens)
        VEC_PUSH(module->arena, &portability->tokens, *token);
    arena_free(&scratch);
}

static TargetPortability portability_to_target(const Portability *edition, const GameTarget *target) {
    Module *module = edition->module;
    TargetPortability portability = {.target = target,
                                     .findings = {.arena = module->arena, .sources = &module->sources}};
    FOR_EACH (const MinVersion *const, minimum, module->buildings->min_versions[target->edition])
        if (min_version_judge(*minimum, target) == MIN_VERSION_TOO_HIGH)
            VEC_PUSH(module->arena, &portability.too_high, *minimum);
    if (portability.too_high.count)
        return portability;
    Arena scratch = arena_child(module->arena);
    voxels_build(&scratch, module, &portability.findings, (VoxelOptions){.edition = target->edition, .target = target});
    arena_free(&scratch);
    portability.buildable = !portability.findings.errors && !edition->unbuilt.count && !edition->unplaceable.count;
    return portability;
}

Portability portability_of(Module *module, Edition edition) {
    Portability portability = {.edition = edition,
                               .module = module,
                               .target_count =
                                   targets_counted(module->buildings && module->buildings->rules == RULES_LATER)};
    assess_scopes(&portability);
    if (module_has_errors(module))
        return portability;
    FOR_EACH (const MinVersion *const, minimum, module->buildings->min_versions[edition])
        if (!min_version_is_orderable(edition, (*minimum)->label))
            VEC_PUSH(module->arena, &portability.unplaceable, *minimum);
    for (size_t i = 0; i < portability.target_count; i++)
        portability.targets[i] = portability_to_target(&portability, &game_targets[edition][i]);
    return portability;
}

const MinVersion *portability_common_min_version(Arena *arena, const Buildings *buildings) {
    Map on_bedrock = {0};
    FOR_EACH (const MinVersion *const, minimum, buildings->min_versions[EDITION_BEDROCK])
        map_put(arena, &on_bedrock, key_of_pointer(*minimum), *minimum);
    const MinVersion *highest = NULL;
    FOR_EACH (const MinVersion *const, minimum, buildings->min_versions[EDITION_JAVA])
        if (map_get(&on_bedrock, key_of_pointer(*minimum)) &&
            (!highest || version_compare((*minimum)->label, highest->label) > 0))
            highest = *minimum;
    return highest;
}

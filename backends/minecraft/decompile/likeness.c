#include "backends/minecraft/decompile/likeness.h"

#include "ir/voxels/spelling.h"
#include "support/tables/minecraft/blocks.h"

static Str written_or(const GameBlock *block, Str name, Str otherwise) {
    Str written = states_value(block->states, name);
    return written.length ? written : otherwise;
}

static bool agree_on_java(const BlockJudge *judge, const GameBlock *stored, const GameBlock *built) {
    Str properties;
    blocks_properties(judge->target, stored->id, &properties);
    for (BlockProperty property; blocks_next_property(&properties, &property);) {
        Str wanted = written_or(stored, property.name, property.usual);
        bool default_agrees = judge->lenient && !str_is(property.name, "waterlogged");
        if (!str_equal(wanted, written_or(built, property.name, default_agrees ? wanted : property.usual)))
            return false;
    }
    return true;
}

static bool agree_on_bedrock(const BlockJudge *judge, const GameBlock *stored, const GameBlock *built) {
    const BedrockBlock *wanted = stored->bedrock;
    BedrockBlock got = spelling_for_bedrock(judge->arena, judge->target, built->id, built->states, true);
    bool same = wanted->holds_water == got.holds_water && wanted->states.count == got.states.count;
    for (uint32_t i = 0; same && i < got.states.count; i++)
        same = str_equal(wanted->states.items[i].value, got.states.items[i].value);
    return same;
}

Likeness likeness_of(BlockJudge *judge, const GameBlock *stored, const GameBlock *built) {
    uint64_t key = key_of_pair(stored->number, built->number);
    uint32_t verdict = map_get_index(&judge->verdicts, key);
    if (verdict != NO_INDEX)
        return (Likeness)verdict;
    if (!str_equal(block_full_id(stored), block_full_id(built)))
        verdict = LIKENESS_OTHER_ID;
    else if ((stored->bedrock ? agree_on_bedrock : agree_on_java)(judge, stored, built))
        verdict = LIKENESS_SAME;
    else
        verdict = LIKENESS_OTHER_STATES;
    map_put_index(judge->arena, &judge->verdicts, key, verdict);
    return (Likeness)verdict;
}

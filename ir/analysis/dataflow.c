#include "ir/analysis/dataflow.h"

#include "ir/declarations/story.h"

void dataflow_start(Dataflow *flow, Arena *arena, const Module *module) {
    flow->arena = arena;
    flow->module = module;
    flow->facts = NEW_ARRAY(arena, BlockFact *, module->functions.count);
    FOR_EACH (Function *const, function, module->functions)
        flow->facts[(*function)->index] = NEW_ARRAY(arena, BlockFact, (*function)->blocks.count);
}

/* Whether the known fact has changed. */
static bool merge(Dataflow *flow, BlockFact *known, const void *fact) {
    if (known->fact)
        return flow->join(known->fact, fact);
    known->fact = arena_copy(flow->arena, fact, flow->fact_size);
    return true;
}

void dataflow_reach(Dataflow *flow, const Block *block, const void *fact) {
    if (!block) {
        if (merge(flow, &flow->any_label, fact))
            FOR_EACH (Block *const, label, flow->module->story->labels)
                dataflow_reach(flow, *label, fact);
        return;
    }
    BlockFact *known = &flow->facts[block->function->index][block->index];
    if (merge(flow, known, fact) && !known->waiting) {
        known->waiting = true;
        VEC_PUSH(flow->arena, &flow->worklist, block);
    }
}

void dataflow_solve(Dataflow *flow) {
    while (flow->worklist.count) {
        const Block *block = flow->worklist.items[--flow->worklist.count];
        BlockFact *known = &flow->facts[block->function->index][block->index];
        known->waiting = false;
        flow->transfer(flow, block, known->fact);
    }
}

/* Forward dataflow analysis over all of a module's blocks, by the worklist algorithm. Each block that is reached has a
 * fact about its start. Whenever that changes, `transfer` is called for the block and passes facts on to its
 * successors, where `join` merges them. It ends if facts can only grow, and only finitely often.
 *
 *     Dataflow flow = {.fact_size = sizeof(Fact), .transfer = transfer, .join = join, .context = &state};
 *     dataflow_start(&flow, arena, module);
 *     dataflow_reach(&flow, entry, &first_fact);
 *     dataflow_solve(&flow); */
#ifndef IR_ANALYSIS_DATAFLOW_H
#define IR_ANALYSIS_DATAFLOW_H

#include "ir/analysis/cfg.h"
#include "ir/module.h"

typedef struct Dataflow Dataflow;

typedef struct BlockFact {
    void *fact; /* NULL until the block is reached */
    bool waiting;
} BlockFact;

struct Dataflow {
    size_t fact_size;
    /* Calls dataflow_reach for each way on. That may change `fact`, where a block leads to itself. */
    void (*transfer)(Dataflow *flow, const Block *block, const void *fact);
    /* Merges `from` into `into`, and says whether that changed it. */
    bool (*join)(void *into, const void *from);
    void *context;

    Arena *arena;
    const Module *module;
    BlockFact **facts;   /* by function and block */
    BlockFact any_label; /* what computed labels have passed on */
    VEC(const Block *) worklist;
};

void dataflow_start(Dataflow *flow, Arena *arena, const Module *module);

/* Says that a block can start with this fact. A NULL block stands for every label of the story. */
void dataflow_reach(Dataflow *flow, const Block *block, const void *fact);

void dataflow_solve(Dataflow *flow);

/* NULL for a block that is never reached. */
static inline const void *dataflow_fact(const Dataflow *flow, const Block *block) {
    return flow->facts[block->function->index][block->index].fact;
}

#endif

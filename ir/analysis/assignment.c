#include "ir/analysis/assignment.h"

/* A fact never passes from one function to another, so a local's index is enough. */
static uint32_t number_of(const Variable *variable) {
    return variable->index << 1 | (variable->storage == STORAGE_LOCAL);
}

/* The fact's count if it is absent. */
static uint32_t position_of(const Assigned *fact, uint32_t number) {
    uint32_t at = 0;
    while (at < fact->count && fact->variables[at] != number)
        at++;
    return at;
}

static void drop(Assigned *fact, uint32_t position) {
    fact->count--;
    for (uint32_t i = position; i < fact->count; i++)
        fact->variables[i] = fact->variables[i + 1];
}

bool assigned_has(const Assigned *fact, const Variable *variable) {
    return position_of(fact, number_of(variable)) < fact->count;
}

void assigned_step(Assigned *fact, const Node *statement) {
    if (statement->op != IR_STORE && statement->op != IR_UPDATE)
        return;
    uint32_t number = number_of(statement->variable), position = position_of(fact, number);
    if (position < fact->count)
        drop(fact, position);
    else if (fact->count == ASSIGNED_MOST)
        drop(fact, 0);
    fact->variables[fact->count++] = number;
}

static bool intersect(void *into, const void *from) {
    Assigned *kept = into;
    const Assigned *other = from;
    uint32_t before = kept->count;
    for (uint32_t i = before; i-- > 0;)
        if (position_of(other, kept->variables[i]) == other->count)
            drop(kept, i);
    return kept->count != before;
}

/* A label starts with nothing known, so nothing need be passed to one. */
static void transfer(Dataflow *flow, const Block *block, const void *at_start) {
    Assigned fact = *(const Assigned *)at_start;
    FOR_STATEMENTS (statement, block)
        assigned_step(&fact, *statement);
    FOR_SUCCESSORS (next, block->exit)
        if (next.block && !next.block->label)
            dataflow_reach(flow, next.block, &fact);
}

/* The host may start a story at any label. */
Dataflow assignment_analyse(Arena *arena, const Module *module) {
    Dataflow flow = {.fact_size = sizeof(Assigned), .transfer = transfer, .join = intersect};
    dataflow_start(&flow, arena, module);
    FOR_EACH (Function *const, function, module->functions)
        FOR_BLOCKS (block, *function)
            if ((*block)->index == 0 || (*block)->label)
                dataflow_reach(&flow, *block, &(Assigned){0});
    dataflow_solve(&flow);
    return flow;
}

Assigned assigned_at_start(const Dataflow *analysis, const Block *block) {
    const Assigned *fact = dataflow_fact(analysis, block);
    return fact ? *fact : (Assigned){0};
}

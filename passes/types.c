/* Functions are taken callees first, so that a call has the narrowed result of its function, unless it is recursive.
 * Within a function the analysis is flow-insensitive: a local's type is the union of all that is stored in it. As that
 * depends on the types of other locals, they start empty and grow to the least fixed point. */
#include "passes/types.h"

#include "ir/analysis/call_graph.h"
#include "ir/types.h"

/* A function that needs more rounds keeps its locals wide, so that the pass takes linear time. */
enum { MOST_ROUNDS = 4 };

typedef struct Round {
    bool grew;
    Type returned;
} Round;

static void infer_node(Round *round, Node *node) {
    FOR_OPERANDS (operand, node)
        if (*operand)
            infer_node(round, *operand);
    node->type = type_of_node(node);
    if (node->op == IR_RETURN)
        round->returned |= type_returned(node);
    if ((node->op != IR_STORE && node->op != IR_UPDATE) || node->variable->storage != STORAGE_LOCAL)
        return;
    Type stored = type_after_assignment(node);
    round->grew |= !type_is_within(stored, node->variable->type);
    node->variable->type |= stored;
}

static Round infer_once(const Function *function) {
    Round round = {0};
    FOR_BLOCKS (block, function) {
        FOR_STATEMENTS (statement, *block)
            infer_node(&round, *statement);
        infer_node(&round, (*block)->exit);
    }
    return round;
}

/* A local that nothing gives a value fails when it is read. It is left wide, so that no node is without a type. */
static bool is_settled(const Function *function, Round round) {
    FOR_EACH (Variable *const, local, function->locals)
        if (!(*local)->type)
            return false;
    return !round.grew;
}

static void infer_function(Arena *scratch, Function *function) {
    Type *declared = NEW_ARRAY(scratch, Type, function->locals.count);
    FOR_EACH (Variable *const, it, function->locals) {
        Variable *local = *it;
        declared[local->index] = type_after_store(local, local->type);
        local->type = local->index < function->parameter_count ? declared[local->index] : TYPE_NONE;
    }
    Round round = infer_once(function);
    for (int count = 1; round.grew && count < MOST_ROUNDS; count++)
        round = infer_once(function);
    if (!is_settled(function, round)) {
        FOR_EACH (Variable *const, local, function->locals)
            (*local)->type = declared[(*local)->index];
        round = infer_once(function);
    }
    if (function->result && round.returned)
        function->result = round.returned;
}

void types_infer(Module *module) {
    Arena scratch = arena_child(module->arena);
    CallGraph graph = call_graph_of(&scratch, module);
    FunctionList order = call_graph_callees_first(&graph);
    FOR_EACH (const Function *const, function, order)
        infer_function(&scratch, module->functions.items[(*function)->index]);
    arena_free(&scratch);
}

#include "backends/bytecode/optimise.h"

#include "ir/eval.h"

#include <math.h>

/* These keep the work for each jump and each node constant. */
enum { LONGEST_THREAD = 16, DEEPEST_FOLD = 4 };

bool is_plain_exit(const Emitter *emitter, const Node *exit) {
    const Story *story = emitter->pools->module->story;
    if (exit->op != IR_JUMP)
        return exit->op == IR_FALL || exit->op == IR_GOTO;
    return only_successor(exit) && story && emitter->function == story->script && !emitter->pools->options.for_debugger;
}

/* Whether a block is nothing but its exit. A label is not bypassed, since the story notes that it has passed one. */
static bool can_bypass(const Emitter *emitter, const Block *block) {
    return emitter->pools->optimises && !block->statements.count && !block->label;
}

/* The entry always keeps its code. So does a block that leads into a circle of empty ones, or a long way. */
const Block *thread_jumps(const Emitter *emitter, const Block *block) {
    const Block *at = block;
    for (uint32_t step = 0; block->index && step < LONGEST_THREAD; step++) {
        if (!at->index || !can_bypass(emitter, at) || !is_plain_exit(emitter, at->exit))
            return at;
        at = only_successor(at->exit);
    }
    return block;
}

/* Whether a node may run other code, which could assign to a global or stop the story. A utility does not. */
static bool runs_other_code(const Node *node) {
    if (ir_ops[node->op].op_class == CLASS_EFFECT && node->op != IR_UTILITY)
        return true;
    FOR_OPERANDS (operand, node)
        if (*operand && runs_other_code(*operand))
            return true;
    return false;
}

/* A call is never copied, since its resume point has one place in the code. */
bool should_copy_exit(const Emitter *emitter, const Block *block) {
    const Node *exit = block->exit;
    if (!can_bypass(emitter, block) || block == emitter->following)
        return false;
    if (exit->op == IR_RETURN)
        return !operand_of(exit) || (!operand_of(exit)->count && !runs_other_code(operand_of(exit)));
    bool is_behind = emitter->anchors.items[block->index] != NO_INDEX;
    return exit->op == IR_BRANCH && is_behind && !runs_other_code(condition_test(branch_condition(exit)));
}

static bool is_shallow(const Node *node, int depth) {
    FOR_OPERANDS (operand, node)
        if (*operand && (!depth || !is_shallow(*operand, depth - 1)))
            return false;
    return true;
}

/* A world's numbers are left to the run, where even the sign of a zero must come out as it always has. A negative
 * literal is written as a negation, so that much is folded in any code. */
bool folds_to_constant(const Emitter *emitter, const Node *node, double *value) {
    const Pools *pools = emitter->pools;
    if (node->op == IR_NEGATE)
        return ir_evaluate(node, &(Environment){0}, value);
    return pools->optimises && pools->module->story && (node->type == TYPE_NUMBER || node->type == TYPE_BOOLEAN) &&
           is_shallow(node, DEEPEST_FOLD) && ir_evaluate(node, &(Environment){0}, value) && isfinite(*value);
}

/* `later` must not change the variable, and nor may it fail before the variable is found to be unassigned. No
 * expression can change a local, and a parameter is always assigned. */
bool can_read_late(const Emitter *emitter, const Variable *variable, const Node *later) {
    if (!later || (!later->count && ir_ops[later->op].op_class != CLASS_EFFECT))
        return true;
    if (variable->storage == STORAGE_LOCAL && variable->index < emitter->function->parameter_count)
        return true;
    return assigned_has(&emitter->assigned, variable) &&
           (variable->storage == STORAGE_LOCAL || !runs_other_code(later));
}

bool joins_text(const Emitter *emitter, const Node *node) {
    return !emitter->pools->options.unoptimised && node->op == IR_ADD && node->type == TYPE_STRING;
}

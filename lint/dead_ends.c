#include "lint/dead_ends.h"

#include "ir/analysis/call_graph.h"
#include "ir/declarations/story.h"
#include "ir/eval.h"

typedef VEC(const Block *) Blocks;

typedef struct DeadEnds {
    Module *module;
    Arena scratch;
    const Dataflow *paths;
    const bool *has_event, *can_leave; /* by function, with those that it calls */
    Blocks *predecessors;              /* by block of the function in hand */
    const bool *returns; /* by block of the script: whether it leads to a return; NULL until a call is met */
} DeadEnds;

/* Whether control may leave the function at this node, other than by returning. */
static bool leaves(const Node *node) {
    return node->op == IR_JUMP || node->op == IR_BATTLE || node->op == IR_RESUME || node->op == IR_GOSUB;
}

/* Whether the reader or the game sees the node, or it may lead to something that they see. */
static bool is_event(const Node *node) {
    return node->op == IR_SAY || node->op == IR_PRESENT || node->op == IR_COMMAND || node->op == IR_CHOOSE ||
           node->op == IR_END || node->op == IR_FAIL || leaves(node);
}

/* False for the way that a constant condition never takes. */
static bool is_open(const Node *exit, Successor way) {
    double value;
    return exit->op != IR_BRANCH || !ir_evaluate(branch_condition(exit), &(Environment){0}, &value) ||
           (value != 0) == (way.kind == SUCCESSOR_THEN);
}

static void find_predecessors(DeadEnds *lint, const Function *function) {
    lint->predecessors = NEW_ARRAY(&lint->scratch, Blocks, function->blocks.count);
    FOR_BLOCKS (block, function)
        FOR_SUCCESSORS (next, (*block)->exit)
            if (next.block && next.block->function == function && is_open((*block)->exit, next))
                VEC_PUSH(&lint->scratch, &lint->predecessors[next.block->index], *block);
}

typedef bool NodeTest(const DeadEnds *lint, const Node *node);

static bool has_node(const DeadEnds *lint, const Node *node, NodeTest *test) {
    if (test(lint, node))
        return true;
    FOR_OPERANDS (operand, node)
        if (*operand && has_node(lint, *operand, test))
            return true;
    return false;
}

/* Whether the exit can lead anywhere but to a block of its own function. */
static bool goes_elsewhere(const Block *block) {
    FOR_SUCCESSORS (next, block->exit)
        if (!next.block || next.block->function != block->function)
            return true;
    return false;
}

/* By block: whether it leads to a node that the test accepts, or out of the function. It searches backwards. */
static const bool *find_leading(DeadEnds *lint, const Function *function, NodeTest *test) {
    bool *leads = NEW_ARRAY(&lint->scratch, bool, function->blocks.count);
    Blocks stack = {0};
    FOR_BLOCKS (block, function) {
        bool found = goes_elsewhere(*block) || has_node(lint, (*block)->exit, test);
        FOR_STATEMENTS (statement, *block)
            found = found || has_node(lint, *statement, test);
        if (found)
            VEC_PUSH(&lint->scratch, &stack, *block);
        leads[(*block)->index] = found;
    }
    while (stack.count) {
        const Blocks *before = &lint->predecessors[stack.items[--stack.count]->index];
        FOR_EACH (const Block *const, block, *before) {
            if (!leads[(*block)->index])
                VEC_PUSH(&lint->scratch, &stack, *block);
            leads[(*block)->index] = true;
        }
    }
    return leads;
}

/* ---- Calls ---- */

static bool may_return(const DeadEnds *lint, const Node *node) {
    return node->op == IR_RESUME || node->flags & NODE_ANY_LABEL ||
           (node->op == IR_CALL && lint->can_leave[node->function->index]);
}

static void check_call(DeadEnds *lint, const Node *call) {
    const Block *label = call->op == IR_GOSUB ? block_of(destination_of(call)) : NULL;
    if (label && !lint->returns)
        lint->returns = find_leading(lint, lint->module->story->script, may_return);
    if (!label || lint->returns[label->index])
        return;
    Diagnostic *diagnostic = diag(lint->module->diags, W_CALL_NEVER_RETURNS, call->span,
                                  "this call never comes back, so what follows it is never played");
    diag_note(diagnostic, label->span, "no path from here comes to a return");
    diag_note(diagnostic, NO_SPAN, "end the subroutine with a return, or jump to it if it is not meant to come back");
}

static void check_calls(DeadEnds *lint) {
    FOR_EACH (Function *const, function, lint->module->functions)
        FOR_BLOCKS (block, *function)
            if (dataflow_fact(lint->paths, *block))
                FOR_STATEMENTS (statement, *block)
                    check_call(lint, *statement);
}

/* ---- Loops ---- */

static bool breaks_silence(const DeadEnds *lint, const Node *node) {
    return (is_event(node) && node->op != IR_JUMP) || node->op == IR_RETURN ||
           (node->op == IR_CALL && lint->has_event[node->function->index]);
}

static const Block *first_way_on(const Block *block) {
    FOR_SUCCESSORS (next, block->exit)
        if (is_open(block->exit, next))
            return next.block;
    return block;
}

/* It is shown at the last statement that steers it. */
static void report_loop(DeadEnds *lint, const Block *start) {
    Span span = NO_SPAN;
    const Block *block = start;
    do {
        const Node *exit = block->exit;
        if (!span.file || (exit->flags & NODE_STATEMENT && exit->span.start > span.start))
            span = exit->span;
    } while ((block = first_way_on(block)) != start);
    diag_note(diag(lint->module->diags, W_ENDLESS_LOOP, span, "this loop shows nothing and has no way out"), NO_SPAN,
              "a story that comes here hangs");
}

/* A block that leads to no event leads only to others like it, so a walk from it must come round to some loop. */
static void check_loops(DeadEnds *lint, const Function *function) {
    const bool *escapes = find_leading(lint, function, breaks_silence);
    const Block **walks = NEW_ARRAY(&lint->scratch, const Block *, function->blocks.count); /* where each started */
    FOR_BLOCKS (start, function) {
        if (escapes[(*start)->index] || walks[(*start)->index] || !dataflow_fact(lint->paths, *start))
            continue;
        const Block *block = *start;
        for (; !walks[block->index]; block = first_way_on(block))
            walks[block->index] = *start;
        if (walks[block->index] == *start)
            report_loop(lint, block);
    }
}

void lint_dead_ends(Module *module, const Dataflow *paths) {
    DeadEnds lint = {.module = module, .scratch = arena_child(module->arena), .paths = paths};
    CallGraph calls = call_graph_of(&lint.scratch, module);
    lint.has_event = call_graph_reaching(&calls, is_event);
    lint.can_leave = call_graph_reaching(&calls, leaves);
    FOR_EACH (Function *const, function, module->functions) {
        find_predecessors(&lint, *function);
        check_loops(&lint, *function);
        if (*function == module->story->script)
            check_calls(&lint);
    }
    arena_free(&lint.scratch);
}

#include "lint/scripts/model/steps.h"

#include "ir/declarations/story.h"
#include "ir/eval.h"
#include "support/tables/story/utilities.h"

static bool is_fixed(const Node *statement) {
    if (statement->op == IR_DEFINE)
        return true;
    if ((statement->op != IR_SAY && statement->op != IR_PRESENT) || statement->flags & NODE_ANY_LABEL)
        return false;
    FOR_OPERANDS (it, statement)
        if (*it && !ir_is_constant((*it)->op == IR_FIELD ? operand_of(*it) : *it))
            return false;
    return true;
}

static bool shows_text(const Node *statement) {
    for (uint32_t i = 1; statement->op == IR_SAY && i < statement->count; i++)
        if (statement->operands[i]->op != IR_STRING || node_text(statement->operands[i]).length)
            return true;
    return false;
}

typedef struct CallFinder {
    Arena *arena;
    ScriptStep *step;
} CallFinder;

static void note_call(void *context, const Node *node) {
    CallFinder *finder = context;
    if (node->op == IR_CALL)
        VEC_PUSH(finder->arena, &finder->step->callees, node->function->index);
    finder->step->draws |= node->op == IR_UTILITY && node->index == UTILITY_RANDOM;
}

static void cut_block(Arena *arena, ScriptSteps *steps, const Block *block) {
    ScriptStep step = {.block = block, .starts_block = true};
    for (uint32_t i = 0; i <= block->statements.count; i++) {
        step.node = i < block->statements.count ? block->statements.items[i] : block->exit;
        if (is_fixed(step.node)) {
            step.fixed++;
            step.has_text |= shows_text(step.node);
            continue;
        }
        node_walk(step.node, note_call, &(CallFinder){arena, &step});
        VEC_PUSH(arena, &steps->all, step);
        step = (ScriptStep){.block = block};
    }
}

ScriptSteps steps_find(Arena *arena, const Module *module) {
    ScriptSteps steps = {.module = module, .of_block = NEW_ARRAY(arena, uint32_t *, module->functions.count)};
    FOR_EACH (Function *const, function, module->functions) {
        uint32_t *firsts = steps.of_block[(*function)->index] = NEW_ARRAY(arena, uint32_t, (*function)->blocks.count);
        FOR_BLOCKS (block, *function) {
            firsts[(*block)->index] = steps.all.count;
            cut_block(arena, &steps, *block);
        }
    }
    return steps;
}

void steps_add_entries(Arena *arena, const ScriptSteps *steps, const Block *block, NumberList *found) {
    if (block) {
        VEC_PUSH(arena, found, step_of_block(steps, block));
        return;
    }
    FOR_EACH (Block *const, label, steps->module->story->labels)
        VEC_PUSH(arena, found, step_of_block(steps, *label));
}

void steps_after(Arena *arena, const ScriptSteps *steps, uint32_t step, NumberList *next) {
    const ScriptStep *it = &steps->all.items[step];
    next->count = 0;
    FOR_EACH (const uint32_t, callee, it->callees)
        VEC_PUSH(arena, next, steps->of_block[*callee][0]);
    if (it->node->op == IR_GOSUB)
        steps_add_entries(arena, steps, block_of(destination_of(it->node)), next);
    if (!step_is_exit(it)) {
        VEC_PUSH(arena, next, step + 1);
        return;
    }
    FOR_SUCCESSORS (successor, it->node)
        steps_add_entries(arena, steps, successor.block, next);
}

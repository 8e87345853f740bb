/* A script cut into steps. A step is a statement or an exit that can change something, together with the fixed text and
 * staging before it in its block. What a proof asks of a script is, for each step, whether some route gets there. */
#ifndef LINT_SCRIPTS_MODEL_STEPS_H
#define LINT_SCRIPTS_MODEL_STEPS_H

#include "ir/analysis/cfg.h"
#include "ir/module.h"
#include "lint/proof/numbers.h"

typedef struct ScriptStep {
    const Block *block;
    const Node *node;
    uint32_t fixed;     /* how many statements that change nothing come before the node */
    bool starts_block;  /* it is the first step of its block */
    bool has_text;      /* one of the fixed statements shows some */
    bool draws;         /* the node itself calls random() */
    NumberList callees; /* the functions that the node itself calls */
} ScriptStep;

/* They are in the order of the code, so the step after one that is no exit is the next in its block. */
typedef struct ScriptSteps {
    const Module *module;
    VEC(ScriptStep) all;
    uint32_t **of_block; /* by function and block: its first step */
} ScriptSteps;

ScriptSteps steps_find(Arena *arena, const Module *module);

static inline uint32_t step_of_block(const ScriptSteps *steps, const Block *block) {
    return steps->of_block[block->function->index][block->index];
}

static inline bool step_is_exit(const ScriptStep *step) {
    return step->node == step->block->exit;
}

/* Appends the first step of a block, or for NULL those of all the labels. */
void steps_add_entries(Arena *arena, const ScriptSteps *steps, const Block *block, NumberList *found);

/* Sets `next` to the steps that can come straight after one, taking it that every call comes back. */
void steps_after(Arena *arena, const ScriptSteps *steps, uint32_t step, NumberList *next);

#endif

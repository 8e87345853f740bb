#include "lint/flow.h"

#include "ir/declarations/story.h"

/* What is known of a block. */
typedef struct Place {
    bool reached;
    bool run_into; /* straight after a statement, and not by a jump */
    const Node *call;
    VEC(const Arm *) jumps; /* the arm of each jump to it */
} Place;

typedef struct Flow {
    Module *module;
    Place **places; /* by function and block */
    VEC(const Block *) waiting;
    bool any_label;
} Flow;

static Place *place_of(const Flow *flow, const Block *block) {
    return &flow->places[block->function->index][block->index];
}

static void reach(Flow *flow, const Block *block, bool run_into) {
    Place *place = place_of(flow, block);
    if (place->reached && (place->run_into || !run_into))
        return;
    place->reached = true;
    place->run_into = run_into;
    VEC_PUSH(flow->module->arena, &flow->waiting, block);
}

/* NULL stands for a computed label. */
static void reach_label(Flow *flow, const Node *label) {
    if (label && label->op == IR_TARGET) {
        reach(flow, label->block, false);
    } else if (!flow->any_label) {
        flow->any_label = true;
        FOR_EACH (Block *const, block, flow->module->story->labels)
            reach(flow, *block, false);
    }
}

static bool is_target(const Node *node) {
    return node && node->op == IR_TARGET;
}

static void follow_exit(Flow *flow, const Node *exit, bool run_into) {
    if (exit->op == IR_JUMP) {
        reach_label(flow, exit->operands[0]);
    } else if (exit->op == IR_BATTLE) {
        for (size_t i = 1; i <= 2; i++)
            if (exit->operands[i])
                reach_label(flow, exit->operands[i]);
        if (!is_target(exit->operands[1]) || !is_target(exit->operands[2]))
            reach(flow, exit->operands[3]->block, true);
    } else {
        FOR_OPERANDS (operand, exit) {
            const Node *way = *operand && (*operand)->op == IR_OPTION ? (*operand)->operands[2] : *operand;
            if (is_target(way))
                reach(flow, way->block, run_into);
        }
    }
}

static void follow(Flow *flow, const Block *block) {
    bool run_into = place_of(flow, block)->run_into || block->exit->flags & NODE_STATEMENT;
    FOR_EACH (Node *const, it, block->statements) {
        const Node *statement = *it;
        run_into |= statement->flags & NODE_STATEMENT;
        if (statement->op == IR_GOSUB || statement->flags & NODE_ANY_LABEL)
            reach_label(flow, statement->op == IR_GOSUB ? statement->operands[0] : NULL);
    }
    follow_exit(flow, block->exit, run_into);
}

static int compare_spans(Span a, Span b) {
    uint64_t x = key_of_pair(a.file, a.start), y = key_of_pair(b.file, b.start);
    return COMPARE(x, y);
}

/* Statements that stand together in the source and share their fate. */
typedef struct Stretch {
    Span first;
    bool reached;
} Stretch;

static int compare_stretches(const void *a, const void *b) {
    const Stretch *x = a, *y = b;
    int order = compare_spans(x->first, y->first);
    return order ? order : y->reached - x->reached;
}

static const Node *first_statement(const Block *block) {
    FOR_EACH (Node *const, statement, block->statements)
        if ((*statement)->flags & NODE_STATEMENT)
            return *statement;
    return block->exit->flags & NODE_STATEMENT ? block->exit : NULL;
}

/* Blocks are not in source order, since an `else` comes first. */
static void report_unreachable(Flow *flow, const Function *function) {
    VEC(Stretch) stretches = {0};
    FOR_EACH (Block *const, block, function->blocks) {
        const Node *first = first_statement(*block);
        if (first)
            VEC_PUSH(flow->module->arena, &stretches, (Stretch){first->span, place_of(flow, *block)->reached});
    }
    VEC_SORT(stretches, compare_stretches);
    bool in_dead_run = false;
    FOR_EACH (const Stretch, stretch, stretches) {
        if (!stretch->reached && !in_dead_run)
            diag_note(diag(flow->module->diags, flow->module->language->unreachable, stretch->first,
                           "the story never reaches this"),
                      NO_SPAN, "nothing above goes on to it, and nothing jumps to it");
        in_dead_run = !stretch->reached;
    }
}

static void note_jump(Flow *flow, const Node *label, const Arm *arm) {
    if (is_target(label) && arm)
        VEC_PUSH(flow->module->arena, &place_of(flow, label->block)->jumps, arm);
}

static void note_entries(Flow *flow, const Block *block) {
    FOR_EACH (Node *const, statement, block->statements)
        if ((*statement)->op == IR_GOSUB && is_target((*statement)->operands[0]))
            place_of(flow, (*statement)->operands[0]->block)->call = *statement;
    const Node *exit = block->exit;
    if (exit->op == IR_JUMP)
        note_jump(flow, exit->operands[0], block->arm);
    for (size_t i = 1; exit->op == IR_BATTLE && i <= 2; i++) {
        Arm *outcome = NEW(flow->module->arena, Arm);
        *outcome = (Arm){exit->span, block->arm};
        note_jump(flow, exit->operands[i], outcome);
    }
}

/* A fork one of whose arms jumps to `above`, and another to `place`; or NO_SPAN. */
static Span common_fork(Flow *flow, const Place *above, const Place *place) {
    static const Arm several;
    Map arms = {0}; /* by fork: the arm that jumps to `above`, or `several` */
    for (uint32_t i = 0; place->jumps.count && i < above->jumps.count; i++) {
        for (const Arm *arm = above->jumps.items[i]; arm; arm = arm->outer) {
            uint64_t fork = key_of_pair(arm->fork.file, arm->fork.start);
            const Arm *other = map_get(&arms, fork);
            map_put(flow->module->arena, &arms, fork, other && other != arm ? &several : arm);
        }
    }
    FOR_EACH (const Arm *const, jump, place->jumps) {
        for (const Arm *arm = *jump; arm; arm = arm->outer) {
            const Arm *other = map_get(&arms, key_of_pair(arm->fork.file, arm->fork.start));
            if (other && other != arm)
                return arm->fork;
        }
    }
    return NO_SPAN;
}

static bool is_page(const Block *block) {
    return block->label->kind == SYM_PAGE;
}

/* A page is also run into from a label that ends the page before. */
static bool is_run_into(const Flow *flow, const Block *block, const Block *above) {
    return place_of(flow, block)->run_into ||
           (is_page(block) && above && !is_page(above) && above->index + 1 == block->index &&
            above->exit->op == IR_FALL && place_of(flow, above)->reached);
}

static void check_label(Flow *flow, const Block *block, const Block *above) {
    Module *module = flow->module;
    const Place *place = place_of(flow, block);
    if (!is_run_into(flow, block, above))
        return;
    Span fork = above ? common_fork(flow, place_of(flow, above), place) : NO_SPAN;
    if (is_page(block)) {
        diag_note(
            diag(module->diags, module->language->fallthrough, block->span, "the page before runs on into this one"),
            NO_SPAN, "end that page with a jump, even if it is meant to come here");
    } else if (place->call || fork.file) {
        Diagnostic *diagnostic =
            diag(module->diags, module->language->fallthrough, block->span,
                 "the story runs on into `%.*s` from the lines above", STR_ARG(module_text(module, block->span)));
        if (place->call)
            diag_note(diagnostic, place->call->span, "it is called here, as a subroutine");
        else
            diag_note(diagnostic, fork, "this chooses between it and the label above it");
        diag_note(diagnostic, NO_SPAN, "a label stops nothing; put a jump before it");
    }
}

static void report_fallthrough(Flow *flow) {
    FOR_EACH (Function *const, function, flow->module->functions)
        FOR_EACH (Block *const, block, (*function)->blocks)
            note_entries(flow, *block);
    const Block *above = NULL;
    FOR_EACH (Block *const, block, flow->module->story->labels) {
        check_label(flow, *block, above);
        above = *block;
    }
}

void lint_flow(Module *module) {
    const Language *language = module->language;
    if (!language->unreachable && !language->fallthrough)
        return;
    Flow flow = {.module = module, .places = NEW_ARRAY(module->arena, Place *, module->functions.count)};
    FOR_EACH (Function *const, function, module->functions) {
        flow.places[(*function)->index] = NEW_ARRAY(module->arena, Place, (*function)->blocks.count);
        reach(&flow, (*function)->blocks.items[0], false);
    }
    while (flow.waiting.count)
        follow(&flow, flow.waiting.items[--flow.waiting.count]);
    for (uint32_t i = 0; language->unreachable && i < module->functions.count; i++)
        report_unreachable(&flow, module->functions.items[i]);
    if (language->fallthrough)
        report_fallthrough(&flow);
}

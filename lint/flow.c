#include "lint/flow.h"

#include "ir/analysis/dataflow.h"
#include "ir/declarations/story.h"
#include "lint/dead_ends.h"

/* The ways into a block by its label. */
typedef struct Entries {
    const Node *call;
    VEC(const Arm *) jumps; /* the arm of each jump to it */
} Entries;

/* The fact of the dataflow is a bool: whether the block is run into, straight after a statement and not by a jump. */
typedef struct FlowLint {
    Module *module;
    Dataflow paths;
    Map entries; /* by block */
} FlowLint;

static const bool by_label = false;

static bool join(void *into, const void *from) {
    bool changes = *(const bool *)from && !*(bool *)into;
    *(bool *)into |= changes;
    return changes;
}

static void transfer(Dataflow *paths, const Block *block, const void *fact) {
    bool run_into = *(const bool *)fact || block->exit->flags & NODE_STATEMENT;
    FOR_STATEMENTS (it, block) {
        const Node *statement = *it;
        run_into |= statement->flags & NODE_STATEMENT;
        if (statement->op == IR_GOSUB)
            dataflow_reach(paths, block_of(destination_of(statement)), &by_label);
        else if (statement->flags & NODE_ANY_LABEL)
            dataflow_reach(paths, NULL, &by_label);
    }
    FOR_SUCCESSORS (next, block->exit)
        dataflow_reach(paths, next.block, successor_is_by_label(next) ? &by_label : &run_into);
}

static bool is_reached(const FlowLint *flow, const Block *block) {
    return dataflow_fact(&flow->paths, block) != NULL;
}

static Entries *entries_of(FlowLint *flow, const Block *label) {
    Entries *entries = map_get(&flow->entries, key_of_pointer(label));
    if (!entries)
        map_put(flow->module->arena, &flow->entries, key_of_pointer(label),
                entries = NEW(flow->module->arena, Entries));
    return entries;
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
    FOR_STATEMENTS (statement, block)
        if ((*statement)->flags & NODE_STATEMENT)
            return *statement;
    return block->exit->flags & NODE_STATEMENT ? block->exit : NULL;
}

/* Blocks are not in source order, since an `else` comes first. */
static void report_unreachable(FlowLint *flow, const Function *function) {
    VEC(Stretch) stretches = {0};
    FOR_BLOCKS (block, function) {
        const Node *first = first_statement(*block);
        if (first)
            VEC_PUSH(flow->module->arena, &stretches, (Stretch){first->span, is_reached(flow, *block)});
    }
    VEC_SORT(stretches, compare_stretches);
    bool in_dead_run = false;
    FOR_EACH (const Stretch, stretch, stretches) {
        bool starts_page = stretch > stretches.items && stretch[-1].first.file != stretch->first.file;
        if (!stretch->reached && (!in_dead_run || starts_page))
            diag_note(diag(flow->module->diags, flow->module->language->unreachable, stretch->first,
                           "the story never reaches this"),
                      NO_SPAN, "nothing above goes on to it, and nothing jumps to it");
        in_dead_run = !stretch->reached;
    }
}

/* Each result of a battle counts as an arm. */
static void note_entries(FlowLint *flow, const Block *block) {
    FOR_STATEMENTS (statement, block)
        if ((*statement)->op == IR_GOSUB && block_of(destination_of(*statement)))
            entries_of(flow, block_of(destination_of(*statement)))->call = *statement;
    FOR_SUCCESSORS (next, block->exit) {
        if (!next.block || !successor_is_by_label(next))
            continue;
        const Arm *arm = block->arm;
        if (next.kind != SUCCESSOR_ONLY)
            arm = arena_copy(flow->module->arena, &(Arm){.fork = block->exit->span, .outer = block->arm}, sizeof *arm);
        if (arm)
            VEC_PUSH(flow->module->arena, &entries_of(flow, next.block)->jumps, arm);
    }
}

/* A fork one of whose arms jumps to `above`, and another to `entries`; or NO_SPAN. */
static Span common_fork(FlowLint *flow, const Entries *above, const Entries *entries) {
    static const Arm several;
    Map arms = {0}; /* by fork: the arm that jumps to `above`, or `several` */
    for (uint32_t i = 0; entries->jumps.count && i < above->jumps.count; i++) {
        for (const Arm *arm = above->jumps.items[i]; arm; arm = arm->outer) {
            uint64_t fork = key_of_pair(arm->fork.file, arm->fork.start);
            const Arm *other = map_get(&arms, fork);
            map_put(flow->module->arena, &arms, fork, other && other != arm ? &several : arm);
        }
    }
    FOR_EACH (const Arm *const, jump, entries->jumps) {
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
static bool is_run_into(const FlowLint *flow, const Block *block, const Block *above) {
    const bool *run_into = dataflow_fact(&flow->paths, block);
    return (run_into && *run_into) || (is_page(block) && above && !is_page(above) && above->index + 1 == block->index &&
                                       above->exit->op == IR_FALL && is_reached(flow, above));
}

static void check_label(FlowLint *flow, const Block *block, const Block *above) {
    Module *module = flow->module;
    const Entries *entries = entries_of(flow, block);
    if (!is_run_into(flow, block, above) || (is_page(block) && module->story->is_from_editor))
        return;
    Span fork = above ? common_fork(flow, entries_of(flow, above), entries) : NO_SPAN;
    if (is_page(block)) {
        diag_note(
            diag(module->diags, module->language->fallthrough, block->span, "the page before runs on into this one"),
            NO_SPAN, "end that page with a jump, even if it is meant to come here");
    } else if (entries->call || fork.file || (block_starts_scene(block) && above && !is_page(above))) {
        Diagnostic *diagnostic =
            diag(module->diags, module->language->fallthrough, block->span,
                 "the story runs on into `%.*s` from the lines above", STR_ARG(module_text(module, block->span)));
        if (entries->call)
            diag_note(diagnostic, entries->call->span, "it is called here, as a subroutine");
        else if (!fork.file)
            diag_note(diagnostic, NO_SPAN, "the world starts a scene here; end the scene above with a return");
        else
            diag_note(diagnostic, fork, "this chooses between it and the label above it");
        diag_note(diagnostic, NO_SPAN, "a label stops nothing; put a jump before it");
    }
}

static void report_fallthrough(FlowLint *flow) {
    FOR_EACH (Function *const, function, flow->module->functions)
        FOR_BLOCKS (block, *function)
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
    FlowLint flow = {.module = module, .paths = {.fact_size = sizeof(bool), .transfer = transfer, .join = join}};
    dataflow_start(&flow.paths, module->arena, module);
    FOR_EACH (Function *const, function, module->functions)
        dataflow_reach(&flow.paths, (*function)->blocks.items[0], &by_label);
    FOR_EACH (Block *const, block, module->story->labels)
        if (block_starts_scene(*block))
            dataflow_reach(&flow.paths, *block, &by_label);
    dataflow_solve(&flow.paths);
    for (uint32_t i = 0; language->unreachable && i < module->functions.count; i++)
        report_unreachable(&flow, module->functions.items[i]);
    if (language->fallthrough)
        report_fallthrough(&flow);
    if (language->unreachable && !module_has_errors(module))
        lint_dead_ends(module, &flow.paths);
}

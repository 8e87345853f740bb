#include "lint/scripts/model/points.h"

#include "ir/declarations/story.h"
#include "support/bits.h"
#include "support/tables/story/utilities.h"

/* Inlining stops at this many points, and so many more for each step. */
enum { MOST_POINTS = 50000, POINTS_FOR_A_STEP = 4, DEEPEST_INLINING = 64 };

typedef struct Inliner {
    Arena *arena;
    PointGraph *graph;
    NumberList calls; /* by context: the point that opened it */
    Map summaries;    /* by function, for the steps that call only that one */
    NumberList scratch;
} Inliner;

/* ---- Opaque calls ---- */

typedef struct Summariser {
    Arena *arena;
    const ScriptSteps *steps;
    CallSummary *summary;
    NumberList functions; /* those that can run */
    bool in_script;
} Summariser;

static void add_function(Summariser *it, uint32_t function) {
    if (!bits_have(it->summary->runs, function))
        VEC_PUSH(it->arena, &it->functions, function);
    bits_add(it->summary->runs, function);
}

static void summarise_node(void *context, const Node *node) {
    Summariser *it = context;
    CallSummary *summary = it->summary;
    Op op = node->op;
    if ((op == IR_LOAD || op == IR_UPDATE || op == IR_STORE) && variable_is_global(node->variable)) {
        bits_add(summary->reads, node->variable->index); /* a store looks at the type that the variable has */
        summary->sets_persistent |= node->variable->storage == STORAGE_PERSISTENT;
    }
    if (op == IR_CALL || op == IR_GOSUB)
        add_function(it, (op == IR_CALL ? node->function : it->steps->module->story->script)->index);
    summary->draws |= op == IR_UTILITY && node->index == UTILITY_RANDOM;
    summary->can_end |= op == IR_END || op == IR_RESUME;
    summary->can_speak |= op == IR_SAY;
    summary->sets_persistent |= op == IR_STORE_ELEMENT || (op == IR_UTILITY && !utilities[node->index].pure);
    if (it->in_script || (op != IR_JUMP && op != IR_BATTLE))
        return;
    FOR_SUCCESSORS (next, node)
        if (!next.block || next.block->label)
            steps_add_entries(it->arena, it->steps, next.block, &summary->jumps);
}

static const CallSummary *summarise(Inliner *inliner, const NumberList *functions) {
    const Module *module = inliner->graph->steps->module;
    Arena *arena = inliner->arena;
    CallSummary *summary = functions->count == 1 ? map_get(&inliner->summaries, functions->items[0]) : NULL;
    if (summary)
        return summary;
    summary = NEW(arena, CallSummary);
    summary->runs = NEW_ARRAY(arena, uint64_t, module->functions.count / WORD_BITS + 1);
    summary->reads = NEW_ARRAY(arena, uint64_t, inliner->graph->words);
    Summariser it = {.arena = arena, .steps = inliner->graph->steps, .summary = summary};
    FOR_EACH (const uint32_t, function, *functions)
        add_function(&it, *function);
    for (uint32_t i = 0; i < it.functions.count; i++) {
        const Function *function = module->functions.items[it.functions.items[i]];
        it.in_script = function == module->story->script;
        function_walk(function, summarise_node, &it);
    }
    if (functions->count == 1)
        map_put(arena, &inliner->summaries, functions->items[0], summary);
    return summary;
}

bool point_holds(const PointGraph *graph, const ScriptPoint *point, uint32_t step) {
    return point->step == step ||
           (point->opaque && bits_have(point->opaque->runs, graph->steps->all.items[step].block->function->index));
}

/* ---- Edges ---- */

static uint32_t find_point(Inliner *inliner, uint32_t context, uint32_t step) {
    PointGraph *graph = inliner->graph;
    uint32_t number = point_at(graph, context, step);
    if (number != NO_INDEX)
        return number;
    uint32_t depth = context ? graph->points.items[inliner->calls.items[context]].depth + 1 : 0;
    map_put_index(inliner->arena, &graph->numbers, key_of_pair(context, step), graph->points.count);
    VEC_PUSH(inliner->arena, &graph->points, (ScriptPoint){.step = step, .context = context, .depth = depth});
    return graph->points.count - 1;
}

static void add_edge(Inliner *inliner, uint32_t from, uint32_t context, uint32_t step) {
    uint32_t to = find_point(inliner, context, step);
    ScriptPoint *points = inliner->graph->points.items;
    VEC_PUSH(inliner->arena, &points[from].next, to);
    VEC_PUSH(inliner->arena, &points[to].before, from);
}

static bool can_inline(const Inliner *inliner, const ScriptPoint *call) {
    const PointGraph *graph = inliner->graph;
    if (!block_of(destination_of(point_step(graph, call)->node)) || call->depth == DEEPEST_INLINING ||
        graph->points.count > MOST_POINTS + (uint64_t)POINTS_FOR_A_STEP * graph->steps->all.count)
        return false;
    for (const ScriptPoint *outer = call; outer->context;) {
        outer = point_numbered(graph, inliner->calls.items[outer->context]);
        if (outer->step == call->step)
            return false;
    }
    return true;
}

static void inline_call(Inliner *inliner, uint32_t number) {
    PointGraph *graph = inliner->graph;
    ScriptPoint *call = &graph->points.items[number];
    call->inner = inliner->calls.count;
    VEC_PUSH(inliner->arena, &inliner->calls, number);
    add_edge(inliner, number, call->inner,
             step_of_block(graph->steps, block_of(destination_of(point_step(graph, call)->node))));
}

static void make_opaque(Inliner *inliner, ScriptPoint *point, const ScriptStep *step) {
    NumberList *functions = &inliner->scratch;
    functions->count = 0;
    FOR_EACH (const uint32_t, callee, step->callees)
        VEC_PUSH(inliner->arena, functions, *callee);
    if (step->node->op == IR_GOSUB)
        VEC_PUSH(inliner->arena, functions, step->block->function->index);
    point->opaque = summarise(inliner, functions);
}

static void connect(Inliner *inliner, uint32_t number) {
    PointGraph *graph = inliner->graph;
    ScriptPoint *point = &graph->points.items[number];
    const ScriptStep *step = point_step(graph, point);
    const Node *node = step->node;
    uint32_t context = point->context;
    if (node->op == IR_GOSUB && can_inline(inliner, point)) {
        inline_call(inliner, number);
        return;
    }
    if (node->op == IR_RESUME && context) {
        const ScriptPoint *call = point_numbered(graph, inliner->calls.items[context]);
        add_edge(inliner, number, call->context, call->step + 1);
        return;
    }
    if (node->op == IR_GOSUB || step->callees.count)
        make_opaque(inliner, point, step);
    point->can_end =
        node->op == IR_END || (node->op == IR_RESUME && node->index) || (point->opaque && point->opaque->can_end);
    point->can_fail = point->opaque || (node->op == IR_RESUME && !node->index);
    NumberList *next = &inliner->scratch;
    next->count = 0;
    if (step_is_exit(step)) {
        FOR_SUCCESSORS (successor, node)
            steps_add_entries(inliner->arena, graph->steps, successor.block, next);
    } else {
        VEC_PUSH(inliner->arena, next, point->step + 1);
    }
    for (uint32_t i = 0; point->opaque && i < point->opaque->jumps.count; i++)
        VEC_PUSH(inliner->arena, next, point->opaque->jumps.items[i]);
    FOR_EACH (const uint32_t, it, *next)
        add_edge(inliner, number, context, *it);
}

void points_spread(Arena *scratch, const PointGraph *graph, bool *marks, bool backwards) {
    NumberList stack = {0};
    for (uint32_t i = 0; i < graph->points.count; i++)
        if (marks[i])
            VEC_PUSH(scratch, &stack, i);
    while (stack.count) {
        const ScriptPoint *point = point_numbered(graph, stack.items[--stack.count]);
        const NumberList *neighbours = backwards ? &point->before : &point->next;
        FOR_EACH (const uint32_t, it, *neighbours) {
            if (!marks[*it])
                VEC_PUSH(scratch, &stack, *it);
            marks[*it] = true;
        }
    }
}

/* ---- Facts about points ---- */

static const Variable *global_assigned_by(const Node *node) {
    return (node->op == IR_STORE || node->op == IR_UPDATE) && variable_is_global(node->variable) ? node->variable
                                                                                                 : NULL;
}

/* Definite assignment: by point, the set of globals that have a value on every way there. */
static uint64_t *find_assigned(Arena *scratch, const PointGraph *graph) {
    size_t words = graph->words;
    uint64_t *sets = NEW_ARRAY(scratch, uint64_t, words * graph->points.count);
    uint64_t *after = NEW_ARRAY(scratch, uint64_t, words);
    memset(sets + words, 0xFF, words * (graph->points.count - 1) * sizeof *sets);
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (uint32_t rank = 0; rank < graph->points.count; rank++) {
            const ScriptPoint *point = point_numbered(graph, graph->by_rank[rank]);
            const Variable *variable =
                point->opaque && point->opaque->jumps.count ? NULL : global_assigned_by(point_step(graph, point)->node);
            memcpy(after, sets + words * graph->by_rank[rank], words * sizeof *after);
            bits_add(after, variable ? variable->index : NO_INDEX);
            FOR_EACH (const uint32_t, next, point->next) {
                for (size_t i = 0; i < words; i++) {
                    shrank |= point_numbered(graph, *next)->rank <= rank && sets[words * *next + i] & ~after[i];
                    sets[words * *next + i] &= after[i];
                }
            }
        }
    }
    return sets;
}

static void find_failures(Arena *scratch, PointGraph *graph) {
    const uint64_t *assigned = find_assigned(scratch, graph);
    FOR_EACH (ScriptPoint, point, graph->points) {
        point->can_fail |= globals_can_fail(graph->globals, assigned, point_step(graph, point)->node);
        assigned += graph->words;
    }
}

/* Sets `leaves_progress`. A change to a persistent container is not followed, but every such change is a step that can
 * fail, so all of those count. */
static void find_progress(Arena *scratch, PointGraph *graph) {
    bool *changed = NEW_ARRAY(scratch, bool, graph->points.count), keeps_containers = false;
    FOR_EACH (Variable *const, global, graph->steps->module->globals)
        keeps_containers |= (*global)->storage == STORAGE_PERSISTENT &&
                            graph->globals[(*global)->index].held & (TYPE_ARRAY | TYPE_OBJECT);
    for (uint32_t i = 0; i < graph->points.count; i++) {
        const ScriptPoint *point = point_numbered(graph, i);
        const Variable *variable = global_assigned_by(point_step(graph, point)->node);
        changed[i] = (variable && variable->storage == STORAGE_PERSISTENT) ||
                     (point->opaque && point->opaque->sets_persistent) || (keeps_containers && point->can_fail);
    }
    points_spread(scratch, graph, changed, false);
    FOR_EACH (ScriptPoint, point, graph->points)
        point->leaves_progress = changed[point - graph->points.items] &&
                                 (point->can_end || point->opaque || point_step(graph, point)->node->op == IR_CHOOSE);
}

PointGraph points_build(Arena *arena, const ScriptSteps *steps) {
    const Module *module = steps->module;
    PointGraph graph = {
        .steps = steps, .globals = globals_analyse(arena, module), .words = module->globals.count / WORD_BITS + 1};
    Inliner inliner = {.arena = arena, .graph = &graph};
    VEC_PUSH(arena, &inliner.calls, NO_INDEX);
    find_point(&inliner, 0, step_of_block(steps, module->story->script->blocks.items[0]));
    for (uint32_t i = 0; i < graph.points.count; i++)
        connect(&inliner, i);
    points_rank(arena, &graph);
    find_failures(arena, &graph);
    find_progress(arena, &graph);
    points_find_deciders(arena, &graph);
    return graph;
}

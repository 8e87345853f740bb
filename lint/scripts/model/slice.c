/* A point is essential if it is a goal, if it assigns a global that matters after it, or if it decides whether an
 * essential point is reached. What an essential point reads matters before it. The two are found together, as a least
 * fixed point, going backwards. */
#include "lint/scripts/model/slice.h"

#include "support/bits.h"
#include "support/tables/story/utilities.h"

typedef struct Slicer {
    Arena *arena;
    const PointGraph *graph;
    SliceRequest request;
    Slice slice;
    bool *essential, *decides, *stale; /* by point */
    uint32_t stale_count;
    uint64_t *current;    /* the pair of sets that is being worked out */
    uint64_t *persistent; /* a set of globals */
    NumberList stack;
    double weight; /* of the condition in hand, in `leanings` */
} Slicer;

static Polarity polarity_in(const uint64_t *sets, size_t words, uint32_t global) {
    return (bits_have(sets, global) ? MORE_HELPS : 0) | (bits_have(sets + words, global) ? LESS_HELPS : 0);
}

Polarity slice_polarity(const Slice *slice, uint32_t point, uint32_t global) {
    return polarity_in(slice_sets_at(slice, point), slice->graph->words, global);
}

/* ---- Expressions ---- */

static Polarity opposite(Polarity polarity) {
    return polarity == MORE_HELPS ? LESS_HELPS : polarity == LESS_HELPS ? MORE_HELPS : polarity;
}

static void read_global(Slicer *slicer, const Variable *global, Polarity polarity) {
    if (slicer->request.is_exact ||
        slicer->graph->globals[global->index].held & ~(TYPE_NUMBER | TYPE_BOOLEAN | TYPE_NULL))
        polarity = MATTERS_EXACTLY;
    if (polarity & MORE_HELPS)
        bits_add(slicer->current, global->index);
    if (polarity & LESS_HELPS)
        bits_add(slicer->current + slicer->graph->words, global->index);
    if (polarity != MATTERS_EXACTLY)
        slicer->slice.leanings[global->index] += polarity == MORE_HELPS ? slicer->weight : -slicer->weight;
}

static void read_value(Slicer *slicer, const Node *node, Polarity polarity);

/* A number is true both above and below 0. */
static void read_truth(Slicer *slicer, const Node *node, Polarity polarity) {
    bool is_global = node->op == IR_LOAD && variable_is_global(node->variable);
    Type type = is_global ? slicer->graph->globals[node->variable->index].held : node->type;
    read_value(slicer, node, type & ~(TYPE_BOOLEAN | TYPE_NULL) ? MATTERS_EXACTLY : polarity);
}

/* A part that has alternatives says less about what is needed than one that must hold. */
static void read_junction(Slicer *slicer, const Node *node, Polarity polarity) {
    double weight = slicer->weight;
    if (node->count > 1 && (node->op == IR_AND) != (polarity == MORE_HELPS))
        slicer->weight /= 2 * node->count;
    FOR_OPERANDS (operand, node)
        read_truth(slicer, *operand, polarity);
    slicer->weight = weight;
}

/* Whether the result never falls when an operand rises. */
static bool is_monotone(const Slicer *slicer, const Node *node) {
    if (node->op == IR_UTILITY)
        return node->index == UTILITY_MIN || node->index == UTILITY_MAX || node->index == UTILITY_CLAMP;
    return node->op == IR_ADD && globals_type_of(slicer->graph->globals, node) == TYPE_NUMBER;
}

static void read_value(Slicer *slicer, const Node *node, Polarity polarity) {
    Op op = node->op;
    if (op == IR_LOAD && variable_is_global(node->variable)) {
        read_global(slicer, node->variable, polarity);
    } else if (op == IR_CONDITION || op == IR_NOT) {
        read_truth(slicer, operand_of(node), op == IR_NOT ? opposite(polarity) : polarity);
    } else if (op == IR_AND || op == IR_OR) {
        read_junction(slicer, node, polarity);
    } else if (op == IR_GREATER || op == IR_AT_LEAST || op == IR_SUBTRACT || op == IR_LESS || op == IR_AT_MOST) {
        Polarity left = op == IR_LESS || op == IR_AT_MOST ? opposite(polarity) : polarity;
        read_value(slicer, left_of(node), left);
        read_value(slicer, right_of(node), opposite(left));
    } else {
        FOR_OPERANDS (operand, node)
            if (*operand)
                read_value(slicer, *operand, is_monotone(slicer, node) ? polarity : MATTERS_EXACTLY);
    }
}

/* ---- Points ---- */

static void make_stale(Slicer *slicer, uint32_t point) {
    if (slicer->stale[point] || !slicer->slice.leads[point])
        return;
    slicer->stale[point] = true;
    slicer->stale_count++;
}

static void make_essential(Slicer *slicer, uint32_t point) {
    if (!slicer->essential[point])
        VEC_PUSH(slicer->arena, &slicer->stack, point);
    slicer->essential[point] = true;
    while (slicer->stack.count) {
        uint32_t number = slicer->stack.items[--slicer->stack.count];
        FOR_EACH (const uint32_t, decider, point_numbered(slicer->graph, number)->deciders) {
            if (!slicer->decides[*decider])
                make_stale(slicer, *decider);
            if (!slicer->essential[*decider])
                VEC_PUSH(slicer->arena, &slicer->stack, *decider);
            slicer->decides[*decider] = slicer->essential[*decider] = true;
        }
    }
}

static void read_everything(Slicer *slicer, const ScriptPoint *point, const Node *node) {
    size_t words = slicer->graph->words;
    read_value(slicer, node, MATTERS_EXACTLY);
    if ((node->op == IR_STORE || node->op == IR_UPDATE) && variable_is_global(node->variable))
        read_global(slicer, node->variable, MATTERS_EXACTLY);
    for (size_t i = 0; point->opaque && i < 2 * words; i++)
        slicer->current[i] |= point->opaque->reads[i % words];
}

/* A branch is monotone if only one of its ways leads to a goal. So is a choice: one more option takes none away. */
static void read_fork(Slicer *slicer, const ScriptPoint *point, const Node *node, bool is_watched) {
    const bool *leads = slicer->slice.leads;
    if (node->op == IR_BRANCH && !is_watched && leads[point->next.items[0]] != leads[point->next.items[1]]) {
        read_value(slicer, branch_condition(node), leads[point->next.items[0]] ? MORE_HELPS : LESS_HELPS);
    } else if (node->op == IR_CHOOSE && !choice_fallback(node)) {
        slicer->weight /= option_count(node);
        FOR_LATER_OPERANDS (option, node)
            if (option_condition(*option))
                read_value(slicer, option_condition(*option), MORE_HELPS);
    } else {
        read_value(slicer, node, MATTERS_EXACTLY);
    }
}

/* False if the global that is assigned does not matter. */
static bool read_assignment(Slicer *slicer, const Node *node) {
    size_t words = slicer->graph->words;
    uint32_t global = node->variable->index;
    Polarity polarity = polarity_in(slicer->current, words, global);
    if (!polarity)
        return false;
    slicer->weight = 0;
    if (node->op == IR_STORE) {
        bits_remove(slicer->current, global);
        bits_remove(slicer->current + words, global);
    } else if (node->index == IR_SUBTRACT) {
        polarity = opposite(polarity);
    } else if (node->index != IR_ADD) {
        polarity = MATTERS_EXACTLY;
        read_global(slicer, node->variable, polarity);
    }
    read_value(slicer, operand_of(node), polarity);
    return true;
}

/* Turns `current` from the sets after a point into those before it. */
static void transfer(Slicer *slicer, uint32_t number) {
    const ScriptPoint *point = point_numbered(slicer->graph, number);
    const ScriptStep *step = point_step(slicer->graph, point);
    const Node *node = step->node;
    bool is_watched = slicer->request.watched && slicer->request.watched[number], evaluates = true;
    slicer->weight = slicer->slice.evaluates[number] ? 0 : 1;
    if (point->can_fail && (slicer->decides[number] || is_watched || (point->opaque && slicer->essential[number])))
        read_everything(slicer, point, node);
    else if (node->op == IR_STORE || node->op == IR_UPDATE)
        evaluates = variable_is_global(node->variable) && read_assignment(slicer, node);
    else if (is_watched || (slicer->decides[number] && step_is_exit(step)))
        read_fork(slicer, point, node, is_watched);
    else
        evaluates = false;
    if (evaluates) {
        slicer->slice.evaluates[number] = true;
        make_essential(slicer, number);
    }
}

static bool restarts_from(const Slicer *slicer, uint32_t point) {
    return slicer->slice.restarts && point_numbered(slicer->graph, point)->leaves_progress;
}

static void revise(Slicer *slicer, uint32_t number) {
    const ScriptPoint *point = point_numbered(slicer->graph, number);
    size_t words = slicer->graph->words, size = 2 * words * sizeof(uint64_t);
    uint64_t *sets = slice_sets_at(&slicer->slice, number), *current = memset(slicer->current, 0, size);
    FOR_EACH (const uint32_t, next, point->next)
        for (size_t i = 0; i < 2 * words; i++)
            current[i] |= slice_sets_at(&slicer->slice, *next)[i];
    for (size_t i = 0; restarts_from(slicer, number) && i < 2 * words; i++)
        current[i] |= slicer->slice.sets[i] & slicer->persistent[i % words];
    transfer(slicer, number);
    if (memcmp(sets, current, size) == 0)
        return;
    memcpy(sets, current, size);
    FOR_EACH (const uint32_t, before, point->before)
        make_stale(slicer, *before);
    for (uint32_t i = 0; number == 0 && i < slicer->graph->points.count; i++)
        if (restarts_from(slicer, i))
            make_stale(slicer, i);
}

static void solve(Slicer *slicer, bool restarts) {
    const PointGraph *graph = slicer->graph;
    Arena *arena = slicer->arena;
    uint32_t count = graph->points.count;
    slicer->slice = (Slice){.graph = graph,
                            .is_exact = slicer->request.is_exact,
                            .restarts = restarts,
                            .leads = NEW_ARRAY(arena, bool, count),
                            .evaluates = NEW_ARRAY(arena, bool, count),
                            .sets = NEW_ARRAY(arena, uint64_t, 2 * graph->words * count),
                            .leanings = NEW_ARRAY(arena, double, graph->steps->module->globals.count)};
    slicer->essential = NEW_ARRAY(arena, bool, count);
    slicer->decides = NEW_ARRAY(arena, bool, count);
    for (uint32_t i = 0; i < count; i++)
        slicer->slice.leads[i] = slicer->request.goals[i] || restarts_from(slicer, i);
    points_spread(arena, graph, slicer->slice.leads, true);
    for (uint32_t i = 0; i < count; i++) {
        if (slicer->request.goals[i] || restarts_from(slicer, i)) {
            make_essential(slicer, i);
            make_stale(slicer, i);
        }
    }
    while (slicer->stale_count) {
        for (uint32_t rank = count; slicer->stale_count && rank--;) {
            uint32_t number = graph->by_rank[rank];
            if (slicer->stale[number]) {
                slicer->stale[number] = false;
                slicer->stale_count--;
                revise(slicer, number);
            }
        }
    }
}

Slice slice_for(Arena *arena, const PointGraph *graph, SliceRequest request) {
    Slicer slicer = {.arena = arena,
                     .graph = graph,
                     .request = request,
                     .stale = NEW_ARRAY(arena, bool, graph->points.count),
                     .current = NEW_ARRAY(arena, uint64_t, 2 * graph->words),
                     .persistent = NEW_ARRAY(arena, uint64_t, graph->words)};
    solve(&slicer, false);
    bool looks_back = false;
    FOR_EACH (Variable *const, global, graph->steps->module->globals) {
        if ((*global)->storage == STORAGE_PERSISTENT) {
            bits_add(slicer.persistent, (*global)->index);
            looks_back |= slice_polarity(&slicer.slice, 0, (*global)->index) != MATTERS_NOT;
        }
    }
    if (looks_back)
        solve(&slicer, true);
    return slicer.slice;
}

const ScriptPoint *slice_find_chance(const Slice *slice, const bool *reached) {
    const PointGraph *graph = slice->graph;
    FOR_EACH (const ScriptPoint, point, graph->points)
        if (slice->evaluates[point - graph->points.items] && reached[point->step] &&
            (point_step(graph, point)->draws || (point->opaque && point->opaque->draws)))
            return point;
    return NULL;
}

/* Abstract interpretation over the domain of intervals. Points are revised in the order of their ranks until nothing
 * changes. A bound that keeps moving where a loop closes is widened to infinity, which makes that end. */
#include "lint/scripts/model/intervals.h"

#include <math.h>

enum { CHANGES_BEFORE_WIDENING = 3 };

static const Interval ANYTHING = {-INFINITY, INFINITY}, NOTHING = {INFINITY, -INFINITY};

typedef struct PointBounds {
    Interval values[MOST_COUNTERS]; /* just before the point runs */
    uint32_t changes;               /* 0 while no way leads here */
    bool is_stale;
} PointBounds;

static Interval join(Interval a, Interval b) {
    return (Interval){MIN(a.least, b.least), MAX(a.most, b.most)};
}

static Interval negated(Interval a) {
    return (Interval){-a.most, -a.least};
}

/* Rounding never reverses an order, so the sums of the bounds are bounds of the sums. */
static Interval sum(Interval a, Interval b) {
    Interval result = {a.least + b.least, a.most + b.most};
    return result.least < INFINITY && result.most > -INFINITY ? result : ANYTHING;
}

static uint32_t position_of(const Counters *counters, const Variable *variable) {
    for (uint32_t i = 0; variable_is_global(variable) && i < counters->count; i++)
        if (counters->variables[i]->index == variable->index)
            return i;
    return NO_INDEX;
}

static Interval evaluate(const Counters *counters, const Node *node) {
    if (node->op == IR_NUMBER && isfinite(node->number))
        return (Interval){node->number, node->number};
    if (node->op == IR_NEGATE)
        return negated(evaluate(counters, operand_of(node)));
    if (node->op == IR_ADD || node->op == IR_SUBTRACT) {
        Interval right = evaluate(counters, right_of(node));
        return sum(evaluate(counters, left_of(node)), node->op == IR_ADD ? right : negated(right));
    }
    uint32_t position = node->op == IR_LOAD ? position_of(counters, node->variable) : NO_INDEX;
    return position == NO_INDEX ? ANYTHING : counters->values[position];
}

/* Turns the bounds before a point into those after it. A call that is not opened up may assign anything. */
static void transfer(const PointGraph *graph, const ScriptPoint *point, Counters *counters) {
    const Node *node = point_step(graph, point)->node;
    for (uint32_t i = 0; point->opaque && i < counters->count; i++)
        counters->values[i] = ANYTHING;
    uint32_t position =
        node->op == IR_STORE || node->op == IR_UPDATE ? position_of(counters, node->variable) : NO_INDEX;
    if (position == NO_INDEX)
        return;
    Interval *counter = &counters->values[position], value = evaluate(counters, operand_of(node));
    *counter = node->op == IR_STORE         ? value
               : node->index == IR_ADD      ? sum(*counter, value)
               : node->index == IR_SUBTRACT ? sum(*counter, negated(value))
                                            : ANYTHING;
}

/* True if that has changed the point's bounds. */
static bool flow_into(PointBounds *bounds, bool closes_loop, const Counters *arriving) {
    bool is_first = !bounds->changes, has_changed = is_first;
    bool widens = closes_loop && bounds->changes >= CHANGES_BEFORE_WIDENING;
    for (uint32_t i = 0; i < arriving->count; i++) {
        Interval old = is_first ? NOTHING : bounds->values[i], new = join(old, arriving->values[i]);
        has_changed |= new.least != old.least || new.most != old.most;
        bounds->values[i] = (Interval){widens && new.least < old.least ? -INFINITY : new.least,
                                       widens &&new.most > old.most ? INFINITY : new.most};
    }
    bounds->changes += has_changed;
    bounds->is_stale |= has_changed;
    return has_changed;
}

/* A counter that has not been assigned counts as 0, where it can be read at all. A persistent one may hold anything. */
static const PointBounds *solve(Arena *scratch, const PointGraph *graph, Counters counters) {
    PointBounds *bounds = NEW_ARRAY(scratch, PointBounds, graph->points.count);
    for (uint32_t i = 0; i < counters.count; i++)
        counters.values[i] = counters.variables[i]->storage == STORAGE_PERSISTENT ? ANYTHING : (Interval){0, 0};
    for (bool again = flow_into(&bounds[0], false, &counters); again;) {
        again = false;
        for (uint32_t rank = 0; rank < graph->points.count; rank++) {
            uint32_t number = graph->by_rank[rank];
            if (!bounds[number].is_stale)
                continue;
            bounds[number].is_stale = false;
            const ScriptPoint *point = point_numbered(graph, number);
            memcpy(counters.values, bounds[number].values, sizeof counters.values);
            transfer(graph, point, &counters);
            FOR_EACH (const uint32_t, next, point->next) {
                const ScriptPoint *successor = point_numbered(graph, *next);
                again |= flow_into(&bounds[*next], successor->closes_loop, &counters) && successor->rank <= rank;
            }
        }
    }
    return bounds;
}

void intervals_at(Arena *scratch, const PointGraph *graph, uint32_t step, Counters *counters) {
    const PointBounds *bounds = solve(scratch, graph, *counters);
    for (uint32_t i = 0; i < counters->count; i++)
        counters->values[i] = NOTHING;
    for (uint32_t number = 0; number < graph->points.count; number++) {
        const ScriptPoint *point = point_numbered(graph, number);
        if (bounds[number].changes && point_holds(graph, point, step))
            for (uint32_t i = 0; i < counters->count; i++)
                counters->values[i] = join(counters->values[i], point->opaque ? ANYTHING : bounds[number].values[i]);
    }
}

/* Of `a < b`, or of `a <= b`. */
static bool order_allows(Interval a, Interval b, bool or_equal, bool outcome) {
    if (outcome)
        return or_equal ? a.least <= b.most : a.least < b.most;
    return or_equal ? a.most > b.least : a.most >= b.least;
}

/* An `and` is true, and an `or` false, only if all its operands are. */
static bool junction_allows(const Counters *counters, const Node *node, bool outcome) {
    bool needs_all = (node->op == IR_AND) == outcome;
    FOR_OPERANDS (operand, node)
        if (intervals_allow(counters, *operand, outcome) != needs_all)
            return !needs_all;
    return needs_all;
}

bool intervals_allow(const Counters *counters, const Node *condition, bool outcome) {
    Op op = condition->op;
    if (op == IR_CONDITION || op == IR_NOT)
        return intervals_allow(counters, operand_of(condition), outcome != (op == IR_NOT));
    if (op == IR_AND || op == IR_OR)
        return junction_allows(counters, condition, outcome);
    bool is_below = op == IR_LESS || op == IR_AT_MOST, is_above = op == IR_GREATER || op == IR_AT_LEAST;
    if (!is_below && !is_above && !(op == IR_EQUAL && outcome))
        return true;
    Interval left = evaluate(counters, left_of(condition)), right = evaluate(counters, right_of(condition));
    if (op == IR_EQUAL)
        return left.least <= right.most && right.least <= left.most;
    return order_allows(is_below ? left : right, is_below ? right : left, op == IR_AT_MOST || op == IR_AT_LEAST,
                        outcome);
}

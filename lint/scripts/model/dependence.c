/* The order of the points, and which of them decide whether another is reached. */
#include "lint/scripts/model/points.h"

typedef struct Descent {
    uint32_t point, edge;
} Descent;

typedef struct DepthFirst {
    Arena *arena;
    const PointGraph *graph;
    bool backwards;
    bool *seen;
    NumberList postorder;
    VEC(Descent) path;
} DepthFirst;

static DepthFirst depth_first(Arena *arena, const PointGraph *graph, bool backwards) {
    return (DepthFirst){
        .arena = arena, .graph = graph, .backwards = backwards, .seen = NEW_ARRAY(arena, bool, graph->points.count)};
}

static void open_point(DepthFirst *search, uint32_t point) {
    if (!search->seen[point])
        VEC_PUSH(search->arena, &search->path, (Descent){point, 0});
    search->seen[point] = true;
}

static void descend(DepthFirst *search, uint32_t start) {
    open_point(search, start);
    while (search->path.count) {
        Descent *last = &VEC_LAST(search->path);
        const ScriptPoint *point = point_numbered(search->graph, last->point);
        const NumberList *edges = search->backwards ? &point->before : &point->next;
        if (last->edge < edges->count) {
            open_point(search, edges->items[last->edge++]);
        } else {
            VEC_PUSH(search->arena, &search->postorder, last->point);
            search->path.count--;
        }
    }
}

/* Kosaraju's algorithm gives the strongly connected components in topological order. Within one, the points keep their
 * reverse postorder. */
void points_rank(Arena *arena, PointGraph *graph) {
    uint32_t count = graph->points.count;
    DepthFirst forwards = depth_first(arena, graph, false), backwards = depth_first(arena, graph, true);
    uint32_t *component = NEW_ARRAY(arena, uint32_t, count); /* named by its first rank */
    uint32_t *placed = NEW_ARRAY(arena, uint32_t, count);    /* by component */
    graph->by_rank = NEW_ARRAY(arena, uint32_t, count);
    descend(&forwards, 0);
    for (uint32_t i = forwards.postorder.count; i--;) {
        uint32_t point = forwards.postorder.items[i], first = backwards.postorder.count;
        descend(&backwards, point);
        for (uint32_t k = first; k < backwards.postorder.count; k++)
            component[backwards.postorder.items[k]] = first;
        uint32_t rank = graph->points.items[point].rank = component[point] + placed[component[point]]++;
        graph->by_rank[rank] = point;
    }
    FOR_EACH (ScriptPoint, point, graph->points)
        FOR_EACH (const uint32_t, next, point->next)
            point->closes_loop |= point_numbered(graph, *next)->rank <= point->rank;
}

/* ---- Control dependence ---- */

/* These have an edge to an imaginary last point. A loop has one since it may never be left: so all that follows a loop
 * depends on what keeps it going, which makes the dependence sensitive to termination. */
static bool can_stop(const ScriptPoint *point) {
    return point->can_end || point->can_fail || point->closes_loop || !point->next.count;
}

/* The nearest common ancestor in the tree of postdominators. `numbers` are those of a postorder towards its root. */
static uint32_t meet(const uint32_t *parents, const uint32_t *numbers, uint32_t a, uint32_t b) {
    while (a != b) {
        if (numbers[a] < numbers[b])
            a = parents[a];
        else
            b = parents[b];
    }
    return a;
}

/* By point: its immediate postdominator, as Cooper, Harvey and Kennedy find dominators. The imaginary point has the
 * number after the last. */
static const uint32_t *find_postdominators(Arena *arena, const PointGraph *graph) {
    uint32_t last = graph->points.count;
    uint32_t *parents = NEW_ARRAY(arena, uint32_t, last + 1), *numbers = NEW_ARRAY(arena, uint32_t, last + 1);
    DepthFirst search = depth_first(arena, graph, true);
    for (uint32_t i = 0; i < last; i++)
        if (can_stop(point_numbered(graph, i)))
            descend(&search, i);
    for (uint32_t i = 0; i < search.postorder.count; i++) {
        numbers[search.postorder.items[i]] = i;
        parents[i] = NO_INDEX;
    }
    parents[last] = numbers[last] = last;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = search.postorder.count; i--;) {
            uint32_t number = search.postorder.items[i];
            const ScriptPoint *point = point_numbered(graph, number);
            uint32_t parent = can_stop(point) ? last : NO_INDEX;
            FOR_EACH (const uint32_t, next, point->next)
                if (parents[*next] != NO_INDEX && parent != last)
                    parent = parent == NO_INDEX ? *next : meet(parents, numbers, parent, *next);
            changed |= parents[number] != parent;
            parents[number] = parent;
        }
    }
    return parents;
}

/* A fork decides whatever postdominates one of its successors, and not the fork itself. */
void points_find_deciders(Arena *arena, PointGraph *graph) {
    const uint32_t *parents = find_postdominators(arena, graph);
    for (uint32_t fork = 0; fork < graph->points.count; fork++) {
        FOR_EACH (const uint32_t, next, graph->points.items[fork].next) {
            for (uint32_t at = *next; at != parents[fork]; at = parents[at]) {
                NumberList *deciders = &graph->points.items[at].deciders;
                if (deciders->count && VEC_LAST(*deciders) == fork)
                    break;
                VEC_PUSH(arena, deciders, fork);
            }
        }
    }
}

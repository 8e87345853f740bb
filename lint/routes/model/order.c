#include "lint/routes/model/order.h"

/* A pool with more pairs than this to consider is left as one stage. */
enum { MOST_PAIRS = 1 << 26, MOST_EXCLUDED = 64, MOST_PAIRS_FOR_EXCLUSION = 1 << 20 };

/* The modules of one pool that touch a flag or a group. A group's readers are all `needers`. */
typedef struct Users {
    ModuleList writers, needers, forbidders;
} Users;

/* The edges are too many to store. They lead to those of `neighbours` that the module may precede. */
typedef struct Vertex {
    VEC(const ModuleList *) neighbours;
    uint32_t number, low; /* Tarjan's; `number` is 0 until it is visited, and NO_INDEX once it has its stage */
    uint32_t next_list, next_neighbour;
} Vertex;

typedef struct Graph {
    Prover *prover;
    Order *order;
    Users *users;          /* by state_variable */
    VEC(uint32_t) touched; /* the states whose `users` are in use */
    Vertex *vertices;      /* by module */
    VEC(uint32_t) path, unplaced;
    uint32_t numbered;
} Graph;

static Users *users_of(Graph *graph, const State *state) {
    uint32_t index = state_variable(state);
    Users *users = &graph->users[index];
    if (!users->writers.count && !users->needers.count && !users->forbidders.count)
        VEC_PUSH(&graph->prover->arena, &graph->touched, index);
    return users;
}

static void note(Graph *graph, ModuleList *list, const StoryModule *module) {
    if (!list->count || VEC_LAST(*list) != module)
        VEC_PUSH(&graph->prover->arena, list, module);
}

static void note_uses(Graph *graph, const StoryModule *module) {
    FOR_EACH (State *const, state, module->guard.all)
        note(graph, &users_of(graph, *state)->needers, module);
    FOR_EACH (State *const, state, module->guard.any)
        note(graph, &users_of(graph, *state)->needers, module);
    FOR_EACH (State *const, state, module->guard.none) {
        Users *users = users_of(graph, *state);
        note(graph, (*state)->group ? &users->needers : &users->forbidders, module);
    }
    FOR_EACH (const Passage *const, outcome, graph->prover->model.outcomes[module->index])
        FOR_EACH (State *const, state, (*outcome)->effects)
            note(graph, &users_of(graph, *state)->writers, module);
}

static void note_exclusions(Graph *graph, const StoryModule *module, const ModuleList *others) {
    const Precedence *precedence = &graph->order->precedence;
    ModuleList *excluded = &graph->order->excluded[module->index];
    FOR_EACH (const StoryModule *const, other, *others)
        if (excluded->count < MOST_EXCLUDED && *other != module && !may_precede(precedence, module, *other) &&
            !may_precede(precedence, *other, module))
            VEC_PUSH(&graph->prover->arena, excluded, *other);
}

static void connect_all(Graph *graph, const ModuleList *firsts, const ModuleList *seconds) {
    bool are_few = (uint64_t)firsts->count * seconds->count <= MOST_PAIRS_FOR_EXCLUSION;
    FOR_EACH (const StoryModule *const, first, *firsts) {
        prover_spend(graph->prover, (uint64_t)seconds->count * (are_few ? 4 : 1));
        VEC_PUSH(&graph->prover->arena, &graph->vertices[(*first)->index].neighbours, seconds);
        if (are_few)
            note_exclusions(graph, *first, seconds);
    }
}

/* False if there are too many pairs. */
static bool draw_edges(Graph *graph) {
    State *const *states = graph->prover->routes->states.items;
    uint64_t pairs = 0;
    FOR_EACH (const uint32_t, index, graph->touched) {
        const Users *users = &graph->users[*index];
        uint64_t others = users->needers.count + users->forbidders.count;
        pairs += users->writers.count * (states[*index]->group ? 2 * others + users->writers.count : others);
    }
    for (uint32_t i = 0; pairs <= MOST_PAIRS && i < graph->touched.count; i++) {
        const Users *users = &graph->users[graph->touched.items[i]];
        connect_all(graph, &users->forbidders, &users->writers);
        connect_all(graph, &users->writers, &users->needers);
        if (states[graph->touched.items[i]]->group) {
            connect_all(graph, &users->needers, &users->writers);
            connect_all(graph, &users->writers, &users->writers);
        }
    }
    return pairs <= MOST_PAIRS;
}

static void forget_uses(Graph *graph) {
    for (; graph->touched.count; graph->touched.count--) {
        Users *users = &graph->users[VEC_LAST(graph->touched)];
        users->writers.count = users->needers.count = users->forbidders.count = 0;
    }
}

/* Follows a vertex's edges up to one that leads to an unvisited vertex, and gives that; or NO_INDEX. It stays at that
 * edge, so as to take the other's `low` next time. */
static uint32_t follow_edges(Graph *graph, uint32_t index) {
    const StoryModule *module = graph->prover->routes->modules.items[index];
    Vertex *vertex = &graph->vertices[index];
    for (; vertex->next_list < vertex->neighbours.count; vertex->next_list++, vertex->next_neighbour = 0) {
        const ModuleList *list = vertex->neighbours.items[vertex->next_list];
        for (; vertex->next_neighbour < list->count; vertex->next_neighbour++) {
            const StoryModule *neighbour = list->items[vertex->next_neighbour];
            const Vertex *other = &graph->vertices[neighbour->index];
            bool would_matter = !other->number || (other->number != NO_INDEX && other->low < vertex->low);
            if (!would_matter || !may_precede(&graph->order->precedence, module, neighbour))
                continue;
            if (!other->number)
                return neighbour->index;
            vertex->low = other->low;
        }
    }
    return NO_INDEX;
}

static void open_vertex(Graph *graph, uint32_t index) {
    graph->vertices[index].number = graph->vertices[index].low = ++graph->numbered;
    VEC_PUSH(&graph->prover->arena, &graph->path, index);
    VEC_PUSH(&graph->prover->arena, &graph->unplaced, index);
}

/* Tarjan's algorithm, which finishes later stages first. It leaves each vertex's stage, counted from the last, in
 * `low`. */
static void find_components(Graph *graph, uint32_t start, uint32_t *count) {
    open_vertex(graph, start);
    while (graph->path.count) {
        uint32_t index = VEC_LAST(graph->path);
        Vertex *vertex = &graph->vertices[index];
        uint32_t unvisited = follow_edges(graph, index);
        if (unvisited != NO_INDEX) {
            open_vertex(graph, unvisited);
            continue;
        }
        graph->path.count--;
        if (vertex->low != vertex->number)
            continue;
        while (vertex->number != NO_INDEX) {
            Vertex *member = &graph->vertices[graph->unplaced.items[--graph->unplaced.count]];
            member->number = NO_INDEX;
            member->low = *count;
        }
        ++*count;
    }
}

/* `modules` is in order of rank, and so is each stage. */
static Stages divide(Graph *graph, const ModuleList *modules) {
    Arena *arena = &graph->prover->arena;
    forget_uses(graph);
    FOR_EACH (const StoryModule *const, module, *modules)
        note_uses(graph, *module);
    Stages stages = {0};
    if (!draw_edges(graph)) {
        VEC_PUSH(arena, &stages, *modules);
        return stages;
    }
    for (uint32_t i = modules->count; i--;)
        if (!graph->vertices[modules->items[i]->index].number)
            find_components(graph, modules->items[i]->index, &stages.count);
    stages.items = NEW_ARRAY(arena, PoolStage, stages.count);
    FOR_EACH (const StoryModule *const, module, *modules)
        VEC_PUSH(arena, &stages.items[stages.count - 1 - graph->vertices[(*module)->index].low], *module);
    return stages;
}

const Order *prover_order(Prover *prover) {
    if (prover->order)
        return prover->order;
    Arena *arena = &prover->arena;
    const Routes *routes = prover->routes;
    Order *order = NEW(arena, Order);
    *order = (Order){*prover_precedence(prover), NEW_ARRAY(arena, Stages, routes->pools.count),
                     NEW_ARRAY(arena, ModuleList, routes->modules.count)};
    const StoryModule **by_rank = NEW_ARRAY(arena, const StoryModule *, routes->modules.count);
    FOR_EACH (StoryModule *const, module, routes->modules)
        if (order->precedence.ranks[(*module)->index] != NO_INDEX)
            by_rank[order->precedence.ranks[(*module)->index]] = *module;
    ModuleList *ranked = NEW_ARRAY(arena, ModuleList, routes->pools.count);
    for (uint32_t i = 0; i < routes->modules.count && by_rank[i]; i++)
        if (prover->model.outcomes[by_rank[i]->index].count)
            VEC_PUSH(arena, &ranked[by_rank[i]->pool->index], by_rank[i]);
    Graph graph = {.prover = prover,
                   .order = order,
                   .users = NEW_ARRAY(arena, Users, routes->states.count),
                   .vertices = NEW_ARRAY(arena, Vertex, routes->modules.count)};
    for (uint32_t i = 0; i < routes->pools.count; i++)
        order->stages[i] = divide(&graph, &ranked[i]);
    return prover->order = order;
}

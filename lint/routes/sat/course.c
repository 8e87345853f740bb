#include "lint/routes/sat/course.h"

#include "lint/proof/numbers.h"
#include "support/bits.h"

enum { MOST_WRITERS = 8, MOST_STOPS = WORD_BITS };

/* A position is an index in the model's `main`, and each list of them is in order. */
typedef struct Excerpter {
    NumberList *writers;       /* by state_variable */
    StateList *reads, *writes; /* by pool: flags, and the first members of groups */
    NumberList *before;        /* by position: those that link to it */
    bool *is_kept;             /* by position, for the excerpt at hand */
    uint64_t *latest;          /* by position: the set of the stops that can be the last before a route leaves it */
} Excerpter;

/* `marks` has, by variable, the last list to which it was added. */
static void list_variable(Prover *prover, StateList *list, const StateList **marks, const State *state) {
    uint32_t variable = state_variable(state);
    if (marks[variable] != list)
        VEC_PUSH(&prover->arena, list, prover->routes->states.items[variable]);
    marks[variable] = list;
}

static void list_uses(Prover *prover, Excerpter *excerpter, const StoryPool *pool, const StateList **marks) {
    const Model *model = &prover->model;
    FOR_EACH (const GuardUse, use, model->guard_uses[pool->index])
        list_variable(prover, &excerpter->reads[pool->index], marks, prover->routes->states.items[use->state]);
    FOR_EACH (StoryModule *const, module, pool->modules)
        FOR_EACH (const Passage *const, outcome, model->outcomes[(*module)->index])
            FOR_EACH (State *const, state, (*outcome)->effects)
                list_variable(prover, &excerpter->writes[pool->index], marks, *state);
    FOR_EACH (State *const, state, excerpter->writes[pool->index])
        VEC_PUSH(&prover->arena, &excerpter->writers[(*state)->index], model->positions[pool->entrance->index]);
}

static Excerpter *excerpter_of(Prover *prover) {
    if (prover->excerpter)
        return prover->excerpter;
    Arena *arena = &prover->arena;
    const Routes *routes = prover->routes;
    const Model *model = &prover->model;
    Excerpter *excerpter = NEW(arena, Excerpter);
    *excerpter = (Excerpter){.writers = NEW_ARRAY(arena, NumberList, routes->states.count),
                             .reads = NEW_ARRAY(arena, StateList, routes->pools.count),
                             .writes = NEW_ARRAY(arena, StateList, routes->pools.count),
                             .before = NEW_ARRAY(arena, NumberList, model->main.count),
                             .is_kept = NEW_ARRAY(arena, bool, model->main.count),
                             .latest = NEW_ARRAY(arena, uint64_t, model->main.count)};
    const StateList **marks = NEW_ARRAY(arena, const StateList *, routes->states.count);
    for (uint32_t position = 0; position < model->main.count; position++) {
        const Passage *passage = model->main.items[position];
        FOR_EACH (const FlowEdge, link, passage->links)
            VEC_PUSH(arena, &excerpter->before[model->positions[link->target->index]], position);
        if (passage->pool)
            list_uses(prover, excerpter, passage->pool, marks);
    }
    return prover->excerpter = excerpter;
}

RouteCourse course_of_story(Prover *prover, Arena *arena) {
    const Model *model = &prover->model;
    RouteCourse course = {.modules = prover->routes->modules.count};
    FOR_EACH (State *const, state, prover->routes->states)
        if (state_variable(*state) == (*state)->index)
            VEC_PUSH(arena, &course.touched, *state);
    FOR_EACH (const Passage *const, passage, model->main) {
        CourseStop stop = {.passage = *passage};
        FOR_EACH (const FlowEdge, link, (*passage)->links)
            VEC_PUSH(arena, &stop.next, model->positions[link->target->index]);
        VEC_PUSH(arena, &course.stops, stop);
    }
    return course;
}

/* Marks the positions that are kept, and gives the first. */
static uint32_t choose_pools(Excerpter *excerpter, const StoryPool *pool, uint32_t last) {
    uint32_t first = last, count = 2;
    excerpter->is_kept[last] = true;
    FOR_EACH (State *const, state, excerpter->reads[pool->index]) {
        const NumberList *writers = &excerpter->writers[(*state)->index];
        if ((writers->count > MOST_WRITERS && writers->items[MOST_WRITERS] < last) || count + MOST_WRITERS > MOST_STOPS)
            continue;
        for (uint32_t i = 0; i < writers->count && writers->items[i] < last; i++) {
            count += !excerpter->is_kept[writers->items[i]];
            excerpter->is_kept[writers->items[i]] = true;
            first = MIN(first, writers->items[i]);
        }
    }
    return first;
}

static bool is_loose(const Excerpter *excerpter, const State *state, uint32_t position) {
    const NumberList *writers = &excerpter->writers[state->index];
    for (uint32_t i = 0; i < writers->count && writers->items[i] < position; i++)
        if (!excerpter->is_kept[writers->items[i]])
            return true;
    return false;
}

static void add_stop(Prover *prover, Arena *arena, RouteCourse *course, uint32_t position) {
    Excerpter *excerpter = prover->excerpter;
    CourseStop stop = {.passage = prover->model.main.items[position]};
    const StoryPool *pool = stop.passage->pool;
    FOR_EACH (State *const, state, excerpter->reads[pool->index]) {
        VEC_PUSH(arena, &course->touched, *state);
        if (is_loose(excerpter, *state, position))
            VEC_PUSH(arena, &stop.loose, *state);
    }
    FOR_EACH (State *const, state, excerpter->writes[pool->index])
        VEC_PUSH(arena, &course->touched, *state);
    for (uint64_t rest = excerpter->latest[position]; rest; rest &= rest - 1)
        VEC_PUSH(arena, &course->stops.items[bits_lowest(rest)].next, course->stops.count);
    excerpter->latest[position] = (uint64_t)1 << course->stops.count;
    course->modules += pool->modules.count;
    VEC_PUSH(arena, &course->stops, stop);
}

RouteCourse course_to_pool(Prover *prover, Arena *arena, const StoryPool *pool) {
    const uint64_t start = 1;
    Excerpter *excerpter = excerpter_of(prover);
    uint32_t last = prover->model.positions[pool->entrance->index], first = choose_pools(excerpter, pool, last);
    RouteCourse course = {.only = pool};
    VEC_PUSH(arena, &course.stops, (CourseStop){0});
    for (uint32_t position = first; position <= last; position++) {
        excerpter->latest[position] = position ? 0 : start;
        FOR_EACH (const uint32_t, from, excerpter->before[position])
            excerpter->latest[position] |= *from < first ? start : excerpter->latest[*from];
        if (excerpter->is_kept[position])
            add_stop(prover, arena, &course, position);
    }
    memset(excerpter->is_kept + first, 0, (last + 1 - first) * sizeof *excerpter->is_kept);
    prover_spend(prover, last - first);
    return course;
}

#include "lint/routes/model/model.h"

typedef struct Descent {
    const Passage *passage;
    uint32_t next_link;
} Descent;

void passages_from(Arena *arena, const Passage *start, const bool *passable, bool *seen, Route *found) {
    VEC(Descent) path = {0};
    seen[start->index] = true;
    VEC_PUSH(arena, &path, (Descent){start, 0});
    while (path.count) {
        Descent *last = &VEC_LAST(path);
        const Passage *passage = last->passage;
        if (last->next_link == passage->links.count || (passage->pool && passable && !passable[passage->pool->index])) {
            VEC_PUSH(arena, found, passage);
            path.count--;
            continue;
        }
        const Passage *target = passage->links.items[last->next_link++].target;
        if (!seen[target->index])
            VEC_PUSH(arena, &path, (Descent){target, 0});
        seen[target->index] = true;
    }
}

static void add_readings(Arena *arena, Readings *readings, const Guard *guard, uint32_t index) {
    const StateList *lists[] = {[READS_ALL] = &guard->all, [READS_ANY] = &guard->any, [READS_NONE] = &guard->none};
    for (ReadingKind kind = READS_ALL; kind <= READS_NONE; kind++)
        FOR_EACH (State *const, state, *lists[kind])
            VEC_PUSH(arena, readings, (GuardUse){(*state)->index, index, kind});
}

static int compare_readings(const void *left, const void *right) {
    const GuardUse *a = left, *b = right;
    if (a->state != b->state)
        return a->state < b->state ? -1 : 1;
    if (a->guard != b->guard)
        return a->guard < b->guard ? -1 : 1;
    return (int)a->kind - (int)b->kind;
}

Model model_build(Arena *arena, const Routes *routes) {
    Model model = {.routes = routes,
                   .outcomes = NEW_ARRAY(arena, Route, routes->modules.count),
                   .readings = NEW_ARRAY(arena, Readings, routes->pools.count)};
    FOR_EACH (State *, state, routes->states)
        if ((*state)->test)
            VEC_PUSH(arena, &model.assumptions,
                     arena_copy(arena, &(Passage){.effects = {state, 1, 1}}, sizeof(Passage)));
    bool *seen = NEW_ARRAY(arena, bool, routes->passages.count);
    Route found = {0};
    FOR_EACH (StoryModule *const, it, routes->modules) {
        const StoryModule *module = *it;
        found.count = 0;
        passages_from(arena, module->entry, NULL, seen, &found);
        FOR_EACH (const Passage *, passage, found)
            if ((*passage)->flow == FLOW_COMPLETE)
                VEC_PUSH(arena, &model.outcomes[module->index], *passage);
        add_readings(arena, &model.readings[module->pool->index], &module->guard, module->index);
    }
    FOR_EACH (StoryPool *const, pool, routes->pools) {
        Readings *readings = &model.readings[(*pool)->index];
        add_readings(arena, readings, &(*pool)->exit, routes->modules.count);
        VEC_SORT(*readings, compare_readings);
    }
    found.count = 0;
    passages_from(arena, routes->entry, NULL, seen, &found);
    while (found.count)
        VEC_PUSH(arena, &model.main, found.items[--found.count]);
    return model;
}

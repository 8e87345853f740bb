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

static void add_guard_uses(Arena *arena, GuardUses *uses, const Guard *guard, uint32_t index) {
    const StateList *lists[] = {[GUARD_ALL] = &guard->all, [GUARD_ANY] = &guard->any, [GUARD_NONE] = &guard->none};
    for (GuardPart kind = GUARD_ALL; kind <= GUARD_NONE; kind++)
        FOR_EACH (State *const, state, *lists[kind])
            VEC_PUSH(arena, uses, (GuardUse){(*state)->index, index, kind});
}

static int compare_guard_uses(const void *left, const void *right) {
    const GuardUse *a = left, *b = right;
    if (a->state != b->state)
        return a->state < b->state ? -1 : 1;
    if (a->guard != b->guard)
        return a->guard < b->guard ? -1 : 1;
    return (int)a->kind - (int)b->kind;
}

typedef struct Supply {
    Arena *arena;
    bool *is_supplied;  /* by state */
    GuardUses *waiters; /* by state */
    uint32_t *lacking;  /* by module: the states of `all`, and one for `any` */
    bool *has_any;      /* by module */
    ModuleList found;
} Supply;

static void supply_state(Supply *supply, const Routes *routes, const State *state) {
    if (supply->is_supplied[state->index])
        return;
    supply->is_supplied[state->index] = true;
    FOR_EACH (const GuardUse, use, supply->waiters[state->index]) {
        bool is_news = use->kind == GUARD_ALL || !supply->has_any[use->guard];
        supply->has_any[use->guard] |= use->kind == GUARD_ANY;
        if (is_news && --supply->lacking[use->guard] == 0)
            VEC_PUSH(supply->arena, &supply->found, routes->modules.items[use->guard]);
    }
}

/* Relaxed reachability, breadth first, in linear time. */
static void find_supplied(Arena *arena, Model *model) {
    const Routes *routes = model->routes;
    Supply supply = {.arena = arena,
                     .is_supplied = NEW_ARRAY(arena, bool, routes->states.count),
                     .waiters = NEW_ARRAY(arena, GuardUses, routes->states.count),
                     .lacking = NEW_ARRAY(arena, uint32_t, routes->modules.count),
                     .has_any = NEW_ARRAY(arena, bool, routes->modules.count)};
    for (uint32_t pool = 0; pool < routes->pools.count; pool++)
        FOR_EACH (const GuardUse, use, model->guard_uses[pool])
            if (use->kind != GUARD_NONE && use->guard < routes->modules.count)
                VEC_PUSH(arena, &supply.waiters[use->state], *use);
    FOR_EACH (StoryModule *const, it, routes->modules) {
        supply.lacking[(*it)->index] = (*it)->guard.all.count + ((*it)->guard.any.count > 0);
        if (!supply.lacking[(*it)->index])
            VEC_PUSH(arena, &supply.found, *it);
    }
    FOR_EACH (State *const, state, routes->states)
        if ((*state)->initial || (*state)->test)
            supply_state(&supply, routes, *state);
    model->supplied = NEW_ARRAY(arena, ModuleList, routes->pools.count);
    for (uint32_t i = 0; i < supply.found.count; i++) {
        const StoryModule *module = supply.found.items[i];
        VEC_PUSH(arena, &model->supplied[module->pool->index], module);
        FOR_EACH (const Passage *const, outcome, model->outcomes[module->index])
            FOR_EACH (State *const, state, (*outcome)->effects)
                supply_state(&supply, routes, *state);
    }
}

Model model_build(Arena *arena, const Routes *routes) {
    Model model = {.routes = routes,
                   .outcomes = NEW_ARRAY(arena, Route, routes->modules.count),
                   .guard_uses = NEW_ARRAY(arena, GuardUses, routes->pools.count)};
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
        add_guard_uses(arena, &model.guard_uses[module->pool->index], &module->guard, module->index);
    }
    FOR_EACH (StoryPool *const, pool, routes->pools) {
        GuardUses *uses = &model.guard_uses[(*pool)->index];
        add_guard_uses(arena, uses, &(*pool)->exit, routes->modules.count);
        VEC_SORT(*uses, compare_guard_uses);
    }
    found.count = 0;
    passages_from(arena, routes->entry, NULL, seen, &found);
    model.positions = NEW_ARRAY(arena, uint32_t, routes->passages.count);
    while (found.count) {
        model.positions[VEC_LAST(found)->index] = model.main.count;
        VEC_PUSH(arena, &model.main, found.items[--found.count]);
    }
    find_supplied(arena, &model);
    return model;
}

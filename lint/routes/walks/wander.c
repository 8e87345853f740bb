/* Random routes. */
#include "lint/routes/walks/walker.h"

enum { MOST_PATIENCE = 4 };

Walker *walker_of(Prover *prover) {
    if (prover->walker)
        return prover->walker;
    const Routes *routes = prover->routes;
    Arena *arena = &prover->arena;
    Walker *walker = NEW(arena, Walker);
    *walker = (Walker){.worth = NEW_ARRAY(arena, int32_t, routes->states.count),
                       .harm = NEW_ARRAY(arena, uint32_t, routes->modules.count),
                       .leads = NEW_ARRAY(arena, bool, routes->passages.count)};
    uint32_t *forbidders = NEW_ARRAY(arena, uint32_t, routes->states.count);
    FOR_EACH (StoryModule *const, module, routes->modules)
        FOR_EACH (State *const, state, (*module)->guard.none)
            forbidders[(*state)->index] += !(*state)->group;
    FOR_EACH (Passage *const, passage, routes->passages)
        FOR_EACH (State *const, state, (*passage)->effects)
            walker->harm[(*passage)->owner->index] += forbidders[(*state)->index];
    return prover->walker = walker;
}

void walker_head_for(Prover *prover, const StoryPool *pool) {
    Walker *walker = walker_of(prover);
    const Route *main = &prover->model.main;
    if (walker->heading == pool && walker->leads[prover->routes->entry->index])
        return;
    walker->heading = pool;
    for (uint32_t i = main->count; i--;) {
        const Passage *passage = main->items[i];
        bool leads = passage->pool && (!pool || passage->pool == pool);
        FOR_EACH (const FlowEdge, link, passage->links)
            leads |= walker->leads[link->target->index];
        walker->leads[passage->index] = leads;
    }
    prover_spend(prover, main->count);
}

/* Takes each world state at random, leaning to what the guard in view wants of it. */
static void assume_world(Prover *prover) {
    FOR_EACH (const Passage *const, step, prover->model.assumptions) {
        int32_t worth = prover->walker->worth[(*step)->effects.items[0]->index];
        if (worth ? worth > 0 : walker_draw(prover, 2))
            prover_step(prover, *step);
    }
}

bool walker_enter_next_pool(Prover *prover) {
    const bool *leads = prover->walker->leads;
    const StoryPool *left = prover->run.pool;
    const Passage *passage = left ? left->entrance->links.items[0].target : prover->routes->entry;
    if (!leads[passage->index])
        return false;
    if (!left)
        assume_world(prover);
    while (!passage->pool) {
        uint32_t count = passage->links.count, at = walker_draw(prover, count);
        while (!leads[passage->links.items[at].target->index])
            at = (at + 1) % count;
        passage = passage->links.items[at].target;
        prover->run.work++;
    }
    prover_step(prover, passage);
    return true;
}

/* Draws `patience` modules and keeps the least harmful, so that some routes go far before they shut anything out. NULL
 * if none that is offered can complete. */
static const Passage *any_outcome(Prover *prover, uint32_t patience) {
    const ModuleIndices *eligible = &prover->run.eligible;
    const Route *outcomes = prover->model.outcomes;
    uint32_t best = NO_INDEX;
    while (patience--) {
        uint32_t at = walker_draw(prover, eligible->count), passed = 0;
        for (; passed < eligible->count && !outcomes[eligible->items[at]].count; passed++)
            at = (at + 1) % eligible->count;
        prover->run.work += passed + 1;
        if (passed == eligible->count)
            return NULL;
        uint32_t module = eligible->items[at];
        if (best == NO_INDEX || prover->walker->harm[module] < prover->walker->harm[best])
            best = module;
    }
    return best == NO_INDEX ? NULL : outcomes[best].items[walker_draw(prover, outcomes[best].count)];
}

void walker_wander_on(Prover *prover) {
    const Run *run = &prover->run;
    uint32_t patience = 1 + walker_draw(prover, MOST_PATIENCE);
    walker_head_for(prover, NULL);
    for (;;) {
        if (!run->pool || run_exits(run)) {
            if (!walker_enter_next_pool(prover))
                return;
            continue;
        }
        const Passage *outcome = any_outcome(prover, patience);
        if (!outcome)
            return;
        prover_step(prover, outcome);
    }
}

void prover_wander(Prover *prover, uint64_t end) {
    while (prover_goes_on(prover, end)) {
        run_restart(&prover->run);
        walker_wander_on(prover);
    }
}

const Passage *walker_untried_outcome(const Prover *prover, const StoryModule *module) {
    FOR_EACH (const Passage *const, outcome, prover->model.outcomes[module->index])
        if (!prover->tried[(*outcome)->index])
            return *outcome;
    return NULL;
}

/* The latest discoveries are the rarest, so they come first. */
void prover_provoke(Prover *prover, uint64_t end) {
    while (prover->discoveries.count && prover_goes_on(prover, end)) {
        Discovery discovery = VEC_LAST(prover->discoveries);
        const Passage *outcome = walker_untried_outcome(prover, discovery.module);
        if (!outcome) {
            prover->discoveries.count--;
            continue;
        }
        run_restart(&prover->run);
        for (uint32_t i = 0; i < discovery.length; i++)
            prover_step(prover, discovery.route->items[i]);
        prover_step(prover, outcome);
        walker_wander_on(prover);
    }
}

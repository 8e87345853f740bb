/* The cheap searches. They play routes, at random or heading for one guard, and so can only ever answer yes. */
#include "lint/routes/prover.h"
#include "support/draw.h"

enum {
    CONDITION = 16,      /* what meeting one condition of the guard is worth */
    BANNED = -(1 << 20), /* what switching on a flag that it forbids is worth */
    SAMPLE = 48,         /* the most modules that are compared for one step */
    MOST_PATIENCE = 4,
};

typedef struct Walker {
    int32_t *worth;           /* by state, to the guard in view */
    uint32_t *harm;           /* by module: how many guards forbid flags that it can switch on */
    bool *leads;              /* by passage of the main story: the pool in view lies ahead */
    const StoryPool *heading; /* that pool */
    uint32_t next_question;
} Walker;

static uint32_t draw(Prover *prover, uint32_t bound) {
    return draw_below(&prover->random, bound);
}

static Walker *walker_of(Prover *prover) {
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

/* From now on, walks keep to links that lead to this pool, or for NULL to any pool. */
static void head_for(Prover *prover, const StoryPool *pool) {
    Walker *walker = walker_of(prover);
    const Route *main = &prover->model.main;
    if (pool && walker->heading == pool)
        return;
    walker->heading = pool;
    for (uint32_t i = main->count; i--;) {
        const Passage *passage = main->items[i];
        bool leads = passage->pool && (!pool || passage->pool == pool);
        FOR_EACH (const FlowEdge, link, passage->links)
            leads |= walker->leads[link->target->index];
        walker->leads[passage->index] = leads;
    }
    prover->run.work += main->count;
}

/* Takes each world state at random, leaning to what the guard in view wants of it. */
static void assume_world(Prover *prover) {
    FOR_EACH (const Passage *const, step, prover->model.assumptions) {
        int32_t worth = prover->walker->worth[(*step)->effects.items[0]->index];
        if (worth ? worth > 0 : draw(prover, 2))
            prover_step(prover, *step);
    }
}

/* Goes through the main story to a next pool. False if there is none ahead. */
static bool enter_next_pool(Prover *prover) {
    const bool *leads = prover->walker->leads;
    const StoryPool *left = prover->run.pool;
    const Passage *passage = left ? left->entrance->links.items[0].target : prover->routes->entry;
    if (!leads[passage->index])
        return false;
    if (!left)
        assume_world(prover);
    while (!passage->pool) {
        uint32_t count = passage->links.count, at = draw(prover, count);
        while (!leads[passage->links.items[at].target->index])
            at = (at + 1) % count;
        passage = passage->links.items[at].target;
        prover->run.work++;
    }
    prover_step(prover, passage);
    return true;
}

/* Random routes */

/* Draws `patience` modules and keeps the least harmful, so that some routes go far before they shut anything out. NULL
 * if none that is offered can complete. */
static const Passage *any_outcome(Prover *prover, uint32_t patience) {
    const ModuleIndices *eligible = &prover->run.eligible;
    const Route *outcomes = prover->model.outcomes;
    uint32_t best = NO_INDEX;
    while (patience--) {
        uint32_t at = draw(prover, eligible->count), passed = 0;
        for (; passed < eligible->count && !outcomes[eligible->items[at]].count; passed++)
            at = (at + 1) % eligible->count;
        prover->run.work += passed + 1;
        if (passed == eligible->count)
            return NULL;
        uint32_t module = eligible->items[at];
        if (best == NO_INDEX || prover->walker->harm[module] < prover->walker->harm[best])
            best = module;
    }
    return best == NO_INDEX ? NULL : outcomes[best].items[draw(prover, outcomes[best].count)];
}

static void wander_on(Prover *prover) {
    const Run *run = &prover->run;
    uint32_t patience = 1 + draw(prover, MOST_PATIENCE);
    head_for(prover, NULL);
    for (;;) {
        if (!run->pool || run_exits(run)) {
            if (!enter_next_pool(prover))
                return;
            continue;
        }
        const Passage *outcome = any_outcome(prover, patience);
        if (!outcome)
            return;
        prover_step(prover, outcome);
    }
}

void prover_wander(Prover *prover, uint64_t effort) {
    Run *run = &prover->run;
    for (uint64_t end = run->work + effort / 2; prover->budget.open_questions && run->work < end;) {
        run_restart(run);
        wander_on(prover);
    }
}

/* Steering */

static void weigh(Walker *walker, const Guard *guard, int32_t sign) {
    FOR_EACH (State *const, state, guard->all)
        walker->worth[(*state)->index] += sign * CONDITION;
    FOR_EACH (State *const, state, guard->any)
        walker->worth[(*state)->index] += sign * CONDITION / 2;
    FOR_EACH (State *const, state, guard->none)
        walker->worth[(*state)->index] += sign * ((*state)->group ? -CONDITION : BANNED);
}

static int64_t worth_of(Prover *prover, const Passage *outcome) {
    const Run *run = &prover->run;
    const int32_t *worth = prover->walker->worth;
    int64_t sum = 0;
    FOR_EACH (State *const, it, outcome->effects) {
        const State *state = *it;
        if (worth[state->index] < BANNED / 2)
            return BANNED;
        if (!run->active[state->index])
            sum += worth[state->index] - (state->group ? worth[run->members[state->group->index]] : 0);
    }
    prover->run.work += 2 + outcome->effects.count;
    return sum;
}

/* The best of a sample, give or take `noise`. NULL if all that is offered is banned. */
static const Passage *best_outcome(Prover *prover, uint32_t noise) {
    const ModuleIndices *eligible = &prover->run.eligible;
    const Passage *best = NULL;
    int64_t most = BANNED;
    uint32_t at = draw(prover, eligible->count);
    for (uint32_t i = 0; i < eligible->count && (i < SAMPLE || !best); i++) {
        FOR_EACH (const Passage *const, outcome, prover->model.outcomes[eligible->items[at]]) {
            int64_t worth = worth_of(prover, *outcome);
            if (worth == BANNED)
                continue;
            worth += draw(prover, noise);
            if (worth > most) {
                most = worth;
                best = *outcome;
            }
        }
        at = at + 1 == eligible->count ? 0 : at + 1;
    }
    return best;
}

/* Plays one greedy route. True if it stops where `module` is offered, or for NULL where the pool is left. */
static bool steer_to(Prover *prover, const StoryPool *pool, const StoryModule *module) {
    Run *run = &prover->run;
    const Guard *guard = module ? &module->guard : &pool->exit;
    uint32_t noise = CONDITION << draw(prover, 3);
    prover->focus = pool;
    head_for(prover, pool);
    weigh(prover->walker, guard, 1);
    run_restart(run);
    bool arrived = false;
    for (bool moved = true; moved && !arrived;) {
        if (!run->pool || run_exits(run)) {
            moved = enter_next_pool(prover);
        } else {
            const Passage *outcome = best_outcome(prover, noise);
            moved = outcome != NULL;
            if (outcome)
                prover_step(prover, outcome);
        }
        arrived = run->pool == pool && (module ? run_offers(run, module) : run_exits(run));
    }
    weigh(prover->walker, guard, -1);
    return arrived;
}

static const Passage *untried_outcome(const Prover *prover, const StoryModule *module) {
    FOR_EACH (const Passage *const, outcome, prover->model.outcomes[module->index])
        if (!prover->tried[(*outcome)->index])
            return *outcome;
    return NULL;
}

/* What few routes reach is where locks hide, so a route that gets there plays on. */
static void visit(Prover *prover, const StoryPool *pool, const StoryModule *module) {
    if (!steer_to(prover, pool, module))
        return;
    const Passage *outcome = module ? untried_outcome(prover, module) : NULL;
    if (outcome)
        prover_step(prover, outcome);
    wander_on(prover);
}

void prover_steer(Prover *prover, uint64_t effort) {
    Walker *walker = walker_of(prover);
    uint64_t end = prover->run.work + 2 * effort;
    for (uint32_t passed = 0; passed < prover->questions.count && prover->run.work < end; passed++) {
        const Question *question = &prover->questions.items[walker->next_question];
        walker->next_question = (walker->next_question + 1) % prover->questions.count;
        prover->run.work++;
        if (*question->answer == ANSWER_OPEN && question->kind != CAN_LOCK) {
            visit(prover, question->pool, question->module);
            passed = 0;
        }
    }
}

/* The latest discoveries are the rarest, so they come first. */
void prover_provoke(Prover *prover, uint64_t effort) {
    for (uint64_t end = prover->run.work + effort;
         prover->discoveries.count && prover->budget.open_questions && prover->run.work < end;) {
        Discovery discovery = VEC_LAST(prover->discoveries);
        const Passage *outcome = untried_outcome(prover, discovery.module);
        if (!outcome) {
            prover->discoveries.count--;
            continue;
        }
        run_restart(&prover->run);
        for (uint32_t i = 0; i < discovery.length; i++)
            prover_step(prover, discovery.route->items[i]);
        prover_step(prover, outcome);
        wander_on(prover);
    }
}

/* Routes that head for one guard, by means-ends analysis. To meet a condition that a guard lacks, it picks an outcome
 * that would, and makes that module's guard a goal in turn. The goals form a stack, and an outcome is chosen by what it
 * does to all of them. Nothing is taken back: a module whose guard cannot be met is not tried again for that goal. */
#include "lint/routes/walks/walker.h"

enum {
    CONDITION = 16,     /* what meeting one condition of a guard is worth */
    BANNED = INT32_MIN, /* the worth of an outcome that must not, or cannot, be taken */
    SAMPLE = 32,        /* the most outcomes that are compared for one step */
    MOST_MISSES = 8,    /* the goals that may fail in a row before a route is given up */
};

typedef struct Goal {
    const Guard *guard;
    const Passage *outcome; /* to take once it matches; NULL at the bottom of the stack */
    uint32_t first, passed; /* of `all`: where the scan began, and how many from there are no flags that it lacks */
} Goal;

typedef struct Planner {
    Prover *prover;
    Map suppliers;      /* a Route by pool and state; after the states come the groups, for setting any member */
    uint32_t *bans;     /* by flag: how many goals forbid it */
    uint32_t *attempts; /* by module: the last attempt that made it a goal */
    uint32_t attempt, noise, next_question;
    VEC(Goal) goals;
    Guard on_the_way;
} Planner;

static uint64_t key_of_state(const StoryPool *pool, const State *state) {
    return key_of_pair(pool->index, state->index);
}

static uint64_t key_of_group(const Routes *routes, const StoryPool *pool, const StateGroup *group) {
    return key_of_pair(pool->index, routes->states.count + group->index);
}

static void add_supplier(Planner *planner, uint64_t key, const Passage *outcome) {
    Arena *arena = &planner->prover->arena;
    Route *list = map_get(&planner->suppliers, key);
    if (!list)
        map_put(arena, &planner->suppliers, key, list = NEW(arena, Route));
    VEC_PUSH(arena, list, outcome);
}

static Planner *planner_of(Prover *prover) {
    Walker *walker = walker_of(prover);
    const Routes *routes = prover->routes;
    if (walker->planner)
        return walker->planner;
    Planner *planner = NEW(&prover->arena, Planner);
    *planner = (Planner){.prover = prover,
                         .bans = NEW_ARRAY(&prover->arena, uint32_t, routes->states.count),
                         .attempts = NEW_ARRAY(&prover->arena, uint32_t, routes->modules.count)};
    FOR_EACH (StoryModule *const, module, routes->modules) {
        FOR_EACH (const Passage *const, outcome, prover->model.outcomes[(*module)->index]) {
            FOR_EACH (State *const, state, (*outcome)->effects) {
                add_supplier(planner, key_of_state((*module)->pool, *state), *outcome);
                if ((*state)->group)
                    add_supplier(planner, key_of_group(routes, (*module)->pool, (*state)->group), *outcome);
            }
        }
    }
    return walker->planner = planner;
}

/* ---- Choosing an outcome ---- */

/* Brings a guard into view, or with a `sign` of -1 out of it. */
static void weigh(Planner *planner, const Guard *guard, int32_t sign) {
    int32_t *worth = planner->prover->walker->worth;
    FOR_EACH (State *const, state, guard->all)
        worth[(*state)->index] += sign * CONDITION;
    FOR_EACH (State *const, state, guard->any)
        worth[(*state)->index] += sign * CONDITION / 2;
    FOR_EACH (State *const, state, guard->none) {
        worth[(*state)->index] -= sign * CONDITION;
        planner->bans[(*state)->index] += (*state)->group ? 0 : (uint32_t)sign;
    }
    planner->prover->run.work += guard->all.count + guard->any.count + guard->none.count;
}

static bool is_shut_out(const Run *run, const Guard *guard) {
    FOR_EACH (State *const, state, guard->none)
        if (!(*state)->group && run->active[(*state)->index])
            return true;
    return false;
}

static int64_t worth_of(Planner *planner, const Passage *outcome) {
    Run *run = &planner->prover->run;
    const int32_t *worth = planner->prover->walker->worth;
    const StoryModule *module = outcome->owner;
    run->work += 4;
    if (run->guards[module->index].is_completed || planner->attempts[module->index] == planner->attempt ||
        is_shut_out(run, &module->guard))
        return BANNED;
    int64_t sum = -(int64_t)CONDITION * MIN(run->guards[module->index].lacking, SAMPLE);
    FOR_EACH (State *const, it, outcome->effects) {
        const State *state = *it;
        if (planner->bans[state->index])
            return BANNED;
        if (!run->active[state->index])
            sum += worth[state->index] - (state->group ? worth[run->members[state->group->index]] : 0);
    }
    run->work += 2 * outcome->effects.count;
    return sum + walker_draw(planner->prover, planner->noise);
}

typedef struct Candidate {
    const Passage *outcome;
    int64_t worth;
} Candidate;

static bool activates(const Passage *outcome, const State *state) {
    FOR_EACH (State *const, effect, outcome->effects)
        if (*effect == state)
            return true;
    return false;
}

/* Puts in `best` the best of a sample of the outcomes, if that is better. They must not activate `unwanted`. */
static void consider(Planner *planner, const Route *outcomes, const State *unwanted, Candidate *best) {
    uint32_t count = outcomes ? outcomes->count : 0, first = walker_draw(planner->prover, count);
    for (uint32_t i = 0, sampled = 0; i < count && sampled < SAMPLE; i++) {
        const Passage *outcome = outcomes->items[(first + i) % count];
        int64_t worth = unwanted && activates(outcome, unwanted) ? BANNED : worth_of(planner, outcome);
        sampled += worth != BANNED;
        if (worth > best->worth)
            *best = (Candidate){outcome, worth};
    }
}

static void consider_switching(Planner *planner, const State *state, Candidate *best) {
    const Run *run = &planner->prover->run;
    if (!run->active[state->index])
        consider(planner, map_get(&planner->suppliers, key_of_state(run->pool, state)), NULL, best);
    else if (state->group)
        consider(planner, map_get(&planner->suppliers, key_of_group(run->model->routes, run->pool, state->group)),
                 state, best);
}

/* A state of the list that is not as `wanted`, or NULL. */
static const State *find_wrong(Planner *planner, const StateList *states, bool wanted) {
    Run *run = &planner->prover->run;
    for (uint32_t i = 0, first = walker_draw(planner->prover, states->count); i < states->count; i++, run->work++)
        if (run->active[states->items[(first + i) % states->count]->index] != wanted)
            return states->items[(first + i) % states->count];
    return NULL;
}

/* Flags come first, since no later step can undo them. */
static const State *find_lacking_flag(const Run *run, Goal *goal) {
    const StateList *all = &goal->guard->all;
    for (; goal->passed < all->count; goal->passed++) {
        const State *state = all->items[(goal->first + goal->passed) % all->count];
        if (!state->group && !run->active[state->index])
            return state;
    }
    return NULL;
}

/* False if the guard lacks nothing. Otherwise `best` is the way to meet one condition, or has no outcome. */
static bool find_means(Planner *planner, Goal *goal, Candidate *best) {
    const Guard *guard = goal->guard;
    const State *state = find_lacking_flag(&planner->prover->run, goal);
    if (!state && guard->any.count && !find_wrong(planner, &guard->any, false)) {
        FOR_EACH (State *const, it, guard->any)
            consider_switching(planner, *it, best);
        return true;
    }
    state = state ? state : find_wrong(planner, &guard->all, true);
    state = state ? state : find_wrong(planner, &guard->none, false);
    if (state)
        consider_switching(planner, state, best);
    return state != NULL;
}

/* ---- In a pool ---- */

static void push_goal(Planner *planner, const Guard *guard, const Passage *outcome) {
    VEC_PUSH(&planner->prover->arena, &planner->goals,
             (Goal){guard, outcome, walker_draw(planner->prover, guard->all.count), 0});
    weigh(planner, guard, 1);
    if (outcome)
        planner->attempts[outcome->owner->index] = planner->attempt;
}

static void pop_goal(Planner *planner) {
    weigh(planner, planner->goals.items[--planner->goals.count].guard, -1);
}

/* Plays on in the pool until the guard matches. False if it finds no way, or the exit comes first. */
static bool pursue(Planner *planner, const Guard *guard) {
    Prover *prover = planner->prover;
    bool matches = false;
    planner->attempt++;
    for (push_goal(planner, guard, NULL); planner->goals.count;) {
        Goal *goal = &VEC_LAST(planner->goals);
        const Passage *outcome = goal->outcome;
        Candidate best = {NULL, BANNED};
        matches = !find_means(planner, goal, &best);
        if (best.outcome && !run_exits(&prover->run)) {
            push_goal(planner, &best.outcome->owner->guard, best.outcome);
            continue;
        }
        pop_goal(planner);
        if (matches && outcome && run_allows(&prover->run, outcome))
            prover_step(prover, outcome);
    }
    return matches;
}

/* Takes the best of some steps that are on offer. False if there is none, or all are banned. */
static bool take_any_step(Planner *planner) {
    Prover *prover = planner->prover;
    const ModuleIndices *eligible = &prover->run.eligible;
    Candidate best = {NULL, BANNED};
    planner->attempt++;
    for (uint32_t i = 0, first = walker_draw(prover, eligible->count);
         i < eligible->count && (i < SAMPLE || !best.outcome); i++)
        consider(planner, &prover->model.outcomes[eligible->items[(first + i) % eligible->count]], NULL, &best);
    if (best.outcome)
        prover_step(prover, best.outcome);
    return best.outcome != NULL;
}

/* ---- Through the story ---- */

/* Leaves a pool on the way to a guard, with those of its states that this pool can supply. */
static bool pass_through(Planner *planner, const Guard *guard) {
    Prover *prover = planner->prover;
    Run *run = &prover->run;
    StateList *wanted = &planner->on_the_way.all;
    wanted->count = 0;
    FOR_EACH (State *const, state, guard->all)
        if (map_get(&planner->suppliers, key_of_state(run->pool, *state)))
            VEC_PUSH(&prover->arena, wanted, *state);
    run->work += 4 * guard->all.count;
    pursue(planner, &planner->on_the_way);
    pursue(planner, &run->pool->exit);
    while (!run_exits(run))
        if (!take_any_step(planner))
            return false;
    return true;
}

/* An offer that another method has shown is still worth a route, to see what follows it. */
static bool is_worth_a_route(const Prover *prover, const Question *question) {
    if (question->module)
        return *question->answer != ANSWER_NO && !prover->was_offered[question->module->index];
    return question->kind == CAN_EXIT && *question->answer == ANSWER_OPEN;
}

/* Plays on from where the run is. True if it comes to a yes. Where the means fail, greedy steps may still get there,
 * but they use the route up. */
static bool steer_to(Planner *planner, const Question *question, bool may_use_up) {
    Prover *prover = planner->prover;
    const Run *run = &prover->run;
    const Guard *guard = question->module ? &question->module->guard : &question->pool->exit;
    if (run->pool && is_shut_out(run, guard))
        return false;
    planner->noise = CONDITION << walker_draw(prover, 3);
    prover->focus = question->pool;
    walker_head_for(prover, question->pool);
    weigh(planner, guard, 1);
    while (run->pool != question->pool && (!run->pool || pass_through(planner, guard)) &&
           walker_enter_next_pool(prover))
        continue;
    if (run->pool == question->pool)
        pursue(planner, guard);
    while (may_use_up && is_worth_a_route(prover, question) && run->pool == question->pool && !run_exits(run) &&
           take_any_step(planner))
        continue;
    weigh(planner, guard, -1);
    return !is_worth_a_route(prover, question);
}

/* What few routes reach is where locks hide, so a route takes what it has come to. */
static void take_up_offer(Prover *prover, const StoryModule *module) {
    const Passage *outcome = module ? walker_untried_outcome(prover, module) : NULL;
    if (outcome && run_allows(&prover->run, outcome))
        prover_step(prover, outcome);
}

/* The first from `index` on that is worth a route, or the number of questions. */
static uint32_t next_open(Prover *prover, uint32_t index) {
    for (; index < prover->questions.count; index++, prover->run.work++)
        if (is_worth_a_route(prover, &prover->questions.items[index]))
            break;
    return index;
}

/* One route serves as many questions as it can. Each in turn is the first of a route, which has the best chance. */
static void steer_one_route(Planner *planner, uint32_t first) {
    Prover *prover = planner->prover;
    run_restart(&prover->run);
    for (uint32_t i = first, misses = 0; i < prover->questions.count && misses < MOST_MISSES;
         i = next_open(prover, i + 1)) {
        const Question *question = &prover->questions.items[i];
        misses = steer_to(planner, question, i == first) ? 0 : misses + 1;
        if (!misses)
            take_up_offer(prover, question->module);
    }
    walker_wander_on(prover);
}

void prover_steer(Prover *prover, uint64_t end) {
    Planner *planner = planner_of(prover);
    while (prover_goes_on(prover, end)) {
        uint32_t first = next_open(prover, planner->next_question);
        if (first == prover->questions.count && !planner->next_question)
            return;
        planner->next_question = first < prover->questions.count ? first + 1 : 0;
        if (first < prover->questions.count)
            steer_one_route(planner, first);
    }
}

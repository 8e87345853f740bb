/* The portfolio. The methods take turns, with twice the effort each round, until no question is open. Effort is counted
 * in steps and conflicts, never in seconds, so that one story always gets one witness. */
#include "lint/routes/sat/encoding.h"

enum { LEAST_EFFORT = 1 << 15, EFFORT_FOR_EACH_PART = 256, MOST_DOUBLINGS = 20, SHORTENING_EFFORT = 1 << 25 };

void prover_answer(Prover *prover, Answer *answer, Answer value) {
    prover->budget.open_questions -= *answer == ANSWER_OPEN;
    *answer = value;
}

static void record_lock(Prover *prover) {
    const Run *run = &prover->run;
    Route *route = &prover->locks[run->pool->index];
    FOR_EACH (const Passage *const, step, run->route)
        VEC_PUSH(&prover->arena, route, *step);
    prover_answer(prover, &prover->proof->locks[run->pool->index], ANSWER_YES);
}

static void record_offer(Prover *prover, uint32_t module) {
    const Route *route = &prover->run.route;
    if (!prover->recording)
        prover->recording = NEW(&prover->arena, Route);
    for (uint32_t i = prover->recording->count; i < route->count; i++)
        VEC_PUSH(&prover->arena, prover->recording, route->items[i]);
    VEC_PUSH(&prover->arena, &prover->discoveries,
             (Discovery){prover->routes->modules.items[module], prover->recording, route->count});
    prover_answer(prover, &prover->proof->offers[module], ANSWER_YES);
}

void prover_step(Prover *prover, const Passage *step) {
    Run *run = &prover->run;
    Proof *proof = prover->proof;
    uint64_t before = run->work;
    if (!run->route.count)
        prover->recording = NULL;
    run_step(run, step);
    if (step_is_assumption(step))
        return;
    prover->tried[step->index] = true;
    if (run_exits(run))
        prover_answer(prover, &proof->exits[run->pool->index], ANSWER_YES);
    else if (run_is_locked(run) && proof->locks[run->pool->index] != ANSWER_YES)
        record_lock(prover);
    while (run->fresh.count) {
        uint32_t module = run->fresh.items[--run->fresh.count];
        run->guards[module].fresh = false;
        if (!run->guards[module].lacking && !run_exits(run) && proof->offers[module] != ANSWER_YES)
            record_offer(prover, module);
    }
    prover_spend(prover, run->work - before);
}

static void list_questions(Prover *prover) {
    Arena *arena = &prover->arena;
    Proof *proof = prover->proof;
    FOR_EACH (const Passage *const, passage, prover->model.main) {
        const StoryPool *pool = (*passage)->pool;
        if (!pool)
            continue;
        VEC_PUSH(arena, &prover->questions, (Question){CAN_EXIT, pool, NULL, &proof->exits[pool->index]});
        FOR_EACH (StoryModule *const, it, pool->modules)
            VEC_PUSH(arena, &prover->questions, (Question){CAN_OFFER, pool, *it, &proof->offers[(*it)->index]});
        VEC_PUSH(arena, &prover->questions, (Question){CAN_LOCK, pool, NULL, &proof->locks[pool->index]});
    }
    prover->budget.questions = prover->budget.open_questions = prover->questions.count;
}

static void prepare(Prover *prover) {
    Arena *arena = &prover->arena;
    prover->model = model_build(arena, prover->routes);
    prover->run = run_new(arena, &prover->model);
    prover->tried = NEW_ARRAY(arena, bool, prover->routes->passages.count);
    prover->locks = NEW_ARRAY(arena, Route, prover->routes->pools.count);
    list_questions(prover);
}

static void take_turns(Prover *prover) {
    static const struct {
        Method method;
        void (*run)(Prover *prover, uint64_t effort);
    } turns[] = {{METHOD_WANDER, prover_wander}, {METHOD_STEER, prover_steer},     {METHOD_STEER, prover_provoke},
                 {METHOD_RELAX, prover_relax},   {METHOD_EXPLORE, prover_explore}, {METHOD_SWEEP, prover_sweep}};
    const Routes *routes = prover->routes;
    uint64_t effort = LEAST_EFFORT + (uint64_t)EFFORT_FOR_EACH_PART * (routes->modules.count + routes->states.count);
    uint32_t most_rounds = prover->options.most_rounds;
    for (uint32_t round = 0; prover->budget.open_questions && (!most_rounds || round < most_rounds); round++) {
        for (size_t i = 0; i < COUNT_OF(turns) && prover->budget.open_questions; i++) {
            budget_check(&prover->budget);
            if (prover->options.methods & turns[i].method)
                turns[i].run(prover, effort << MIN(round, (uint32_t)MOST_DOUBLINGS));
        }
    }
}

static void search(Prover *prover) {
    if (setjmp(prover->budget.stop) == 0) {
        prepare(prover);
        take_turns(prover);
        budget_finish(&prover->budget, false);
    } else {
        budget_finish(&prover->budget, true);
    }
    prover->proof->out_of_memory = prover->budget.overrun == OUT_OF_MEMORY;
    encoding_free(prover->relaxed);
    encoding_free(prover->swept);
    explorer_free(prover->explorer);
}

/* The pool last worked on, or else the first, that has a question open. */
static const StoryPool *find_unsettled(const Prover *prover) {
    if (prover->proof->out_of_memory)
        return prover->focus ? prover->focus : prover->routes->pools.items[0];
    const StoryPool *found = NULL;
    FOR_EACH (const Question, question, prover->questions)
        if (*question->answer == ANSWER_OPEN && (!found || question->pool == prover->focus))
            found = question->pool;
    return found;
}

static void write_witnesses(Prover *prover, Module *module) {
    Proof *proof = prover->proof;
    uint32_t count = 0;
    FOR_EACH (StoryPool *const, pool, prover->routes->pools)
        count += proof->locks[(*pool)->index] == ANSWER_YES;
    FOR_EACH (StoryPool *const, it, prover->routes->pools) {
        uint32_t index = (*it)->index;
        if (proof->locks[index] != ANSWER_YES ||
            prover_witness(prover, module, *it, SHORTENING_EFFORT / MAX(count, 1), &proof->lock_routes[index]))
            continue;
        diag(module->diags, E_INTERNAL, (*it)->symbol->span,
             "codexc has a bug: a route to a lock here does not replay");
        proof->locks[index] = ANSWER_OPEN;
    }
}

/* The endings follow from the exits and the offers, since a choice has no guard. */
static void mark_reached(Arena *arena, const Routes *routes, Proof *proof) {
    bool *passable = NEW_ARRAY(arena, bool, routes->pools.count);
    for (uint32_t i = 0; i < routes->pools.count; i++)
        passable[i] = proof->exits[i] == ANSWER_YES;
    Route found = {0};
    passages_from(arena, routes->entry, passable, proof->reached, &found);
    FOR_EACH (StoryModule *const, it, routes->modules)
        if (proof->offers[(*it)->index] == ANSWER_YES)
            passages_from(arena, (*it)->entry, NULL, proof->reached, &found);
}

/* False if memory runs out. */
static bool conclude(Prover *prover, Module *module) {
    if (setjmp(prover->budget.stop) != 0)
        return false;
    write_witnesses(prover, module);
    prover->proof->unsettled = find_unsettled(prover);
    mark_reached(&prover->arena, prover->routes, prover->proof);
    return true;
}

const Proof *routes_prove(Module *module, ProofOptions options) {
    Arena *arena = module->arena;
    const Routes *routes = module->routes;
    Proof *proof = NEW(arena, Proof);
    *proof = (Proof){.locks = NEW_ARRAY(arena, Answer, routes->pools.count),
                     .exits = NEW_ARRAY(arena, Answer, routes->pools.count),
                     .offers = NEW_ARRAY(arena, Answer, routes->modules.count),
                     .lock_routes = NEW_ARRAY(arena, LockRoute, routes->pools.count),
                     .reached = NEW_ARRAY(arena, bool, routes->passages.count)};
    Prover prover = {.arena = arena_like(arena), .options = options, .routes = routes, .proof = proof};
    prover.arena.on_exhausted = &prover.budget.stop;
    budget_start(&prover.budget, options.limits);
    if (routes->pools.count)
        search(&prover);
    bool is_interrupted = prover.budget.overrun == INTERRUPTED;
    bool has_memory = is_interrupted || conclude(&prover, module);
    arena_free(&prover.arena);
    if (!has_memory)
        arena_exhausted(arena);
    return is_interrupted ? NULL : proof;
}

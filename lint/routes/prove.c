/* A portfolio solver: the methods take turns until no question is open. What they do is counted in steps and conflicts,
 * never in seconds, so that one story always gets one witness. */
#include "lint/routes/sat/encoding.h"

enum {
    LEAST_QUANTUM = 1 << 15,
    QUANTUM_FOR_EACH_PART = 128,
    MOST_DOUBLINGS = 12,
    FIRST_EXPLORATION = 1 << 25, /* enough for some ten thousand configurations, and usually for many more */
    PROMISING_SHARE = 64,
    GOOD_PROGRESS = 64, /* a turn is repeated at once if it settles one in so many of the open questions */
    SHORTENING_EFFORT = 1 << 25
};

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
    prover->was_offered[module] = true;
    prover_answer(prover, &prover->proof->offers[module], ANSWER_YES);
}

void prover_step(Prover *prover, const Passage *step) {
    Run *run = &prover->run;
    Proof *proof = prover->proof;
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
        if (!run->guards[module].lacking && !run_exits(run) && !prover->was_offered[module])
            record_offer(prover, module);
    }
    uint64_t work = run->work - prover->run_work_spent;
    prover->run_work_spent = run->work;
    prover_spend(prover, work);
}

static void list_questions(Prover *prover) {
    Arena *arena = &prover->arena;
    Proof *proof = prover->proof;
    FOR_EACH (const Passage *const, passage, prover->model.main) {
        const StoryPool *pool = (*passage)->pool;
        if (!pool)
            continue;
        prover->first_question[pool->index] = prover->questions.count;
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
    prover->was_offered = NEW_ARRAY(arena, bool, prover->routes->modules.count);
    prover->locks = NEW_ARRAY(arena, Route, prover->routes->pools.count);
    prover->first_question = NEW_ARRAY(arena, uint32_t, prover->routes->pools.count);
    list_questions(prover);
}

typedef struct Turn {
    Method method;
    uint32_t share;
    bool repeats; /* after good progress */
    void (*run)(Prover *prover, uint64_t end);
} Turn;

static const Turn turns[] = {
    {METHOD_WANDER, 1, false, prover_wander},      {METHOD_STEER, 2, true, prover_steer},
    {METHOD_STEER, 1, false, prover_provoke},      {METHOD_EXPLORE, 1, false, prover_explore},
    {METHOD_LOCAL, 4, true, prover_relax_locally}, {METHOD_RELAX, 6, true, prover_relax},
    {METHOD_SWEEP, 1, true, prover_sweep},
};

/* The explicit search settles what people write, so it has most of the time until the story proves too large for it. */
static uint64_t allowance_of(const Prover *prover, const Turn *turn, uint64_t quantum, uint32_t round) {
    if (turn->method != METHOD_EXPLORE || !explorer_is_promising(prover->explorer))
        return turn->share * quantum;
    return round ? MIN(PROMISING_SHARE * quantum, (uint64_t)FIRST_EXPLORATION << MIN(round, (uint32_t)MOST_DOUBLINGS))
                 : FIRST_EXPLORATION;
}

static void take_turn(Prover *prover, const Turn *turn, uint64_t allowance, int64_t *balance) {
    Budget *budget = &prover->budget;
    for (bool again = true; again && budget->open_questions;) {
        uint64_t start = budget->work;
        uint32_t open = budget->open_questions;
        budget_check(budget);
        *balance += (int64_t)allowance;
        if (*balance > 0)
            turn->run(prover, start + (uint64_t)*balance);
        *balance -= (int64_t)(budget->work - start);
        again = turn->repeats && budget->open_questions < open - open / GOOD_PROGRESS;
    }
}

/* Deficit round robin, with a quantum that doubles: what a method leaves over, or overspends, is carried forward. */
static void take_turns(Prover *prover) {
    const Routes *routes = prover->routes;
    uint64_t first = LEAST_QUANTUM + (uint64_t)QUANTUM_FOR_EACH_PART * (routes->modules.count + routes->states.count);
    uint32_t most_rounds = prover->options.most_rounds;
    int64_t balances[COUNT_OF(turns)] = {0};
    for (uint32_t round = 0; prover->budget.open_questions && (!most_rounds || round < most_rounds); round++) {
        uint64_t quantum = first << MIN(round, (uint32_t)MOST_DOUBLINGS);
        for (size_t i = 0; i < COUNT_OF(turns); i++)
            if (prover->options.methods & turns[i].method)
                take_turn(prover, &turns[i], allowance_of(prover, &turns[i], quantum, round), &balances[i]);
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
    encoding_free(prover->local);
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
    Prover prover = {.arena = arena_child(arena), .options = options, .routes = routes, .proof = proof};
    prover.arena.on_exhausted = &prover.budget.stop;
    budget_start(&prover.budget, options.limits);
    if (routes->pools.count)
        search(&prover);
    bool has_memory = prover.budget.overrun == INTERRUPTED || conclude(&prover, module);
    arena_free(&prover.arena);
    if (!has_memory)
        arena_exhausted(arena);
    return prover.budget.overrun == INTERRUPTED ? NULL : proof;
}

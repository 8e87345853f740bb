#include "lint/routes/sat/encoding.h"

#include "lint/routes/model/order.h"

enum { LEAST_CLAUSES_PROBED = 256 };

/* Appends to `scratch` the states' literals, times `sign`. */
static void gather(Encoding *encoding, const StateList *states, int sign) {
    FOR_EACH (State *const, state, *states)
        VEC_PUSH(&encoding->arena, &encoding->scratch, sign * encoding->states[(*state)->index]);
}

/* Leaves in `scratch` the ways in which the guard can fail. */
static void gather_failures(Encoding *encoding, const Guard *guard) {
    SatLiterals *scratch = &encoding->scratch;
    scratch->count = 0;
    gather(encoding, &guard->any, 1);
    SatLiteral any = scratch->count ? formula_or(&encoding->formula, scratch->items, scratch->count) : ALWAYS;
    scratch->count = 0;
    VEC_PUSH(&encoding->arena, scratch, -any);
    gather(encoding, &guard->all, -1);
    gather(encoding, &guard->none, 1);
}

SatLiteral encode_guard(Encoding *encoding, const Guard *guard) {
    gather_failures(encoding, guard);
    return -formula_or(&encoding->formula, encoding->scratch.items, encoding->scratch.count);
}

SatLiteral encode_outcomes(Encoding *encoding, const StoryModule *module) {
    Formula *formula = &encoding->formula;
    encoding->scratch.count = 0;
    FOR_EACH (const Passage *const, outcome, formula->prover->model.outcomes[module->index]) {
        SatLiteral taken = formula_variable(formula);
        VEC_PUSH(&encoding->arena, &encoding->scratch, taken);
        VEC_PUSH(&encoding->arena, &encoding->possibilities, (Possibility){taken, *outcome});
    }
    return formula_one_at_most(formula, encoding->scratch.items, encoding->scratch.count);
}

static void activate(Encoding *encoding, const State *state, SatLiteral taken) {
    Formula *formula = &encoding->formula;
    SatLiteral *states = encoding->states;
    states[state->index] = formula_either(formula, states[state->index], taken);
    for (uint32_t i = 0; state->group && i < state->group->members.count; i++) {
        uint32_t other = state->group->members.items[i]->index;
        if (other != state->index)
            states[other] = formula_both(formula, states[other], -taken);
    }
}

void encode_turn(Encoding *encoding, const StoryModule *module, SatLiteral allowed) {
    Formula *formula = &encoding->formula;
    SatLiteral *completed = &encoding->completed[module->index];
    if (formula->prover->proof->offers[module->index] == ANSWER_NO)
        return;
    uint32_t first = encoding->possibilities.count;
    SatLiteral runs = encode_outcomes(encoding, module);
    IMPLY(formula, runs, allowed);
    IMPLY(formula, runs, -*completed);
    gather_failures(encoding, &module->guard);
    FOR_EACH (const SatLiteral, failure, encoding->scratch)
        IMPLY(formula, runs, -*failure);
    *completed = formula_either(formula, *completed, runs);
    for (uint32_t i = first; i < encoding->possibilities.count; i++) {
        Possibility possibility = encoding->possibilities.items[i];
        FOR_EACH (State *const, state, possibility.step->effects)
            activate(encoding, *state, possibility.taken);
    }
}

static SatLiteral encode_eligible(Encoding *encoding, const StoryModule *module) {
    if (prover_order(encoding->formula.prover)->precedence.ranks[module->index] == NO_INDEX)
        return NEVER;
    gather_failures(encoding, &module->guard);
    VEC_PUSH(&encoding->arena, &encoding->scratch, encoding->completed[module->index]);
    return -formula_or(&encoding->formula, encoding->scratch.items, encoding->scratch.count);
}

static SatLiteral encode_goal(Encoding *encoding, const Question *question, SatLiteral entered, SatLiteral exits) {
    Formula *formula = &encoding->formula;
    SatLiteral goal = formula_variable(formula);
    IMPLY(formula, goal, entered);
    IMPLY(formula, goal, question->kind == CAN_EXIT ? exits : -exits);
    if (question->kind == CAN_OFFER)
        IMPLY(formula, goal, encode_eligible(encoding, question->module));
    for (uint32_t i = 0; question->kind == CAN_LOCK && i < question->pool->modules.count; i++)
        IMPLY(formula, goal, -encode_eligible(encoding, question->pool->modules.items[i]));
    formula_freeze(formula, goal);
    return goal;
}

/* The route follows one link at most from a stop, and only if it `may_leave`. */
static void encode_links(Encoding *encoding, const CourseStop *stop, SatLiteral may_leave, SatLiterals *arrivals) {
    Formula *formula = &encoding->formula;
    encoding->scratch.count = 0;
    FOR_EACH (const uint32_t, next, stop->next) {
        SatLiteral followed = stop->passage && stop->passage->flow == FLOW_NEXT ? may_leave : formula_variable(formula);
        IMPLY(formula, followed, may_leave);
        VEC_PUSH(&encoding->arena, &encoding->scratch, followed);
        VEC_PUSH(&encoding->arena, &arrivals[*next], followed);
    }
    formula_one_at_most(formula, encoding->scratch.items, encoding->scratch.count);
}

static StateList members_of(State **variable) {
    return (*variable)->group ? (*variable)->group->members : (StateList){variable, 1, 1};
}

static void loosen(Encoding *encoding, State *variable) {
    Formula *formula = &encoding->formula;
    StateList members = members_of(&variable);
    encoding->scratch.count = 0;
    FOR_EACH (State *const, state, members)
        VEC_PUSH(&encoding->arena, &encoding->scratch, encoding->states[(*state)->index] = formula_variable(formula));
    if (variable->group)
        IMPLY(formula, ALWAYS, formula_one_at_most(formula, encoding->scratch.items, encoding->scratch.count));
}

static void encode_start(Encoding *encoding, const RouteCourse *course) {
    Formula *formula = &encoding->formula;
    FOR_EACH (State *, variable, course->touched) {
        StateList members = members_of(variable);
        FOR_EACH (State *const, state, members)
            encoding->states[(*state)->index] = (*state)->initial ? ALWAYS : NEVER;
    }
    FOR_EACH (const Passage *const, step, formula->prover->model.assumptions) {
        SatLiteral assumed = encoding->states[(*step)->effects.items[0]->index] = formula_variable(formula);
        VEC_PUSH(&encoding->arena, &encoding->possibilities, (Possibility){assumed, *step});
    }
}

/* Gives whether the route can leave the pool. */
static SatLiteral encode_visit(Encoding *encoding, const RouteCourse *course, const CourseStop *stop, SatLiteral here,
                               PoolEncoder *encode_pool) {
    Prover *prover = encoding->formula.prover;
    const StoryPool *pool = stop->passage->pool;
    FOR_EACH (State *const, variable, stop->loose)
        loosen(encoding, *variable);
    FOR_EACH (StoryModule *const, module, pool->modules)
        encoding->completed[(*module)->index] = NEVER;
    VEC_PUSH(&encoding->arena, &encoding->possibilities, (Possibility){here, stop->passage});
    encode_pool(encoding, pool, here);
    SatLiteral exits = encode_guard(encoding, &pool->exit);
    for (uint32_t i = prover->first_question[pool->index]; prover_asks_of(prover, i, pool); i++) {
        const Question *question = &prover->questions.items[i];
        bool is_asked = *question->answer == ANSWER_OPEN && (!course->only || course->only == pool);
        encoding->goals[i] = is_asked ? encode_goal(encoding, question, here, exits) : 0;
    }
    return prover->proof->exits[pool->index] == ANSWER_NO ? NEVER : formula_both(&encoding->formula, here, exits);
}

Encoding *encoding_new(Prover *prover) {
    Arena *arena = &prover->arena;
    Encoding *encoding = NEW(arena, Encoding);
    *encoding = (Encoding){.arena = arena_child(arena),
                           .states = NEW_ARRAY(arena, SatLiteral, prover->routes->states.count),
                           .completed = NEW_ARRAY(arena, SatLiteral, prover->routes->modules.count),
                           .goals = NEW_ARRAY(arena, SatLiteral, prover->questions.count)};
    return encoding;
}

void encoding_build(Prover *prover, Encoding *encoding, const RouteCourse *course, PoolEncoder *encode_pool) {
    Formula *formula = &encoding->formula;
    formula_start(formula, prover);
    encoding->is_committed = false;
    encode_start(encoding, course);
    SatLiterals *arrivals = NEW_ARRAY(&encoding->arena, SatLiterals, course->stops.count);
    VEC_PUSH(&encoding->arena, &arrivals[0], ALWAYS);
    for (uint32_t i = 0; i < course->stops.count; i++) {
        const CourseStop *stop = &course->stops.items[i];
        SatLiteral here = formula_or(formula, arrivals[i].items, arrivals[i].count);
        bool is_pool = stop->passage && stop->passage->pool;
        encode_links(encoding, stop, is_pool ? encode_visit(encoding, course, stop, here, encode_pool) : here,
                     arrivals);
    }
}

void encoding_free(Encoding *encoding) {
    if (!encoding)
        return;
    formula_free(&encoding->formula);
    arena_free(&encoding->arena);
    memset(&encoding->possibilities, 0, sizeof encoding->possibilities);
    encoding->scratch = (SatLiterals){0};
}

uint32_t encoding_open_goals(const Encoding *encoding) {
    const Prover *prover = encoding->formula.prover;
    uint32_t open = 0;
    for (uint32_t i = 0; i < prover->questions.count; i++)
        open += encoding->goals[i] && *prover->questions.items[i].answer == ANSWER_OPEN;
    return open;
}

/* At a lock, whatever could run has run. So most flags are certain there, each because of a few before it. The solver
 * finds those reasons at once if it is asked in order, and only slowly by itself. */
static void probe_flags(Encoding *encoding, const StoryPool *pool) {
    const Model *model = &encoding->formula.prover->model;
    FOR_EACH (const StoryModule *const, module, model->supplied[pool->index])
        FOR_EACH (const Passage *const, outcome, model->outcomes[(*module)->index])
            FOR_EACH (State *const, state, (*outcome)->effects)
                if (!(*state)->group)
                    formula_probe(&encoding->formula, encoding->states[(*state)->index]);
}

Answer encoding_ask(Encoding *encoding, uint32_t number, uint64_t work, bool is_last) {
    Formula *formula = &encoding->formula;
    const Question *question = &formula->prover->questions.items[number];
    SatLiteral goal = encoding->goals[number];
    formula->prover->focus = question->pool;
    if (is_last && !encoding->is_committed) {
        encoding->is_committed = true;
        IMPLY(formula, ALWAYS, goal);
        if (question->kind == CAN_LOCK && formula->clauses > LEAST_CLAUSES_PROBED)
            probe_flags(encoding, question->pool);
    }
    return formula_solve(formula, goal, work);
}

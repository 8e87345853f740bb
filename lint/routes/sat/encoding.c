#include "lint/routes/sat/encoding.h"

#include "lint/routes/model/order.h"

enum { EFFORT_FOR_A_CONFLICT = 1024, LEAST_CONFLICTS = 200 };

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
    formula_keep(formula, goal);
    return goal;
}

/* The route follows one link at most from a passage, and only if it `may_leave`. */
static void encode_links(Encoding *encoding, const Passage *passage, SatLiteral may_leave, SatLiterals *arrivals) {
    Formula *formula = &encoding->formula;
    encoding->scratch.count = 0;
    FOR_EACH (const FlowEdge, link, passage->links) {
        SatLiteral followed = passage->flow == FLOW_NEXT ? may_leave : formula_variable(formula);
        IMPLY(formula, followed, may_leave);
        VEC_PUSH(&encoding->arena, &encoding->scratch, followed);
        VEC_PUSH(&encoding->arena, &arrivals[link->target->index], followed);
    }
    formula_one_at_most(formula, encoding->scratch.items, encoding->scratch.count);
}

static void encode_main_story(Encoding *encoding, PoolEncoder *encode_pool) {
    Formula *formula = &encoding->formula;
    Prover *prover = formula->prover;
    SatLiterals *arrivals = NEW_ARRAY(&encoding->arena, SatLiterals, prover->routes->passages.count);
    VEC_PUSH(&encoding->arena, &arrivals[prover->routes->entry->index], ALWAYS);
    uint32_t asked = 0;
    FOR_EACH (const Passage *const, it, prover->model.main) {
        const Passage *passage = *it;
        const StoryPool *pool = passage->pool;
        SatLiteral here = formula_or(formula, arrivals[passage->index].items, arrivals[passage->index].count);
        if (!pool) {
            encode_links(encoding, passage, here, arrivals);
            continue;
        }
        VEC_PUSH(&encoding->arena, &encoding->possibilities, (Possibility){here, passage});
        encode_pool(encoding, pool, here);
        SatLiteral exits = encode_guard(encoding, &pool->exit);
        for (; asked < prover->questions.count && prover->questions.items[asked].pool == pool; asked++)
            if (*prover->questions.items[asked].answer == ANSWER_OPEN)
                encoding->goals[asked] = encode_goal(encoding, &prover->questions.items[asked], here, exits);
        encode_links(encoding, passage,
                     prover->proof->exits[pool->index] == ANSWER_NO ? NEVER : formula_both(formula, here, exits),
                     arrivals);
    }
}

void encoding_build(Prover *prover, Encoding **encoding, uint32_t sweeps, PoolEncoder *encode_pool) {
    const Routes *routes = prover->routes;
    Encoding *made = *encoding = NEW(&prover->arena, Encoding);
    made->arena = arena_like(&prover->arena);
    made->sweeps = sweeps;
    made->states = NEW_ARRAY(&made->arena, SatLiteral, routes->states.count);
    made->completed = NEW_ARRAY(&made->arena, SatLiteral, routes->modules.count);
    made->goals = NEW_ARRAY(&made->arena, SatLiteral, prover->questions.count);
    FOR_EACH (State *const, state, routes->states)
        made->states[(*state)->index] = (*state)->initial ? ALWAYS : NEVER;
    for (uint32_t i = 0; i < routes->modules.count; i++)
        made->completed[i] = NEVER;
    formula_start(&made->formula, prover);
    FOR_EACH (const Passage *const, step, prover->model.assumptions) {
        SatLiteral assumed = made->states[(*step)->effects.items[0]->index] = formula_variable(&made->formula);
        VEC_PUSH(&made->arena, &made->possibilities, (Possibility){assumed, *step});
    }
    encode_main_story(made, encode_pool);
}

void encoding_free(Encoding *encoding) {
    if (!encoding)
        return;
    formula_free(&encoding->formula);
    arena_free(&encoding->arena);
}

uint64_t encoding_share(const Encoding *encoding, uint64_t effort) {
    const Prover *prover = encoding->formula.prover;
    uint64_t open = 0;
    for (uint32_t i = 0; i < prover->questions.count; i++)
        open += encoding->goals[i] && *prover->questions.items[i].answer == ANSWER_OPEN;
    return LEAST_CONFLICTS + effort / EFFORT_FOR_A_CONFLICT / MAX(open, 1);
}

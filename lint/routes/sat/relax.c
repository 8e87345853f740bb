/* The relaxation, an over-approximation: a story that has all the routes of the real one, and more. What it cannot do,
 * the real one cannot.
 *
 * An exit that matches on the way is ignored, so the route can be sorted by stage (order.h). A stage of one module is
 * encoded exactly. Of a larger one the formula asks only which outcomes happened, and not in what order. */
#include "lint/routes/model/parity.h"
#include "lint/routes/sat/encoding.h"

enum { MOST_SETTERS_COMPARED = 64, WORK_FOR_A_LOCAL_QUESTION = 1 << 20 };

typedef VEC(Possibility) Possibilities;

/* What a stage may do to a state. */
typedef struct Change {
    State *state;
    SatLiterals causes; /* the outcomes that activate it */
    SatLiteral before, ever;
    /* For the first member of a group: */
    Possibilities setters;
    SatLiteral set;     /* one of the setters is taken */
    uint32_t next_read; /* how soon after the stage a guard reads the group */
} Change;

typedef struct StageEncoder {
    Encoding *encoding;
    const PoolStage *stage;
    Map by_state;
    VEC(Change *) changes;
    VEC(Change *) groups; /* of first members */
} StageEncoder;

static Change *change_of(StageEncoder *encoder, State *state) {
    Arena *arena = &encoder->encoding->arena;
    Change *change = map_get(&encoder->by_state, state->index);
    if (change)
        return change;
    SatLiteral before = encoder->encoding->states[state->index];
    change = arena_copy(
        arena, &(Change){.state = state, .before = before, .ever = before, .set = NEVER, .next_read = NO_INDEX},
        sizeof *change);
    map_put(arena, &encoder->by_state, state->index, change);
    VEC_PUSH(arena, &encoder->changes, change);
    return change;
}

static Change *group_of(StageEncoder *encoder, const State *member) {
    return change_of(encoder, member->group->members.items[0]);
}

static void note_effects(StageEncoder *encoder, Possibility possibility) {
    Arena *arena = &encoder->encoding->arena;
    FOR_EACH (State *const, state, possibility.step->effects) {
        Change *change = change_of(encoder, *state);
        VEC_PUSH(arena, &change->causes, possibility.taken);
        if (!(*state)->group)
            continue;
        Change *group = group_of(encoder, *state);
        if (!group->setters.count)
            VEC_PUSH(arena, &encoder->groups, group);
        VEC_PUSH(arena, &group->setters, possibility);
    }
}

/* Works out `ever` and `set`. */
static void sum_up(StageEncoder *encoder) {
    Formula *formula = &encoder->encoding->formula;
    SatLiterals *scratch = &encoder->encoding->scratch;
    FOR_EACH (Change *const, it, encoder->changes) {
        Change *change = *it;
        change->ever =
            formula_either(formula, change->before, formula_or(formula, change->causes.items, change->causes.count));
        scratch->count = 0;
        FOR_EACH (const Possibility, setter, change->setters)
            VEC_PUSH(&encoder->encoding->arena, scratch, setter->taken);
        change->set = formula_or(formula, scratch->items, scratch->count);
    }
}

/* A module that ran had each condition of its guard met at some time, and no module that excludes it ran. */
static void require_support(StageEncoder *encoder, const StoryModule *module) {
    Encoding *encoding = encoder->encoding;
    Formula *formula = &encoding->formula;
    SatLiteral runs = encoding->completed[module->index];
    FOR_EACH (State *const, state, module->guard.all)
        IMPLY(formula, runs, change_of(encoder, *state)->ever);
    FOR_EACH (State *const, state, module->guard.none)
        IMPLY(formula, runs, -change_of(encoder, *state)->before,
              (*state)->group ? group_of(encoder, *state)->set : NEVER);
    encoding->scratch.count = 0;
    FOR_EACH (State *const, state, module->guard.any)
        VEC_PUSH(&encoding->arena, &encoding->scratch, change_of(encoder, *state)->ever);
    if (encoding->scratch.count)
        formula_require(formula, runs, encoding->scratch.items, encoding->scratch.count);
    FOR_EACH (const StoryModule *const, other, prover_order(formula->prover)->excluded[module->index])
        IMPLY(formula, runs, -encoding->completed[(*other)->index]);
}

/* A literal that can be true only if the setter is taken, and all others that are can come before it. */
static SatLiteral encode_last(StageEncoder *encoder, const Possibilities *setters, Possibility setter) {
    Formula *formula = &encoder->encoding->formula;
    const Precedence *precedence = &prover_order(formula->prover)->precedence;
    if (setters->count > MOST_SETTERS_COMPARED)
        return setter.taken;
    SatLiteral last = formula_variable(formula);
    IMPLY(formula, last, setter.taken);
    FOR_EACH (const Possibility, other, *setters)
        if (other->step->owner != setter.step->owner &&
            !may_precede(precedence, other->step->owner, setter.step->owner))
            IMPLY(formula, last, -other->taken);
    return last;
}

/* The group ends on the member that its last setter chose, or with no setter on the one that it had. */
static void encode_group(StageEncoder *encoder, const Change *group) {
    Encoding *encoding = encoder->encoding;
    Formula *formula = &encoding->formula;
    const StateGroup *declared = group->state->group;
    FOR_EACH (State *const, member, declared->members)
        change_of(encoder, *member)->causes.count = 0;
    FOR_EACH (const Possibility, setter, group->setters)
        FOR_EACH (State *const, state, setter->step->effects)
            if ((*state)->group == declared)
                VEC_PUSH(&encoding->arena, &change_of(encoder, *state)->causes,
                         encode_last(encoder, &group->setters, *setter));
    SatLiterals ends = {0};
    FOR_EACH (State *const, member, declared->members) {
        Change *change = change_of(encoder, *member);
        VEC_PUSH(&encoding->arena, &change->causes, formula_both(formula, change->before, -group->set));
        VEC_PUSH(&encoding->arena, &ends, formula_variable(formula));
        formula_require(formula, VEC_LAST(ends), change->causes.items, change->causes.count);
        encoding->states[(*member)->index] = VEC_LAST(ends);
    }
    IMPLY(formula, ALWAYS, formula_one_at_most(formula, ends.items, ends.count));
}

static int compare_next_reads(const void *left, const void *right) {
    const Change *a = *(Change *const *)left, *b = *(Change *const *)right;
    if (a->next_read != b->next_read)
        return a->next_read < b->next_read ? -1 : 1;
    return a->state->index < b->state->index ? -1 : 1;
}

static void note_reads(StageEncoder *encoder, const StateList *states, uint32_t *clock) {
    FOR_EACH (State *const, state, *states) {
        Change *group = (*state)->group ? map_get(&encoder->by_state, (*state)->group->members.items[0]->index) : NULL;
        if (group && group->next_read == NO_INDEX)
            group->next_read = (*clock)++;
    }
}

/* A solver follows a long sum easily if its terms come in the order in which the story goes on to read them, and
 * hardly at all otherwise. */
static void sort_by_next_read(StageEncoder *encoder, const Stages *stages) {
    uint32_t clock = 0;
    for (const PoolStage *stage = encoder->stage + 1; stage < stages->items + stages->count; stage++) {
        prover_spend(encoder->encoding->formula.prover, stage->count);
        FOR_EACH (const StoryModule *const, module, *stage) {
            note_reads(encoder, &(*module)->guard.all, &clock);
            note_reads(encoder, &(*module)->guard.any, &clock);
            note_reads(encoder, &(*module)->guard.none, &clock);
        }
    }
    VEC_SORT(encoder->groups, compare_next_reads);
}

static void require_parities(StageEncoder *encoder, const Stages *stages) {
    Encoding *encoding = encoder->encoding;
    Formula *formula = &encoding->formula;
    if (encoder->groups.count > 2)
        sort_by_next_read(encoder, stages);
    StateList members = {0};
    FOR_EACH (Change *const, group, encoder->groups)
        for (uint32_t i = 1; i < (*group)->state->group->members.count; i++)
            VEC_PUSH(&encoding->arena, &members, (*group)->state->group->members.items[i]);
    Invariants invariants = parity_invariants(formula->prover, &encoding->arena, encoder->stage, &members);
    FOR_EACH (const StateList, invariant, invariants) {
        SatLiteral before = NEVER, after = NEVER;
        FOR_EACH (State *const, member, *invariant) {
            before = formula_differ(formula, before, change_of(encoder, *member)->before);
            after = formula_differ(formula, after, encoding->states[(*member)->index]);
        }
        IMPLY(formula, ALWAYS, -formula_differ(formula, before, after));
    }
}

/* Encodes a stage of several modules. */
static void encode_unordered(Encoding *encoding, const Stages *stages, const PoolStage *stage, SatLiteral allowed) {
    Formula *formula = &encoding->formula;
    StageEncoder encoder = {.encoding = encoding, .stage = stage};
    uint32_t first = encoding->possibilities.count;
    FOR_EACH (const StoryModule *const, module, *stage) {
        encoding->completed[(*module)->index] = encode_outcomes(encoding, *module);
        IMPLY(formula, encoding->completed[(*module)->index], allowed);
    }
    for (uint32_t i = first; i < encoding->possibilities.count; i++)
        note_effects(&encoder, encoding->possibilities.items[i]);
    sum_up(&encoder);
    FOR_EACH (const StoryModule *const, module, *stage)
        require_support(&encoder, *module);
    FOR_EACH (Change *const, change, encoder.changes)
        if (!(*change)->state->group)
            encoding->states[(*change)->state->index] = (*change)->ever;
    FOR_EACH (Change *const, group, encoder.groups)
        encode_group(&encoder, *group);
    require_parities(&encoder, stages);
}

static void encode_pool(Encoding *encoding, const StoryPool *pool, SatLiteral entered) {
    const Stages *stages = &prover_order(encoding->formula.prover)->stages[pool->index];
    SatLiteral allowed = formula_both(&encoding->formula, entered, -encode_guard(encoding, &pool->exit));
    FOR_EACH (const PoolStage, stage, *stages) {
        if (stage->count == 1)
            encode_turn(encoding, stage->items[0], allowed);
        else
            encode_unordered(encoding, stages, stage, allowed);
    }
}

/* A yes says nothing of the real story, so that goal is not asked for again. */
static void ask(Prover *prover, Encoding *encoding, uint32_t number, uint64_t work, bool is_last) {
    const Question *question = &prover->questions.items[number];
    if (*question->answer != ANSWER_OPEN || !encoding->goals[number])
        return;
    Answer answer = encoding_ask(encoding, number, work, is_last);
    if (answer != ANSWER_OPEN)
        encoding->goals[number] = 0;
    if (answer == ANSWER_NO)
        prover_answer(prover, question->answer, ANSWER_NO);
    if (answer == ANSWER_NO && question->module)
        IMPLY(&encoding->formula, ALWAYS, -encoding->completed[question->module->index]);
}

/* An excerpt that is most of the story is left to the formula of the whole. */
static void relax_pool(Prover *prover, const StoryPool *pool) {
    Encoding *encoding = prover->local = prover->local ? prover->local : encoding_new(prover);
    RouteCourse course = course_to_pool(prover, &encoding->arena, pool);
    if (course.modules <= prover->routes->modules.count / 2 || !(prover->options.methods & METHOD_RELAX)) {
        encoding_build(prover, encoding, &course, encode_pool);
        for (uint32_t i = prover->first_question[pool->index]; prover_asks_of(prover, i, pool); i++)
            ask(prover, encoding, i, WORK_FOR_A_LOCAL_QUESTION, !prover_asks_of(prover, i + 1, pool));
    }
    encoding_free(encoding);
}

void prover_relax_locally(Prover *prover, uint64_t end) {
    while (prover->relaxed_locally < prover->questions.count && prover_goes_on(prover, end)) {
        const Question *question = &prover->questions.items[prover->relaxed_locally++];
        if (*question->answer != ANSWER_OPEN)
            continue;
        relax_pool(prover, question->pool);
        while (prover_asks_of(prover, prover->relaxed_locally, question->pool))
            prover->relaxed_locally++;
    }
}

/* It goes round the questions from the last, since a pool's lock is the likeliest no. */
void prover_relax(Prover *prover, uint64_t end) {
    uint32_t count = prover->questions.count;
    if (prover->options.methods & METHOD_LOCAL && prover->relaxed_locally < count)
        return;
    if (!prover->relaxed) {
        prover->relaxed = encoding_new(prover);
        RouteCourse course = course_of_story(prover, &prover->relaxed->arena);
        encoding_build(prover, prover->relaxed, &course, encode_pool);
    }
    Encoding *encoding = prover->relaxed;
    uint32_t open = encoding_open_goals(encoding);
    uint64_t share = prover_share(prover, end, open);
    for (uint32_t i = 0; i < count && prover_goes_on(prover, end); i++)
        ask(prover, encoding, count - 1 - encoding->asked++ % count, share, open == 1);
}

/* Bounded model checking, with a bound that doubles. In one sweep each module of a pool has a turn, in which it may
 * run. A model of some sweeps is a real route, and few sweeps hold most routes. With as many sweeps as a pool has
 * modules they hold every route, so that having no model is then a proof. */
#include "lint/routes/model/order.h"
#include "lint/routes/sat/encoding.h"

enum { CLAUSES_FOR_A_TURN = 5, CLAUSES_FOR_A_GATE = 3 };

/* The disjunction of literals that keep changing, as a binary tree: node i has the children 2i and 2i + 1. An exit is
 * tested before every turn, and this way a change costs a few gates and not the whole guard. */
typedef struct OrTree {
    SatLiteral *nodes;
    uint32_t leaves;
    Map leaf_of; /* from a state's index to its leaf */
} OrTree;

typedef struct ExitWatch {
    OrTree lacking, any, forbidden;
    SatLiteral allowed; /* the pool is entered and its exit does not match; 0 when that has to be worked out again */
} ExitWatch;

static OrTree or_tree_build(Encoding *encoding, const StateList *states, int sign, SatLiteral when_empty) {
    OrTree tree = {NEW_ARRAY(&encoding->arena, SatLiteral, 2 * states->count + 2), states->count, {0}};
    tree.nodes[1] = when_empty;
    for (uint32_t i = 0; i < tree.leaves; i++) {
        tree.nodes[tree.leaves + i] = sign * encoding->states[states->items[i]->index];
        map_put_index(&encoding->arena, &tree.leaf_of, states->items[i]->index, tree.leaves + i);
    }
    for (uint32_t i = MAX(tree.leaves, 1) - 1; i > 0; i--)
        tree.nodes[i] = formula_or(&encoding->formula, &tree.nodes[2 * i], 2);
    return tree;
}

/* False if the tree is as it was. */
static bool or_tree_update(Encoding *encoding, OrTree *tree, const State *state, int sign) {
    uint32_t node = map_get_index(&tree->leaf_of, state->index);
    if (node == NO_INDEX || tree->nodes[node] == sign * encoding->states[state->index])
        return false;
    tree->nodes[node] = sign * encoding->states[state->index];
    for (node /= 2; node > 0; node /= 2)
        tree->nodes[node] = formula_or(&encoding->formula, &tree->nodes[2 * node], 2);
    return true;
}

static void update_watch(Encoding *encoding, ExitWatch *watch, const State *state) {
    bool changed = or_tree_update(encoding, &watch->lacking, state, -1);
    changed |= or_tree_update(encoding, &watch->any, state, 1);
    changed |= or_tree_update(encoding, &watch->forbidden, state, 1);
    if (changed)
        watch->allowed = 0;
}

static void take_turn(Encoding *encoding, ExitWatch *watch, const StoryModule *module, SatLiteral entered) {
    Formula *formula = &encoding->formula;
    if (!watch->allowed) {
        SatLiteral failures[] = {watch->lacking.nodes[1], -watch->any.nodes[1], watch->forbidden.nodes[1]};
        watch->allowed = formula_both(formula, entered, formula_or(formula, failures, COUNT_OF(failures)));
    }
    encode_turn(encoding, module, watch->allowed);
    FOR_EACH (const Passage *const, outcome, formula->prover->model.outcomes[module->index]) {
        FOR_EACH (State *const, state, (*outcome)->effects) {
            const StateGroup *group = (*state)->group;
            for (uint32_t i = 0; i < (group ? group->members.count : 1); i++)
                update_watch(encoding, watch, group ? group->members.items[i] : *state);
        }
    }
}

/* The sweeps that hold every route through the pool. */
static uint32_t enough_sweeps(Prover *prover, const StoryPool *pool) {
    uint32_t count = 0;
    FOR_EACH (const PoolStage, stage, prover_order(prover)->stages[pool->index])
        count += stage->count;
    return count;
}

static void encode_pool(Encoding *encoding, const StoryPool *pool, SatLiteral entered) {
    Prover *prover = encoding->formula.prover;
    ExitWatch watch = {0};
    watch.lacking = or_tree_build(encoding, &pool->exit.all, -1, NEVER);
    watch.any = or_tree_build(encoding, &pool->exit.any, 1, ALWAYS);
    watch.forbidden = or_tree_build(encoding, &pool->exit.none, 1, NEVER);
    for (uint32_t sweep = MIN(encoding->sweeps, enough_sweeps(prover, pool)); sweep > 0; sweep--)
        FOR_EACH (const PoolStage, stage, prover_order(prover)->stages[pool->index])
            FOR_EACH (const StoryModule *const, module, *stage)
                take_turn(encoding, &watch, *module, entered);
}

static void play_model(Prover *prover, const Encoding *encoding) {
    run_restart(&prover->run);
    FOR_EACH (const Possibility, possibility, encoding->possibilities) {
        if (!formula_holds(&encoding->formula, possibility->taken))
            continue;
        if (!run_allows(&prover->run, possibility->step))
            return;
        prover_step(prover, possibility->step);
    }
}

/* Asks the open questions. True if one of them needs more sweeps, or may. Sets `undecided` if the turn was too short
 * for one. */
static bool ask(Prover *prover, Encoding *encoding, uint64_t end, bool *undecided) {
    uint32_t open = encoding_open_goals(encoding);
    uint64_t share = prover_share(prover, end, open);
    uint32_t enough = 0;
    bool wants_more = false;
    for (uint32_t i = 0; i < prover->questions.count; i++) {
        const Question *question = &prover->questions.items[i];
        if (i == 0 || question->pool != question[-1].pool)
            enough = MAX(enough, enough_sweeps(prover, question->pool));
        bool has_goal = *question->answer == ANSWER_OPEN && encoding->goals[i];
        *undecided |= has_goal && !prover_goes_on(prover, end);
        if (has_goal && prover_goes_on(prover, end)) {
            Answer answer = encoding_ask(encoding, i, share, open == 1);
            *undecided |= answer == ANSWER_OPEN;
            if (answer == ANSWER_YES)
                play_model(prover, encoding);
            if (answer == ANSWER_NO && encoding->sweeps >= enough)
                prover_answer(prover, question->answer, ANSWER_NO);
            if (answer == ANSWER_NO)
                encoding->goals[i] = 0;
        }
        wants_more |= *question->answer == ANSWER_OPEN && encoding->sweeps < enough;
    }
    return wants_more;
}

/* An estimate of the clauses in one sweep. */
static uint64_t count_clauses(const Routes *routes) {
    uint64_t clauses = 0;
    FOR_EACH (StoryModule *const, it, routes->modules)
        clauses += CLAUSES_FOR_A_TURN + (*it)->guard.all.count + (*it)->guard.any.count + (*it)->guard.none.count;
    FOR_EACH (Passage *const, passage, routes->passages)
        FOR_EACH (State *const, state, (*passage)->effects)
            clauses += (uint64_t)CLAUSES_FOR_A_GATE * ((*state)->group ? (*state)->group->members.count : 1);
    return clauses;
}

/* False if the turn is too short for it, or memory too small. */
static bool build(Prover *prover, uint32_t sweeps, uint64_t clauses, uint64_t end) {
    if (!prover_goes_on(prover, end - MIN(end, 2 * clauses * WORK_FOR_A_CLAUSE)) ||
        (sweeps > 1 && clauses > (uint64_t)MOST_CLAUSES * 9 / 10))
        return false;
    Encoding *encoding = prover->swept = prover->swept ? prover->swept : encoding_new(prover);
    encoding_free(encoding);
    encoding->sweeps = sweeps;
    RouteCourse course = course_of_story(prover, &encoding->arena);
    encoding_build(prover, encoding, &course, encode_pool);
    return true;
}

void prover_sweep(Prover *prover, uint64_t end) {
    bool undecided = false, has_formula = prover->swept || build(prover, 1, count_clauses(prover->routes), end);
    while (has_formula && !undecided && ask(prover, prover->swept, end, &undecided))
        has_formula = build(prover, 2 * prover->swept->sweeps, 2 * prover->swept->formula.clauses, end);
}

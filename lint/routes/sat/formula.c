#include "lint/routes/sat/formula.h"

#include <ccadical.h>
#include <limits.h>

enum {
    SATISFIABLE = 10,
    UNSATISFIABLE = 20,
    LEAST_CONFLICTS = 200,
    WORK_FOR_A_SOLVER = 1 << 14,
    WORK_FOR_A_POLL = 256
};

enum { DECISIONS_FOR_A_PROBE = 2, WORK_FOR_A_PROBE = 512 };

/* What the solver may ask for between two looks: to double its tables of variables, or to move all its clauses. */
enum { CLAUSES_BETWEEN_LOOKS = 1 << 15, POLLS_BETWEEN_LOOKS = 1 << 8 };
enum { LEAST_ROOM = 48 << 20, ROOM_FOR_A_VARIABLE = 256, ROOM_FOR_A_CLAUSE = 64 };

/* When CaDiCaL runs out of memory it throws, which C cannot catch, and the process ends. So it is stopped while there
 * is still room. The block is never touched, so asking for it costs next to nothing. */
static bool has_room(const Formula *formula) {
    void *volatile room =
        malloc(LEAST_ROOM + ROOM_FOR_A_VARIABLE * (size_t)formula->variables + ROOM_FOR_A_CLAUSE * formula->clauses);
    bool found = room != NULL;
    free(room);
    return found;
}

static int must_stop(void *context) {
    Formula *formula = context;
    formula->prover->budget.work += WORK_FOR_A_POLL;
    formula->starved |= ++formula->polls % POLLS_BETWEEN_LOOKS == 0 && !has_room(formula);
    return formula->starved || budget_has_run_out(&formula->prover->budget);
}

/* A conflict costs about as much as the propagation before it, which grows with the formula. */
static uint64_t work_for_a_conflict(const Formula *formula) {
    return 1024 + (uint64_t)formula->variables / 2;
}

static void count_conflict(void *context, int *clause) { /* NOLINT(readability-non-const-parameter): CaDiCaL's type */
    Formula *formula = context;
    (void)clause;
    formula->prover->budget.work += work_for_a_conflict(formula);
}

void formula_start(Formula *formula, Prover *prover) {
    *formula = (Formula){.prover = prover, .solver = ccadical_init(), .variables = ALWAYS};
    ccadical_set_option(formula->solver, "quiet", 1);
    ccadical_set_option(formula->solver, "phase", 0); /* try doing nothing first, which keeps routes short */
    ccadical_set_terminate(formula->solver, formula, must_stop);
    ccadical_set_learn(formula->solver, formula, INT_MAX, count_conflict);
    prover->budget.work += WORK_FOR_A_SOLVER;
    ccadical_add(formula->solver, ALWAYS);
    ccadical_add(formula->solver, 0);
}

void formula_free(Formula *formula) {
    if (formula->solver)
        ccadical_release(formula->solver);
    formula->solver = NULL;
}

void formula_require(Formula *formula, SatLiteral condition, const SatLiteral *literals, size_t count) {
    prover_spend(formula->prover, WORK_FOR_A_CLAUSE + count);
    for (size_t i = 0; i < count; i++)
        if (literals[i] == ALWAYS)
            return;
    if (condition == NEVER || ++formula->clauses > MOST_CLAUSES)
        return;
    if (formula->clauses % CLAUSES_BETWEEN_LOOKS == 0 && !has_room(formula))
        arena_exhausted(&formula->prover->arena);
    ccadical_add(formula->solver, -condition);
    for (size_t i = 0; i < count; i++)
        ccadical_add(formula->solver, literals[i]);
    ccadical_add(formula->solver, 0);
}

SatLiteral formula_or(Formula *formula, const SatLiteral *literals, size_t count) {
    SatLiteral only = NEVER;
    bool several = false;
    for (size_t i = 0; i < count; i++) {
        if (literals[i] == ALWAYS)
            return ALWAYS;
        if (literals[i] != NEVER) {
            several |= only != NEVER && only != literals[i];
            only = literals[i];
        }
    }
    if (!several)
        return only;
    SatLiteral gate = formula_variable(formula);
    formula_require(formula, gate, literals, count);
    for (size_t i = 0; i < count; i++)
        IMPLY(formula, literals[i], gate);
    return gate;
}

SatLiteral formula_either(Formula *formula, SatLiteral a, SatLiteral b) {
    return formula_or(formula, (SatLiteral[]){a, b}, 2);
}

SatLiteral formula_both(Formula *formula, SatLiteral a, SatLiteral b) {
    return -formula_either(formula, -a, -b);
}

SatLiteral formula_differ(Formula *formula, SatLiteral a, SatLiteral b) {
    if (abs(a) == ALWAYS || abs(b) == ALWAYS)
        return -a * b;
    SatLiteral gate = formula_variable(formula);
    IMPLY(formula, gate, a, b);
    IMPLY(formula, gate, -a, -b);
    IMPLY(formula, -gate, a, -b);
    IMPLY(formula, -gate, -a, b);
    return gate;
}

/* The sequential encoding, of linear size: a literal is false if any before it is true. */
SatLiteral formula_one_at_most(Formula *formula, const SatLiteral *literals, size_t count) {
    SatLiteral earlier = NEVER;
    for (size_t i = 0; i < count; i++) {
        IMPLY(formula, earlier, -literals[i]);
        earlier = formula_either(formula, earlier, literals[i]);
    }
    return earlier;
}

void formula_freeze(Formula *formula, SatLiteral literal) {
    if (formula->clauses <= MOST_CLAUSES)
        ccadical_freeze(formula->solver, literal);
}

Answer formula_solve(Formula *formula, SatLiteral goal, uint64_t work) {
    uint64_t conflicts = LEAST_CONFLICTS + work / work_for_a_conflict(formula);
    formula->prover->budget.work += (uint64_t)formula->variables + formula->clauses;
    budget_check(&formula->prover->budget);
    if (formula->clauses > MOST_CLAUSES)
        return ANSWER_OPEN;
    ccadical_limit(formula->solver, "conflicts", (int)MIN(conflicts, (uint64_t)INT_MAX));
    ccadical_assume(formula->solver, goal);
    int result = ccadical_solve(formula->solver);
    if (formula->starved)
        arena_exhausted(&formula->prover->arena);
    return result == SATISFIABLE ? ANSWER_YES : result == UNSATISFIABLE ? ANSWER_NO : ANSWER_OPEN;
}

void formula_probe(Formula *formula, SatLiteral literal) {
    prover_spend(formula->prover, WORK_FOR_A_PROBE);
    if (abs(literal) == ALWAYS || formula->clauses > MOST_CLAUSES || ccadical_fixed(formula->solver, literal))
        return;
    ccadical_limit(formula->solver, "decisions", DECISIONS_FOR_A_PROBE);
    ccadical_assume(formula->solver, -literal);
    if (ccadical_solve(formula->solver) == UNSATISFIABLE)
        IMPLY(formula, ALWAYS, literal);
}

bool formula_holds(const Formula *formula, SatLiteral literal) {
    return (ccadical_val(formula->solver, abs(literal)) > 0) == (literal > 0);
}

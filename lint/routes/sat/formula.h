/* A propositional formula in a CaDiCaL solver, built from gates that fold constants. Each gate is a new variable, with
 * the clauses that make it equal to its inputs' value: the Tseitin encoding. */
#ifndef LINT_ROUTES_SAT_FORMULA_H
#define LINT_ROUTES_SAT_FORMULA_H

#include "lint/routes/prover.h"

/* A variable's number, negative for its negation. */
typedef int SatLiteral;
typedef VEC(SatLiteral) SatLiterals;

enum {
    ALWAYS = 1,
    NEVER = -1,
    WORK_FOR_A_CLAUSE = 48,
    MOST_CLAUSES = 5000000, /* about a gibibyte of the solver's memory */
};

typedef struct Formula {
    Prover *prover;
    struct CCaDiCaL *solver;
    int variables;
    uint64_t clauses; /* past MOST_CLAUSES they are dropped, and the formula answers nothing */
    uint32_t polls;   /* how often the solver has asked whether to stop */
    bool starved;     /* it was stopped for lack of memory */
} Formula;

/* The formula must not be moved. If memory runs short, adding to it or solving it ends the search. */
void formula_start(Formula *formula, Prover *prover);
void formula_free(Formula *formula);

static inline SatLiteral formula_variable(Formula *formula) {
    return ++formula->variables;
}

/* Requires that `condition` imply one of the literals. */
void formula_require(Formula *formula, SatLiteral condition, const SatLiteral *literals, size_t count);

#define IMPLY(formula, condition, ...)                                                                                 \
    formula_require((formula), (condition), (SatLiteral[]){__VA_ARGS__},                                               \
                    sizeof((SatLiteral[]){__VA_ARGS__}) / sizeof(SatLiteral))

SatLiteral formula_or(Formula *formula, const SatLiteral *literals, size_t count);
SatLiteral formula_either(Formula *formula, SatLiteral a, SatLiteral b);
SatLiteral formula_both(Formula *formula, SatLiteral a, SatLiteral b);
SatLiteral formula_differ(Formula *formula, SatLiteral a, SatLiteral b);

/* Requires that one of the literals at most be true, and gives whether one is. */
SatLiteral formula_one_at_most(Formula *formula, const SatLiteral *literals, size_t count);

/* Says that the literal will be a goal, so that the solver must not eliminate its variable. */
void formula_freeze(Formula *formula, SatLiteral literal);

/* Whether `goal` can be true; ANSWER_OPEN if that takes more work. After a yes, formula_holds reads the model. */
Answer formula_solve(Formula *formula, SatLiteral goal, uint64_t work);
bool formula_holds(const Formula *formula, SatLiteral literal);

/* Makes the literal a fact if its being false leads to a conflict with next to no search: failed-literal probing. */
void formula_probe(Formula *formula, SatLiteral literal);

#endif

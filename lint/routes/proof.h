/* Settling every route of a story: whether each pool can lock, whether it can be left, and whether each module can be
 * offered. A yes always rests on a route, and a no on a proof. docs/lattice/reference.md has the
 * methods. */
#ifndef LINT_ROUTES_PROOF_H
#define LINT_ROUTES_PROOF_H

#include "ir/declarations/routes.h"
#include "lint/proof/budget.h"
#include "lint/proof/report.h"

typedef enum Answer { ANSWER_OPEN, ANSWER_YES, ANSWER_NO } Answer;

typedef enum Method {
    METHOD_WANDER = 1,   /* random routes: finds only */
    METHOD_STEER = 2,    /* routes that head for one guard: finds only */
    METHOD_RELAX = 4,    /* SAT on a looser story: refutes only */
    METHOD_SWEEP = 8,    /* SAT on the story itself: complete */
    METHOD_EXPLORE = 16, /* every configuration, with those that have the same future merged: complete */
    METHOD_REDUCE = 32,  /* in that search, independent steps are not interleaved */
    METHOD_LOCAL = 64,   /* the looser story again, but only the pools that bear on one: refutes only */
    ALL_METHODS = 127,
} Method;

typedef struct ProofOptions {
    ProofLimits limits;
    unsigned methods;     /* a set of Methods */
    uint32_t most_rounds; /* 0 for as many as there is time for */
} ProofOptions;

/* What the reader does at one choice or offer. */
typedef struct Pick {
    const FlowEdge *option;    /* at a choice */
    const StoryModule *module; /* at an offer */
    const Passage *outcome;    /* at an offer: where the module then completes */
} Pick;

/* A route to a soft lock, with what each number and name of its witness stands for. */
typedef struct LockRoute {
    Witness witness;
    VEC(Pick) picks;
    StateList world;
} LockRoute;

typedef struct Proof {
    Answer *locks, *exits;      /* by pool */
    Answer *offers;             /* by module */
    LockRoute *lock_routes;     /* by pool, for those that lock */
    bool *reached;              /* by passage, if nothing is open: whether some route gets there */
    const StoryPool *unsettled; /* where the work stopped, if any question is open */
    bool out_of_memory;         /* that is why it stopped */
} Proof;

/* For a module with routes and without errors. The proof lives in the module. It depends on the story alone, unless
 * time runs out. NULL if it was interrupted. */
const Proof *routes_prove(Module *module, ProofOptions options);

/* Raises what the proof has found, and sums it up. With `allow_unproved`, a question that is still open is only a
 * warning. */
NEVER_NULL const RouteReport *routes_report(Module *module, const Proof *proof, bool allow_unproved);

#endif

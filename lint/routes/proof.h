/* Settling every route of a story: whether each pool can lock, whether it can be left, and whether each module can be
 * offered. A yes always rests on a route that has been played, and a no on a proof. docs/lattice/reference.md has the
 * methods. */
#ifndef LINT_ROUTES_PROOF_H
#define LINT_ROUTES_PROOF_H

#include "ir/declarations/routes.h"
#include "ir/diag/report.h"
#include "ir/module.h"

typedef enum Answer { ANSWER_OPEN, ANSWER_YES, ANSWER_NO } Answer;

typedef enum Method {
    METHOD_WANDER = 1,   /* random routes: finds only */
    METHOD_STEER = 2,    /* routes that head for one guard: finds only */
    METHOD_RELAX = 4,    /* SAT on a looser story: refutes only */
    METHOD_SWEEP = 8,    /* SAT on the story itself: complete */
    METHOD_EXPLORE = 16, /* every configuration, with those that have the same future merged: complete */
    METHOD_REDUCE = 32,  /* in that search, independent steps are not interleaved */
    ALL_METHODS = 63,
} Method;

typedef struct ProofOptions {
    Clock clock;
    double max_seconds;                   /* of this thread's processor time */
    void (*progress)(const char *status); /* may be NULL; given NULL at the end if it was called before */
    unsigned methods;                     /* a set of Methods */
    uint32_t most_rounds;                 /* 0 for as many as there is time for */
} ProofOptions;

/* What the reader does at one choice or offer. */
typedef struct Pick {
    uint32_t number;           /* among those on show, from 0 */
    const FlowEdge *option;    /* at a choice */
    const StoryModule *module; /* at an offer */
    const Passage *outcome;    /* at an offer: where the module then completes */
} Pick;

typedef struct Witness {
    VEC(Pick) picks;
    StateList world; /* the world states that it takes as true, in load order */
    bool has_roles;  /* the story has, so it is played with `--assume` */
} Witness;

typedef struct Proof {
    Answer *locks, *exits;      /* by pool */
    Answer *offers;             /* by module */
    Witness *witnesses;         /* by pool, for those that lock */
    bool *reached;              /* by passage, if nothing is open: whether some route gets there */
    const StoryPool *unsettled; /* where the work stopped, if any question is open */
    bool out_of_memory;         /* that is why it stopped */
} Proof;

/* For a module with routes and without errors. The proof lives in the module. It depends on the story alone, unless
 * time runs out. */
NEVER_NULL const Proof *routes_prove(Module *module, ProofOptions options);

/* Raises what the proof has found. With `allow_unproved`, a question that is still open is only a warning. */
void routes_diagnose(Module *module, const Proof *proof, bool allow_unproved);

typedef enum Verdict { VERDICT_SOUND, VERDICT_LOCKED, VERDICT_NO_EXIT, VERDICT_INVALID, VERDICT_UNKNOWN } Verdict;

/* The report of `codexc verify`. The JSON holds the diagnostics of `report`, which is sorted. `proof` is NULL for a
 * story with errors. */
void routes_report_json(const Module *module, const Proof *proof, const Report *report, Json *json);
void routes_report_text(const Module *module, const Proof *proof, Buf *out);

#endif

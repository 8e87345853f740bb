/* What the methods share while a proof is under way. */
#ifndef LINT_ROUTES_PROVER_H
#define LINT_ROUTES_PROVER_H

#include "lint/routes/model/run.h"
#include "lint/routes/proof.h"

typedef enum QuestionKind { CAN_LOCK, CAN_EXIT, CAN_OFFER } QuestionKind;

typedef struct Question {
    QuestionKind kind;
    const StoryPool *pool;
    const StoryModule *module; /* for CAN_OFFER */
    Answer *answer;            /* in the Proof */
} Question;

/* The first offer of a module, after the first `length` steps of a route. */
typedef struct Discovery {
    const StoryModule *module;
    const Route *route;
    uint32_t length;
} Discovery;

typedef struct Prover {
    Arena arena; /* freed when the proof is over */
    ProofOptions options;
    const Routes *routes;
    Model model;
    Proof *proof;
    VEC(Question) questions; /* those of a pool stand together, in the order of `model.main` */
    const StoryPool *focus;  /* the pool last worked on */
    Route *locks;            /* by pool: the first route found to lock there */

    Run run;
    bool *tried;                /* by passage: some route has taken this step */
    VEC(Discovery) discoveries; /* those not yet followed up, oldest first */
    Route *recording;           /* a copy of the run's route, if that has made a discovery */
    uint64_t random;
    struct Walker *walker;
    struct Precedence *precedence;
    struct Order *order;
    struct Explorer *explorer;
    struct Encoding *relaxed, *swept;

    Budget budget; /* it counts the questions that are open too */
} Prover;

/* Counts work. If the budget has run out it does not return. */
static inline void prover_spend(Prover *prover, uint64_t work) {
    budget_spend(&prover->budget, work);
}

/* Whether there is anything left to do, in a turn that lasts until the budget's work is at `end`. */
static inline bool prover_goes_on(const Prover *prover, uint64_t end) {
    return prover->budget.open_questions && prover->budget.work < end;
}

void prover_answer(Prover *prover, Answer *answer, Answer value);

/* Takes a step of `run` that it allows, and answers every question that the place reached is a yes to. */
void prover_step(Prover *prover, const Passage *step);

/* The methods. Each stops when it has done about as much as `effort` allows, and does more on a later call. */
void prover_wander(Prover *prover, uint64_t effort);
void prover_steer(Prover *prover, uint64_t effort);
void prover_provoke(Prover *prover, uint64_t effort); /* takes outcomes that were offered and never tried */
void prover_relax(Prover *prover, uint64_t effort);
void prover_explore(Prover *prover, uint64_t effort);
void prover_sweep(Prover *prover, uint64_t effort);

/* It may be NULL. */
void explorer_free(struct Explorer *explorer);

/* Shortens the route to a lock, spells it out and replays it on the story's code. False if the code disagrees. */
bool prover_witness(Prover *prover, Module *module, const StoryPool *pool, uint64_t effort, LockRoute *spelt);

#endif

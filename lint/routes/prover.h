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
    VEC(Question) questions;  /* those of a pool stand together, in the order of `model.main` */
    uint32_t *first_question; /* by pool */
    const StoryPool *focus;   /* the pool last worked on */
    Route *locks;             /* by pool: the first route found to lock there */

    Run run;
    uint64_t run_work_spent;    /* that part of the run's which the budget has been told of */
    bool *tried;                /* by passage: some route has taken this step */
    bool *was_offered;          /* by module: on some route that has been played */
    VEC(Discovery) discoveries; /* those not yet followed up, oldest first */
    Route *recording;           /* a copy of the run's route, if that has made a discovery */
    uint64_t random;
    struct Walker *walker;
    struct Precedence *precedence;
    struct Order *order;
    struct Explorer *explorer;
    struct Encoding *local, *relaxed, *swept;
    struct Excerpter *excerpter;
    uint32_t relaxed_locally; /* the questions before this one have had their turn */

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

/* The work that each of some jobs may take in such a turn. */
static inline uint64_t prover_share(const Prover *prover, uint64_t end, uint32_t jobs) {
    return (end - MIN(end, prover->budget.work)) / MAX(jobs, 1);
}

/* Whether there is a question of that number, and it is about the pool. */
static inline bool prover_asks_of(const Prover *prover, uint32_t question, const StoryPool *pool) {
    return question < prover->questions.count && prover->questions.items[question].pool == pool;
}

void prover_answer(Prover *prover, Answer *answer, Answer value);

/* Takes a step of `run` that it allows, and answers every question that the place reached is a yes to. */
void prover_step(Prover *prover, const Passage *step);

/* The methods. Each stops at about the time that the budget's work is at `end`, and goes on at a later call. */
void prover_wander(Prover *prover, uint64_t end);
void prover_steer(Prover *prover, uint64_t end);
void prover_provoke(Prover *prover, uint64_t end); /* takes outcomes that were offered and never tried */
void prover_explore(Prover *prover, uint64_t end);
void prover_relax_locally(Prover *prover, uint64_t end);
void prover_relax(Prover *prover, uint64_t end);
void prover_sweep(Prover *prover, uint64_t end);

/* Whether the explicit search is still of a size and a spread at which it usually comes to an end. */
bool explorer_is_promising(const struct Explorer *explorer);

/* In both, it may be NULL. */
void explorer_free(struct Explorer *explorer);

/* Shortens the route to a lock, spells it out and replays it on the story's code. False if the code disagrees. */
bool prover_witness(Prover *prover, Module *module, const StoryPool *pool, uint64_t effort, LockRoute *spelt);

#endif

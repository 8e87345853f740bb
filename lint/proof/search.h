/* The explicit search of a story's states, for every language. A client says what a state is and where it leads:
 *
 *     for (Waiting *state; (state = search_next(search));)
 *         for each move from the state
 *             if (search_admit(search, description of where it leads, (Visit){state->visit, move}, next))
 *                 search_enqueue(search, next, its rank);
 *
 * The search merges states that have one key, drops those that another dominates, and keeps the way to each. It takes
 * ranks in order, so all the states that come to one place in a story are compared before any goes on. Only `width` of
 * them do, the most promising: a narrow search is a beam search, and one that is wide enough is a proof. */
#ifndef LINT_PROOF_SEARCH_H
#define LINT_PROOF_SEARCH_H

#include "lint/proof/budget.h"
#include "lint/proof/front.h"
#include "lint/proof/keys.h"

enum { ANY_WIDTH = INT32_MAX };

/* How a state was first come to. */
typedef struct Visit {
    uint32_t parent;       /* NO_INDEX for a start */
    uint32_t move : 31;    /* in the client's terms */
    bool is_dominated : 1; /* a better state has come since */
} Visit;

/* A state that waits for its turn. What the client keeps of it follows, at waiting_state. */
typedef struct Waiting {
    struct Waiting *next;
    double promise;
    uint32_t visit, rank;
    uint32_t key; /* its entry in `keys` */
} Waiting;

static inline void *waiting_state(Waiting *waiting) {
    return waiting + 1;
}

/* States with one key have the same future, but that a higher value in some component of `vector` can only help. The
 * key decides the vector's length. */
typedef struct StateDescription {
    StateKey key;
    const double *vector;
    uint32_t vector_length;
} StateDescription;

/* The states that wait. */
typedef struct Frontier {
    uint32_t rank_count, width;
    Waiting **waiting;    /* by rank */
    uint64_t *ranks;      /* the set of those at which some state waits */
    size_t first_word;    /* none before it has a member */
    uint64_t *expanded;   /* by rank */
    VEC(Waiting *) batch; /* those of one rank that have their turn now */
} Frontier;

/* Zero it, set the first four and call search_restart. */
typedef struct Search {
    Budget *budget;
    Arena *arena;
    Arena *key_arena; /* for `keys` and `fronts`; it may be the same */
    size_t state_size;

    VEC(Visit) visits;
    KeyTable keys; /* to a visit, or for a key with a vector to its front */
    VEC(ParetoFront) fronts;
    Frontier frontier;
    bool is_narrow;     /* it has left out a state for lack of width */
    size_t other_bytes; /* the client adds what it keeps for its states */
    Waiting *current, *spare;
    NumberList dominated;
} Search;

/* Drops all keys and waiting states. The visits stay. */
void search_restart(Search *search, uint32_t rank_count, uint32_t width);

/* After this the client may empty `key_arena`. States that are met again count as new. */
void search_forget_keys(Search *search);

/* Room for a state. It is the client's until that enqueues or releases it. */
NEVER_NULL Waiting *search_new_state(Search *search);
void search_release(Search *search, Waiting *waiting);

/* True if no state as good is known, and then the state is from now on. Either way it sets the `visit` of `waiting`:
 * its own, or that of the other. */
bool search_admit(Search *search, StateDescription description, Visit how, Waiting *waiting);

/* Keeps the way to a state that is compared with no other. */
uint32_t search_add_visit(Search *search, Visit how);

void search_enqueue(Search *search, Waiting *waiting, uint32_t rank);

/* The next state to expand, valid until the next call. NULL if none waits, or the search is too large. */
Waiting *search_next(Search *search);

bool search_is_too_large(const Search *search);

/* Fills `moves` with those from a start up to and including `last`. */
void search_trace(const Search *search, Visit last, NumberList *moves);

#endif

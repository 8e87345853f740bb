/* One explicit search of a script's states. Each state is a real one, kept whole, but two count as the same if they
 * agree on what a slice says matters. So whatever a search finds has a route, and if it leaves no state out, what it
 * does not find has none.
 *
 * Points are taken in order of rank, so all the states that come to one are compared before any goes on. Only `width`
 * of them do, the most promising: a narrow search is a beam search, and one that is wide enough is a proof. */
#ifndef LINT_SCRIPTS_SEARCH_SEARCH_H
#define LINT_SCRIPTS_SEARCH_SEARCH_H

#include "lint/deadline.h"
#include "lint/scripts/model/slice.h"
#include "lint/scripts/proof.h"
#include "lint/scripts/search/machine.h"

/* What the searches of one proof share. They all add to `endings`, the proof's failures and the machine's `reached`. */
typedef struct Expedition {
    Module *module;
    ScriptProof *proof;
    Machine machine;
    Slice soundness;       /* for failures and loops */
    ScriptRoute **endings; /* by label plus one, and 0 for none: a route that ends under that name, or NULL */
    bool *has_failed;      /* by step */
    bool has_trap;
    uint64_t random;
    Deadline deadline;
    uint64_t next_look; /* at the clock, in the machine's work */
    jmp_buf stop;       /* for running out of time or memory */
    bool is_late;
} Expedition;

/* A search looks for one of the first two, or with NO_INDEX in both for failures and traps. */
typedef struct SearchGoal {
    uint32_t step, ending;
    const Slice *slice;
    uint32_t width;
} SearchGoal;

typedef enum SearchResult {
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* it left nothing out */
    SEARCH_NARROW,    /* a wider one would see more */
    SEARCH_TOO_LARGE,
} SearchResult;

/* Uses `arena` for all that it does not need afterwards. Jumps to `stop` if time runs out. */
SearchResult search_run(Expedition *expedition, Arena *arena, SearchGoal goal);

/* Jumps to `stop` if time has run out. */
void expedition_check_time(Expedition *expedition);

/* endings.c. By label plus one: false only if no route ends under that name. `possible` marks the steps that routes may
 * reach. */
const bool *endings_conceivable(Arena *arena, const PointGraph *graph, const bool *possible);

#endif

/* A script's states, as lint/proof/search.h explores them. Each state is a real one, kept whole, but two count as the
 * same if they agree on what a slice says matters. So whatever a search finds has a route, and if it leaves no state
 * out, what it does not find has none. */
#ifndef LINT_SCRIPTS_SEARCH_EXPLORER_H
#define LINT_SCRIPTS_SEARCH_EXPLORER_H

#include "lint/scripts/model/slice.h"
#include "lint/scripts/proof.h"
#include "lint/scripts/search/machine.h"

/* What the searches of one proof share. They all add to `endings`, the proof's failures and the machine's `reached`. */
typedef struct ScriptExplorer {
    Module *module;
    ScriptProof *proof;
    Machine machine;
    Slice soundness;   /* for failures and loops */
    Witness **endings; /* by label plus one, and 0 for none: a route that ends under that name, or NULL */
    bool *has_failed;  /* by step */
    bool has_trap;
    uint64_t random;
    Budget budget;
} ScriptExplorer;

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

/* Uses `arena` for all that it does not need afterwards. */
SearchResult script_search(ScriptExplorer *explorer, Arena *arena, SearchGoal goal);

/* endings.c. By label plus one: false only if no route ends under that name. `possible` marks the steps that routes may
 * reach. */
const bool *endings_conceivable(Arena *arena, const PointGraph *graph, const bool *possible);

#endif

/* A backward slice: at each point, the globals on which it depends whether some goal is reached. Two states at one
 * point that agree on those have the same future, as far as the goals go, so a search needs only one of them.
 *
 * The slice also says which way each global matters. Where a higher value can only help, a state is not needed beside
 * one that differs only in having more. A global that matters both ways must be kept exactly. */
#ifndef LINT_SCRIPTS_MODEL_SLICE_H
#define LINT_SCRIPTS_MODEL_SLICE_H

#include "lint/scripts/model/points.h"

typedef enum Polarity { MATTERS_NOT, MORE_HELPS, LESS_HELPS, MATTERS_EXACTLY } Polarity;

typedef struct SliceRequest {
    const bool *goals;   /* by point */
    const bool *watched; /* by point, or NULL: goals that must also keep their exact effect on the route */
    bool is_exact;       /* nothing is to be kept for being better, and no state dropped for being hopeless */
} SliceRequest;

typedef struct Slice {
    const PointGraph *graph;
    bool is_exact;
    bool restarts;    /* an earlier playthrough matters */
    bool *leads;      /* by point: a goal may lie ahead */
    bool *evaluates;  /* by point: the values that it works with matter */
    uint64_t *sets;   /* by point: the globals of which more helps, then those of which less does */
    double *leanings; /* by global: how much a higher value seems to help. This is only a hint */
} Slice;

Slice slice_for(Arena *arena, const PointGraph *graph, SliceRequest request);

static inline uint64_t *slice_sets_at(const Slice *slice, uint32_t point) {
    return slice->sets + 2 * slice->graph->words * point;
}

/* Just before the point runs. */
Polarity slice_polarity(const Slice *slice, uint32_t point, uint32_t global);

/* A point whose random() matters, among those of the steps that `reached` marks; or NULL. */
const ScriptPoint *slice_find_chance(const Slice *slice, const bool *reached);

#endif

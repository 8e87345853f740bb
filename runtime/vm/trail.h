/* The name of a story's ending: the last label passed before the last text that was shown. Labels passed in a call that
 * has returned do not count, so endings that all call the credits, or jump to one bare label, keep their own names.
 *
 * The VM tells the trail of labels and calls, and its host of text. */
#ifndef RUNTIME_VM_TRAIL_H
#define RUNTIME_VM_TRAIL_H

#include "support/base.h"

typedef struct Trail {
    uint32_t scene;  /* the last label that counts, or NO_INDEX */
    uint32_t ending; /* the label that names the ending if the story stops now, or NO_INDEX */
    bool has_shown;  /* some text, since the innermost open call began */
} Trail;

#define EMPTY_TRAIL ((Trail){NO_INDEX, NO_INDEX, false})

/* What a call keeps of its caller's trail. */
typedef struct TrailMark {
    uint32_t scene;
    bool has_shown;
} TrailMark;

static inline void trail_show_text(Trail *trail) {
    trail->ending = trail->scene;
    trail->has_shown = true;
}

static inline TrailMark trail_call(Trail *trail) {
    TrailMark mark = {trail->scene, trail->has_shown};
    trail->has_shown = false;
    return mark;
}

/* Text that the call has shown now belongs to the caller's scene. */
static inline void trail_return(Trail *trail, TrailMark mark) {
    trail->scene = mark.scene;
    if (trail->has_shown)
        trail->ending = mark.scene;
    trail->has_shown |= mark.has_shown;
}

#endif

/* Finding a choice, a call or a battle again in a story that may have been edited.
 *
 * It is not enough to find one like the saved one: that may be its twin, which was there all along. So a snapshot holds
 * all the landmarks that the story had, each as its kind, its subject and a list of its marks, and the two stories are
 * aligned as a whole. */
#ifndef RUNTIME_STORY_SAVES_LANDMARKS_H
#define RUNTIME_STORY_SAVES_LANDMARKS_H

#include "runtime/story/saves/saved.h"

typedef struct Landmark {
    PointKind kind;
    uint32_t subject;
    ImageHashList marks;
    const Routine *routine; /* these two are NULL in one that was saved */
    const ImagePoint *point;
    uint32_t partner; /* its match in the other story, or NO_INDEX */
} Landmark;

typedef VEC(Landmark) Landmarks;

/* Those of a program, by function and then in the order of its points. */
Landmarks landmarks_of(Arena *arena, const Program *program);

void landmarks_write(Landmarks landmarks, Buf *out);
Landmarks landmarks_read(StoryRestorer *restorer);

typedef struct Alignment {
    Arena *arena;
    Landmarks saved, present;
    Map loose_saved, loose_present; /* the marks of the landmarks that have no partner */
    bool any_prompt_kept;
} Alignment;

/* Pairs those that their marks tie together. */
Alignment landmarks_align(Arena *arena, Landmarks saved, Landmarks present);

/* Whether a present landmark has enough in common with the saved one to take its place. */
typedef bool LandmarkTest(const void *context, const Landmark *candidate);

/* What has become of a saved landmark. NULL if it is gone, or if that is in any doubt. */
const Landmark *landmarks_find(const Alignment *alignment, uint32_t saved, LandmarkTest *is_eligible,
                               const void *context);

#endif

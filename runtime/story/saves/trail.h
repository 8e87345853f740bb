/* What names a story's ending (runtime/vm/trail.h). A snapshot holds the name of the ending so far, and then a list of
 * marks: one for each open call and one for the present. A mark is a label's name and whether text has been shown. */
#ifndef RUNTIME_STORY_SAVES_TRAIL_H
#define RUNTIME_STORY_SAVES_TRAIL_H

#include "runtime/story/saves/saved.h"

void trail_write(const Vm *vm, Buf *out);

/* A label that is gone counts as none. */
typedef struct SavedTrail {
    uint32_t ending;
    VEC(TrailMark) marks;
} SavedTrail;

SavedTrail trail_read(StoryRestorer *restorer);

/* Call it once the calls are open again. */
void trail_restore(Vm *vm, SavedTrail trail);

#endif

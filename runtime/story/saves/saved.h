/* A story's snapshot, in the encodings of support/wire.h. A list starts with its length, and values are as in pack.h.
 *
 *     the header of support/seal.h, with "CXT" 0x1A
 *     the story's id, the last label passed, and the random state
 *     the globals, as a list of names and values; an object of the persistent variables of other scripts
 *     the stage (runtime/story/stage.h), which version 1 lacks
 *     the trail (trail.h), which versions 1 and 2 lack
 *     the number of levels: the script's, and one for each open call. At the very start there are none, and no more
 *         of the next three parts
 *     the likeness of the story (likeness.h)
 *     its landmarks (landmarks.h)
 *     for each level:
 *         its line, for messages
 *         its landmark's position in that list, counting from 1; or 0 and a window (window.h)
 *         its variables, as a list of names and values
 *         its pending values, as a list of fingerprints and values
 *         at a choice, its options (options.h); otherwise an empty list
 *     the contents of the containers
 *
 * Version 1 differs from the number of levels on; version1.h has that. */
#ifndef RUNTIME_STORY_SAVES_SAVED_H
#define RUNTIME_STORY_SAVES_SAVED_H

#include "runtime/story/saves/pack.h"
#include "runtime/story/story.h"
#include "support/tables/story/points.h"

#define STORY_SNAPSHOT_MAGIC "CXT\x1A"

typedef struct SavedValue {
    Str name;             /* of a variable */
    uint32_t fingerprint; /* of a pending value */
    Value value;
} SavedValue;

typedef VEC(SavedValue) SavedValues;

/* A restore that cannot go on fails as the VM does, with the reason as its message. */
typedef struct StoryRestorer {
    CodexStory *story;
    const Image *image;
    Arena *scratch;
    Unpacker unpacker;
    Str id;            /* of the story that was saved */
    bool *was_saved;   /* by global: the snapshot lists it, with a value or without */
    Map reported;      /* the hashes of the names that have been noted as lost */
    bool shares_names; /* it lists one at least that the story still has */
} StoryRestorer;

/* Fails as damaged unless the condition holds and all that was read so far was good. */
void restore_require(StoryRestorer *restorer, bool holds);

/* Fails because the snapshot is of another story; or because `what`, which was on that line, is no longer to be found.
 */
_Noreturn void restore_fail_foreign(StoryRestorer *restorer);
_Noreturn void restore_fail_gone(StoryRestorer *restorer, const char *what, uint32_t line);

SavedValues restore_read_variables(StoryRestorer *restorer);

/* Gives a routine's registers their saved values by name, and makes its temporaries null. Returns the registers. */
Value *restore_variables(StoryRestorer *restorer, const Routine *routine, SavedValues variables);

/* The value of the variable that a pending value is read from, if it has one and that is assigned; else VALUE_UNSET. */
Value restore_read_again(const StoryRestorer *restorer, const Value *registers, const ImagePending *pending);

/* Makes the story go on inside a point, at an offset in its routine's code. Its pending values must be in place. */
void restore_stop_at(StoryRestorer *restorer, const Routine *routine, const ImagePoint *point, uint32_t offset);

/* Writes a level's variables, which every version does alike. */
void snapshot_write_variables(const Image *image, VmLevel level, Packer *packer);

/* NULL for a point that has none. */
static inline const ImageDetail *point_detail(const Image *image, const ImagePoint *point) {
    return point->detail == NO_INDEX ? NULL : &image->details.items[point->detail];
}

/* An image of version 1 has no resume points, and its stories are saved as they were then. */
static inline bool has_resume_points(const Program *program) {
    return program->script->function->points.count > 0;
}

#endif

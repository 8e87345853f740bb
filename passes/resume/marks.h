/* Describing a landmark by its marks: features that an edit is likely to leave some of, and that its twins, such as the
 * other choices between Yes and No, are likely to lack. runtime/story/saves/landmarks.c matches them. */
#ifndef PASSES_RESUME_MARKS_H
#define PASSES_RESUME_MARKS_H

#include "ir/lines.h"
#include "ir/resume.h"

/* What has been passed on the way to a landmark. Each hash is 0 where there is none. */
typedef struct Approach {
    uint64_t label;
    uint64_t prompt, before_prompt; /* the last two texts since the start of the block or the last landmark */
    uint64_t statement;             /* that it is in */
    uint32_t calls;                 /* how many landmarks that statement has had so far */
} Approach;

/* Fills in the subject, the marks, and the options or arguments of the point's detail. */
void marks_describe(Arena *arena, const StoryLines *lines, const Approach *approach, const ResumePoint *point);

#endif

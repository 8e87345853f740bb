/* Telling an edited story from an unrelated one. A snapshot holds the number of the story's points, and a list of the
 * smallest fingerprints of its texts. That is a bottom-k sketch: a sample that is spread over the whole story. */
#ifndef RUNTIME_STORY_SAVES_LIKENESS_H
#define RUNTIME_STORY_SAVES_LIKENESS_H

#include "runtime/story/saves/saved.h"

void likeness_write(const Image *image, Buf *out);

/* Reads one, and fails unless the story that is being restored could be the same one. */
void likeness_check(StoryRestorer *restorer);

#endif

/* Finding a line again in a story that may have been edited. There are too many lines for a snapshot to hold them all,
 * so it holds a window: the position of its own point in a list of those around it. Each of those is a fingerprint, a
 * kind, a flag for whether it was the only point of its function with that fingerprint, and for a landmark its number.
 */
#ifndef RUNTIME_STORY_SAVES_WINDOW_H
#define RUNTIME_STORY_SAVES_WINDOW_H

#include "runtime/story/saves/landmarks.h"

typedef struct WindowPoint {
    uint32_t fingerprint;
    PointKind kind;
    bool was_unique;
    uint32_t landmark; /* or NO_INDEX */
} WindowPoint;

typedef struct Window {
    VEC(WindowPoint) points;
    uint32_t own;
} Window;

void window_write(const ImagePointList *points, const ImagePoint *own, const Map *landmark_of_point, Buf *out);
Window window_read(StoryRestorer *restorer, uint32_t landmark_count);

typedef struct Landing {
    const ImagePoint *point; /* NULL if there is no telling where the story was */
    bool is_own;             /* it is the saved point, perhaps reworded, and not the one after a line that is gone */
} Landing;

Landing window_find(const Alignment *alignment, const Window *window, const Routine *routine);

#endif

/* The time limit of a proof. It is on the thread's processor time, so that a busy machine cannot change a verdict. That
 * clock is slow to read, so it is read only at the soonest moment that the time can have run out. */
#ifndef LINT_DEADLINE_H
#define LINT_DEADLINE_H

#include "support/host.h"

typedef struct Deadline {
    Clock clock;
    double on_processor, on_wall;
} Deadline;

static inline Deadline deadline_in(Clock clock, double seconds) {
    return (Deadline){clock, clock.thread_seconds() + seconds, clock.seconds() + seconds};
}

static inline bool deadline_has_passed(Deadline *deadline) {
    double now = deadline->clock.seconds();
    if (now < deadline->on_wall)
        return false;
    double left = deadline->on_processor - deadline->clock.thread_seconds();
    deadline->on_wall = now + left;
    return left <= 0;
}

#endif

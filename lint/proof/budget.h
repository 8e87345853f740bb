/* What a proof may spend. Its methods count their work, which is the same on every machine, and the clock is read only
 * now and then. The limit is on the thread's processor time, so that a busy machine cannot change a verdict. */
#ifndef LINT_PROOF_BUDGET_H
#define LINT_PROOF_BUDGET_H

#include "support/files/host.h"

typedef struct ProofLimits {
    Clock clock;
    double max_seconds;
    void (*progress)(const char *status);  /* may be NULL; given NULL at the end if it was called before */
    bool (*is_interrupted)(void *context); /* may be NULL; asked every few milliseconds whether to stop */
    void *context;
} ProofLimits;

typedef enum Overrun { WITHIN_BUDGET, OUT_OF_TIME, OUT_OF_MEMORY, INTERRUPTED } Overrun;

typedef struct Budget {
    ProofLimits limits;
    uint64_t work;                      /* a unit takes a few nanoseconds */
    uint32_t questions, open_questions; /* for `progress`, which is told nothing while there are none */
    Overrun overrun;
    jmp_buf stop; /* where an overrun jumps to. The proof's arenas jump there too */

    uint64_t next_look; /* in `work` */
    double processor_end, next_processor_look, next_poll, next_progress;
    bool has_shown_progress;
} Budget;

void budget_start(Budget *budget, ProofLimits limits);

/* Call it once the work is over, with whether that came by a jump to `stop`. */
void budget_finish(Budget *budget, bool has_jumped);

/* Whether the caller wants the proof dropped. It is for work that has to be finished even after time has run out. */
bool budget_is_interrupted(Budget *budget);

/* Looks at the clock, and shows progress when that is due. */
bool budget_has_run_out(Budget *budget);

/* The same, but it jumps to `stop`. */
void budget_check(Budget *budget);

static inline void budget_spend(Budget *budget, uint64_t work) {
    budget->work += work;
    if (budget->work >= budget->next_look)
        budget_check(budget);
}

#endif

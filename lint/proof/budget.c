#include "lint/proof/budget.h"

#include <stdio.h>

enum { WORK_BETWEEN_LOOKS = 1 << 15 };

static const double poll_interval = 0.002, progress_interval = 0.5;

void budget_start(Budget *budget, ProofLimits limits) {
    double now = limits.clock.seconds();
    *budget = (Budget){.limits = limits,
                       .processor_end = limits.clock.thread_seconds() + limits.max_seconds,
                       .next_processor_look = now + limits.max_seconds,
                       .next_progress = now + progress_interval};
}

void budget_finish(Budget *budget, bool has_jumped) {
    if (!has_jumped)
        budget->overrun = WITHIN_BUDGET;
    else if (!budget->overrun)
        budget->overrun = OUT_OF_MEMORY;
    if (budget->has_shown_progress)
        budget->limits.progress(NULL);
    budget->has_shown_progress = false;
}

static void show_progress(Budget *budget, double now) {
    char status[96];
    snprintf(status, sizeof status, "proving routes: %u of %u questions are settled",
             budget->questions - budget->open_questions, budget->questions);
    budget->limits.progress(status);
    budget->has_shown_progress = true;
    budget->next_progress = now + progress_interval;
}

/* The processor's clock is slow to read, so it is read only at the soonest moment that the time can have run out. */
static bool is_late(Budget *budget, double now) {
    if (now < budget->next_processor_look)
        return false;
    double left = budget->processor_end - budget->limits.clock.thread_seconds();
    budget->next_processor_look = now + left;
    return left <= 0;
}

static bool poll_caller(Budget *budget, double now) {
    const ProofLimits *limits = &budget->limits;
    if (limits->is_interrupted && now >= budget->next_poll) {
        budget->next_poll = now + poll_interval;
        if (limits->is_interrupted(limits->context))
            budget->overrun = INTERRUPTED;
    }
    return budget->overrun == INTERRUPTED;
}

bool budget_is_interrupted(Budget *budget) {
    return poll_caller(budget, budget->limits.clock.seconds());
}

bool budget_has_run_out(Budget *budget) {
    double now = budget->limits.clock.seconds();
    if (budget->limits.progress && budget->questions && now >= budget->next_progress)
        show_progress(budget, now);
    if (!poll_caller(budget, now) && is_late(budget, now))
        budget->overrun = OUT_OF_TIME;
    return budget->overrun != WITHIN_BUDGET;
}

void budget_check(Budget *budget) {
    budget->next_look = budget->work + WORK_BETWEEN_LOOKS;
    if (budget_has_run_out(budget))
        longjmp(budget->stop, 1);
}

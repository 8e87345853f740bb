/* What the two passes that prove routes take from the options. */
#ifndef COMPILER_PROOF_LIMITS_H
#define COMPILER_PROOF_LIMITS_H

#include "compiler/options.h"
#include "lint/proof/budget.h"

static inline ProofLimits proof_limits(const CompileOptions *options) {
    return (ProofLimits){.clock = options->host->clock,
                         .max_seconds = options->max_seconds,
                         .progress = options->progress,
                         .is_interrupted = options->is_interrupted,
                         .context = options->interrupt_context};
}

#endif

#include "tools/lsp/workspace/proofs.h"

/* In processor time. `codexc verify` has the patience for harder stories. */
static const double SECONDS_AT_ONCE = 0.01, SECONDS_WHILE_IDLE = 3;

enum {
    /* Turning a script into bytecode cannot be cut short, and nor can laying out a story. These are source bytes. */
    MOST_BYTES_AT_ONCE = 64 << 10,
    MOST_BYTES_OF_A_SCRIPT = 1 << 20,
    MOST_TRIES = 32, /* each leaves some memory in the module, until the next edit */
};

static size_t source_bytes(const Module *module) {
    size_t bytes = 0;
    FOR_EACH (Source *const, source, module->sources)
        bytes += (*source)->text.length;
    return bytes;
}

static bool try_until(PendingProof *proof, bool (*is_interrupted)(void *context), void *context) {
    Compilation *compilation = &proof->compilation;
    const Module *module = compilation->module;
    if (compilation->routes || !module->story || module_has_errors(module) || proof->tries == MOST_TRIES)
        return false;
    proof->tries++;
    compilation->options.max_seconds = SECONDS_WHILE_IDLE;
    compilation->options.is_interrupted = is_interrupted;
    compilation->options.interrupt_context = context;
    driver_prove(compilation);
    return compilation->routes || module_has_errors(module);
}

typedef struct ShortTry {
    Clock clock;
    double end;
} ShortTry;

static bool is_over(void *context) {
    const ShortTry *it = context;
    return it->clock.thread_seconds() >= it->end;
}

void proof_try_at_once(PendingProof *proof) {
    Clock clock = proof->compilation.options.host->clock;
    if (source_bytes(proof->compilation.module) <= MOST_BYTES_AT_ONCE)
        try_until(proof, is_over, &(ShortTry){clock, clock.thread_seconds() + SECONDS_AT_ONCE});
}

bool proof_try_while_idle(PendingProof *proof, bool (*has_input)(void *context), void *context) {
    const Module *module = proof->compilation.module;
    return (module->routes || source_bytes(module) <= MOST_BYTES_OF_A_SCRIPT) && !has_input(context) &&
           try_until(proof, has_input, context);
}

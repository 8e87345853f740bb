/* A must-analysis, like that of the landmarks of a planning problem. The sets are a greatest fixed point, found with a
 * worklist. A state starts out unreached, which stands for the set of everything, and each outcome that can activate it
 * cuts its set down to what is certain after that outcome. */
#include "lint/routes/model/precedence.h"

#include "support/bits.h"

enum { MOST_BITS = 1 << 29 };

typedef struct Analysis {
    Prover *prover;
    Precedence found;
    uint64_t *certain;   /* a set by state */
    bool *reached;       /* by state */
    ModuleList *waiters; /* by state: the modules that ask for it */
    ModuleList queue;
    bool *queued;
    uint64_t *before, *scratch;
    uint32_t ranked;
} Analysis;

static uint64_t *set_at(uint64_t *sets, size_t words, uint32_t index) {
    return sets + words * index;
}

/* Cuts `set` down to what `other` has too, or makes it a copy if it is `unset`. True if that changed it. */
static bool narrow(uint64_t *set, bool unset, const uint64_t *other, size_t words) {
    uint64_t lost = 0;
    for (size_t i = 0; i < words; i++) {
        lost |= set[i] & ~other[i];
        set[i] = unset ? other[i] : set[i] & other[i];
    }
    return unset || lost;
}

static uint32_t mark_of(const Precedence *precedence, const StoryModule *module) {
    return precedence->columns[precedence->routes->states.count + module->index];
}

static bool shuts_out(const Precedence *precedence, const uint64_t *set, const StoryModule *module) {
    FOR_EACH (State *const, state, module->guard.none)
        if (bits_have(set, precedence->columns[(*state)->index]))
            return true;
    return bits_have(set, mark_of(precedence, module));
}

bool may_precede(const Precedence *precedence, const StoryModule *first, const StoryModule *second) {
    return !shuts_out(precedence, set_at(precedence->after, precedence->words, first->index), second);
}

/* Follows the flags that some module forbids, and the marks of modules that set a group, as far as memory allows. */
static void choose_columns(Prover *prover, Precedence *precedence) {
    const Routes *routes = prover->routes;
    uint32_t rows = routes->states.count + routes->modules.count, count = 0;
    bool *wanted = NEW_ARRAY(&prover->arena, bool, rows);
    FOR_EACH (StoryModule *const, module, routes->modules)
        FOR_EACH (State *const, state, (*module)->guard.none)
            wanted[(*state)->index] = !(*state)->group;
    FOR_EACH (Passage *const, passage, routes->passages)
        FOR_EACH (State *const, state, (*passage)->effects)
            wanted[routes->states.count + (*passage)->owner->index] |= (*state)->group != NULL;
    precedence->columns = NEW_ARRAY(&prover->arena, uint32_t, rows);
    for (uint32_t i = 0; i < rows; i++)
        precedence->columns[i] = wanted[i] && count < MOST_BITS / rows ? count++ : NO_INDEX;
    precedence->words = count / WORD_BITS + 1;
}

static void enqueue(Analysis *analysis, const StoryModule *module) {
    if (!analysis->queued[module->index])
        VEC_PUSH(&analysis->prover->arena, &analysis->queue, module);
    analysis->queued[module->index] = true;
}

/* Fills `before` with what is certain whenever the module is eligible. False if, so far, it never is. */
static bool find_before(Analysis *analysis, const StoryModule *module) {
    size_t words = analysis->found.words;
    uint64_t *before = memset(analysis->before, 0, words * sizeof *before);
    bool any = false;
    FOR_EACH (State *const, state, module->guard.any) {
        if (analysis->reached[(*state)->index]) {
            narrow(before, !any, set_at(analysis->certain, words, (*state)->index), words);
            any = true;
        }
    }
    FOR_EACH (State *const, state, module->guard.all) {
        if (!analysis->reached[(*state)->index])
            return false;
        const uint64_t *certain = set_at(analysis->certain, words, (*state)->index);
        for (size_t i = 0; i < words; i++)
            before[i] |= certain[i];
    }
    return (any || !module->guard.any.count) && !shuts_out(&analysis->found, before, module);
}

static void apply_outcome(Analysis *analysis, const Passage *outcome, bool first) {
    Precedence *found = &analysis->found;
    size_t words = found->words;
    uint64_t *after = memcpy(analysis->scratch, analysis->before, words * sizeof *after);
    bits_add(after, mark_of(found, outcome->owner));
    FOR_EACH (State *const, state, outcome->effects)
        bits_add(after, found->columns[(*state)->index]);
    narrow(set_at(found->after, words, outcome->owner->index), first, after, words);
    FOR_EACH (State *const, state, outcome->effects) {
        uint32_t index = (*state)->index;
        bool changed = narrow(set_at(analysis->certain, words, index), !analysis->reached[index], after, words);
        analysis->reached[index] = true;
        for (uint32_t i = 0; changed && i < analysis->waiters[index].count; i++)
            enqueue(analysis, analysis->waiters[index].items[i]);
    }
    prover_spend(analysis->prover, words * (outcome->effects.count + 1));
}

static void examine(Analysis *analysis, const StoryModule *module) {
    const Route *outcomes = &analysis->prover->model.outcomes[module->index];
    prover_spend(analysis->prover, analysis->found.words * (module->guard.all.count + module->guard.any.count + 1));
    analysis->queued[module->index] = false;
    if (!find_before(analysis, module))
        return;
    if (analysis->found.ranks[module->index] == NO_INDEX)
        analysis->found.ranks[module->index] = analysis->ranked++;
    for (uint32_t i = 0; i < outcomes->count; i++)
        apply_outcome(analysis, outcomes->items[i], i == 0);
}

static Precedence precedence_find(Prover *prover) {
    Arena *arena = &prover->arena;
    const Routes *routes = prover->routes;
    Precedence found = {.routes = routes, .ranks = NEW_ARRAY(arena, uint32_t, routes->modules.count)};
    choose_columns(prover, &found);
    found.after = NEW_ARRAY(arena, uint64_t, found.words * routes->modules.count);
    Analysis analysis = {.prover = prover,
                         .found = found,
                         .certain = NEW_ARRAY(arena, uint64_t, found.words * routes->states.count),
                         .reached = NEW_ARRAY(arena, bool, routes->states.count),
                         .waiters = NEW_ARRAY(arena, ModuleList, routes->states.count),
                         .queued = NEW_ARRAY(arena, bool, routes->modules.count),
                         .before = NEW_ARRAY(arena, uint64_t, found.words),
                         .scratch = NEW_ARRAY(arena, uint64_t, found.words)};
    FOR_EACH (State *const, it, routes->states) {
        analysis.reached[(*it)->index] = (*it)->initial || (*it)->test;
        if ((*it)->initial)
            bits_add(set_at(analysis.certain, found.words, (*it)->index), found.columns[(*it)->index]);
    }
    FOR_EACH (StoryModule *const, module, routes->modules) {
        found.ranks[(*module)->index] = NO_INDEX;
        FOR_EACH (State *const, state, (*module)->guard.all)
            VEC_PUSH(arena, &analysis.waiters[(*state)->index], *module);
        FOR_EACH (State *const, state, (*module)->guard.any)
            VEC_PUSH(arena, &analysis.waiters[(*state)->index], *module);
        enqueue(&analysis, *module);
    }
    for (ModuleList batch = {0}; analysis.queue.count;) {
        ModuleList spare = {batch.items, 0, batch.capacity};
        batch = analysis.queue;
        analysis.queue = spare;
        FOR_EACH (const StoryModule *const, module, batch)
            examine(&analysis, *module);
    }
    return found;
}

const Precedence *prover_precedence(Prover *prover) {
    if (!prover->precedence) {
        Precedence found = precedence_find(prover);
        prover->precedence = arena_copy(&prover->arena, &found, sizeof found);
    }
    return prover->precedence;
}

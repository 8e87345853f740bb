/* One pool, laid out for the explicit search. A configuration is two sets, side by side in one array of words: the
 * modules that are alive, which may still be offered, and the states that are active.
 *
 * Configurations with the same future are made equal by forgetting. A module is forgotten once it has completed or can
 * never be offered again, and a state once nothing that is alive or ahead reads it. */
#ifndef LINT_ROUTES_EXPLICIT_RULES_H
#define LINT_ROUTES_EXPLICIT_RULES_H

#include "lint/bits.h"
#include "lint/routes/prover.h"

typedef VEC(uint32_t) RuleIndices;

/* A Guard, by the states' indices. */
typedef struct FlatGuard {
    const uint32_t *all, *any, *none, *end; /* each list ends where the next starts */
} FlatGuard;

/* The rules that stand in one relation to a flag or a group. */
typedef struct RuleUsers {
    RuleIndices rules;
    uint64_t visited; /* by the closure of this number */
} RuleUsers;

/* A module of the pool. */
typedef struct PoolRule {
    const StoryModule *module;
    FlatGuard guard;
    RuleIndices effects;     /* the states that any of its outcomes activates */
    VEC(RuleUsers *) rivals; /* those with which it may not commute */
    bool is_visible;         /* it changes what the exit reads, or what a later pool does */
    uint64_t visited;
} PoolRule;

typedef struct PoolRules {
    Prover *prover;
    Arena *arena;
    const StoryPool *pool;
    VEC(PoolRule) rules; /* suppliers tend to come first */
    FlatGuard exit;
    size_t rule_words, state_words;
    const uint64_t *handed_on; /* the states that later pools read */
    uint64_t *kept;            /* those, and the ones that the exit reads */
    /* Once the exit matches it stays so whatever runs, and all routes hand on the same states. */
    bool has_plain_exit;
    Map writers, readers; /* RuleUsers by flag or group. Only one that forbids a flag counts as its reader */
    Map switches;         /* by member of a group: what activating it does */
    uint64_t *possible, *left, *read, *fired, *no_states; /* scratch sets */
    RuleIndices pending, members;
    uint64_t closures;
    uint64_t work;
} PoolRules;

/* `handed_on` must last as long as the rules. */
PoolRules *rules_build(Prover *prover, Arena *arena, const StoryPool *pool, const uint64_t *handed_on);

static inline bool flat_guard_matches(const FlatGuard *guard, const uint64_t *active) {
    const uint32_t *state = guard->all;
    for (; state < guard->any; state++)
        if (!bits_have(active, *state))
            return false;
    while (state < guard->none && !bits_have(active, *state))
        state++;
    if (state == guard->none && guard->any < guard->none)
        return false;
    for (state = guard->none; state < guard->end; state++)
        if (bits_have(active, *state))
            return false;
    return true;
}

/* Completes a rule by one of its outcomes, and forgets the modules that this plainly rules out. */
void rules_apply(PoolRules *rules, uint32_t rule, const Passage *outcome, uint64_t *configuration);

/* Forgets all that it can, which takes a look at every module that is alive. */
void rules_forget(PoolRules *rules, uint64_t *configuration);

/* stubborn.c. Cuts the rules on offer down to some that stand for all, as far as locks, the exit and offers go. With
 * `offers_matter` false, later offers may be lost. */
void rules_reduce(PoolRules *rules, const uint64_t *configuration, bool offers_matter, RuleIndices *offered);

#endif

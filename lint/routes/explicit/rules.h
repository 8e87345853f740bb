/* One pool, laid out for the explicit search. Its modules are rules, and the states that it touches are facts, each
 * numbered from 0. A configuration is two bit sets, side by side in one array of words: the rules that are alive, which
 * may still be offered, and the facts that are active.
 *
 * Configurations with the same future are made equal by forgetting. A rule is forgotten once it has completed or can
 * never be offered again, and a fact once nothing that is alive or ahead reads it. */
#ifndef LINT_ROUTES_EXPLICIT_RULES_H
#define LINT_ROUTES_EXPLICIT_RULES_H

#include "lint/proof/numbers.h"
#include "lint/routes/explicit/mask.h"
#include "lint/routes/prover.h"

/* A Guard, over facts. */
typedef struct RuleGuard {
    Mask all, any, none;
} RuleGuard;

/* The rules that stand in one relation to a flag or a group. */
typedef struct RuleUsers {
    Mask rules;
    uint64_t visited; /* by the closure of this number */
} RuleUsers;

/* A flag or a group. Needing a flag makes no reader of it, since a flag is never lost. */
typedef struct PoolVariable {
    RuleUsers writers, readers;
    Mask members;      /* empty for a flag */
    bool is_forbidden; /* it, or one of its members, by some rule */
    bool is_visible;   /* the exit or a later pool reads it */
} PoolVariable;

/* Each mask is of rules. */
typedef struct Fact {
    const State *state;
    PoolVariable *variable;
    Mask mentioners;                   /* with it anywhere in their guards */
    Mask needers, wanters, forbidders; /* with it in `all`; in `any`; in `none` */
    Mask triggered;                    /* some of the needers. Each rule with an `all` is in one such list */
    RuleUsers suppliers;               /* that can activate it, and do not need it */
} Fact;

typedef struct RuleOutcome {
    const Passage *passage;
    NumberList facts; /* that it activates */
} RuleOutcome;

typedef struct PoolRule {
    const StoryModule *module;
    RuleGuard guard;
    VEC(RuleOutcome) outcomes;
    Mask mentioned, effects; /* the facts of its guard; of all its outcomes */
    VEC(RuleUsers *) rivals; /* those with which it may not commute */
    /* The last earlier rule with the same guard and outcomes, or NO_INDEX. Which of two such is used up makes no
     * difference, so the search always takes the first. */
    uint32_t twin;
    bool is_visible; /* it writes a variable that is */
} PoolRule;

typedef struct PoolRules {
    Arena *arena;
    VEC(PoolRule) rules; /* suppliers tend to come first */
    VEC(Fact) facts;     /* the members of a group stand together */
    RuleGuard exit;
    Mask untriggered; /* the rules with no `all` */
    uint32_t rule_words, fact_words;
    uint64_t *handed_on; /* the facts that later pools read */
    uint64_t *kept;      /* those, and the ones that the exit reads */
    /* Once the exit matches it stays so whatever runs, and all routes hand on the same states. */
    bool has_plain_exit;
    uint64_t work; /* the caller takes it */

    uint64_t *rule_scratch, *touched, *possible, *fixed; /* the last three are sets of facts */
    NumberList pending;
    Mask unvisited;
    uint64_t closures;
    int64_t reachability_credit;
} PoolRules;

/* `handed_on` is the set of the story's states that later pools read. */
PoolRules *rules_build(Prover *prover, Arena *arena, const StoryPool *pool, const uint64_t *handed_on);

static inline bool rule_guard_matches(const RuleGuard *guard, const uint64_t *active) {
    return mask_is_within(&guard->all, active) && !mask_meets(&guard->none, active) &&
           (!guard->any.count || mask_meets(&guard->any, active));
}

/* Fills a set of rules with those that are alive and whose guards match. False if there are none. */
bool rules_find_offered(PoolRules *rules, const uint64_t *configuration, uint64_t *offered);

/* forget.c. Completes a rule by one of its outcomes, and forgets what that plainly rules out. */
void rules_apply(PoolRules *rules, uint32_t rule, const RuleOutcome *outcome, uint64_t *configuration);

/* Forgets the rest. `before` is the configuration that was completed, or NULL on entering. False if nothing is left to
 * forget. */
bool rules_forget(PoolRules *rules, const uint64_t *before, uint64_t *configuration);

/* stubborn.c. Cuts the rules on offer down to some that stand for all, as far as locks, the exit, what is handed on and
 * offers go. With `offers_matter` false, later offers may be lost. */
void rules_reduce(PoolRules *rules, const uint64_t *configuration, bool offers_matter, uint64_t *offered);

#endif

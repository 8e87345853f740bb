/* Forgetting what can no longer matter, by three means of rising cost. Completing a rule drops what its effects rule
 * out directly, with a few operations on masks, and that mostly gives a configuration that is known already. For one
 * that is not, the consequences are followed from what has changed: a fact that has lost its last supplier takes its
 * needers with it, and so on. That misses rules that only supply each other, so relaxed reachability looks at all the
 * rules, as long as it pays. */
#include "lint/routes/explicit/rules.h"

/* Reachability may do a small share of the work, and more after each run that finds something. */
enum { REACHABILITY_SHARE = 8, RUNS_FOR_A_FIND = 4 };

static bool is_lost(const Fact *fact, const uint64_t *alive) {
    return !mask_meets(&fact->suppliers.rules, alive);
}

/* Ends the group's active member. If no rule can bring it back, as with a past day, all that need it go too. */
static void leave_member(PoolRules *rules, const Fact *next, uint64_t *alive, uint64_t *active) {
    FOR_MASKED (number, next->variable->members, word, word->bits & active[word->index]) {
        const Fact *old = &rules->facts.items[number];
        bits_remove(active, number);
        if (old != next && is_lost(old, alive))
            mask_remove_from(&old->needers, alive);
    }
}

void rules_apply(PoolRules *rules, uint32_t rule, const RuleOutcome *outcome, uint64_t *configuration) {
    uint64_t *alive = configuration, *active = configuration + rules->rule_words;
    bits_remove(alive, rule);
    FOR_EACH (const uint32_t, number, outcome->facts) {
        const Fact *fact = &rules->facts.items[*number];
        if (fact->variable->members.count)
            leave_member(rules, fact, alive, active);
        else
            mask_remove_from(&fact->forbidders, alive);
    }
    FOR_EACH (const uint32_t, number, outcome->facts)
        if (bits_have(rules->kept, *number) || mask_meets(&rules->facts.items[*number].mentioners, alive))
            bits_add(active, *number);
    rules->work += 4 * outcome->facts.count;
}

/* ---- Consequences ---- */

static void touch_facts_of(PoolRules *rules, uint32_t rule) {
    mask_add_to(&rules->rules.items[rule].mentioned, rules->touched);
    mask_add_to(&rules->rules.items[rule].effects, rules->touched);
    rules->work += 2;
}

static void drop_rule(PoolRules *rules, uint32_t rule, uint64_t *alive) {
    bits_remove(alive, rule);
    touch_facts_of(rules, rule);
}

static bool all_are_lost(const PoolRules *rules, const Mask *facts, const uint64_t *alive) {
    FOR_MASKED (number, *facts, word, word->bits)
        if (!is_lost(&rules->facts.items[number], alive))
            return false;
    return !mask_meets(facts, alive + rules->rule_words);
}

/* A group that nothing can set any more shuts out all that forbid its active member. */
static bool drop_forbidders(PoolRules *rules, const PoolVariable *variable, uint64_t *alive) {
    const uint64_t *active = alive + rules->rule_words;
    bool drops = false;
    if (!variable->is_forbidden || !variable->members.count || mask_meets(&variable->writers.rules, alive))
        return false;
    FOR_MASKED (member, variable->members, word, word->bits & active[word->index]) {
        FOR_MASKED (rule, rules->facts.items[member].forbidders, part, part->bits & alive[part->index]) {
            drop_rule(rules, rule, alive);
            drops = true;
        }
    }
    return drops;
}

/* True if it has forgotten something. */
static bool reconsider(PoolRules *rules, uint32_t number, uint64_t *alive) {
    uint64_t *active = alive + rules->rule_words;
    const Fact *fact = &rules->facts.items[number];
    bool forgets = false;
    rules->work += 2;
    if (bits_have(active, number)) {
        forgets = !bits_have(rules->kept, number) && !mask_meets(&fact->mentioners, alive);
        bits_flip(active, forgets ? number : NO_INDEX);
    } else if (is_lost(fact, alive)) {
        FOR_MASKED (rule, fact->needers, word, word->bits & alive[word->index]) {
            drop_rule(rules, rule, alive);
            forgets = true;
        }
        FOR_MASKED (rule, fact->wanters, word, word->bits & alive[word->index]) {
            if (all_are_lost(rules, &rules->rules.items[rule].guard.any, alive)) {
                drop_rule(rules, rule, alive);
                forgets = true;
            }
        }
    }
    return drop_forbidders(rules, fact->variable, alive) || forgets;
}

/* Reconsiders the touched facts, which may touch more, until there are none. */
static bool follow_consequences(PoolRules *rules, uint64_t *configuration) {
    bool forgets = false;
    for (bool again = true; again;) {
        again = false;
        for (uint32_t word = 0; word < rules->fact_words; word++) {
            while (rules->touched[word]) {
                uint32_t number = word * WORD_BITS + bits_lowest(rules->touched[word]);
                bits_remove(rules->touched, number);
                again |= reconsider(rules, number, configuration);
            }
        }
        forgets |= again;
    }
    return forgets;
}

/* ---- Relaxed reachability ---- */

static bool may_match(const PoolRules *rules, const RuleGuard *guard) {
    return mask_is_within(&guard->all, rules->possible) &&
           (!guard->any.count || mask_meets(&guard->any, rules->possible)) && !mask_meets(&guard->none, rules->fixed);
}

static void fire(PoolRules *rules, const PoolRule *rule) {
    FOR_MASKED (number, rule->effects, word, word->bits & ~rules->possible[word->index]) {
        bits_add(rules->possible, number);
        mask_remove_from(&rules->facts.items[number].variable->members, rules->fixed);
    }
}

/* The delete relaxation of classical planning: a fact that has become possible stays so, and every rule whose guard may
 * match is fired. Those that never are can never be offered, and are dropped. `fixed` has the active facts that nothing
 * has yet ended. */
static bool drop_unreachable(PoolRules *rules, uint64_t *alive) {
    const uint64_t *active = alive + rules->rule_words;
    NumberList *pending = &rules->pending;
    memcpy(rules->possible, active, rules->fact_words * sizeof *active);
    memcpy(rules->fixed, active, rules->fact_words * sizeof *active);
    pending->count = 0;
    FOR_BITS (rule, rules->rule_words, word, alive[word])
        VEC_PUSH(rules->arena, pending, rule);
    for (uint32_t count = NO_INDEX; pending->count < count;) {
        count = pending->count;
        rules->work += 4 * count;
        pending->count = 0;
        for (uint32_t i = 0; i < count; i++) {
            const PoolRule *rule = &rules->rules.items[pending->items[i]];
            if (may_match(rules, &rule->guard))
                fire(rules, rule);
            else
                pending->items[pending->count++] = pending->items[i];
        }
    }
    FOR_EACH (const uint32_t, rule, *pending)
        drop_rule(rules, *rule, alive);
    return pending->count > 0;
}

bool rules_forget(PoolRules *rules, const uint64_t *before, uint64_t *configuration) {
    uint64_t start = rules->work, *active = configuration + rules->rule_words;
    for (uint32_t word = 0; word < rules->fact_words; word++)
        rules->touched[word] = before ? before[rules->rule_words + word] ^ active[word] : active[word];
    if (before)
        FOR_BITS (rule, rules->rule_words, word, before[word] & ~configuration[word])
            touch_facts_of(rules, rule);
    bool forgets = follow_consequences(rules, configuration);
    rules->reachability_credit += (int64_t)(rules->work - start) / REACHABILITY_SHARE + REACHABILITY_SHARE;
    if (before && rules->reachability_credit < 0)
        return forgets;
    start = rules->work;
    bool finds = drop_unreachable(rules, configuration);
    if (before)
        rules->reachability_credit += (int64_t)(rules->work - start) * (finds ? RUNS_FOR_A_FIND : -1);
    follow_consequences(rules, configuration);
    return forgets || finds;
}

/* Partial-order reduction by stubborn sets. Such a set holds, with each rule that is on offer, all its rivals, and with
 * each that is not, all that could meet one condition which it lacks. So no rule outside the set can offer, withdraw or
 * disturb one inside, and any route can be reordered to start with a member. A route to a lock has one, since a member
 * on offer stays so until some member runs; any other route can be given one. No run has a cycle, so no rule is put
 * off for ever.
 *
 * Running a member first must not bring the exit forward or change what is handed on. An invisible rule does neither.
 * For a visible one, the set also takes in all that could meet one condition which the exit lacks and which that rule
 * does not meet: then the exit waits for another member. A plain exit needs no such care once the offers are settled,
 * since its coming sooner loses nothing else. */
#include "lint/routes/explicit/rules.h"

enum { MOST_SEEDS = 3 };

typedef struct Closure {
    PoolRules *rules;
    const uint64_t *alive, *active, *offered;
    uint64_t *members;
    uint32_t left_out; /* how many rules on offer are no members */
    bool ignores_exit;
} Closure;

static void include(Closure *closure, RuleUsers *users) {
    PoolRules *rules = closure->rules;
    if (users->visited == rules->closures)
        return;
    users->visited = rules->closures;
    rules->work += users->rules.count + 1;
    FOR_EACH (const MaskWord, word, users->rules) {
        uint64_t added = word->bits & closure->alive[word->index] & ~closure->members[word->index];
        if (!added)
            continue;
        closure->members[word->index] |= added;
        closure->left_out -= bits_count(added & closure->offered[word->index]);
        VEC_PUSH(rules->arena, &rules->unvisited, (MaskWord){added, word->index});
    }
}

static bool is_among(const RuleUsers *users, uint32_t rule) {
    return rule != NO_INDEX && mask_has(&users->rules, rule);
}

/* Includes a necessary enabling set: the suppliers of one condition that the guard lacks, and that the rule `idle`
 * cannot meet. That may be NO_INDEX. False if there is no such condition. */
static bool include_suppliers(Closure *closure, const RuleGuard *guard, uint32_t idle) {
    Fact *facts = closure->rules->facts.items;
    const uint64_t *active = closure->active;
    FOR_MASKED (number, guard->all, word, word->bits & ~active[word->index]) {
        if (!is_among(&facts[number].suppliers, idle)) {
            include(closure, &facts[number].suppliers);
            return true;
        }
    }
    FOR_MASKED (number, guard->none, word, word->bits & active[word->index]) {
        if (!is_among(&facts[number].variable->writers, idle)) {
            include(closure, &facts[number].variable->writers);
            return true;
        }
    }
    if (!guard->any.count || mask_meets(&guard->any, active))
        return false;
    FOR_MASKED (number, guard->any, word, word->bits)
        if (is_among(&facts[number].suppliers, idle))
            return false;
    FOR_MASKED (number, guard->any, word, word->bits)
        include(closure, &facts[number].suppliers);
    return true;
}

/* False if the set is not allowed. */
static bool visit(Closure *closure, uint32_t index) {
    const PoolRule *rule = &closure->rules->rules.items[index];
    closure->rules->work += 2;
    if (!bits_have(closure->offered, index))
        return include_suppliers(closure, &rule->guard, NO_INDEX);
    for (uint32_t i = 0; i < rule->rivals.count && closure->left_out; i++)
        include(closure, rule->rivals.items[i]);
    return !rule->is_visible || closure->ignores_exit || include_suppliers(closure, &closure->rules->exit, index);
}

/* False if the set from this seed is not allowed, or would hold all the rules on offer. */
static bool close_over(Closure *closure, uint32_t seed) {
    PoolRules *rules = closure->rules;
    rules->closures++;
    rules->unvisited.count = 0;
    memset(closure->members, 0, rules->rule_words * sizeof *closure->members);
    bits_add(closure->members, seed);
    mask_add(rules->arena, &rules->unvisited, seed);
    for (uint32_t i = 0; i < rules->unvisited.count; i++)
        FOR_BITS_OF_WORD (rule, rules->unvisited.items[i].index, rules->unvisited.items[i].bits)
            if (!visit(closure, rule) || !closure->left_out)
                return false;
    return true;
}

void rules_reduce(PoolRules *rules, const uint64_t *configuration, bool offers_matter, uint64_t *offered) {
    uint32_t count = 0, seeds = 0;
    for (uint32_t word = 0; word < rules->rule_words; word++)
        count += bits_count(offered[word]);
    Closure closure = {.rules = rules,
                       .alive = configuration,
                       .active = configuration + rules->rule_words,
                       .offered = offered,
                       .members = rules->rule_scratch,
                       .ignores_exit = rules->has_plain_exit && !offers_matter};
    FOR_BITS (seed, count > 1 ? rules->rule_words : 0, word, offered[word]) {
        /* A member of the last set that failed is likely to fail too. */
        if (!rules->rules.items[seed].outcomes.count || (seeds && bits_have(closure.members, seed)))
            continue;
        closure.left_out = count - 1;
        if (close_over(&closure, seed)) {
            for (uint32_t i = 0; i < rules->rule_words; i++)
                offered[i] &= closure.members[i];
            return;
        }
        if (++seeds == MOST_SEEDS)
            return;
    }
}

/* Partial-order reduction by stubborn sets. Such a set holds, with each rule that is on offer, all its rivals, and with
 * each that is not, all that could meet one condition which it lacks. So no rule outside the set can offer, withdraw or
 * disturb one inside, and any route can be reordered to start with a member. A route to a lock has one, since a member
 * on offer stays so until some member runs; any other route can be given one.
 *
 * That must not move the exit or change what is handed on, so no member on offer may be visible. A plain exit is the
 * exception: it can then only come sooner, which loses nothing but offers. No run has a cycle, so no rule is put off
 * for ever. */
#include "lint/routes/explicit/rules.h"

enum { MOST_SEEDS = 3 };

static void include(PoolRules *rules, uint32_t index) {
    PoolRule *rule = &rules->rules.items[index];
    if (rule->visited != rules->closures)
        VEC_PUSH(rules->arena, &rules->members, index);
    rule->visited = rules->closures;
}

static void include_users(PoolRules *rules, RuleUsers *users, const uint64_t *alive) {
    if (!users || users->visited == rules->closures)
        return;
    users->visited = rules->closures;
    rules->work += users->rules.count;
    FOR_EACH (const uint32_t, rule, users->rules)
        if (bits_have(alive, *rule))
            include(rules, *rule);
}

static void include_writers(PoolRules *rules, uint32_t state, const uint64_t *alive) {
    include_users(rules, map_get(&rules->writers, state_variable(rules->prover->routes->states.items[state])), alive);
}

/* A necessary enabling set, for a guard that does not match. */
static void include_suppliers(PoolRules *rules, const FlatGuard *guard, const uint64_t *configuration) {
    const uint64_t *active = configuration + rules->rule_words;
    for (const uint32_t *state = guard->all; state < guard->end; state++) {
        if (state < guard->any ? !bits_have(active, *state) : state >= guard->none && bits_have(active, *state)) {
            include_writers(rules, *state, configuration);
            return;
        }
    }
    for (const uint32_t *state = guard->any; state < guard->none; state++)
        include_writers(rules, *state, configuration);
}

/* False if the set from this seed is not allowed, or would hold all `on_offer` rules. */
static bool close_over(PoolRules *rules, uint32_t seed, const uint64_t *configuration, bool may_be_visible,
                       uint32_t on_offer) {
    rules->closures++;
    rules->members.count = 0;
    include(rules, seed);
    for (uint32_t i = 0; i < rules->members.count; i++) {
        const PoolRule *rule = &rules->rules.items[rules->members.items[i]];
        rules->work++;
        if (!flat_guard_matches(&rule->guard, configuration + rules->rule_words)) {
            include_suppliers(rules, &rule->guard, configuration);
            continue;
        }
        if ((rule->is_visible && !may_be_visible) || --on_offer == 0)
            return false;
        FOR_EACH (RuleUsers *const, rivals, rule->rivals)
            include_users(rules, *rivals, configuration);
    }
    return true;
}

void rules_reduce(PoolRules *rules, const uint64_t *configuration, bool offers_matter, RuleIndices *offered) {
    bool may_be_visible = rules->has_plain_exit && !offers_matter;
    uint64_t first = rules->closures + 1;
    for (uint32_t i = 0; i < offered->count && rules->closures + 1 < first + MOST_SEEDS; i++) {
        const PoolRule *seed = &rules->rules.items[offered->items[i]];
        if (seed->visited >= first || (seed->is_visible && !may_be_visible) ||
            !rules->prover->model.outcomes[seed->module->index].count ||
            !close_over(rules, offered->items[i], configuration, may_be_visible, offered->count))
            continue;
        uint32_t kept = 0;
        FOR_EACH (const uint32_t, rule, *offered)
            if (rules->rules.items[*rule].visited == rules->closures)
                offered->items[kept++] = *rule;
        offered->count = kept;
        return;
    }
}

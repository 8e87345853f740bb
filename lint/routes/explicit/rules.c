#include "lint/routes/explicit/rules.h"

#include "lint/routes/model/precedence.h"

static const State *state_at(const PoolRules *rules, uint32_t index) {
    return rules->prover->routes->states.items[index];
}

/* ---- Building ---- */

static uint32_t *flatten_list(uint32_t *out, const StateList *states) {
    FOR_EACH (State *const, state, *states)
        *out++ = (*state)->index;
    return out;
}

static FlatGuard flatten(Arena *arena, const Guard *guard) {
    uint32_t *all = NEW_ARRAY(arena, uint32_t, guard->all.count + guard->any.count + guard->none.count + 1);
    uint32_t *any = flatten_list(all, &guard->all), *none = flatten_list(any, &guard->any);
    return (FlatGuard){all, any, none, flatten_list(none, &guard->none)};
}

static RuleUsers *users_in(PoolRules *rules, Map *map, const State *state) {
    RuleUsers *users = map_get(map, state_variable(state));
    if (!users)
        map_put(rules->arena, map, state_variable(state), users = NEW(rules->arena, RuleUsers));
    return users;
}

static void add_user(PoolRules *rules, RuleUsers *users, uint32_t rule) {
    if (!users->rules.count || VEC_LAST(users->rules) != rule)
        VEC_PUSH(rules->arena, &users->rules, rule);
}

/* Needing a flag makes no rivals, since a flag is never lost. */
static void add_rule(PoolRules *rules, const StoryModule *module) {
    Arena *arena = rules->arena;
    PoolRule rule = {.module = module, .guard = flatten(arena, &module->guard)};
    for (const uint32_t *it = rule.guard.all; it < rule.guard.end; it++) {
        const State *state = state_at(rules, *it);
        if (state->group || it >= rule.guard.none) {
            add_user(rules, users_in(rules, &rules->readers, state), rules->rules.count);
            VEC_PUSH(arena, &rule.rivals, users_in(rules, &rules->writers, state));
        }
    }
    FOR_EACH (const Passage *const, outcome, rules->prover->model.outcomes[module->index]) {
        FOR_EACH (State *const, state, (*outcome)->effects) {
            RuleUsers *writers = users_in(rules, &rules->writers, *state);
            add_user(rules, writers, rules->rules.count);
            VEC_PUSH(arena, &rule.effects, (*state)->index);
            VEC_PUSH(arena, &rule.rivals, users_in(rules, &rules->readers, *state));
            if ((*state)->group)
                VEC_PUSH(arena, &rule.rivals, writers);
        }
    }
    VEC_PUSH(arena, &rules->rules, rule);
}

typedef struct RankedModule {
    uint32_t rank;
    const StoryModule *module;
} RankedModule;

static int compare_ranks(const void *left, const void *right) {
    return COMPARE(((const RankedModule *)left)->rank, ((const RankedModule *)right)->rank);
}

static void add_rules(PoolRules *rules) {
    const uint32_t *ranks = prover_precedence(rules->prover)->ranks;
    VEC(RankedModule) modules = {0};
    FOR_EACH (StoryModule *const, it, rules->pool->modules)
        if (ranks[(*it)->index] != NO_INDEX && rules->prover->proof->offers[(*it)->index] != ANSWER_NO)
            VEC_PUSH(rules->arena, &modules, (RankedModule){ranks[(*it)->index], *it});
    VEC_SORT(modules, compare_ranks);
    FOR_EACH (const RankedModule, it, modules)
        add_rule(rules, it->module);
}

static void find_visible(PoolRules *rules) {
    const Guard *exit = &rules->pool->exit;
    uint64_t *required = NEW_ARRAY(rules->arena, uint64_t, rules->state_words);
    rules->kept = arena_copy(rules->arena, rules->handed_on, rules->state_words * sizeof(uint64_t));
    rules->has_plain_exit = !exit->none.count;
    for (const uint32_t *state = rules->exit.all; state < rules->exit.end; state++) {
        bits_add(rules->kept, *state);
        bits_add(required, state < rules->exit.any ? *state : NO_INDEX);
        rules->has_plain_exit &= !state_at(rules, *state)->group;
    }
    Map seen = {0};
    for (uint32_t word = 0; word < rules->state_words; word++) {
        for (uint64_t rest = rules->kept[word]; rest; rest &= rest - 1) {
            const State *state = state_at(rules, word * WORD_BITS + bits_lowest(rest));
            const RuleUsers *writers = map_get(&rules->writers, state_variable(state));
            if (writers && bits_have(rules->handed_on, state->index) && !bits_have(required, state->index))
                rules->has_plain_exit = false;
            if (writers && rules->rules.items && map_add(rules->arena, &seen, key_of_pointer(writers)))
                FOR_EACH (const uint32_t, rule, writers->rules)
                    rules->rules.items[*rule].is_visible = true;
            rules->work++;
        }
    }
}

PoolRules *rules_build(Prover *prover, Arena *arena, const StoryPool *pool, const uint64_t *handed_on) {
    PoolRules *rules = NEW(arena, PoolRules);
    size_t words = prover->routes->states.count / WORD_BITS + 1;
    *rules = (PoolRules){.prover = prover,
                         .arena = arena,
                         .pool = pool,
                         .exit = flatten(arena, &pool->exit),
                         .state_words = words,
                         .handed_on = handed_on,
                         .possible = NEW_ARRAY(arena, uint64_t, words),
                         .left = NEW_ARRAY(arena, uint64_t, words),
                         .read = NEW_ARRAY(arena, uint64_t, words),
                         .no_states = NEW_ARRAY(arena, uint64_t, words),
                         .work = words + pool->modules.count};
    add_rules(rules);
    find_visible(rules);
    rules->rule_words = rules->rules.count / WORD_BITS + 1;
    rules->fired = NEW_ARRAY(arena, uint64_t, rules->rule_words);
    rules->pending.items = NEW_ARRAY(arena, uint32_t, rules->rules.count);
    return rules;
}

/* ---- Forgetting ---- */

static bool may_match(const PoolRules *rules, const FlatGuard *guard, const uint64_t *active) {
    if (!flat_guard_matches(&(FlatGuard){guard->all, guard->any, guard->none, guard->none}, rules->possible))
        return false;
    for (const uint32_t *it = guard->none; it < guard->end; it++)
        if (bits_have(active, *it) && !bits_have(rules->left, state_variable(state_at(rules, *it))))
            return false;
    return true;
}

static void fire(PoolRules *rules, uint32_t index, const uint64_t *active) {
    const PoolRule *rule = &rules->rules.items[index];
    bits_add(rules->fired, index);
    for (const uint32_t *state = rule->guard.all; state < rule->guard.end; state++)
        bits_add(rules->read, *state);
    FOR_EACH (const uint32_t, state, rule->effects) {
        if (!bits_have(active, *state) && !bits_have(rules->possible, *state)) {
            bits_add(rules->possible, *state);
            bits_add(rules->left, state_variable(state_at(rules, *state)));
        }
    }
}

/* Relaxed reachability, as planners have it: a state that has become possible stays so, and every rule of `alive` whose
 * guard may match is fired. Those that never are can never be offered. `left` has the groups that can leave their
 * active member. It starts from `possible`, and leaves the sets `fired` and `read`. */
static void fire_all(PoolRules *rules, const uint64_t *alive, const uint64_t *active) {
    RuleIndices *pending = &rules->pending;
    memset(rules->left, 0, rules->state_words * sizeof(uint64_t));
    memset(rules->fired, 0, rules->rule_words * sizeof(uint64_t));
    memcpy(rules->read, rules->kept, rules->state_words * sizeof(uint64_t));
    pending->count = 0;
    for (uint32_t word = 0; word < rules->rule_words; word++)
        for (uint64_t rest = alive[word]; rest; rest &= rest - 1)
            pending->items[pending->count++] = word * WORD_BITS + bits_lowest(rest);
    for (bool again = true; again;) {
        uint32_t count = pending->count;
        rules->work += count + rules->state_words;
        again = false;
        pending->count = 0;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t rule = pending->items[i];
            if (may_match(rules, &rules->rules.items[rule].guard, active)) {
                fire(rules, rule, active);
                again = pending->count > 0;
            } else {
                pending->items[pending->count++] = rule;
            }
        }
    }
}

void rules_forget(PoolRules *rules, uint64_t *configuration) {
    uint64_t *active = configuration + rules->rule_words;
    memcpy(rules->possible, active, rules->state_words * sizeof *active);
    fire_all(rules, configuration, active);
    memcpy(configuration, rules->fired, rules->rule_words * sizeof *configuration);
    for (size_t i = 0; i < rules->state_words; i++)
        active[i] &= rules->read[i];
}

/* What activating a member of a group does, whatever else holds. */
typedef struct Switch {
    uint64_t *survivors; /* the rules that can still be offered: a calendar never goes back */
    uint64_t *others;    /* the states outside the group */
} Switch;

static const Switch *switch_to(PoolRules *rules, const State *member) {
    Switch *it = map_get(&rules->switches, member->index);
    if (it)
        return it;
    map_put(rules->arena, &rules->switches, member->index, it = NEW(rules->arena, Switch));
    it->others =
        memset(NEW_ARRAY(rules->arena, uint64_t, rules->state_words), 0xFF, rules->state_words * sizeof(uint64_t));
    FOR_EACH (State *const, other, member->group->members)
        bits_remove(it->others, (*other)->index);
    it->survivors = NEW_ARRAY(rules->arena, uint64_t, rules->rule_words);
    for (uint32_t i = 0; i < rules->rules.count; i++)
        bits_add(it->survivors, i);
    memcpy(rules->possible, it->others, rules->state_words * sizeof(uint64_t));
    bits_add(rules->possible, member->index);
    fire_all(rules, it->survivors, rules->no_states);
    memcpy(it->survivors, rules->fired, rules->rule_words * sizeof(uint64_t));
    return it;
}

void rules_apply(PoolRules *rules, uint32_t rule, const Passage *outcome, uint64_t *configuration) {
    uint64_t *active = configuration + rules->rule_words;
    bits_remove(configuration, rule);
    FOR_EACH (State *const, it, outcome->effects) {
        const State *state = *it;
        if (state->group) {
            const Switch *change = switch_to(rules, state);
            for (size_t i = 0; i < rules->rule_words; i++)
                configuration[i] &= change->survivors[i];
            for (size_t i = 0; i < rules->state_words; i++)
                active[i] &= change->others[i];
        } else {
            const RuleIndices *forbidders = &((const RuleUsers *)map_get(&rules->readers, state->index))->rules;
            FOR_EACH (const uint32_t, forbidder, *forbidders)
                bits_remove(configuration, *forbidder);
        }
        bits_add(active, state->index);
    }
}

#include "lint/routes/explicit/rules.h"

enum { WORK_FOR_A_MENTION = 32 };

typedef struct Layout {
    PoolRules *rules;
    const Model *model;
    Map facts;            /* by state */
    Interner signatures;  /* the guard and outcomes of each rule, as a string of numbers */
    NumberList latest;    /* by signature: the last rule that has it */
    NumberList signature; /* scratch */
} Layout;

static void add_fact(Layout *layout, const State *state, PoolVariable *variable) {
    PoolRules *rules = layout->rules;
    map_put_index(rules->arena, &layout->facts, state->index, rules->facts.count);
    if (state->group)
        mask_add(rules->arena, &variable->members, rules->facts.count);
    VEC_PUSH(rules->arena, &rules->facts, (Fact){.state = state, .variable = variable});
}

static void add_facts(Layout *layout, const StateList *states) {
    FOR_EACH (State *const, it, *states) {
        const StateGroup *group = (*it)->group;
        layout->rules->work += WORK_FOR_A_MENTION;
        if (map_get_index(&layout->facts, (*it)->index) != NO_INDEX)
            continue;
        PoolVariable *variable = NEW(layout->rules->arena, PoolVariable);
        for (uint32_t i = 0; i < (group ? group->members.count : 1); i++)
            add_fact(layout, group ? group->members.items[i] : *it, variable);
    }
}

static void add_facts_of_guard(Layout *layout, const Guard *guard) {
    add_facts(layout, &guard->all);
    add_facts(layout, &guard->any);
    add_facts(layout, &guard->none);
}

static Mask mask_of(Layout *layout, const StateList *states) {
    Mask mask = {0};
    FOR_EACH (State *const, state, *states)
        mask_add(layout->rules->arena, &mask, map_get_index(&layout->facts, (*state)->index));
    return mask;
}

static RuleGuard guard_of(Layout *layout, const Guard *guard) {
    return (RuleGuard){mask_of(layout, &guard->all), mask_of(layout, &guard->any), mask_of(layout, &guard->none)};
}

static void note_mentions(PoolRules *rules, uint32_t index, const Mask *facts, GuardPart kind) {
    Arena *arena = rules->arena;
    PoolRule *rule = &rules->rules.items[index];
    FOR_MASKED (number, *facts, word, word->bits) {
        Fact *fact = &rules->facts.items[number];
        mask_add(arena, &rule->mentioned, number);
        mask_add(arena, &fact->mentioners, index);
        mask_add(arena,
                 kind == GUARD_ALL   ? &fact->needers
                 : kind == GUARD_ANY ? &fact->wanters
                                     : &fact->forbidders,
                 index);
        fact->variable->is_forbidden |= kind == GUARD_NONE;
        if (kind == GUARD_NONE || fact->state->group) {
            mask_add(arena, &fact->variable->readers.rules, index);
            VEC_PUSH(arena, &rule->rivals, &fact->variable->writers);
        }
    }
}

static void add_outcome(Layout *layout, uint32_t index, const Passage *passage) {
    PoolRules *rules = layout->rules;
    Arena *arena = rules->arena;
    PoolRule *rule = &rules->rules.items[index];
    RuleOutcome outcome = {.passage = passage};
    FOR_EACH (State *const, state, passage->effects) {
        uint32_t number = map_get_index(&layout->facts, (*state)->index);
        Fact *fact = &rules->facts.items[number];
        VEC_PUSH(arena, &outcome.facts, number);
        mask_add(arena, &rule->effects, number);
        mask_add(arena, &fact->variable->writers.rules, index);
        if (!mask_has(&rule->guard.all, number))
            mask_add(arena, &fact->suppliers.rules, index);
        VEC_PUSH(arena, &rule->rivals, &fact->variable->readers);
        if ((*state)->group)
            VEC_PUSH(arena, &rule->rivals, &fact->variable->writers);
    }
    VEC_PUSH(arena, &rule->outcomes, outcome);
}

/* The member of the largest group is the likeliest to be inactive, which spares looking at the rule. */
static void choose_trigger(Layout *layout, uint32_t index) {
    PoolRules *rules = layout->rules;
    Mask *list = &rules->untriggered;
    uint32_t most = 0;
    FOR_MASKED (number, rules->rules.items[index].guard.all, word, word->bits) {
        Fact *fact = &rules->facts.items[number];
        uint32_t size = fact->state->group ? fact->state->group->members.count : 1;
        list = size > most ? &fact->triggered : list;
        most = MAX(most, size);
    }
    mask_add(rules->arena, list, index);
}

static void describe_states(Layout *layout, const StateList *states) {
    VEC_PUSH(layout->rules->arena, &layout->signature, states->count);
    FOR_EACH (State *const, state, *states)
        VEC_PUSH(layout->rules->arena, &layout->signature, (*state)->index);
}

static void find_twin(Layout *layout, uint32_t index) {
    Arena *arena = layout->rules->arena;
    PoolRule *rule = &layout->rules->rules.items[index];
    layout->signature.count = 0;
    describe_states(layout, &rule->module->guard.all);
    describe_states(layout, &rule->module->guard.any);
    describe_states(layout, &rule->module->guard.none);
    FOR_EACH (const RuleOutcome, outcome, rule->outcomes)
        describe_states(layout, &outcome->passage->effects);
    Str bytes = {(const char *)layout->signature.items, layout->signature.count * sizeof(uint32_t)};
    uint32_t id = intern(arena, &layout->signatures, bytes)->id;
    if (id == layout->latest.count)
        VEC_PUSH(arena, &layout->latest, NO_INDEX);
    rule->twin = layout->latest.items[id];
    layout->latest.items[id] = index;
}

static void fill_rule(Layout *layout, uint32_t index) {
    PoolRules *rules = layout->rules;
    PoolRule *rule = &rules->rules.items[index];
    rule->guard = guard_of(layout, &rule->module->guard);
    note_mentions(rules, index, &rule->guard.all, GUARD_ALL);
    note_mentions(rules, index, &rule->guard.any, GUARD_ANY);
    note_mentions(rules, index, &rule->guard.none, GUARD_NONE);
    FOR_EACH (const Passage *const, outcome, layout->model->outcomes[rule->module->index])
        add_outcome(layout, index, *outcome);
    choose_trigger(layout, index);
    find_twin(layout, index);
}

static void find_visible(PoolRules *rules, const uint64_t *handed_on) {
    uint64_t *required = rules->touched;
    mask_add_to(&rules->exit.all, required);
    mask_add_to(&rules->exit.all, rules->kept);
    mask_add_to(&rules->exit.any, rules->kept);
    mask_add_to(&rules->exit.none, rules->kept);
    rules->has_plain_exit = !rules->exit.none.count;
    for (uint32_t i = 0; i < rules->facts.count; i++) {
        const Fact *fact = &rules->facts.items[i];
        if (fact->state->group && bits_have(rules->kept, i))
            rules->has_plain_exit = false;
        if (bits_have(handed_on, fact->state->index)) {
            bits_add(rules->handed_on, i);
            bits_add(rules->kept, i);
            rules->has_plain_exit &= !fact->variable->writers.rules.count || bits_have(required, i);
        }
        fact->variable->is_visible |= bits_have(rules->kept, i);
    }
    FOR_EACH (PoolRule, rule, rules->rules)
        FOR_MASKED (number, rule->effects, word, word->bits)
            rule->is_visible |= rules->facts.items[number].variable->is_visible;
}

static void make_sets(PoolRules *rules) {
    uint64_t **of_facts[] = {&rules->handed_on, &rules->kept, &rules->touched, &rules->possible, &rules->fixed};
    rules->rule_words = rules->rules.count / WORD_BITS + 1;
    rules->fact_words = rules->facts.count / WORD_BITS + 1;
    for (size_t i = 0; i < COUNT_OF(of_facts); i++)
        *of_facts[i] = NEW_ARRAY(rules->arena, uint64_t, rules->fact_words);
    rules->rule_scratch = NEW_ARRAY(rules->arena, uint64_t, rules->rule_words);
}

PoolRules *rules_build(Prover *prover, Arena *arena, const StoryPool *pool, const uint64_t *handed_on) {
    PoolRules *rules = NEW(arena, PoolRules);
    Layout layout = {.rules = rules, .model = &prover->model};
    rules->arena = arena;
    FOR_EACH (const StoryModule *const, it, prover->model.supplied[pool->index]) {
        const StoryModule *module = *it;
        if (prover->proof->offers[module->index] == ANSWER_NO)
            continue;
        VEC_PUSH(arena, &rules->rules, (PoolRule){.module = module});
        add_facts_of_guard(&layout, &module->guard);
        FOR_EACH (const Passage *const, outcome, prover->model.outcomes[module->index])
            add_facts(&layout, &(*outcome)->effects);
    }
    add_facts_of_guard(&layout, &pool->exit);
    rules->exit = guard_of(&layout, &pool->exit);
    for (uint32_t i = 0; i < rules->rules.count; i++)
        fill_rule(&layout, i);
    make_sets(rules);
    find_visible(rules, handed_on);
    return rules;
}

bool rules_find_offered(PoolRules *rules, const uint64_t *configuration, uint64_t *offered) {
    const uint64_t *active = configuration + rules->rule_words;
    bool any = false;
    memset(offered, 0, rules->rule_words * sizeof *offered);
    mask_add_to(&rules->untriggered, offered);
    FOR_BITS (fact, rules->fact_words, word, active[word]) {
        mask_add_to(&rules->facts.items[fact].triggered, offered);
        rules->work++;
    }
    FOR_BITS (rule, rules->rule_words, word, offered[word] &= configuration[word]) {
        if (rule_guard_matches(&rules->rules.items[rule].guard, active))
            any = true;
        else
            bits_remove(offered, rule);
        rules->work += 2;
    }
    return any;
}

/* A story's configurations, as lint/proof/search.h explores them: all but those that rules.h merges and stubborn.c
 * leaves out. The world states come first, a rank for each. Then each passage of the main story has a rank for arriving
 * there and one for being in its pool. Once the search is past a pool, whatever is still open about it is a no. */
#include "lint/proof/search.h"
#include "lint/routes/explicit/packing.h"
#include "lint/routes/explicit/rules.h"

enum { WORK_FOR_A_KEY = 16, BYTES_FOR_A_NAME = 48 };

/* The search is likely to end while it has found fewer configurations than the first of these, and fewer than the
 * second for each one that it has expanded. */
enum { MOST_PROMISING_VISITS = 3000000, MOST_PROMISING_SPREAD = 16 };

/* A Visit's move is the index of a passage that enters or completes. The assumptions are numbered after those. */
enum { NO_STEP = INT32_MAX };

/* Sets of the story's states are interned, and wait as a Name: on arriving it is those that are active, and in a pool
 * those that it hands on without touching them. A key's first word is the rank and that Name's id. In a pool, the
 * configuration follows. */
typedef struct Explorer {
    Arena arena, pool_arena; /* the second is emptied after each pool */
    Search search;
    Prover *prover;
    bool has_given_up;
    uint64_t expanded;
    uint32_t state_words;
    Interner state_sets;
    uint64_t *states;    /* scratch */
    uint64_t *handed_on; /* the states that a pool reads, from the next on */
    uint32_t *last_read; /* by state: the position in the main story of the last pool that reads it */
    uint32_t position;   /* all pools before it are closed */
    uint32_t last_open;  /* no question from this one on is open */
    uint64_t *packed;
    NumberList trace;

    /* The pool at `position`, once it is open: */
    PoolRules *rules;
    uint64_t *current, *next, *offered;
    uint64_t *unseen; /* the rules of which it is open whether they are offered */
    uint32_t unseen_count;
} Explorer;

static Name *states_of(Waiting *waiting) {
    return waiting_state(waiting);
}

static uint32_t arrival_rank(const Explorer *explorer, uint32_t position) {
    return explorer->prover->model.assumptions.count + 2 * position;
}

/* ---- Keys ---- */

static Name intern_states(Explorer *explorer) {
    uint32_t known = explorer->state_sets.count,
             length = bits_pack(explorer->states, explorer->state_words, explorer->packed);
    Name name = intern(&explorer->arena, &explorer->state_sets,
                       (Str){(const char *)explorer->packed, length * sizeof(uint64_t)});
    explorer->search.other_bytes += name->id == known ? BYTES_FOR_A_NAME + name->length : 0;
    explorer->prover->budget.work += WORK_FOR_A_KEY + explorer->state_words;
    return name;
}

/* It is valid until the next is made. */
static StateKey key_of(Explorer *explorer, uint32_t rank, Name states, const uint64_t *configuration, uint32_t words) {
    explorer->packed[0] = key_of_pair(rank, states->id);
    uint32_t length = 1 + bits_pack(configuration, words, explorer->packed + 1);
    explorer->prover->budget.work += WORK_FOR_A_KEY + words + length;
    return key_of_words(explorer->packed, length);
}

static void admit(Explorer *explorer, StateKey key, Name states, Visit how) {
    Search *search = &explorer->search;
    Waiting *waiting = search_new_state(search);
    *states_of(waiting) = states;
    if (search_admit(search, (StateDescription){.key = key}, how, waiting))
        search_enqueue(search, waiting, (uint32_t)(key.words[0] >> 32));
    else
        search_release(search, waiting);
}

static void arrive(Explorer *explorer, uint32_t rank, Name states, Visit how) {
    admit(explorer, key_of(explorer, rank, states, NULL, 0), states, how);
}

/* ---- Routes ---- */

/* Takes those that other methods have settled out of `unseen`. */
static void count_open_offers(Explorer *explorer) {
    const PoolRules *rules = explorer->rules;
    explorer->unseen_count = 0;
    FOR_BITS (rule, rules->rule_words, word, explorer->unseen[word]) {
        if (explorer->prover->proof->offers[rules->rules.items[rule].module->index] == ANSWER_OPEN)
            explorer->unseen_count++;
        else
            bits_remove(explorer->unseen, rule);
    }
}

static void note_offers(Explorer *explorer) {
    const PoolRules *rules = explorer->rules;
    Prover *prover = explorer->prover;
    FOR_BITS (rule, rules->rule_words, word, explorer->unseen[word] & explorer->offered[word]) {
        prover_answer(prover, &prover->proof->offers[rules->rules.items[rule].module->index], ANSWER_YES);
        bits_remove(explorer->unseen, rule);
        explorer->unseen_count--;
    }
}

/* A lock or an exit is recorded by playing its route. */
static void replay(Explorer *explorer, uint32_t visit) {
    Prover *prover = explorer->prover;
    const PassageList *all = &prover->routes->passages;
    search_trace(&explorer->search, explorer->search.visits.items[visit], &explorer->trace);
    run_restart(&prover->run);
    FOR_EACH (const uint32_t, move, explorer->trace)
        if (*move != NO_STEP)
            prover_step(prover,
                        *move < all->count ? all->items[*move] : prover->model.assumptions.items[*move - all->count]);
    count_open_offers(explorer);
}

/* ---- In a pool ---- */

static uint32_t configuration_words(const Explorer *explorer) {
    return explorer->rules->rule_words + explorer->rules->fact_words;
}

/* Takes in `next`, which follows `before`. Forgetting takes longer than looking a key up, so that is done first. Of a
 * configuration in which the exit matches, only the facts still matter. */
static void reach(Explorer *explorer, const uint64_t *before, Name carried, Visit how) {
    PoolRules *rules = explorer->rules;
    uint32_t rank = arrival_rank(explorer, explorer->position) + 1, words = configuration_words(explorer);
    uint64_t *next = explorer->next, *active = next + rules->rule_words;
    bool exits = rule_guard_matches(&rules->exit, active);
    for (uint32_t i = 0; exits && i < words; i++)
        next[i] &= i < rules->rule_words ? 0 : rules->kept[i - rules->rule_words];
    StateKey key = key_of(explorer, rank, carried, next, words);
    if (keys_find(&explorer->search.keys, key))
        return;
    if (!exits && rules_forget(rules, before, next))
        key = key_of(explorer, rank, carried, next, words);
    admit(explorer, key, carried, how);
}

static void enter_pool(Explorer *explorer, Waiting *arrival, const Passage *entrance) {
    const PoolRules *rules = explorer->rules;
    memset(explorer->next, 0, configuration_words(explorer) * sizeof(uint64_t));
    for (uint32_t i = 0; i < rules->rules.count; i++)
        bits_add(explorer->next, i);
    bits_unpack((*states_of(arrival))->text, explorer->states, explorer->state_words);
    for (uint32_t i = 0; i < rules->facts.count; i++) {
        uint32_t state = rules->facts.items[i].state->index;
        bits_add(explorer->next + rules->rule_words, bits_have(explorer->states, state) ? i : NO_INDEX);
        bits_remove(explorer->states, state);
    }
    for (uint32_t i = 0; i < explorer->state_words; i++)
        explorer->states[i] &= explorer->handed_on[i];
    explorer->rules->work += rules->rules.count + rules->facts.count;
    reach(explorer, NULL, intern_states(explorer), (Visit){.parent = arrival->visit, .move = entrance->index});
}

static void leave_pool(Explorer *explorer, Waiting *waiting, const Passage *entrance) {
    const PoolRules *rules = explorer->rules;
    const Model *model = &explorer->prover->model;
    if (explorer->prover->proof->exits[entrance->pool->index] == ANSWER_OPEN)
        replay(explorer, waiting->visit);
    bits_unpack((*states_of(waiting))->text, explorer->states, explorer->state_words);
    FOR_BITS (fact, rules->fact_words, word, explorer->current[rules->rule_words + word] & rules->handed_on[word])
        bits_add(explorer->states, rules->facts.items[fact].state->index);
    arrive(explorer, arrival_rank(explorer, model->positions[entrance->links.items[0].target->index]),
           intern_states(explorer), (Visit){.parent = waiting->visit, .move = NO_STEP});
}

static void expand(Explorer *explorer, Waiting *waiting, const Passage *entrance) {
    PoolRules *rules = explorer->rules;
    const Prover *prover = explorer->prover;
    uint32_t words = configuration_words(explorer);
    bits_unpack(keys_words(&explorer->search.keys, waiting->key) + 1, explorer->current, words);
    if (rule_guard_matches(&rules->exit, explorer->current + rules->rule_words)) {
        leave_pool(explorer, waiting, entrance);
        return;
    }
    if (rules_find_offered(rules, explorer->current, explorer->offered))
        note_offers(explorer);
    else if (prover->proof->locks[entrance->pool->index] == ANSWER_OPEN)
        replay(explorer, waiting->visit);
    if (prover->options.methods & METHOD_REDUCE)
        rules_reduce(rules, explorer->current, explorer->unseen_count > 0, explorer->offered);
    FOR_BITS (rule, rules->rule_words, word, explorer->offered[word]) {
        if (bits_have(explorer->offered, rules->rules.items[rule].twin))
            continue;
        FOR_EACH (const RuleOutcome, outcome, rules->rules.items[rule].outcomes) {
            memcpy(explorer->next, explorer->current, words * sizeof(uint64_t));
            rules_apply(rules, rule, outcome, explorer->next);
            reach(explorer, explorer->current, *states_of(waiting),
                  (Visit){.parent = waiting->visit, .move = outcome->passage->index});
        }
    }
}

/* ---- From pool to pool ---- */

/* Nothing is handed on past the last pool that has a question open. */
static void stop_handing_on(Explorer *explorer, const StoryPool *pool) {
    const Prover *prover = explorer->prover;
    FOR_EACH (const GuardUse, use, prover->model.guard_uses[pool->index])
        if (explorer->last_read[use->state] == explorer->position)
            bits_remove(explorer->handed_on, use->state);
    while (explorer->last_open && *prover->questions.items[explorer->last_open - 1].answer != ANSWER_OPEN)
        explorer->last_open--;
    if (!explorer->last_open || prover->questions.items[explorer->last_open - 1].pool == pool)
        memset(explorer->handed_on, 0, explorer->state_words * sizeof(uint64_t));
}

static void open_pool(Explorer *explorer, const StoryPool *pool) {
    Arena *arena = &explorer->pool_arena;
    stop_handing_on(explorer, pool);
    const PoolRules *rules = explorer->rules = rules_build(explorer->prover, arena, pool, explorer->handed_on);
    explorer->current = NEW_ARRAY(arena, uint64_t, configuration_words(explorer));
    explorer->next = NEW_ARRAY(arena, uint64_t, configuration_words(explorer));
    explorer->offered = NEW_ARRAY(arena, uint64_t, rules->rule_words);
    explorer->unseen = NEW_ARRAY(arena, uint64_t, rules->rule_words);
    for (uint32_t i = 0; i < rules->rules.count; i++)
        bits_add(explorer->unseen, i);
    count_open_offers(explorer);
}

static void close_pool(Explorer *explorer, const StoryPool *pool) {
    Prover *prover = explorer->prover;
    for (uint32_t i = prover->first_question[pool->index]; prover_asks_of(prover, i, pool); i++)
        if (*prover->questions.items[i].answer == ANSWER_OPEN)
            prover_answer(prover, prover->questions.items[i].answer, ANSWER_NO);
    stop_handing_on(explorer, pool);
    search_forget_keys(&explorer->search);
    arena_free(&explorer->pool_arena);
    explorer->rules = NULL;
}

static void move_on_to(Explorer *explorer, uint32_t position) {
    for (; explorer->position < position; explorer->position++) {
        const StoryPool *pool = explorer->prover->model.main.items[explorer->position]->pool;
        if (pool)
            close_pool(explorer, pool);
    }
}

/* A route may start with a world state or without it. */
static void assume(Explorer *explorer, Waiting *waiting) {
    const Prover *prover = explorer->prover;
    uint32_t number = waiting->rank;
    arrive(explorer, number + 1, *states_of(waiting), (Visit){.parent = waiting->visit, .move = NO_STEP});
    bits_unpack((*states_of(waiting))->text, explorer->states, explorer->state_words);
    bits_add(explorer->states, prover->model.assumptions.items[number]->effects.items[0]->index);
    arrive(explorer, number + 1, intern_states(explorer),
           (Visit){.parent = waiting->visit, .move = prover->routes->passages.count + number});
}

static void take_up(Explorer *explorer, Waiting *waiting) {
    Prover *prover = explorer->prover;
    const Model *model = &prover->model;
    if (waiting->rank < model->assumptions.count) {
        assume(explorer, waiting);
        return;
    }
    move_on_to(explorer, (waiting->rank - model->assumptions.count) / 2);
    const Passage *passage = model->main.items[explorer->position];
    if (!passage->pool) {
        FOR_EACH (const FlowEdge, link, passage->links)
            arrive(explorer, arrival_rank(explorer, model->positions[link->target->index]), *states_of(waiting),
                   (Visit){.parent = waiting->visit, .move = NO_STEP});
        return;
    }
    prover->focus = passage->pool;
    if (!explorer->rules)
        open_pool(explorer, passage->pool);
    (waiting->rank == arrival_rank(explorer, explorer->position) ? enter_pool : expand)(explorer, waiting, passage);
    prover->budget.work += explorer->rules->work;
    explorer->rules->work = 0;
}

/* ---- The whole ---- */

static void find_last_reads(Explorer *explorer) {
    const Model *model = &explorer->prover->model;
    for (uint32_t position = 0; position < model->main.count; position++) {
        const StoryPool *pool = model->main.items[position]->pool;
        for (uint32_t i = 0; pool && i < model->guard_uses[pool->index].count; i++) {
            explorer->last_read[model->guard_uses[pool->index].items[i].state] = position;
            bits_add(explorer->handed_on, model->guard_uses[pool->index].items[i].state);
        }
    }
}

static Explorer *start(Prover *prover) {
    const Routes *routes = prover->routes;
    Explorer *explorer = prover->explorer = NEW(&prover->arena, Explorer);
    Arena *arena = &explorer->arena;
    explorer->arena = explorer->pool_arena = arena_child(&prover->arena);
    explorer->prover = prover;
    explorer->last_open = prover->questions.count;
    explorer->state_words = routes->states.count / WORD_BITS + 1;
    explorer->states = NEW_ARRAY(arena, uint64_t, explorer->state_words);
    explorer->handed_on = NEW_ARRAY(arena, uint64_t, explorer->state_words);
    explorer->last_read = NEW_ARRAY(arena, uint32_t, routes->states.count);
    explorer->packed = NEW_ARRAY(arena, uint64_t, 2 * (explorer->state_words + routes->modules.count / WORD_BITS + 2));
    find_last_reads(explorer);
    explorer->search = (Search){
        .budget = &prover->budget, .arena = arena, .key_arena = &explorer->pool_arena, .state_size = sizeof(Name)};
    search_restart(&explorer->search, arrival_rank(explorer, prover->model.main.count), ANY_WIDTH);
    FOR_EACH (State *const, state, routes->states)
        bits_add(explorer->states, (*state)->initial ? (*state)->index : NO_INDEX);
    arrive(explorer, 0, intern_states(explorer), (Visit){.parent = NO_INDEX, .move = NO_STEP});
    return explorer;
}

void explorer_free(Explorer *explorer) {
    if (!explorer)
        return;
    arena_free(&explorer->arena);
    arena_free(&explorer->pool_arena);
}

bool explorer_is_promising(const Explorer *explorer) {
    return !explorer || (explorer->search.visits.count < MOST_PROMISING_VISITS &&
                         explorer->search.visits.count < MOST_PROMISING_SPREAD * explorer->expanded);
}

void prover_explore(Prover *prover, uint64_t end) {
    Explorer *explorer = prover->explorer ? prover->explorer : start(prover);
    if (explorer->has_given_up)
        return;
    if (explorer->rules)
        count_open_offers(explorer);
    while (prover_goes_on(prover, end)) {
        Waiting *waiting = search_next(&explorer->search);
        if (waiting) {
            take_up(explorer, waiting);
            explorer->expanded++;
        } else if (search_is_too_large(&explorer->search)) {
            explorer->has_given_up = true;
            explorer_free(explorer);
            return;
        } else {
            move_on_to(explorer, prover->model.main.count);
        }
    }
}

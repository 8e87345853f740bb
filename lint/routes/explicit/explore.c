/* The explicit search: every configuration of every pool, but for those that rules.h merges and stubborn.c leaves out.
 * The pools are taken in the order of the main story, and each starts from what those before it hand on. Once a pool
 * has no configuration left, whatever is still open about it is a no. */
#include "lint/routes/explicit/rules.h"

/* A turn is long beside those of the other methods, since this is the one that settles what people write. The first
 * sees some ten thousand configurations. */
enum { LEAST_WORK = 1 << 23, WORK_FOR_EFFORT = 32 };

enum { MOST_BYTES = 700 << 20, BYTES_FOR_A_KEY = 48, WORK_FOR_A_KEY = 24 };

/* How a configuration was first come to. */
typedef struct Footstep {
    uint32_t parent;
    uint32_t passage; /* the assumptions are numbered after the passages */
} Footstep;

typedef struct Pending {
    Name key; /* a configuration, packed; between pools, only its states */
    uint32_t footstep;
} Pending;

typedef VEC(Pending) PendingList;

typedef struct Explorer {
    Arena arena, pool_arena; /* the second is emptied after each pool */
    Prover *prover;
    bool has_given_up;
    size_t bytes, pool_bytes;
    VEC(Footstep) footsteps;
    size_t state_words;
    uint32_t *last_read; /* by state: the place in the main story of the last pool that reads it */
    uint32_t assumed;    /* how many of the world states have been tried both ways */
    uint32_t place;      /* in the main story */
    uint32_t question;   /* the first of the pool there, or after it */
    Interner handovers;
    Map arrived;           /* by passage and handover */
    PendingList *arrivals; /* by passage */
    VEC(uint64_t) packed;

    /* The pool in hand, if any: */
    PoolRules *rules;
    Interner seen;
    PendingList stack;
    uint64_t *current, *next;
    RuleIndices offered;
    bool offers_matter;
} Explorer;

/* ---- Keys ---- */

/* Most words of a large configuration are all zeros or all ones, so each 32 have a header, with two bits for each that
 * say whether it is one of those or follows. */
enum { WORDS_FOR_A_HEADER = WORD_BITS / 2, ALL_ONES = 1, SPELT_OUT = 2 };

static Str pack(Explorer *explorer, const uint64_t *words, size_t count) {
    explorer->packed.count = 0;
    for (size_t first = 0; first < count; first += WORDS_FOR_A_HEADER) {
        uint32_t header = explorer->packed.count;
        VEC_PUSH(&explorer->arena, &explorer->packed, 0);
        for (size_t i = first; i < MIN(count, first + WORDS_FOR_A_HEADER); i++) {
            uint64_t kind = words[i] == 0 ? 0 : words[i] == UINT64_MAX ? ALL_ONES : SPELT_OUT;
            explorer->packed.items[header] |= kind << 2 * (i - first);
            if (kind == SPELT_OUT)
                VEC_PUSH(&explorer->arena, &explorer->packed, words[i]);
        }
    }
    return (Str){(const char *)explorer->packed.items, explorer->packed.count * sizeof(uint64_t)};
}

static uint64_t next_word(const char **bytes) {
    uint64_t word;
    memcpy(&word, *bytes, sizeof word);
    *bytes += sizeof word;
    return word;
}

static void unpack(Name key, uint64_t *words, size_t count) {
    const char *bytes = key->text;
    uint64_t header = 0;
    for (size_t i = 0; i < count; i++, header >>= 2) {
        if (i % WORDS_FOR_A_HEADER == 0)
            header = next_word(&bytes);
        words[i] = header & SPELT_OUT ? next_word(&bytes) : header & ALL_ONES ? UINT64_MAX : 0;
    }
}

static size_t configuration_words(const Explorer *explorer) {
    return explorer->rules->rule_words + explorer->state_words;
}

/* Notes `next`. NULL if it has been seen before. */
static Name see(Explorer *explorer) {
    uint32_t count = explorer->seen.count;
    Name key =
        intern(&explorer->pool_arena, &explorer->seen, pack(explorer, explorer->next, configuration_words(explorer)));
    explorer->rules->work += WORK_FOR_A_KEY + configuration_words(explorer);
    if (key->id != count)
        return NULL;
    explorer->pool_bytes += BYTES_FOR_A_KEY + key->length;
    return key;
}

/* ---- Routes ---- */

static uint32_t add_footstep(Explorer *explorer, Footstep footstep) {
    VEC_PUSH(&explorer->arena, &explorer->footsteps, footstep);
    explorer->bytes += 2 * sizeof footstep;
    return explorer->footsteps.count - 1;
}

static void note_open_offers(Explorer *explorer) {
    explorer->offers_matter = false;
    FOR_EACH (const PoolRule, rule, explorer->rules->rules)
        explorer->offers_matter |= explorer->prover->proof->offers[rule->module->index] == ANSWER_OPEN;
}

/* A yes is always recorded by playing its route. */
static void replay(Explorer *explorer, Footstep last) {
    Prover *prover = explorer->prover;
    RuleIndices *passages = &explorer->rules->members;
    passages->count = 0;
    for (;; last = explorer->footsteps.items[last.parent]) {
        VEC_PUSH(&explorer->pool_arena, passages, last.passage);
        if (last.parent == NO_INDEX)
            break;
    }
    run_restart(&prover->run);
    const PassageList *all = &prover->routes->passages;
    while (passages->count) {
        uint32_t index = passages->items[--passages->count];
        prover_step(prover,
                    index < all->count ? all->items[index] : prover->model.assumptions.items[index - all->count]);
    }
    note_open_offers(explorer);
}

/* ---- Between pools ---- */

static void arrive(Explorer *explorer, const Passage *passage, Pending arrival) {
    VEC_PUSH(&explorer->arena, &explorer->arrivals[passage->index], arrival);
    explorer->bytes += 2 * BYTES_FOR_A_KEY;
}

static bool is_new_at(Explorer *explorer, const Passage *passage, Name key) {
    return map_add(&explorer->arena, &explorer->arrived, key_of_pair(passage->index + 1, key->id));
}

static void pass_on(Explorer *explorer, const Passage *passage) {
    FOR_EACH (const FlowEdge, link, passage->links) {
        prover_spend(explorer->prover, explorer->arrivals[passage->index].count);
        FOR_EACH (const Pending, arrival, explorer->arrivals[passage->index])
            if (is_new_at(explorer, link->target, arrival->key))
                arrive(explorer, link->target, *arrival);
    }
}

/* Doubles the ways of starting the story, by one more world state. */
static void assume_next(Explorer *explorer) {
    const Routes *routes = explorer->prover->routes;
    const PendingList *starts = &explorer->arrivals[routes->entry->index];
    uint32_t number = explorer->assumed++,
             state = explorer->prover->model.assumptions.items[number]->effects.items[0]->index;
    uint64_t *active = NEW_ARRAY(&explorer->arena, uint64_t, explorer->state_words);
    for (uint32_t i = 0, count = starts->count; i < count; i++) {
        unpack(starts->items[i].key, active, explorer->state_words);
        bits_add(active, state);
        Name key = intern(&explorer->arena, &explorer->handovers, pack(explorer, active, explorer->state_words));
        Footstep footstep = {starts->items[i].footstep, routes->passages.count + number};
        arrive(explorer, routes->entry, (Pending){key, add_footstep(explorer, footstep)});
        explorer->bytes += key->length;
    }
}

static void leave_pool(Explorer *explorer, uint64_t *active, Footstep footstep) {
    const StoryPool *pool = explorer->rules->pool;
    const Passage *after = pool->entrance->links.items[0].target;
    if (explorer->prover->proof->exits[pool->index] == ANSWER_OPEN)
        replay(explorer, footstep);
    for (size_t i = 0; i < explorer->state_words; i++)
        active[i] &= explorer->rules->handed_on[i];
    Name key = intern(&explorer->arena, &explorer->handovers, pack(explorer, active, explorer->state_words));
    explorer->rules->work += WORK_FOR_A_KEY + explorer->state_words;
    if (is_new_at(explorer, after, key)) {
        arrive(explorer, after, (Pending){key, add_footstep(explorer, footstep)});
        explorer->bytes += key->length;
    }
}

/* ---- In a pool ---- */

/* Takes in `next`. Forgetting is costly, so the configuration is first looked for as it is. */
static void reach(Explorer *explorer, Footstep footstep) {
    PoolRules *rules = explorer->rules;
    if (flat_guard_matches(&rules->exit, explorer->next + rules->rule_words)) {
        leave_pool(explorer, explorer->next + rules->rule_words, footstep);
        return;
    }
    Name key = see(explorer);
    if (!key)
        return;
    rules_forget(rules, explorer->next);
    if (!str_equal(name_str(key), pack(explorer, explorer->next, configuration_words(explorer))))
        key = see(explorer);
    if (key)
        VEC_PUSH(&explorer->pool_arena, &explorer->stack, (Pending){key, add_footstep(explorer, footstep)});
}

/* Lists the rules on offer. True if that, or a lock, is news. */
static bool find_offered(Explorer *explorer) {
    PoolRules *rules = explorer->rules;
    const Proof *proof = explorer->prover->proof;
    bool is_news = false;
    explorer->offered.count = 0;
    for (uint32_t word = 0; word < rules->rule_words; word++) {
        for (uint64_t rest = explorer->current[word]; rest; rest &= rest - 1, rules->work++) {
            uint32_t index = word * WORD_BITS + bits_lowest(rest);
            const PoolRule *rule = &rules->rules.items[index];
            if (flat_guard_matches(&rule->guard, explorer->current + rules->rule_words)) {
                VEC_PUSH(&explorer->arena, &explorer->offered, index);
                is_news |= explorer->offers_matter && proof->offers[rule->module->index] == ANSWER_OPEN;
            }
        }
    }
    return is_news || (!explorer->offered.count && proof->locks[rules->pool->index] == ANSWER_OPEN);
}

static void expand(Explorer *explorer, Pending pending) {
    PoolRules *rules = explorer->rules;
    size_t words = configuration_words(explorer);
    unpack(pending.key, explorer->current, words);
    if (find_offered(explorer))
        replay(explorer, explorer->footsteps.items[pending.footstep]);
    if (explorer->prover->options.methods & METHOD_REDUCE)
        rules_reduce(rules, explorer->current, explorer->offers_matter, &explorer->offered);
    FOR_EACH (const uint32_t, rule, explorer->offered) {
        FOR_EACH (const Passage *const, outcome,
                  explorer->prover->model.outcomes[rules->rules.items[*rule].module->index]) {
            memcpy(explorer->next, explorer->current, words * sizeof(uint64_t));
            rules_apply(rules, *rule, *outcome, explorer->next);
            reach(explorer, (Footstep){pending.footstep, (*outcome)->index});
        }
    }
}

static void enter_pool(Explorer *explorer, Pending arrival) {
    PoolRules *rules = explorer->rules;
    memset(explorer->next, 0, rules->rule_words * sizeof(uint64_t));
    for (uint32_t i = 0; i < rules->rules.count; i++)
        bits_add(explorer->next, i);
    unpack(arrival.key, explorer->next + rules->rule_words, explorer->state_words);
    reach(explorer, (Footstep){arrival.footstep, rules->pool->entrance->index});
}

static void open_pool(Explorer *explorer, const StoryPool *pool) {
    Prover *prover = explorer->prover;
    Arena *arena = &explorer->pool_arena;
    uint32_t open_end = prover->questions.count;
    while (open_end > 0 && *prover->questions.items[open_end - 1].answer != ANSWER_OPEN)
        open_end--;
    uint64_t *handed_on = NEW_ARRAY(arena, uint64_t, explorer->state_words);
    for (uint32_t i = 0;
         open_end && prover->questions.items[open_end - 1].pool != pool && i < prover->routes->states.count; i++)
        if (explorer->last_read[i] > explorer->place)
            bits_add(handed_on, i);
    explorer->rules = rules_build(prover, arena, pool, handed_on);
    explorer->rules->work += prover->routes->states.count;
    explorer->current = NEW_ARRAY(arena, uint64_t, configuration_words(explorer));
    explorer->next = NEW_ARRAY(arena, uint64_t, configuration_words(explorer));
    note_open_offers(explorer);
}

static void close_pool(Explorer *explorer) {
    Prover *prover = explorer->prover;
    for (; explorer->question < prover->questions.count; explorer->question++) {
        const Question *question = &prover->questions.items[explorer->question];
        if (question->pool != explorer->rules->pool)
            break;
        if (*question->answer == ANSWER_OPEN)
            prover_answer(prover, question->answer, ANSWER_NO);
    }
    arena_free(&explorer->pool_arena);
    explorer->rules = NULL;
    explorer->seen = (Interner){0};
    explorer->stack = (PendingList){0};
    explorer->pool_bytes = 0;
    explorer->place++;
}

/* ---- The whole ---- */

static Explorer *start(Prover *prover) {
    const Routes *routes = prover->routes;
    Explorer *explorer = prover->explorer = NEW(&prover->arena, Explorer);
    Arena *arena = &explorer->arena;
    explorer->arena = explorer->pool_arena = arena_like(&prover->arena);
    explorer->prover = prover;
    explorer->state_words = routes->states.count / WORD_BITS + 1;
    explorer->arrivals = NEW_ARRAY(arena, PendingList, routes->passages.count);
    explorer->last_read = NEW_ARRAY(arena, uint32_t, routes->states.count);
    for (uint32_t place = 0; place < prover->model.main.count; place++) {
        const StoryPool *pool = prover->model.main.items[place]->pool;
        for (uint32_t i = 0; pool && i < prover->model.readings[pool->index].count; i++)
            explorer->last_read[prover->model.readings[pool->index].items[i].state] = place;
    }
    uint64_t *active = NEW_ARRAY(arena, uint64_t, explorer->state_words);
    FOR_EACH (State *const, state, routes->states)
        bits_add(active, (*state)->initial ? (*state)->index : NO_INDEX);
    arrive(explorer, routes->entry,
           (Pending){intern(arena, &explorer->handovers, pack(explorer, active, explorer->state_words)), NO_INDEX});
    return explorer;
}

void explorer_free(Explorer *explorer) {
    if (!explorer)
        return;
    arena_free(&explorer->arena);
    arena_free(&explorer->pool_arena);
}

/* Does the next small piece of the search, and gives the work that it was. */
static uint64_t advance(Explorer *explorer) {
    const Passage *passage = explorer->prover->model.main.items[explorer->place];
    PendingList *arrivals = &explorer->arrivals[passage->index];
    if (explorer->assumed < explorer->prover->model.assumptions.count) {
        assume_next(explorer);
        return (uint64_t)WORK_FOR_A_KEY * arrivals->count;
    }
    if (!passage->pool) {
        pass_on(explorer, passage);
        explorer->place++;
        return arrivals->count + 1;
    }
    explorer->prover->focus = passage->pool;
    if (!explorer->rules) {
        open_pool(explorer, passage->pool);
    } else if (explorer->stack.count) {
        expand(explorer, explorer->stack.items[--explorer->stack.count]);
    } else if (arrivals->count) {
        enter_pool(explorer, arrivals->items[--arrivals->count]);
    } else {
        close_pool(explorer);
        return 1;
    }
    uint64_t work = explorer->rules->work;
    explorer->rules->work = 0;
    return work;
}

void prover_explore(Prover *prover, uint64_t effort) {
    Explorer *explorer = prover->explorer ? prover->explorer : start(prover);
    if (!explorer->has_given_up && explorer->rules)
        note_open_offers(explorer);
    for (uint64_t done = 0; done < MAX(LEAST_WORK, WORK_FOR_EFFORT * effort) && prover->budget.open_questions &&
                            !explorer->has_given_up;) {
        uint64_t work = advance(explorer);
        done += work;
        prover_spend(prover, work);
        explorer->has_given_up = explorer->bytes + explorer->pool_bytes > MOST_BYTES;
    }
    if (explorer->has_given_up)
        explorer_free(explorer);
}

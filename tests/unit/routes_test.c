/* Each method of the prover, alone and with the others, against plain enumeration of small random stories. The
 * enumeration works on the generator's own bit masks, so it shares nothing with the compiler. */
#include "frontends/lattice/lattice.h"
#include "lint/routes/proof.h"
#include "tests/unit/unit.h"

enum { STORIES = 3000, FLAGS = 5, GROUPS = 3, STATES = 12, POOLS = 3, MODULES = 10, OUTCOMES = 2 };

/* States 0 to 4 are flags. */
static const uint32_t group_masks[GROUPS] = {0x060, 0x180, 0xE00};

typedef struct Masks {
    uint32_t all, any, none;
} Masks;

typedef struct SmallModule {
    uint32_t pool, outcome_count, effects[OUTCOMES];
    bool ends[OUTCOMES];
    Masks guard;
} SmallModule;

typedef struct SmallStory {
    uint32_t initial, pool_count, module_count;
    Masks exits[POOLS];
    bool optional[POOLS]; /* a choice leads past it */
    SmallModule modules[MODULES];
} SmallStory;

typedef struct Truth {
    bool locks[POOLS], exits[POOLS], offers[MODULES];
} Truth;

static uint32_t below(uint64_t *seed, uint32_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33) % bound;
}

static uint32_t some_of(uint64_t *seed, uint32_t states, uint32_t least, uint32_t most) {
    uint32_t mask = 0;
    for (uint32_t count = least + below(seed, most - least + 1); count; count--)
        mask |= 1U << below(seed, states);
    return mask;
}

static uint32_t member_of(uint64_t *seed, uint32_t group) {
    return 1U << (FLAGS + 2 * group + below(seed, group == 2 ? 3 : 2));
}

/* Sets the two small groups the other way round from what it requires, which gives stories with parity invariants. */
static void make_lever(uint64_t *seed, SmallModule *module) {
    module->guard.all = member_of(seed, 0) | member_of(seed, 1);
    module->guard.none &= ~module->guard.all;
    for (uint32_t i = 0; i < OUTCOMES; i++)
        module->effects[i] = (module->effects[i] | group_masks[0] | group_masks[1]) & ~module->guard.all;
}

static SmallModule make_module(uint64_t *seed, uint32_t pools, uint32_t states, bool lever) {
    SmallModule module = {.pool = below(seed, pools)};
    module.outcome_count = 1 + (below(seed, 3) == 0);
    module.guard.all = some_of(seed, states, 0, 1 + (below(seed, 4) == 0));
    module.guard.any = below(seed, 5) ? 0 : some_of(seed, states, 1, 3);
    module.guard.none = some_of(seed, states, 0, 1) & ~module.guard.all;
    for (uint32_t i = 0; i < OUTCOMES; i++) {
        module.ends[i] = below(seed, 12) == 0;
        module.effects[i] = some_of(seed, FLAGS, !lever, 2);
        for (uint32_t group = 0; states > FLAGS && group < GROUPS; group++)
            module.effects[i] |= below(seed, 4) ? 0 : member_of(seed, group);
    }
    if (lever)
        make_lever(seed, &module);
    return module;
}

static SmallStory make_story(uint64_t seed) {
    uint32_t style = seed % 4, states = style ? STATES : FLAGS;
    SmallStory story = {.pool_count = below(&seed, 2) ? 1 : 1 + below(&seed, POOLS)};
    story.module_count = 2 + below(&seed, MODULES - 1);
    story.initial = some_of(&seed, FLAGS, 0, 1);
    for (uint32_t group = 0; group < GROUPS; group++)
        story.initial |= member_of(&seed, group);
    for (uint32_t i = 0; i < story.pool_count; i++) {
        Masks *exit = &story.exits[i];
        *(below(&seed, 3) ? &exit->all : &exit->any) = some_of(&seed, below(&seed, 2) ? FLAGS : states, 1, 3);
        exit->none = below(&seed, 5) ? 0 : some_of(&seed, states, 1, 1) & ~exit->all;
        story.optional[i] = below(&seed, 3) == 0;
    }
    for (uint32_t i = 0; i < story.module_count; i++)
        story.modules[i] = make_module(&seed, story.pool_count, states, style == 3 && below(&seed, 8));
    return story;
}

/* Enumeration */

static bool matches(Masks guard, uint32_t active) {
    return (active & guard.all) == guard.all && (!guard.any || active & guard.any) && !(active & guard.none);
}

static uint32_t applied(uint32_t active, uint32_t effects) {
    for (uint32_t group = 0; group < GROUPS; group++)
        active &= effects & group_masks[group] ? ~group_masks[group] : ~0U;
    return active | effects;
}

static bool is_offered(const SmallStory *story, uint32_t module, uint32_t pool, uint32_t active, uint32_t done) {
    return story->modules[module].pool == pool && !(done >> module & 1) &&
           matches(story->modules[module].guard, active);
}

typedef struct Enumeration {
    const SmallStory *story;
    Arena arena;
    Map seen;
    Truth truth;
} Enumeration;

static void explore(Enumeration *all, uint32_t pool, uint32_t active, uint32_t done, bool arriving) {
    const SmallStory *story = all->story;
    if (pool == story->pool_count)
        return;
    if (arriving && story->optional[pool])
        explore(all, pool + 1, active, 0, true);
    if (!map_add(&all->arena, &all->seen, key_of_pair(pool + 1, active << MODULES | done)))
        return;
    if (matches(story->exits[pool], active)) {
        all->truth.exits[pool] = true;
        explore(all, pool + 1, active, 0, true);
        return;
    }
    bool stuck = true;
    for (uint32_t i = 0; i < story->module_count; i++) {
        if (!is_offered(story, i, pool, active, done))
            continue;
        stuck = false;
        all->truth.offers[i] = true;
        for (uint32_t k = 0; k < story->modules[i].outcome_count; k++)
            if (!story->modules[i].ends[k])
                explore(all, pool, applied(active, story->modules[i].effects[k]), done | 1U << i, false);
    }
    all->truth.locks[pool] |= stuck;
}

static uint32_t next_pick(const Witness *witness, uint32_t *used) {
    assert_true(*used < witness->picks.count);
    return witness->picks.items[(*used)++].number;
}

/* The pool in which the picks lock, with none to spare. */
static uint32_t follow(const SmallStory *story, const Witness *witness) {
    uint32_t active = story->initial, used = 0, done = 0;
    for (uint32_t pool = 0; pool < story->pool_count; pool++) {
        if (story->optional[pool] && next_pick(witness, &used) == 1)
            continue;
        while (!matches(story->exits[pool], active)) {
            uint32_t offer[MODULES] = {0}, count = 0;
            for (uint32_t i = 0; i < story->module_count; i++)
                if (is_offered(story, i, pool, active, done))
                    offer[count++] = i;
            if (!count)
                return used == witness->picks.count ? pool : NO_INDEX;
            uint32_t pick = next_pick(witness, &used);
            assert_true(pick < count);
            const SmallModule *module = &story->modules[offer[pick]];
            uint32_t way = module->outcome_count > 1 ? next_pick(witness, &used) : 0;
            assert_false(module->ends[way]);
            active = applied(active, module->effects[way]);
            done |= 1U << offer[pick];
        }
    }
    return NO_INDEX;
}

/* The story as source */

static void write_list(Buf *out, const char *prefix, const char *name, uint32_t mask) {
    buf_printf(out, "%s%s: [", prefix, name);
    for (uint32_t i = 0; i < STATES; i++)
        if (mask >> i & 1)
            buf_printf(out, "s%u,", i);
    buf_puts(out, "],");
}

static void write_guard(Buf *out, const char *prefix, Masks guard) {
    write_list(out, prefix, "requires", guard.all);
    write_list(out, prefix, "requires_any", guard.any);
    write_list(out, prefix, "forbids", guard.none);
}

static void write_module(Buf *out, uint32_t index, const SmallModule *module) {
    buf_printf(out, "module m%u (title: {m}, pool: p%u, entry: %s,", index, module->pool,
               module->outcome_count > 1 ? "fork" : "b0");
    write_guard(out, "", module->guard);
    buf_puts(out, ") { scene s { block fork { choice { option a: {a} -> b0; option b: {b} -> b1; } }");
    for (uint32_t i = 0; i < OUTCOMES; i++) {
        buf_printf(out, "block b%u { %s", i, module->ends[i] ? "end" : "complete (");
        if (!module->ends[i]) {
            write_list(out, "", "add", module->effects[i] & ((1U << FLAGS) - 1));
            write_list(out, "", "set", module->effects[i] >> FLAGS << FLAGS);
        }
        buf_puts(out, module->ends[i] ? "; }" : "); }");
    }
    buf_puts(out, "} }\n");
}

static void write_story(Buf *out, const SmallStory *story) {
    buf_puts(out, "entity item e; predicate is (subject: item); story main (entry: at0,");
    write_list(out, "", "initial_state", story->initial);
    buf_printf(out, ");\nscene last { block at%u { end; } }\n", story->pool_count);
    for (uint32_t i = 0; i < STATES; i++)
        buf_printf(out, "state s%u (title: {s}): event { predicate: is, subject: e, time: %u };\n", i, i);
    for (uint32_t i = 0; i < GROUPS; i++) {
        buf_printf(out, "state group g%u (", i);
        write_list(out, "", "members", group_masks[i]);
        buf_puts(out, ");\n");
    }
    for (uint32_t i = 0; i < story->pool_count; i++) {
        buf_printf(out, "pool p%u (title: {p},", i);
        write_guard(out, "exit_", story->exits[i]);
        buf_printf(out, ");\nscene s%u { block in%u { enter p%u -> at%u; } block at%u { ", i, i, i, i + 1, i);
        if (story->optional[i])
            buf_printf(out, "choice { option a: {a} -> in%u; option b: {b} -> at%u; } } }\n", i, i + 1);
        else
            buf_printf(out, "next -> in%u; } }\n", i);
    }
    for (uint32_t i = 0; i < story->module_count; i++)
        write_module(out, i, &story->modules[i]);
}

static bool find_text(void *text, const char *path, Str *bytes) {
    (void)path;
    *bytes = buf_str(text);
    return true;
}

/* The comparison */

typedef struct Tally {
    uint32_t settled, questions, locked;
} Tally;

static void compare(Tally *tally, Answer answer, bool truth, bool must_settle, Buf *source) {
    tally->questions++;
    tally->settled += answer != ANSWER_OPEN;
    if (answer == ANSWER_OPEN ? must_settle : (answer == ANSWER_YES) != truth)
        fail_msg("answer %d where the truth is %d, in\n%s", answer, truth, buf_str(source).data);
}

static void check_story(Tally *tally, const SmallStory *story, ProofOptions options) {
    Enumeration all = {.story = story};
    explore(&all, 0, story->initial, 0, true);
    Buf source = {.arena = &all.arena};
    write_story(&source, story);
    Module *module = module_new(&lattice_language, "story");
    module->overlay = &(Overlay){find_text, &source};
    lattice_compile(module, "story.lattice", "story.lattice");
    assert_false(module_has_errors(module));
    const Proof *proof = routes_prove(module, options);
    assert_false(module_has_errors(module));
    bool complete = options.methods & METHOD_SWEEP, locked = false;
    for (uint32_t i = 0; i < story->pool_count; i++) {
        compare(tally, proof->locks[i], all.truth.locks[i], complete, &source);
        compare(tally, proof->exits[i], all.truth.exits[i], complete, &source);
        if (proof->locks[i] == ANSWER_YES)
            assert_int_equal(follow(story, &proof->witnesses[i]), i);
        locked |= all.truth.locks[i];
    }
    for (uint32_t i = 0; i < story->module_count; i++)
        compare(tally, proof->offers[i], all.truth.offers[i], complete, &source);
    tally->locked += locked;
    module_free(module);
    arena_free(&all.arena);
}

static void check_methods(unsigned methods, uint32_t least_percent_settled) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < STORIES; seed++) {
        SmallStory story = make_story(seed * 7919 + methods);
        check_story(
            &tally, &story,
            (ProofOptions){.max_seconds = 600, .methods = methods, .most_rounds = methods & METHOD_SWEEP ? 0 : 1});
    }
    assert_in_range(tally.locked, STORIES / 4, STORIES * 3 / 4);
    assert_in_range(100 * tally.settled / tally.questions, least_percent_settled, 100);
}

static void random_routes_agree(void **state) {
    (void)state;
    check_methods(METHOD_WANDER, 40);
}

static void steered_routes_agree(void **state) {
    (void)state;
    check_methods(METHOD_STEER, 40);
}

static void the_relaxation_agrees(void **state) {
    (void)state;
    check_methods(METHOD_RELAX, 30);
}

static void sweeps_settle_everything(void **state) {
    (void)state;
    check_methods(METHOD_SWEEP, 100);
}

static void the_portfolio_settles_everything(void **state) {
    (void)state;
    check_methods(ALL_METHODS, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_routes_agree), cmocka_unit_test(steered_routes_agree),
                                       cmocka_unit_test(the_relaxation_agrees),
                                       cmocka_unit_test(sweeps_settle_everything),
                                       cmocka_unit_test(the_portfolio_settles_everything)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

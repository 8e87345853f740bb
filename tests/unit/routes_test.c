/* Each method of the prover, alone and with the others, against plain enumeration of small random stories. The
 * enumeration works on the generator's own bit masks, so it shares nothing with the compiler. */
#include "frontends/lattice/lattice.h"
#include "lint/routes/proof.h"
#include "platform/files.h"
#include "tests/unit/compile_text.h"
#include "tests/unit/small_story.h"
#include "tests/unit/unit.h"

enum { STORIES = 2000, COMPLETE = METHOD_SWEEP | METHOD_EXPLORE };

/* Enumeration */

/* By stop, but for the offers. */
typedef struct Truth {
    bool reached[SMALL_STOPS], locks[SMALL_STOPS], exits[SMALL_STOPS], offers[SMALL_MODULES];
} Truth;

typedef struct Enumeration {
    const SmallStory *story;
    Arena arena;
    Map seen;
    Truth truth;
} Enumeration;

static bool is_offered(const SmallStory *story, uint32_t module, uint32_t stop, uint32_t active, uint32_t done) {
    return story->modules[module].stop == stop && !(done >> module & 1) &&
           small_guard_matches(story->modules[module].guard, active);
}

static void explore(Enumeration *all, uint32_t at, uint32_t active, uint32_t done) {
    const SmallStory *story = all->story;
    const SmallStop *stop = &story->stops[at];
    if (!map_add(&all->arena, &all->seen, key_of_pair((at + 1) << SMALL_MODULES | done, active)))
        return;
    all->truth.reached[at] = true;
    if (stop->link_count != 1 || small_guard_matches(stop->exit, active)) {
        all->truth.exits[at] = true;
        for (uint32_t i = 0; i < stop->link_count; i++)
            explore(all, stop->links[i], active, 0);
        return;
    }
    bool stuck = true;
    for (uint32_t i = 0; i < story->module_count; i++) {
        const SmallModule *module = &story->modules[i];
        if (!is_offered(story, i, at, active, done))
            continue;
        stuck = false;
        all->truth.offers[i] = true;
        for (uint32_t k = 0; k < module->outcome_count; k++)
            if (!module->ends[k])
                explore(all, at, small_story_apply(story, active, module->effects[k]), done | 1U << i);
    }
    all->truth.locks[at] |= stuck;
}

static uint32_t next_pick(const Witness *witness, uint32_t *used, uint32_t count) {
    assert_true(*used < witness->picks.count);
    assert_true(witness->picks.items[*used] < count);
    return witness->picks.items[(*used)++];
}

/* The stop at which the picks lock, with none to spare. */
static uint32_t follow(const SmallStory *story, const Witness *witness) {
    uint32_t active = story->initial, used = 0, done = 0;
    for (uint32_t at = 0; story->stops[at].link_count;) {
        const SmallStop *stop = &story->stops[at];
        if (stop->link_count == 2 || small_guard_matches(stop->exit, active)) {
            at = stop->links[stop->link_count == 2 ? next_pick(witness, &used, 2) : 0];
            continue;
        }
        uint32_t offer[SMALL_MODULES] = {0}, count = 0;
        for (uint32_t i = 0; i < story->module_count; i++)
            if (is_offered(story, i, at, active, done))
                offer[count++] = i;
        if (!count)
            return used == witness->picks.count ? at : NO_INDEX;
        uint32_t picked = offer[next_pick(witness, &used, count)];
        const SmallModule *module = &story->modules[picked];
        uint32_t way = module->outcome_count > 1 ? next_pick(witness, &used, module->outcome_count) : 0;
        assert_false(module->ends[way]);
        active = small_story_apply(story, active, module->effects[way]);
        done |= 1U << picked;
    }
    return NO_INDEX;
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
    explore(&all, 0, story->initial, 0);
    Buf source = {.arena = &all.arena};
    small_story_write(story, &source);
    Module *module = compile_text("story.lattice", buf_str(&source).data).module;
    options.limits = (ProofLimits){.clock = system_host.clock, .max_seconds = 600};
    assert_false(module_has_errors(module));
    const Proof *proof = routes_prove(module, options);
    assert_false(module_has_errors(module));
    bool complete = options.methods & COMPLETE, locked = false;
    for (uint32_t at = 0; at < story->stop_count; at++) {
        uint32_t pool = story->stops[at].pool;
        if (complete) /* the main story's blocks come first in load order */
            assert_int_equal(proof->reached[at], all.truth.reached[at]);
        if (story->stops[at].link_count != 1)
            continue;
        compare(tally, proof->locks[pool], all.truth.locks[at], complete, &source);
        compare(tally, proof->exits[pool], all.truth.exits[at], complete, &source);
        if (proof->locks[pool] == ANSWER_YES)
            assert_int_equal(follow(story, &proof->lock_routes[pool].witness), at);
        locked |= all.truth.locks[at];
    }
    for (uint32_t i = 0; i < story->module_count; i++)
        compare(tally, proof->offers[story->padding * story->pool_count + i], all.truth.offers[i], complete, &source);
    tally->locked += locked;
    module_free(module);
    arena_free(&all.arena);
}

static void check_methods(unsigned methods, uint32_t least_percent_settled) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < STORIES; seed++) {
        SmallStory story = small_story_make(seed * 7919 + methods);
        /* Some have sets of modules and of states that straddle two words. */
        story.padding = methods & METHOD_EXPLORE && seed % 8 == 0 ? 53 + seed % 11 : 0;
        check_story(&tally, &story, (ProofOptions){.methods = methods, .most_rounds = methods & COMPLETE ? 0 : 1});
    }
    assert_in_range(tally.locked, STORIES / 4, STORIES * 3 / 4);
    assert_in_range(100 * tally.settled / tally.questions, least_percent_settled, 100);
}

TEST(random_routes_agree) {
    check_methods(METHOD_WANDER, 40);
}

TEST(steered_routes_agree) {
    check_methods(METHOD_STEER, 40);
}

TEST(the_relaxation_agrees) {
    check_methods(METHOD_RELAX, 25);
}

TEST(the_relaxation_of_excerpts_agrees) {
    check_methods(METHOD_LOCAL, 25);
}

TEST(sweeps_settle_everything) {
    check_methods(METHOD_SWEEP, 100);
}

TEST(merged_configurations_settle_everything) {
    check_methods(METHOD_EXPLORE, 100);
}

TEST(stubborn_sets_settle_everything) {
    check_methods(METHOD_EXPLORE | METHOD_REDUCE, 100);
}

/* With the offers answered first, more may be left out. */
TEST(the_explicit_search_builds_on_the_others) {
    check_methods(ALL_METHODS & ~METHOD_SWEEP, 100);
}

/* Without the walks to answer first, each formula builds on what the other has refuted. */
TEST(the_two_formulas_settle_everything) {
    check_methods(METHOD_RELAX | METHOD_SWEEP, 100);
}

TEST(the_portfolio_settles_everything) {
    check_methods(ALL_METHODS, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_routes_agree),
                                       cmocka_unit_test(steered_routes_agree),
                                       cmocka_unit_test(the_relaxation_agrees),
                                       cmocka_unit_test(the_relaxation_of_excerpts_agrees),
                                       cmocka_unit_test(sweeps_settle_everything),
                                       cmocka_unit_test(merged_configurations_settle_everything),
                                       cmocka_unit_test(stubborn_sets_settle_everything),
                                       cmocka_unit_test(the_explicit_search_builds_on_the_others),
                                       cmocka_unit_test(the_two_formulas_settle_everything),
                                       cmocka_unit_test(the_portfolio_settles_everything)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

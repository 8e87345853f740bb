/* Replays the inputs in tests/fuzz/inputs/TARGET/: the seeds, and each input that once found a fault. A seed,
 * whose name starts with `seed`, must be accepted, so that the fuzzer starts beyond the reader's first checks. */
#include "tests/unit/unit.h"

#include "platform/files.h"
#include "support/files/path.h"
#include "tests/fuzz/targets.h"

TEST(every_input_is_harmless_and_every_seed_accepted) {
    unsigned refused = 0;
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        Arena arena = {0};
        PathList names = {0};
        const char *folder = path_join(&arena, "tests/fuzz/inputs", target->name), *failed;
        assert_int_equal(fs_list(&arena, folder, LIST_DEEP, &names, &failed), 0);
        unsigned seeds = 0;
        FOR_EACH (const char *, name, names) {
            Str bytes;
            assert_int_equal(system_read(&arena, path_join(&arena, folder, *name), SIZE_MAX / 4, &bytes), 0);
            bool is_seed = str_starts_with(str_from(*name), "seed");
            seeds += is_seed;
            if (!target->run(bytes) && is_seed) {
                print_error("%s/%s is refused\n", folder, *name);
                refused++;
            }
        }
        assert_int_not_equal(seeds, 0);
        arena_free(&arena);
    }
    assert_int_equal(refused, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_input_is_harmless_and_every_seed_accepted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

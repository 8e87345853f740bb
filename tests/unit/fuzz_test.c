/* Replays the inputs in tests/fuzz/inputs/TARGET/: seeds, and each that once found a fault. */
#include "tests/unit/unit.h"

#include "platform/files.h"
#include "support/files/path.h"
#include "tests/fuzz/targets.h"

TEST(every_kept_input_is_harmless) {
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        Arena arena = {0};
        PathList names = {0};
        const char *folder = path_join(&arena, "tests/fuzz/inputs", target->name), *failed;
        assert_int_equal(fs_list(&arena, folder, LIST_DEEP, &names, &failed), 0);
        assert_int_not_equal(names.count, 0);
        FOR_EACH (const char *, name, names) {
            Str bytes;
            assert_int_equal(system_read(&arena, path_join(&arena, folder, *name), SIZE_MAX / 4, &bytes), 0);
            target->run(bytes);
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kept_input_is_harmless)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

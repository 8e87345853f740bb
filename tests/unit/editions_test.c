#include "support/tables/minecraft/blocks.h"
#include "tests/unit/unit.h"

static void labels_are_ordered(void **state) {
    (void)state;
    static const char *const ascending[] = {"1.9",  "1.20.4",  "1.21-pre1", "1.21-rc1",
                                            "1.21", "1.21.10", "1.21a",     "26.1"};
    for (size_t i = 0; i < COUNT_OF(ascending); i++) {
        for (size_t j = 0; j < COUNT_OF(ascending); j++) {
            int order = version_compare(str_from(ascending[i]), str_from(ascending[j]));
            assert_int_equal(COMPARE(order, 0), COMPARE(i, j));
        }
    }
    assert_int_equal(version_compare(STR("1.21"), STR("01.21.0")), 0);
}

static void targets_are_found_by_any_spelling(void **state) {
    (void)state;
    assert_int_equal(target_named(EDITION_JAVA, "1.21.0")->number, 3953);
    assert_int_equal(target_named(EDITION_BEDROCK, "1.21")->number, 18153475);
    assert_ptr_equal(target_named(EDITION_JAVA, "latest"), target_latest(EDITION_JAVA));
    assert_null(target_named(EDITION_JAVA, "1.21."));
    assert_null(target_named(EDITION_JAVA, "1..21"));
    assert_null(target_named(EDITION_JAVA, ""));
}

static void floors_are_placed_among_releases(void **state) {
    (void)state;
    assert_true(min_version_is_orderable(EDITION_JAVA, STR("1.21.4-rc1")));
    assert_true(min_version_is_orderable(EDITION_JAVA, STR("1.8")));
    assert_true(min_version_is_orderable(EDITION_BEDROCK, STR("26.1")));
    assert_false(min_version_is_orderable(EDITION_BEDROCK, STR("1.21.4")));
    assert_false(min_version_is_orderable(EDITION_JAVA, STR("24w14a")));
    assert_false(min_version_is_orderable(EDITION_JAVA, STR("99-rc1")));
}

static void blocks_belong_to_their_targets(void **state) {
    (void)state;
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        assert_true(blocks_has(target_latest(edition), STR("pale_oak_planks")));
        assert_false(blocks_has(&game_targets[edition][1], STR("pale_oak_planks")));
        uint32_t cursor = 0;
        const GameTarget *target = target_latest(edition);
        for (const char *name = blocks_next(target, &cursor); name; name = blocks_next(target, &cursor))
            assert_true(blocks_has(target, str_from(name)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_ordered),
        cmocka_unit_test(targets_are_found_by_any_spelling),
        cmocka_unit_test(floors_are_placed_among_releases),
        cmocka_unit_test(blocks_belong_to_their_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/unit/unit.h"

#include "support/files/path.h"
#include "support/index_set.h"
#include "support/intern.h"
#include "support/map.h"
#include "support/notations/csv.h"
#include "support/notations/json.h"
#include "support/notations/uri.h"
#include "support/portable_math.h"
#include "support/text/nearest.h"
#include "support/text/number.h"
#include "support/text/utf8.h"
#include "support/vec.h"
#include "support/wire.h"

#include <float.h>
#include <math.h>

TEST(containers_keep_everything_as_they_grow) {
    enum { COUNT = 50000 };
    Arena arena = {0};
    VEC(Name) names = {0};
    Interner interner = {0};
    Map map = {0};
    for (uint32_t i = 0; i < COUNT; i++) {
        VEC_PUSH(&arena, &names, intern(&arena, &interner, str_from(str_format(&arena, "name%u", i))));
        map_put_index(&arena, &map, key_of_pair(i, 0), i);
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        assert_ptr_equal(intern_find(&interner, name_str(names.items[i])), names.items[i]);
        assert_int_equal(map_get_index(&map, key_of_pair(i, 0)), names.items[i]->id);
    }
    assert_int_equal(map_get_index(&map, key_of_pair(0, 1)), NO_INDEX);
    arena_free(&arena);
}

static Str key_of_text(const void *texts, uint32_t index) {
    return ((const Str *)texts)[index];
}

TEST(an_index_set_gives_each_key_one_index) {
    enum { COUNT = 5000 };
    Arena arena = {0};
    IndexSet set = {0};
    VEC(Str) texts = {0};
    for (uint32_t i = 0; i < 2 * COUNT; i++) {
        Str text = str_from(str_format(&arena, "%.0u", i % COUNT)); /* the first is empty */
        assert_int_equal(index_set_claim(&arena, &set, text, key_of_text, texts.items), i % COUNT);
        if (i < COUNT)
            VEC_PUSH(&arena, &texts, text);
    }
    arena_free(&arena);
}

TEST(recycled_memory_is_handed_out_first_and_zeroed) {
    enum { CHUNK = 4096, PIECE = 1000 };
    static const char zeros[2 * CHUNK];
    Arena arena = {0};
    char *first = memset(arena_alloc(&arena, CHUNK), 1, CHUNK), *second = memset(arena_alloc(&arena, CHUNK), 1, CHUNK);
    arena_recycle(&arena, first, CHUNK);
    arena_recycle(&arena, second, CHUNK);
    assert_ptr_equal(arena_alloc(&arena, CHUNK - PIECE), second);
    assert_ptr_equal(arena_alloc(&arena, CHUNK - PIECE), first);
    assert_memory_equal(first, zeros, CHUNK - PIECE);
    for (size_t size = 1; size < sizeof zeros; size += PIECE) {
        arena_recycle(&arena, arena_alloc(&arena, CHUNK), CHUNK);
        char *piece = arena_alloc(&arena, size);
        assert_memory_equal(piece, zeros, size);
        memset(piece, 1, size);
    }
    arena_free(&arena);
}

TEST(trimming_takes_every_kind_of_space) {
    static const char *const cases[][2] = {
        {" a b\n", "a b"}, {"  a\t\n", "a"},  {" ", ""},  {"\n", ""},
        {" \n", ""},       {" 　a　\n", "a"}, {"a", "a"}, {" 灯\n", "灯"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_true(str_is(utf8_trim(str_from(cases[i][0])), cases[i][1]));
}

TEST(an_exhausted_arena_jumps) {
    static Arena arena;
    jmp_buf exhausted;
    arena.on_exhausted = &exhausted;
    if (setjmp(exhausted) == 0) {
        arena_alloc_array(&arena, SIZE_MAX / 2, 4);
        fail();
    }
    arena.on_exhausted = NULL;
}

static void count_finalising(void *counter) {
    ++**(int **)counter;
}

static int **counting_object(Arena *arena, int *count) {
    int **object = arena_alloc_with_finaliser(arena, sizeof *object, count_finalising);
    assert_int_equal((uintptr_t)object % _Alignof(max_align_t), 0);
    *object = count;
    return object;
}

TEST(an_object_is_finalised_once_and_with_its_ancestor_at_the_latest) {
    Arena parent = {0}, child = arena_child(&parent), grandchild = arena_child(&child);
    int count = 0;
    arena_finalise(counting_object(&grandchild, &count));
    assert_int_equal(count, 1);
    counting_object(&grandchild, &count);
    counting_object(&parent, &count);
    arena_free(&grandchild);
    assert_int_equal(count, 2);
    counting_object(&grandchild, &count);
    arena_free(&parent);
    assert_int_equal(count, 4);
}

TEST(numbers_print_as_javascript_prints_them) {
    static const struct {
        double value;
        const char *text;
    } cases[] = {{-0.0, "0"},
                 {0.1, "0.1"},
                 {-2.5, "-2.5"},
                 {0.1 + 0.2, "0.30000000000000004"},
                 {1e20, "100000000000000000000"},
                 {1e21, "1e+21"},
                 {1e-6, "0.000001"},
                 {1.5e-7, "1.5e-7"},
                 {5e-324, "5e-324"},
                 {-INFINITY, "-Infinity"},
                 {NAN, "NaN"}};
    char text[NUMBER_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(number_format(text, cases[i].value).data, cases[i].text);
}

TEST(a_number_is_the_longest_decimal_prefix) {
    static const struct {
        const char *text;
        size_t length;
        double value;
    } cases[] = {{"500ms", 3, 500}, {"-.5", 3, -0.5},    {"1e3x", 3, 1000}, {"2e", 1, 2},  {"1.2.3", 3, 1.2},
                 {"0x10", 1, 0},    {"0.001", 5, 0.001}, {".", 0, 0},       {"inf", 0, 0}, {"1e999", 5, INFINITY}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double value = 0;
        assert_int_equal(number_scan(str_from(cases[i].text), &value), cases[i].length);
        assert_true(value == cases[i].value);
    }
}

TEST(only_well_formed_utf8_is_valid) {
    assert_int_equal(utf8_valid_length(STR("a灯😀")), 8);
    assert_int_equal(utf8_valid_length(STR("ab\xC0\x80")), 2);
    assert_int_equal(utf8_valid_length(STR("\xED\xA0\x80")), 0);
    assert_int_equal(utf8_valid_length(STR("12345678\xE7\x81")), 8);
    assert_true(str_is(utf8_trim(STR("　 灯 台　")), "灯 台"));
}

TEST(users_text_stays_text) {
    Arena arena = {0};
    Buf out = {.arena = &arena};
    json_quote(&out, STR("\"灯\\\n\x01\xFF"));
    csv_add_text(&out, STR("=1,\"2\""));
    utf8_add_on_one_line(&out, STR("\033[2J\n"));
    assert_string_equal(buf_str(&out).data, "\"\\\"灯\\\\\\n\\u0001\xEF\xBF\xBD\""
                                            "\"'=1,\"\"2\"\"\""
                                            "␛[2J ");
    arena_free(&arena);
}

static Nearest search(const NearestRule *rule, const char *word, const char *candidates) {
    Nearest nearest;
    nearest_start(&nearest, rule, str_from(word));
    for (Str rest = str_from(candidates); rest.length;)
        nearest_offer(&nearest, str_cut(&rest, ' '));
    return nearest;
}

TEST(suggestions_follow_their_rule) {
    assert_true(str_is(search(&nearest_default_rule, "lmap", "lump lamp").found[0], "lamp"));
    assert_true(str_is(search(&nearest_default_rule, "oll", "oil all").found[0], "oil"));
    assert_int_equal(search(&nearest_default_rule, "oak", "ash").count, 0);
    Nearest several = search(&nearest_script_rule, "灯台もり", "灯台守 灯台もりさん 灯台のり 灯台のり 海 灯台あり");
    assert_int_equal(several.count, 3);
    assert_true(str_is(several.found[0], "灯台あり") && str_is(several.found[1], "灯台のり"));
}

TEST(paths_and_uris) {
    Arena arena = {0};
    assert_string_equal(path_normalise(&arena, "a/./b/../../../c//d/"), "../c/d");
    assert_string_equal(path_normalise(&arena, "/a/.."), "/");
    assert_string_equal(path_folder(&arena, "/a"), "/");
    assert_true(str_is(path_without_ending(STR("v1.2/.hidden")), "v1.2/.hidden"));
    assert_string_equal(uri_from_path(&arena, "/a b/灯#.ks"), "file:///a%20b/%E7%81%AF%23.ks");
    assert_string_equal(uri_to_path(&arena, "file:///a%20b/%e7%81%af%"), "/a b/灯%");
    assert_null(uri_to_path(&arena, "file:///a%00"));
    arena_free(&arena);
}

TEST(the_wire_gives_back_what_was_put_on_it_and_no_more) {
    static const double reals[] = {0, -3, 0.1, 0x1p53, -INFINITY};
    Arena arena = {0};
    Buf out = {.arena = &arena};
    wire_add_signed(&out, INT64_MIN);
    for (size_t i = 0; i < COUNT_OF(reals); i++)
        wire_add_real(&out, reals[i]);
    wire_add_number(&out, 1000);
    WireReader reader = {buf_str(&out), false};
    assert_true(wire_signed(&reader) == INT64_MIN);
    for (size_t i = 0; i < COUNT_OF(reals); i++)
        assert_true(wire_real(&reader) == reals[i]);
    assert_false(reader.failed);
    assert_int_equal(wire_text(&reader).length, 0);
    assert_true(reader.failed);
    arena_free(&arena);
}

typedef struct Ranked {
    uint32_t rank, position;
} Ranked;

static int compare_ranks(const void *a, const void *b) {
    return COMPARE(((const Ranked *)a)->rank, ((const Ranked *)b)->rank);
}

TEST(sorting_keeps_the_order_of_ties) {
    Ranked items[300];
    for (uint32_t count = 0; count <= COUNT_OF(items); count++) {
        for (uint32_t i = 0; i < count; i++)
            items[i] = (Ranked){.rank = i * i * 7 % 11, .position = i};
        stable_sort(items, count, sizeof *items, compare_ranks);
        for (uint32_t i = 1; i < count; i++)
            assert_true(items[i - 1].rank < items[i].rank ||
                        (items[i - 1].rank == items[i].rank && items[i - 1].position < items[i].position));
    }
}

static bool is_rounded_from(double got, long double wanted) {
    return fabsl(got - wanted) <= 0.501L * (nextafter(fabs(got), INFINITY) - fabs(got));
}

TEST(portable_functions_are_correctly_rounded) {
    assert_true(portable_sin(0) == 0 && portable_cos(0) == 1 && portable_pow(0, 0.5) == 0);
    assert_true(portable_pow(0.25, 0.5) == 0.5 && portable_pow(0.5, 1e300) == 0);
    for (int i = 1; LDBL_MANT_DIG > DBL_MANT_DIG && i < 20000; i++) {
        double angle = i / 137.0 - 20, base = i / 20000.0, exponent = i % 97 / 61.0;
        assert_true(is_rounded_from(portable_sin(angle), sinl(angle)));
        assert_true(is_rounded_from(portable_cos(angle), cosl(angle)));
        assert_true(is_rounded_from(portable_pow(base, exponent), powl(base, exponent)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portable_functions_are_correctly_rounded),
        cmocka_unit_test(sorting_keeps_the_order_of_ties),
        cmocka_unit_test(containers_keep_everything_as_they_grow),
        cmocka_unit_test(an_index_set_gives_each_key_one_index),
        cmocka_unit_test(recycled_memory_is_handed_out_first_and_zeroed),
        cmocka_unit_test(trimming_takes_every_kind_of_space),
        cmocka_unit_test(an_exhausted_arena_jumps),
        cmocka_unit_test(an_object_is_finalised_once_and_with_its_ancestor_at_the_latest),
        cmocka_unit_test(numbers_print_as_javascript_prints_them),
        cmocka_unit_test(a_number_is_the_longest_decimal_prefix),
        cmocka_unit_test(only_well_formed_utf8_is_valid),
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(suggestions_follow_their_rule),
        cmocka_unit_test(paths_and_uris),
        cmocka_unit_test(the_wire_gives_back_what_was_put_on_it_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

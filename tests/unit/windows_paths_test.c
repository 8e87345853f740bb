/* Linked with the code for paths as it is compiled for Windows; see mk/test.mk. */
#include "tests/unit/unit.h"

#include "support/notations/shell.h"
#include "support/notations/uri.h"

typedef struct Example {
    const char *given, *wanted;
} Example;

static void check_all(const char *(*function)(Arena *arena, const char *text), const Example *examples) {
    Arena arena = {0};
    for (const Example *it = examples; it->given; it++) {
        const char *got = function(&arena, it->given);
        assert_string_equal(got ? got : "(none)", it->wanted);
    }
    arena_free(&arena);
}

TEST(what_users_type_gets_one_form) {
    check_all(path_from_native, (const Example[]){{"a\\b/c", "a/b/c"},
                                                  {"c:\\表\\ソ", "C:/表/ソ"},
                                                  {"\\\\server\\share\\a", "//server/share/a"},
                                                  {"\\\\?\\d:\\a", "D:/a"},
                                                  {"\\\\?\\UNC\\server\\share", "//server/share"},
                                                  {"a:b", "a:b"},
                                                  {"", ""},
                                                  {0}});
}

TEST(a_root_is_its_own_folder) {
    check_all(path_folder, (const Example[]){{"C:/a/b", "C:/a"},
                                             {"C:/a", "C:/"},
                                             {"C:/", "C:/"},
                                             {"C:a", "C:"},
                                             {"//server/share/a", "//server/share/"},
                                             {"//server/share", "//server/share"},
                                             {"/a", "/"},
                                             {"a", ""},
                                             {0}});
    assert_true(str_is(path_name("C:a.ks"), "a.ks"));
    assert_int_equal(path_name("//server/share").length, 0);
}

TEST(normalising_keeps_the_root) {
    check_all(path_normalise, (const Example[]){{"C:/a/../b//./c", "C:/b/c"},
                                                {"C:/a/..", "C:/"},
                                                {"C:a/../b", "C:b"},
                                                {"//server/share/a/../b", "//server/share/b"},
                                                {"///a", "/a"},
                                                {0}});
}

TEST(a_path_with_a_root_leaves_any_folder) {
    Arena arena = {0};
    assert_string_equal(path_join(&arena, "a", "D:/b"), "D:/b");
    assert_string_equal(path_join(&arena, "C:/", "b"), "C:/b");
    assert_string_equal(path_join(&arena, "C:", "b"), "C:b");
    assert_string_equal(path_join(&arena, "//server/share", "b"), "//server/share/b");
    assert_false(path_stays_inside("C:/a") || path_stays_inside("C:a") || path_stays_inside("//server/share/a"));
    arena_free(&arena);
}

TEST(each_editors_uri_gives_one_path) {
    check_all(uri_to_path, (const Example[]){{"file:///c%3A/%E5%B3%B6/a%20b.ks", "C:/島/a b.ks"},
                                             {"file:///C:/a", "C:/a"},
                                             {"file:/c:/a", "C:/a"},
                                             {"file://c:/a", "C:/a"},
                                             {"file://localhost/c:/a", "C:/a"},
                                             {"file:///c:%5Ca%5Cb", "C:/a/b"},
                                             {"file://server/share/a", "//server/share/a"},
                                             {"file:////server/share/a", "//server/share/a"},
                                             {"file:///c:/a%00", "(none)"},
                                             {"untitled:1", "(none)"},
                                             {0}});
    check_all(uri_from_path, (const Example[]){{"C:/島/a b.ks", "file:///C:/%E5%B3%B6/a%20b.ks"},
                                               {"//server/share/a", "file://server/share/a"},
                                               {"a/b.ks", "a/b.ks"},
                                               {0}});
}

static const char *quoted(Arena *arena, const char *path) {
    Buf command = {.arena = arena};
    shell_add_path(&command, path);
    return buf_str(&command).data;
}

TEST(a_printed_command_is_quoted_for_the_shells_of_windows) {
    check_all(quoted, (const Example[]){{"C:/島/a.ks", "C:/島/a.ks"},
                                        {"My Game/it's.ks", "\"My Game/it's.ks\""},
                                        {"第一章　朝.ks", "\"第一章　朝.ks\""},
                                        {"$(a)'’.ks", "'$(a)''’’.ks'"},
                                        {0}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_users_type_gets_one_form),
        cmocka_unit_test(a_root_is_its_own_folder),
        cmocka_unit_test(normalising_keeps_the_root),
        cmocka_unit_test(a_path_with_a_root_leaves_any_folder),
        cmocka_unit_test(each_editors_uri_gives_one_path),
        cmocka_unit_test(a_printed_command_is_quoted_for_the_shells_of_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

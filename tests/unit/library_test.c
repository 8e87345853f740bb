/* The compiler as a library, through its public header alone. */
#include "tests/unit/unit.h"

#include "compiler/codexc.h"
#include "runtime/codexrt.h"

#include <string.h>

static CodexcFile file_of(const char *path, const char *text) {
    return (CodexcFile){path, text, strlen(text)};
}

static const CodexcArtefact *find_artefact(const CodexcResult *result, const char *path) {
    const CodexcArtefact *it;
    for (size_t i = 0; (it = codexc_artefact(result, i)) && strcmp(it->path, path) != 0;)
        i++;
    return it;
}

TEST(a_tree_in_memory_becomes_artefacts_that_run) {
    CodexcFile files[] = {
        file_of("tale.ksc", "#\nGood evening.\n#\n"),
        file_of("notes.txt", "This is in no language."),
    };
    CodexcResult *result = codexc_compile(files, 2, NULL);
    assert_true(codexc_succeeded(result));
    assert_null(codexc_diagnostic(result, 0));
    assert_non_null(find_artefact(result, "tale.ops.json"));
    const CodexcArtefact *built = find_artefact(result, "tale.cxb");
    CodexImage *image = codex_image_load(built->bytes, built->size, NULL);
    codexc_result_free(result);

    CodexStory *story = codex_story_create(image, 0);
    assert_string_equal(codex_story_next(story)->fields[0].value.text, "Good evening.");
    codex_story_free(story);
    codex_image_free(image);

    result = codexc_compile(files, 1, &(CodexcOptions){.check_only = true});
    assert_true(codexc_succeeded(result));
    assert_null(codexc_artefact(result, 0));
    codexc_result_free(result);
}

TEST(a_mistake_is_located_and_stops_every_artefact) {
    CodexcFile files[] = {file_of("good.ks", "Hello.@p\n"), file_of("sub/bad.ksc", "*start\njump(\"strat\")\n")};
    CodexcResult *result = codexc_compile(files, 2, NULL);
    const CodexcDiagnostic *it = codexc_diagnostic(result, 0);
    assert_false(codexc_succeeded(result));
    assert_string_equal(it->code, "E_UNKNOWN_LABEL");
    assert_string_equal(it->path, "sub/bad.ksc");
    assert_int_equal(it->line, 2);
    assert_int_equal(it->column, 7);
    assert_non_null(strstr(codexc_diagnostics_text(result), "`start`"));
    assert_non_null(strstr(codexc_diagnostics_json(result), "\"E_UNKNOWN_LABEL\""));
    assert_null(codexc_artefact(result, 0));
    codexc_result_free(result);
}

static void expect_bad_request(const char *first, const char *second, CodexcOptions options, const char *words) {
    CodexcFile files[] = {file_of(first, "A.@p\n"), file_of(second, "B.@p\n")};
    CodexcResult *result = codexc_compile(files, 2, &options);
    assert_false(codexc_succeeded(result));
    assert_string_equal(codexc_diagnostic(result, 0)->code, "E_BAD_REQUEST");
    assert_non_null(strstr(codexc_diagnostic(result, 0)->message, words));
    codexc_result_free(result);
}

TEST(a_wrong_call_is_an_error_in_the_result) {
    expect_bad_request("a.ks", "./a.ks", (CodexcOptions){0}, "two files");
    expect_bad_request("a.ks", "../b.ks", (CodexcOptions){0}, "within the tree");
    expect_bad_request("a.ks", "\xff.ks", (CodexcOptions){0}, "not UTF-8");
    expect_bad_request("a.ks", "b.ks", (CodexcOptions){.edition = "pocket"}, "`pocket`");
    expect_bad_request("a.ks", "b.ks", (CodexcOptions){.target = "0.1"}, "`0.1`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_in_memory_becomes_artefacts_that_run),
        cmocka_unit_test(a_mistake_is_located_and_stops_every_artefact),
        cmocka_unit_test(a_wrong_call_is_an_error_in_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

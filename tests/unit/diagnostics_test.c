#include "tests/unit/unit.h"

#include "ir/diag/report.h"
#include "ir/diag/store.h"
#include "ir/module.h"
#include "support/files/file_set.h"

static const Language language = {.name = "test", .suggestions = &nearest_default_rule};

static Module *module_with(const char *text) {
    Module *module = module_new(&language, "test", &no_files.host);
    module_add_text(module, "a.txt", str_from(text));
    return module;
}

static Span span_of(const Module *module, const char *word) {
    const char *text = module->sources.items[0]->text.data;
    uint32_t start = (uint32_t)(strstr(text, word) - text);
    return (Span){1, start, start + (uint32_t)strlen(word)};
}

static const char *shown(Module *module, bool as_json, TextStyle style) {
    Report report = {.arena = module->arena};
    Buf out = {.arena = module->arena};
    report_add(&report, module->diags);
    report_sort(&report);
    if (as_json)
        report_json(&report, &(Json){.out = &out});
    else
        report_text(&report, style, &out);
    return buf_str(&out).data;
}

static void misspell(Module *module) {
    symbol_declare(module, SYM_LABEL, NULL, module_intern(module, STR("lamp")), span_of(module, "lamp"),
                   E_DUPLICATE_DEF);
    symbol_resolve(module, SYM_LABEL, NULL, module_intern(module, STR("lmap")), span_of(module, "lmap"), E_BAD_VALUE);
}

TEST(the_caret_lines_up_under_japanese) {
    Module *module = module_with("\xEF\xBB\xBFlamp\r\n灯台😀 lmap\r");
    misspell(module);
    assert_string_equal(shown(module, false, (TextStyle){0}),
                        "a.txt:2:5: error[E_BAD_VALUE]: there is no label `lmap`\n"
                        "    2 | 灯台😀 lmap\n"
                        "      |        ^^^^\n"
                        "  note: did you mean `lamp`?\n");
    assert_non_null(strstr(shown(module, false, (TextStyle){.colour = true}), "\033[1;31m^^^^"));
    assert_int_equal(source_position(module->sources.items[0], span_of(module, "lmap").start, COLUMN_UTF16).column, 6);
    module_free(module);
}

TEST(columns_are_right_all_along_a_very_long_line) {
    enum { REPEATS = 700 };
    Module *module = module_new(&language, "test", &no_files.host);
    Buf text = {.arena = module->arena};
    buf_puts(&text, "灯\n");
    for (int i = 0; i < REPEATS; i++)
        buf_puts(&text, "a灯😀");
    const Source *source = module_add_text(module, "a.txt", buf_str(&text));
    for (uint32_t i = 0; i <= REPEATS; i++) {
        assert_int_equal(source_position(source, 4 + 8 * i, COLUMN_SCALARS).column, 1 + 3 * i);
        assert_int_equal(source_position(source, 4 + 8 * i, COLUMN_UTF16).column, 1 + 4 * i);
        assert_int_equal(source_position(source, 4 + 8 * i, COLUMN_BYTES).column, 1 + 8 * i);
    }
    module_free(module);
}

TEST(lines_are_found_on_both_sides_of_the_size_that_16_bits_hold) {
    Module *module = module_new(&language, "test", &no_files.host);
    for (uint32_t size = UINT16_MAX; size <= UINT16_MAX + 1; size++) {
        Buf text = {.arena = module->arena};
        buf_repeat(&text, '\n', size);
        const Source *source = module_add_text(module, "a.txt", buf_str(&text));
        assert_int_equal(source_line_of(source, size), size + 1);
        assert_int_equal(source_line(source, size + 1).start, size);
    }
    module_free(module);
}

TEST(json_has_notes_and_fixes_and_survives_storing) {
    static const char wanted[] =
        "[{\"file\":\"a.txt\",\"code\":\"E_BAD_VALUE\",\"severity\":\"error\",\"line\":1,\"col\":8,\"end_line\":1,"
        "\"end_col\":12,"
        "\"primary\":\"there is no label `lmap`\",\"notes\":[{\"message\":\"did you mean `lamp`?\"}],"
        "\"fixes\":[{\"title\":\"replace with "
        "`lamp`\",\"line\":1,\"col\":8,\"end_line\":1,\"end_col\":12,\"text\":\"lamp\"}]}]";
    Module *module = module_with("lamp 灯 lmap"), *again = module_with("lamp 灯 lmap");
    misspell(module);
    assert_string_equal(shown(module, true, (TextStyle){0}), wanted);
    Buf stored = {.arena = module->arena};
    diag_store(module->diags, &stored);
    diag_restore(again->diags, buf_str(&stored));
    assert_string_equal(shown(again, true, (TextStyle){0}), wanted);
    module_free(module);
    module_free(again);
}

TEST(a_long_line_is_clipped_and_a_long_list_capped) {
    char line[5001] = {0};
    memset(line, 'x', sizeof line - 1);
    Module *module = module_with(line);
    for (uint32_t i = 0; i < 20; i++)
        diag(module->diags, E_SYNTAX, (Span){1, 2500 + i / 2, 2600}, "wrong");
    const char *text = shown(module, false, (TextStyle){.cap = 1});
    assert_in_range(strlen(text), 200, 400);
    assert_non_null(strstr(text, "and 9 more"));
    module_free(module);
}

TEST(past_the_limit_one_error_stands_for_the_rest) {
    Module *module = module_with("lamp");
    for (uint32_t i = 0; i < DIAGNOSTIC_LIMIT; i++)
        diag(module->diags, W_UNREACHABLE, span_of(module, "lamp"), "%u", i);
    assert_false(module_has_errors(module));
    for (uint32_t i = 0; i < 3; i++)
        diag_note(diag(module->diags, W_UNREACHABLE, span_of(module, "lamp"), "more %u", i), NO_SPAN, "a note");
    assert_int_equal(module->diags->list.count, DIAGNOSTIC_LIMIT + 1);
    assert_int_equal(VEC_LAST(module->diags->list)->code, E_LIMIT);
    assert_int_equal(VEC_LAST(module->diags->list)->notes.count, 0);
    assert_true(module_has_errors(module));
    module_free(module);
}

TEST(a_file_that_cannot_be_read_is_an_error) {
    Module *module = module_new(&language, "test", &no_files.host);
    assert_false(module_read(module, ".", ".")->readable);
    assert_false(module_add_text(module, "nul", STR("a\n\0"))->readable);
    const char *text = shown(module, false, (TextStyle){0});
    assert_non_null(strstr(text, ".:1:1: error[E_IO]"));
    assert_non_null(strstr(text, "nul:2:1: error[E_INVALID_UTF8]"));
    module_free(module);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_lines_up_under_japanese),
        cmocka_unit_test(columns_are_right_all_along_a_very_long_line),
        cmocka_unit_test(lines_are_found_on_both_sides_of_the_size_that_16_bits_hold),
        cmocka_unit_test(json_has_notes_and_fixes_and_survives_storing),
        cmocka_unit_test(a_long_line_is_clipped_and_a_long_list_capped),
        cmocka_unit_test(past_the_limit_one_error_stands_for_the_rest),
        cmocka_unit_test(a_file_that_cannot_be_read_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

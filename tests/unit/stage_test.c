/* Languages and the stage, as a game uses them through the public header. */
#include "tests/unit/unit.h"

#include "compiler/tables.h"
#include "support/files/file_set.h"
#include "tests/unit/compile_text.h"

static CodexImage *translated_image(const char *path, const char *text, const char *table) {
    Arena arena = {0};
    MemoryFile contents[] = {{path, str_from(text)}, {"tale.en.csv", str_from(table)}};
    FileSet files = file_set_of(contents, COUNT_OF(contents));
    CompileOptions options = compile_options(&files.host, &all_passes);
    Units units = driver_plan(&arena, &(Inputs){&(Input){path, path, path, true}, 1, 1}, &options);
    Compilation compilation = driver_compile(units.items, &options);
    assert_true(driver_transform(&compilation));
    Buf bytes = {.arena = &arena};
    compilation_write_image(&compilation, (BytecodeOptions){0}, &bytes);
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    module_free(compilation.module);
    arena_free(&arena);
    assert_non_null(image);
    return image;
}

static void assert_events(const CodexEvent *events, size_t count, const char *wanted) {
    Arena arena = {0};
    Buf log = {.arena = &arena};
    for (const CodexEvent *event = events; event < events + count; event++) {
        buf_puts(&log, event->op);
        for (size_t i = 0; i < event->field_count; i++)
            buf_printf(&log, " %s", event->fields[i].value.text ? event->fields[i].value.text : event->fields[i].name);
        buf_putc(&log, ';');
    }
    assert_string_equal(buf_str(&log).data, wanted);
    arena_free(&arena);
}

static void assert_stage(CodexStory *story, const char *wanted) {
    size_t count;
    const CodexEvent *events = codex_story_stage(story, &count);
    assert_events(events, count, wanted);
}

static void run_to(CodexStory *story, const char *op) {
    for (const CodexEvent *event; strcmp((event = codex_story_next(story))->op, op) != 0;)
        assert_int_equal(event->kind, CODEX_EVENT_PRESENT);
}

/* The snapshot must not have `prose` in it. */
static CodexStory *restored(const CodexImage *image, CodexStory *story, const char *prose) {
    const void *bytes;
    size_t size;
    assert_true(codex_story_snapshot(story, &bytes, &size));
    for (size_t at = 0; at + strlen(prose) <= size; at++)
        assert_memory_not_equal((const char *)bytes + at, prose, strlen(prose));
    CodexStory *copy = codex_story_restore(image, bytes, size, NULL);
    assert_non_null(copy);
    return copy;
}

static const char tale[] = "@bg pier fade 300\n@bgm tide\n@ch ida calm left\n@ch bo calm right\n@ch_move ida center\n"
                           "@ch_hide bo\nGone.@p\n#Ida\n;@id a\nUn.@l\n;@id b\nDeux.@lTrois.@l\n"
                           "choice {\n;@id c\n\"Oui\" {\n}\n}\n";
static const char table[] = "id,text\nspeaker/Ida,Aida\na,One.\nb,Two@rand three.\nc,Yes\n";

#define PROPS "BG_SET pier;BGM_PLAY tide;CH_SET ida center calm;"

TEST(a_restored_stage_is_shown_in_any_language) {
    CodexImage *image = translated_image("tale.ks", tale, table);
    CodexStory *story = codex_story_create(image, 0);
    run_to(story, "PAGE");
    assert_stage(story, PROPS "TEXT_APPEND Gone.;");
    run_to(story, "CHOICE");
    CodexStory *copy = restored(image, story, "Deux");
    assert_stage(copy, PROPS "TEXT_APPEND Un. Ida;TEXT_APPEND Deux.Trois. Ida;");
    const CodexEvent *choice = codex_story_next(copy);
    assert_false(codex_story_set_language(copy, "de"));
    assert_true(codex_story_set_language(copy, codex_story_language_name(copy, 0)));
    assert_string_equal(choice->options[0].label, "Yes");
    assert_string_equal(codex_story_text(copy, "speaker/Ida"), "Aida");
    assert_stage(copy, PROPS "TEXT_APPEND One. Aida;TEXT_APPEND Two Aida;TEXT_NL;TEXT_APPEND and three. Aida;");
    codex_story_free(copy);
    codex_story_free(story);
    codex_image_free(image);
}

TEST(a_line_is_finished_in_the_language_that_it_began_in) {
    CodexImage *image = translated_image("tale.ks", tale, table);
    CodexStory *story = codex_story_create(image, 0);
    run_to(story, "WAIT_CLICK");
    run_to(story, "WAIT_CLICK");
    CodexStory *same = restored(image, story, "Deux"), *other = restored(image, story, "Deux");
    codex_story_set_language(story, "en");
    assert_events(codex_story_next(story), 1, "TEXT_APPEND Trois. Aida;");

    assert_stage(same, PROPS "TEXT_APPEND Un. Ida;TEXT_APPEND Deux. Ida;");
    run_to(same, "CHOICE");
    assert_stage(same, PROPS "TEXT_APPEND Un. Ida;TEXT_APPEND Deux.Trois. Ida;");

    codex_story_set_language(other, "en");
    assert_stage(other, PROPS "TEXT_APPEND One. Aida;");
    assert_events(codex_story_next(other), 1, "TEXT_APPEND Two Aida;");
    run_to(other, "CHOICE");
    assert_stage(other, PROPS "TEXT_APPEND One. Aida;TEXT_APPEND Two Aida;TEXT_NL;TEXT_APPEND and three. Aida;");
    codex_story_free(other);
    codex_story_free(same);
    codex_story_free(story);
    codex_image_free(image);
}

TEST(the_window_keeps_the_values_that_were_shown) {
    CodexImage *image =
        translated_image("tale.ksc", "n = 1\n#\nAvant\n#\n//@id a\n#\n{n} poisson\n#\nn = 2\nchoice { \"x\" { } }\n",
                         "id,text\na,fish: {n}\n");
    CodexStory *story = codex_story_create(image, 0);
    run_to(story, "CHOICE");
    CodexStory *copy = restored(image, story, "poisson");
    codex_story_set_language(copy, "en");
    assert_stage(copy, "TEXT_APPEND fish: 1;");
    codex_story_free(copy);
    codex_story_free(story);
    codex_image_free(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_stage_is_shown_in_any_language),
        cmocka_unit_test(a_line_is_finished_in_the_language_that_it_began_in),
        cmocka_unit_test(the_window_keeps_the_values_that_were_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A story as a game drives it, through the public header. */
#include "tests/unit/unit.h"

#include "runtime/codexrt.h"
#include "support/seal.h"
#include "tests/unit/compile_text.h"

static CodexImage *compile(const char *text) {
    return image_of_text("tale.ksc", text);
}

static const char tale[] = "pack = {coins: [1, 2]}\n"
                           "pack.self = pack\n"
                           "def toll(n) {\n"
                           "  let fee = n * random(1, 9)\n"
                           "  se(\"coin\" + fee)\n"
                           "  if (n > 1) return fee + toll(n - 1)\n"
                           "  choice { \"Pay\" { return fee } \"Run\" if (fee < 0) { } }\n"
                           "}\n"
                           "call(\"bridge\")\n"
                           "battle(\"troll\" + total, \"\", \"river\")\n"
                           "*river\n"
                           "#Troll\n"
                           "{total} {pack.self.coins}\n"
                           "#\n"
                           "jump(\"end\")\n"
                           "*bridge\n"
                           "bg(\"bridge\")\n"
                           "total = 100 + toll(3)\n"
                           "ret()\n"
                           "*end\n";

/* Takes one event, answers it, and adds it to the log. False at the end. */
static bool step(CodexStory *story, Buf *log) {
    const CodexEvent *event = codex_story_next(story);
    buf_printf(log, "%s %s;", event->op, event->field_count ? event->fields[0].value.text : "");
    codex_story_choose(story, 0);
    codex_story_battle(story, false);
    return event->kind != CODEX_EVENT_END && event->kind != CODEX_EVENT_ERROR;
}

TEST(a_snapshot_at_any_event_repeats_that_event_and_goes_on_alike) {
    Arena arena = {0};
    CodexImage *image = compile(tale);
    CodexStory *story = codex_story_create(image, 5);
    Buf whole = {.arena = &arena};
    while (step(story, &whole))
        continue;
    codex_story_free(story);
    assert_true(str_ends_with(buf_str(&whole), " [1,2];WAIT_CLICK ;END ;"));

    story = codex_story_create(image, 5);
    Buf past = {.arena = &arena};
    size_t repeats_from = 0, snapshots = 0;
    for (bool more = true; more; snapshots++) {
        const void *bytes;
        size_t size, before = past.length;
        assert_true(codex_story_snapshot(story, &bytes, &size));
        CodexStory *resumed = codex_story_restore(image, bytes, size, NULL);
        assert_non_null(resumed);
        Buf rest = {.arena = &arena};
        while (step(resumed, &rest))
            continue;
        codex_story_free(resumed);
        assert_string_equal(buf_str(&rest).data, whole.data + repeats_from);
        more = step(story, &past);
        if (!str_ends_with(buf_str(&past), "WAIT_CLICK ;"))
            repeats_from = before;
    }
    assert_int_equal(snapshots, 9);
    assert_false(codex_story_snapshot(story, &(const void *){0}, &(size_t){0}));
    codex_story_free(story);
    codex_image_free(image);
    arena_free(&arena);
}

/* The checksum is mended each time, so that the reader itself meets the damage. */
TEST(a_damaged_snapshot_is_refused_or_plays) {
    Arena arena = {0};
    CodexImage *image = compile(tale);
    CodexStory *story = codex_story_create(image, 5);
    while (codex_story_next(story)->kind != CODEX_EVENT_CHOICE)
        continue;
    const void *bytes;
    size_t size, refused = 0;
    assert_true(codex_story_snapshot(story, &bytes, &size));
    for (size_t at = SEAL_SIZE; at < size; at++) {
        for (int value = 0; value <= 10; value++) {
            char *copy = arena_copy(&arena, bytes, size), problem[CODEX_PROBLEM_SIZE] = "";
            size_t length = value == 10 ? at : size;
            copy[at] = (char)(value == 9 ? 0xFF : value);
            seal_finish(copy, length);
            CodexStory *resumed = codex_story_restore(image, copy, length, problem);
            assert_true((resumed != NULL) != (problem[0] != '\0'));
            assert_true(length == size || !resumed);
            refused += !resumed;
            while (resumed && step(resumed, &(Buf){.arena = &arena}))
                continue;
            codex_story_free(resumed);
        }
    }
    assert_true(refused > size);
    codex_story_free(story);
    codex_image_free(image);
    arena_free(&arena);
}

TEST(a_question_stays_until_it_has_an_answer_that_fits) {
    CodexImage *image = compile("choice { \"a\" { } \"b\" { battle(\"rats\", \"won\") } }\nret()\n*won\n");
    CodexStory *story = codex_story_create(image, 0);
    assert_false(codex_story_choose(story, 0));
    assert_int_equal(codex_story_next(story)->option_count, 2);
    assert_false(codex_story_choose(story, 2));
    assert_false(codex_story_battle(story, true));
    assert_string_equal(codex_story_next(story)->options[1].label, "b");
    assert_true(codex_story_choose(story, 1));
    assert_int_equal(codex_story_next(story)->kind, CODEX_EVENT_BATTLE);
    assert_false(codex_story_choose(story, 0));
    assert_true(codex_story_battle(story, true));
    assert_int_equal(codex_story_next(story)->kind, CODEX_EVENT_END);
    assert_int_equal(codex_story_next(story)->kind, CODEX_EVENT_END);
    assert_string_equal(codex_story_label(story), "won");
    codex_story_free(story);
    codex_image_free(image);
}

TEST(a_game_sets_variables_and_jumps) {
    CodexImage *image = compile("hero = null\nse(\"menu\")\nret()\n*greet\n#\n{hero.names[0]} {p.runs}\n#\n");
    CodexStory *story = codex_story_create(image, 0);
    CodexDatum value;
    assert_false(codex_story_get(story, "hero", &value));
    assert_string_equal(codex_story_next(story)->op, "SE_PLAY");

    CodexDatum hero = codex_story_container(story, CODEX_OBJECT), names = codex_story_container(story, CODEX_ARRAY);
    assert_true(codex_story_put(story, names, NULL, (CodexDatum){.type = CODEX_STRING, .text = "灯"}));
    assert_false(codex_story_put(story, names, NULL, (CodexDatum){.type = CODEX_STRING, .text = "\xFF"}));
    assert_false(codex_story_put(story, names, "key", hero));
    assert_true(codex_story_put(story, hero, "names", names));
    assert_true(codex_story_set(story, "hero", hero));
    assert_false(codex_story_set(story, "villain", hero));
    assert_true(codex_story_set(story, "p.runs", (CodexDatum){.type = CODEX_NUMBER, .number = 2}));
    assert_true(codex_story_set(story, "p.other", (CodexDatum){.type = CODEX_BOOLEAN, .number = 1}));
    assert_true(codex_story_get(story, "p.other", &value) && value.type == CODEX_BOOLEAN);
    assert_string_equal(codex_story_json(story, CODEX_GLOBALS), "{\"hero\":{\"names\":[\"灯\"]}}");
    assert_string_equal(codex_story_json(story, CODEX_PERSISTENT), "{\"runs\":2,\"other\":true}");

    assert_false(codex_story_jump(story, "nowhere"));
    assert_true(codex_story_jump(story, "greet"));
    assert_string_equal(codex_story_next(story)->fields[0].value.text, "灯 2");
    codex_story_free(story);
    codex_image_free(image);
}

TEST(a_budget_gives_control_back_and_changes_no_event) {
    CodexImage *image = compile("n = 0\n"
                                "def ready() {\n"
                                "  while (n < 100) { n += 1 }\n"
                                "  return true\n"
                                "}\n"
                                "choice { \"A\" { } \"B\" if (n > 0) { } \"C\" if (ready()) { } }\n"
                                "*again\n"
                                "jump(\"again\")\n");
    CodexStory *story = codex_story_create(image, 0);
    const CodexEvent *event;
    const void *bytes;
    size_t size, pauses = 0;
    for (; !(event = codex_story_next_within(story, 1)); pauses++)
        assert_false(codex_story_snapshot(story, &bytes, &size));
    assert_in_range(pauses, 100, 400);
    assert_int_equal(event->option_count, 2);
    assert_true(codex_story_choose(story, 1));
    assert_null(codex_story_next_within(story, 1000));
    assert_in_range(codex_story_place(story).line, 7, 8);
    codex_story_free(story);
    codex_image_free(image);
}

TEST(an_ending_keeps_its_name_through_the_credits_and_a_restore) {
    CodexImage *image = compile("*sea\n#\nGulls.\n#\ncall(\"credits\")\njump(\"end\")\n"
                                "*credits\n#\nThanks.\n#\nret()\n*end\n");
    CodexStory *story = codex_story_create(image, 0);
    assert_string_equal(codex_story_ending(story), "");
    while (codex_story_next(story)->kind != CODEX_EVENT_END) {
        const void *bytes;
        size_t size;
        assert_true(codex_story_snapshot(story, &bytes, &size));
        CodexStory *restored = codex_story_restore(image, bytes, size, NULL);
        while (codex_story_next(restored)->kind != CODEX_EVENT_END)
            continue;
        assert_string_equal(codex_story_ending(restored), "sea");
        codex_story_free(restored);
    }
    assert_string_equal(codex_story_ending(story), "sea");
    codex_story_free(story);
    codex_image_free(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_at_any_event_repeats_that_event_and_goes_on_alike),
        cmocka_unit_test(a_damaged_snapshot_is_refused_or_plays),
        cmocka_unit_test(a_question_stays_until_it_has_an_answer_that_fits),
        cmocka_unit_test(a_budget_gives_control_back_and_changes_no_event),
        cmocka_unit_test(an_ending_keeps_its_name_through_the_credits_and_a_restore),
        cmocka_unit_test(a_game_sets_variables_and_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

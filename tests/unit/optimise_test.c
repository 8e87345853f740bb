/* Optimised code, run by specialised handlers, against unoptimised code run by the general ones. */
#include "tests/unit/unit.h"

#include "runtime/image/loaded.h"
#include "tests/unit/compile_text.h"
#include "tests/unit/random_script.h"

enum { SEEDS = 1500, MOST_EVENTS = 60, SAVE_EVERY = 4 };

typedef struct Tally {
    uint32_t ends, errors, saves, shorter;
} Tally;

static CodexImage *image_with(const Compilation *compilation, bool unoptimised) {
    Buf bytes = {.arena = compilation->module->arena};
    compilation_write_image(compilation, (BytecodeOptions){.unoptimised = unoptimised}, &bytes);
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    assert_non_null(image);
    for (Instruction *it = image->program.code; unoptimised && it < image->program.code + image->program.code_size;
         it++)
        it->handler = it->handler_after_integer = it->opcode;
    return image;
}

/* All that a game could see at an event, which is then answered. */
static const char *describe(Arena *arena, CodexStory *story, const CodexEvent *event) {
    Buf out = {.arena = arena};
    buf_printf(&out, "%s at %u:%u %s", event->op, event->place.line, event->place.column,
               event->message ? event->message : "");
    for (size_t i = 0; i < event->field_count; i++) {
        CodexDatum value = event->fields[i].value;
        buf_printf(&out, " %s=%s/%g", event->fields[i].name, value.text ? value.text : "", value.number);
    }
    for (size_t i = 0; i < event->option_count; i++)
        buf_printf(&out, " [%s]", event->options[i].label);
    buf_puts(&out, codex_story_json(story, CODEX_GLOBALS));
    return buf_str(&out).data;
}

/* Takes an event from both stories, which must agree on it. */
static const CodexEvent *next_of_both(Arena *arena, CodexStory *const stories[2]) {
    const CodexEvent *first = codex_story_next(stories[0]), *second = codex_story_next(stories[1]);
    assert_string_equal(describe(arena, stories[0], first), describe(arena, stories[1], second));
    return first;
}

static bool answer_both(CodexStory *const stories[2], const CodexEvent *event) {
    size_t last = event->option_count - 1;
    codex_story_choose(stories[0], last);
    codex_story_choose(stories[1], last);
    return event->kind != CODEX_EVENT_END && event->kind != CODEX_EVENT_ERROR;
}

/* A save must go on in the other image as it does in its own. */
static void check_save(Arena *arena, CodexStory *story, CodexImage *const images[2]) {
    const void *bytes;
    size_t size;
    assert_true(codex_story_snapshot(story, &bytes, &size));
    CodexStory *resumed[2];
    for (int i = 0; i < 2; i++) {
        resumed[i] = codex_story_restore(images[i], bytes, size, NULL);
        assert_non_null(resumed[i]);
    }
    for (int events = 0; events < MOST_EVENTS / 4 && answer_both(resumed, next_of_both(arena, resumed)); events++)
        continue;
    codex_story_free(resumed[0]);
    codex_story_free(resumed[1]);
}

static void compare(uint64_t seed, Tally *tally) {
    Arena arena = {0};
    Buf source = {.arena = &arena};
    random_script_write(seed, &source);
    Compilation compilation = compile_text("random.ksc", buf_str(&source).data);
    assert_true(driver_transform(&compilation));
    CodexImage *images[] = {image_with(&compilation, true), image_with(&compilation, false)};
    CodexStory *stories[] = {codex_story_create(images[0], seed), codex_story_create(images[1], seed)};
    tally->shorter += images[1]->program.code_size < images[0]->program.code_size;
    for (uint32_t events = 0; events < MOST_EVENTS; events++) {
        const CodexEvent *event = next_of_both(&arena, stories);
        tally->ends += event->kind == CODEX_EVENT_END;
        tally->errors += event->kind == CODEX_EVENT_ERROR;
        if (event->kind != CODEX_EVENT_END && event->kind != CODEX_EVENT_ERROR && (events + seed) % SAVE_EVERY == 0) {
            check_save(&arena, stories[0], images);
            check_save(&arena, stories[1], images);
            tally->saves += 2;
        }
        if (!answer_both(stories, event))
            break;
    }
    for (int i = 0; i < 2; i++) {
        codex_story_free(stories[i]);
        codex_image_free(images[i]);
    }
    module_free(compilation.module);
    arena_free(&arena);
}

TEST(optimised_and_unoptimised_code_give_the_same_events_and_take_each_others_saves) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        compare(seed, &tally);
    print_message("%u ended, %u failed, %u were shorter when optimised; %u saves\n", tally.ends, tally.errors,
                  tally.shorter, tally.saves);
    assert_true(tally.ends > SEEDS / 3);
    assert_true(tally.errors > SEEDS / 20);
    assert_true(tally.shorter > SEEDS / 2);
    assert_true(tally.saves > SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(optimised_and_unoptimised_code_give_the_same_events_and_take_each_others_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Chains of values and of events, at their limit and past it, in a plain world and in one with memos. */
#include "tests/unit/unit.h"

#include "compiler/codexc.h"
#include "runtime/world/state.h"

static const char START[] = "object_defs:\n  world:\n    singleton: true\n    props:\n";

static CodexImage *compile(Buf *source) {
    CodexcResult *result = codexc_compile(&(CodexcFile){"world.yaml", source->data, source->length}, 1, NULL);
    assert_true(codexc_succeeded(result));
    const CodexcArtefact *artefact = codexc_artefact(result, 0);
    CodexImage *image = codex_image_load(artefact->bytes, artefact->size, NULL);
    codexc_result_free(result);
    return image;
}

/* Each value is its own number if the next is right, and 0 otherwise. So the first is 1 only if all are right. */
static CodexImage *chain_of_values(Arena *arena, int length) {
    Buf source = {.arena = arena};
    buf_puts(&source, START);
    for (int i = 1; i < length; i++)
        buf_printf(
            &source,
            "      p%d: {value: 0, passives: [{conditions: [{prop: p%d, eq: %d}], modify: {self: {p%d: %d}}}]}\n", i,
            i + 1, i + 1, i, i);
    buf_printf(&source, "      p%d: {value: %d}\n", length, length);
    return compile(&source);
}

/* Each event sets off the next, and counts itself only once that has ended. */
static CodexImage *chain_of_events(Arena *arena, int length) {
    Buf source = {.arena = arena};
    buf_printf(&source, "%s      ended: {value: 0}\n", START);
    for (int i = 1; i <= length; i++)
        buf_printf(&source,
                   "      p%d: {value: 0, range: {min: -1, max: 1}, on_max: {add: {self: {p%d: 1, ended: 1}}}}\n", i,
                   i + 1);
    buf_printf(&source, "      p%d: {value: 0}\n", length + 1);
    return compile(&source);
}

static CodexWorld *start(const CodexImage *image, bool plain) {
    CodexWorld *world = codex_world_create(image, &(CodexOptions){.plain = plain});
    assert_int_equal(codex_start(world), CODEX_OK);
    return world;
}

static double value_of(CodexWorld *world, const char *property) {
    CodexValue value;
    assert_int_equal(codex_read(world, codex_root(world), property, &value), CODEX_OK);
    return value.effective;
}

TEST(a_chain_of_values_is_followed_to_the_limit) {
    Arena arena = {0};
    CodexImage *image = chain_of_values(&arena, WORLD_DEPTH_LIMIT + 1);
    for (int plain = 0; plain < 2; plain++) {
        CodexWorld *world = start(image, plain);
        assert_int_equal(codex_read(world, codex_root(world), "p1", &(CodexValue){0}), CODEX_FAILED);
        assert_non_null(strstr(codex_outcome(world)->message, "`world.p2001` is needed more than 2000"));
        assert_true(value_of(world, "p2") == 2);
        assert_int_equal(codex_set(world, codex_root(world), "p1500", 1), CODEX_OK);
        assert_true(value_of(world, "p2") == 0);
        assert_true(value_of(world, "p1501") == 1501);
        codex_world_free(world);
    }
    codex_image_free(image);
    arena_free(&arena);
}

TEST(a_chain_of_events_is_followed_to_the_limit) {
    Arena arena = {0};
    CodexImage *image = chain_of_events(&arena, WORLD_DEPTH_LIMIT + 1);
    CodexWorld *failing = start(image, false), *world = start(image, false);
    assert_int_equal(codex_set(failing, codex_root(failing), "p1", 1), CODEX_FAILED);
    assert_non_null(strstr(codex_outcome(failing)->message, "`on_max` of `world.p2001` never ends"));
    assert_true(value_of(failing, "ended") == 0);
    assert_int_equal(codex_set(world, codex_root(world), "p2", 1), CODEX_OK);
    assert_true(value_of(world, "ended") == WORLD_DEPTH_LIMIT);
    codex_world_free(failing);
    codex_world_free(world);
    codex_image_free(image);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_of_values_is_followed_to_the_limit),
        cmocka_unit_test(a_chain_of_events_is_followed_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

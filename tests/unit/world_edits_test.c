/* A property of saves, on a world whose declarations are shuffled and added to between saving and loading: every value
 * and every material of a half-made object is still what it was. */
#include "tests/unit/unit.h"

#include "runtime/world/random.h"
#include "support/buf.h"
#include "tests/unit/compile_text.h"

enum { TRIALS = 300, NAME_COUNT = 5 };

/* The first two are tools, which a recipe does not use up. The last is only in some editions of the world. */
static const char *const materials[NAME_COUNT] = {"knife", "awl", "wood", "rope", "gold"};
static const char *const properties[NAME_COUNT] = {"skill", "thirst", "sleep", "luck", "fame"};
static const char *const moods[NAME_COUNT] = {"calm", "glad", "cross", "tired", "proud"};

typedef struct Order {
    uint32_t at[NAME_COUNT];
} Order;

/* The shuffle of Fisher and Yates. */
static Order shuffled(Random *random, uint32_t count) {
    Order order = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t j = random_next(random) % (i + 1);
        order.at[i] = order.at[j];
        order.at[j] = i;
    }
    return order;
}

static CodexImage *write_world(Random *random, uint32_t count) {
    Arena arena = {0};
    Buf text = {.arena = &arena};
    Order types = shuffled(random, count), values = shuffled(random, count), needs = shuffled(random, count);
    buf_printf(&text, "in_progress_tags: [item]\nobject_defs:\n");
    for (uint32_t i = 0; i < count; i++)
        buf_printf(&text, "  %s: {tags: [item, %s_like]}\n", materials[types.at[i]], materials[types.at[i]]);
    buf_printf(&text, "  world:\n    singleton: true\n    props: {minutes_per_tick: {value: 15}}\n"
                      "    slots: {things: {cell: {accept: {tag: item}}}}\n"
                      "  carver:\n    tags: [item]\n    props:\n");
    for (uint32_t i = 0; i < count; i++)
        buf_printf(&text, "      %s: {value: 0}\n      %s_mood: {value: %s}\n", properties[values.at[i]],
                   properties[values.at[i]], moods[types.at[i]]);
    buf_printf(&text, "  bowl:\n    tags: [item]\n    recipes:\n      carved:\n        steps:\n"
                      "          - duration: 15\n            requires:\n");
    for (uint32_t i = 0; i < count; i++) {
        uint32_t it = needs.at[i];
        buf_printf(&text, "              - {%s: %s%s, count: 1, consume: %s}\n", it % 2 ? "tag" : "object",
                   materials[it], it % 2 ? "_like" : "", it < 2 ? "false" : "true");
    }
    CodexImage *image = image_of_text("test.yaml", buf_str(&text).data);
    arena_free(&arena);
    return image;
}

static CodexId spawn(CodexWorld *world, const char *type) {
    CodexId made = 0;
    assert_int_equal(codex_spawn(world, type, codex_root(world), NULL, &made), CODEX_OK);
    return made;
}

static void run_trial(uint32_t seed) {
    Random random = random_start(seed, "edits");
    uint32_t old_count = NAME_COUNT - 1, new_count = old_count + random_next(&random) % 2;
    CodexImage *old_image = write_world(&random, old_count), *new_image = write_world(&random, new_count);
    CodexWorld *before = codex_world_create(old_image, NULL), *after = codex_world_create(new_image, NULL);
    assert_int_equal(codex_start(before), CODEX_OK);
    CodexId carver = spawn(before, "carver"), half, given[NAME_COUNT] = {0};
    assert_int_equal(codex_craft(before, carver, "bowl", "carved", &half), CODEX_OK);
    for (uint32_t i = 0; i < old_count; i++) {
        codex_store(before, carver, properties[i], 10 + i);
        if (random_next(&random) % 2)
            assert_int_equal(codex_put(before, carver, given[i] = spawn(before, materials[i]), half, NULL), CODEX_OK);
    }
    const char *mood = moods[seed % old_count];
    codex_store(before, carver, "luck_mood", codex_symbol(before, mood));

    const void *bytes;
    size_t size;
    assert_int_equal(codex_snapshot(before, &bytes, &size), CODEX_OK);
    assert_int_equal(codex_restore(after, bytes, size), CODEX_OK);
    assert_null(codex_loss(after, 0));
    assert_string_equal(codex_value_name(after, codex_raw(after, carver, "luck_mood")), mood);
    for (uint32_t i = 0; i < new_count; i++) {
        assert_true(codex_raw(after, carver, properties[i]) == (i < old_count ? 10 + i : 0));
        if (given[i])
            continue;
        assert_int_equal(codex_work(after, carver, half), CODEX_REFUSED);
        assert_int_equal(codex_put(after, carver, given[i] = spawn(after, materials[i]), half, NULL), CODEX_OK);
    }
    assert_int_equal(codex_work(after, carver, half), CODEX_OK);
    for (uint32_t i = 0; i < new_count; i++)
        assert_int_equal(codex_in_world(after, given[i]), i < 2);
    codex_world_free(before);
    codex_world_free(after);
    codex_image_free(old_image);
    codex_image_free(new_image);
}

TEST(world_saves_outlive_edits) {
    for (uint32_t seed = 1; seed <= TRIALS; seed++)
        run_trial(seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(world_saves_outlive_edits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The engine under seeded random play: caching, and saving and restoring, must not be seen; damaged images and
 * snapshots must not crash it. The worlds are in tests/world. */
#include "tests/unit/unit.h"

#include "compiler/driver.h"
#include "compiler/image.h"
#include "platform/files.h"
#include "runtime/image/loaded.h"
#include "runtime/world/random.h"
#include "support/seal.h"

/* One world being played, and all that could be seen of its latest move. */
typedef struct Player {
    const CodexImage *image;
    CodexOptions options;
    CodexWorld *world;
    Random random;
    Buf log;
} Player;

static Str compile_content(Arena *arena, const char *folder) {
    PathList paths = {0};
    Inputs inputs = {0};
    CompileOptions options = compile_options(&system_host, &all_passes);
    const char *root = getenv("ROOT");
    VEC_PUSH(arena, &paths, str_format(arena, "%s/tests/world/%s", root ? root : ".", folder));
    assert_null(driver_find(arena, &system_host, &paths, &inputs));
    Compilation compilation = driver_compile(driver_plan(arena, &inputs, &options).items, &options);
    assert_true(driver_transform(&compilation));
    Buf bytes = {.arena = arena};
    compilation_write_image(&compilation, (BytecodeOptions){0}, &bytes);
    module_free(compilation.module);
    return buf_str(&bytes);
}

static void log_signal(void *context, CodexId object, const char *signal) {
    buf_printf(&((Player *)context)->log, "%u:%s ", object, signal);
}

static void log_change(void *context, const CodexChange *change) {
    buf_printf(&((Player *)context)->log, "%u:%d:%u>%u ", change->object, change->kind, change->from, change->to);
}

static void log_value(void *context, const CodexValueChange *change) {
    buf_printf(&((Player *)context)->log, "%u.%s:%g>%g ", change->object, change->property, change->before.effective,
               change->after.effective);
}

static void open_world(Player *player, Arena *arena, const CodexImage *image, CodexOptions options) {
    options.context = player;
    options.on_signal = log_signal;
    options.on_change = log_change;
    *player = (Player){image, options, codex_world_create(image, &options), random_start(options.seed, "moves"), {0}};
    player->log.arena = arena;
    assert_non_null(player->world);
    codex_start(player->world);
}

static uint32_t below(Player *player, size_t count) {
    return count ? random_next(&player->random) % (uint32_t)count : 0;
}

/* A random walk down from the root. */
static CodexId some_object(Player *player, uint32_t depth) {
    CodexId id = codex_root(player->world);
    for (size_t count; depth-- > 0 && (count = codex_content_count(player->world, id, NULL));)
        id = codex_content(player->world, id, NULL, below(player, count));
    return id;
}

static const char *some_type(Player *player) {
    const Image *image = &player->image->image;
    return image->types.count ? image_string(image, image->types.items[below(player, image->types.count)].name).data
                              : "";
}

static const char *some_property(Player *player, CodexId object) {
    size_t count = 0;
    while (codex_property_name(player->world, object, count))
        count++;
    return count ? codex_property_name(player->world, object, below(player, count)) : "";
}

static void take_some_action(Player *player, CodexId agent, CodexActions actions) {
    FOR_EACH (const CodexAction, it, actions)
        buf_printf(&player->log, "%s %a %d ", it->name, it->minutes, it->possible);
    if (!actions.count)
        return;
    CodexWorld *world = player->world;
    CodexAction it = actions.items[below(player, actions.count)];
    switch (it.kind) {
    case CODEX_DO: codex_do(world, agent, it.object, it.name); break;
    case CODEX_DRAG: codex_drag(world, agent, it.instrument, it.object, 3); break;
    case CODEX_PUT: codex_put(world, agent, it.instrument, it.object, it.name); break;
    case CODEX_CRAFT: codex_craft(world, agent, it.product, it.name, NULL); break;
    case CODEX_WORK: codex_work(world, agent, it.object); break;
    }
}

static void log_explanation(Player *player, CodexId object) {
    CodexExplanation why;
    codex_explain(player->world, object, some_property(player, object), &why);
    buf_printf(&player->log, "%a %s ", why.value.effective, why.value.stage ? why.value.stage : "");
    for (size_t i = 0; i < why.term_count; i++)
        buf_printf(&player->log, "%u+%a ", why.terms[i].source, why.terms[i].amount);
}

static void make_move(Player *player) {
    CodexWorld *world = player->world;
    CodexId agent = some_object(player, 2), object = some_object(player, 2 + below(player, 2));
    CodexId other = some_object(player, 1 + below(player, 3));
    const char *property = some_property(player, object);
    uint32_t move = below(player, 20);
    CodexActions actions = {0};
    if (move < 5)
        codex_spawn(world, some_type(player), other, NULL, NULL);
    else if (move < 7)
        codex_move(world, object, other, NULL);
    else if (move < 9)
        codex_advance(world, below(player, 90));
    else if (move < 13)
        codex_list_actions(world, agent, object, &actions);
    else if (move < 17)
        codex_list_drops(world, agent, object, other, &actions);
    else if (move < 18)
        codex_set(world, object, property, below(player, 12));
    else if (below(player, 3) == 0)
        codex_list_recipes(world, agent, &actions);
    else if (below(player, 3) == 0)
        codex_destroy(world, object);
    take_some_action(player, agent, actions);
    const CodexOutcome *outcome = codex_outcome(world);
    buf_printf(&player->log, "%d %a %s ", outcome->status, outcome->minutes, outcome->message ? outcome->message : "");
    for (uint32_t depth = 1; depth <= 3; depth++)
        log_explanation(player, some_object(player, depth));
}

static Str snapshot_of(Player *player) {
    const void *bytes;
    size_t size;
    assert_int_equal(codex_snapshot(player->world, &bytes, &size), CODEX_OK);
    return (Str){bytes, size};
}

static void save_and_restore(Player *player) {
    Str bytes = snapshot_of(player);
    CodexWorld *restored = codex_world_create(player->image, &player->options);
    assert_int_equal(codex_restore(restored, bytes.data, bytes.length), CODEX_OK);
    assert_null(codex_loss(restored, 0));
    codex_world_free(player->world);
    player->world = restored;
}

/* Returns how often the clock moved. */
static uint32_t play_side_by_side(Arena *arena, const CodexImage *image, uint32_t seed) {
    Player players[3];
    for (size_t i = 0; i < COUNT_OF(players); i++)
        open_world(&players[i], arena, image, (CodexOptions){.seed = seed, .plain = i == 0});
    uint32_t clock_moves = 0;
    for (uint32_t move = 1; move <= 600; move++) {
        for (size_t i = 0; i < COUNT_OF(players); i++) {
            double before = codex_raw(players[i].world, 1, "minute");
            players[i].log.length = 0;
            make_move(&players[i]);
            clock_moves += codex_raw(players[i].world, 1, "minute") != before;
            assert_string_equal(buf_str(&players[0].log).data, buf_str(&players[i].log).data);
        }
        if (move % 20)
            continue;
        save_and_restore(&players[2]);
        Str plain = snapshot_of(&players[0]);
        assert_true(str_equal(plain, snapshot_of(&players[1])));
        assert_true(str_equal(plain, snapshot_of(&players[2])));
    }
    for (size_t i = 0; i < COUNT_OF(players); i++)
        codex_world_free(players[i].world);
    return clock_moves;
}

static void play_with_seeds(const char *folder, uint32_t seeds) {
    Arena arena = {0};
    Str bytes = compile_content(&arena, folder);
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    assert_non_null(image);
    for (uint32_t seed = 1; seed <= seeds; seed++)
        assert_true(play_side_by_side(&arena, image, seed) > 0);
    codex_image_free(image);
    arena_free(&arena);
}

TEST(plain_cached_and_restored_worlds_agree) {
    play_with_seeds("content", 40);
}

TEST(skipping_idle_objects_changes_nothing) {
    play_with_seeds("idle", 20);
}

/* Observed values are followed from their reports alone, in a world that must play as an unobserved one does. */
typedef struct Follower {
    Player player; /* first, since it is the callbacks' context */
    VEC(CodexValueChange) latest;
    uint32_t reports;
} Follower;

static void follow(void *context, const CodexValueChange *change) {
    Follower *follower = context;
    follower->reports++;
    FOR_EACH (CodexValueChange, it, follower->latest) {
        if (it->object != change->object || strcmp(it->property, change->property) != 0)
            continue;
        assert_true(it->after.effective == change->before.effective);
        *it = *change;
    }
}

static void follow_some_value(Follower *follower, Arena *arena) {
    Player chooser = follower->player;
    CodexValueChange first = {.object = some_object(&chooser, 1 + below(&chooser, 3))};
    first.property = some_property(&chooser, first.object);
    if (codex_read(chooser.world, first.object, first.property, &first.after) != CODEX_OK)
        return;
    assert_int_equal(codex_observe(chooser.world, first.object, first.property, follow), CODEX_OK);
    VEC_PUSH(arena, &follower->latest, first);
}

TEST(observers_hear_of_every_change_and_make_none) {
    Arena arena = {0};
    Str bytes = compile_content(&arena, "content");
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    uint32_t reports = 0;
    for (uint32_t seed = 1; seed <= 10; seed++) {
        Player unobserved;
        Follower follower = {0};
        open_world(&unobserved, &arena, image, (CodexOptions){.seed = seed});
        open_world(&follower.player, &arena, image, (CodexOptions){.seed = seed});
        for (uint32_t move = 0; move < 300; move++) {
            follow_some_value(&follower, &arena);
            make_move(&unobserved);
            make_move(&follower.player);
            CodexValue value;
            FOR_EACH (const CodexValueChange, it, follower.latest)
                if (codex_read(follower.player.world, it->object, it->property, &value) == CODEX_OK)
                    assert_true(value.effective == it->after.effective);
        }
        assert_true(str_equal(snapshot_of(&unobserved), snapshot_of(&follower.player)));
        reports += follower.reports;
        codex_world_free(unobserved.world);
        codex_world_free(follower.player.world);
    }
    assert_true(reports > 100);
    codex_image_free(image);
    arena_free(&arena);
}

TEST(an_observer_hears_each_tick_until_it_is_removed) {
    Arena arena = {0};
    Str bytes = compile_content(&arena, "content");
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    Player player;
    open_world(&player, &arena, image, (CodexOptions){0});
    CodexWorld *world = player.world;
    codex_set(world, 1, "minutes_per_tick", 10);
    codex_set(world, 1, "minute", 0);
    assert_int_equal(codex_observe(world, 1, "no_such", log_value), CODEX_REFUSED);
    assert_int_equal(codex_observe(world, 1, "minute", log_value), CODEX_OK);
    player.log.length = 0;
    assert_int_equal(codex_advance(world, 25), CODEX_OK);
    assert_true(codex_outcome(world)->minutes == 25);
    assert_int_equal(codex_destroy(world, 1), CODEX_REFUSED);
    assert_string_equal(codex_outcome(world)->message, "the world itself cannot be destroyed");
    assert_int_equal(codex_observe(world, 1, "minute", NULL), CODEX_OK);
    codex_advance(world, 1);
    assert_string_equal(buf_str(&player.log).data, "1.minute:0>10 1.minute:10>20 1.minute:20>25 ");
    codex_world_free(world);
    codex_image_free(image);
    arena_free(&arena);
}

TEST(an_object_that_was_never_placed_has_left_a_restored_world) {
    Arena arena = {0};
    Str bytes = compile_content(&arena, "content");
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    Player player;
    open_world(&player, &arena, image, (CodexOptions){0});
    CodexId made, next;
    assert_int_equal(codex_create(player.world, "world", &made), CODEX_OK);
    assert_int_equal(codex_store(player.world, made, "minute", 1), CODEX_OK);
    save_and_restore(&player);
    assert_string_equal(codex_type(player.world, made), "world");
    assert_int_equal(codex_store(player.world, made, "minute", 1), CODEX_REFUSED);
    assert_int_equal(codex_create(player.world, "world", &next), CODEX_OK);
    assert_int_equal(next, made + 1);
    codex_world_free(player.world);
    codex_image_free(image);
    arena_free(&arena);
}

/* Changes a few bytes after the header, and mends the checksum. */
static Str damage(Arena *arena, Random *random, Str bytes) {
    char *copy = arena_copy(arena, bytes.data, bytes.length);
    for (uint32_t count = 1 + random_next(random) % 3; count > 0; count--) {
        char *byte = &copy[SEAL_SIZE + random_next(random) % (bytes.length - SEAL_SIZE)];
        *byte = (char)(*byte + (int)(random_next(random) % 5) - 2);
    }
    seal_finish(copy, bytes.length);
    return (Str){copy, bytes.length};
}

static void play_and_close(Player *player) {
    for (uint32_t move = 0; move < 120; move++) {
        player->log.length = 0;
        make_move(player);
    }
    codex_world_free(player->world);
}

TEST(an_odd_image_that_loads_can_be_played) {
    Arena arena = {0};
    Str bytes = compile_content(&arena, "content");
    Random random = random_start(1, "damage");
    uint32_t played = 0;
    for (uint32_t seed = 0; seed < 1200; seed++) {
        Str damaged = damage(&arena, &random, bytes);
        CodexImage *image = codex_image_load(damaged.data, damaged.length, NULL);
        if (image && codex_image_is_world(image)) {
            Player player;
            open_world(&player, &arena, image, (CodexOptions){.seed = seed, .tick_limit = 100});
            play_and_close(&player);
            played++;
        }
        codex_image_free(image);
    }
    assert_true(played > 100);
    arena_free(&arena);
}

TEST(an_odd_snapshot_is_refused_or_can_be_played) {
    Arena arena = {0};
    Str bytes = compile_content(&arena, "content");
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    Player saved;
    open_world(&saved, &arena, image, (CodexOptions){0});
    for (uint32_t move = 0; move < 400; move++)
        make_move(&saved);
    Str snapshot = snapshot_of(&saved);
    uint32_t restored = 0;
    for (uint32_t round = 0; round < 600; round++) {
        Str damaged = damage(&arena, &saved.random, snapshot);
        Player player = {image, {.tick_limit = 100}, NULL, saved.random, {.arena = &arena}};
        player.world = codex_world_create(image, &player.options);
        restored += codex_restore(player.world, damaged.data, damaged.length) == CODEX_OK;
        play_and_close(&player);
    }
    assert_in_range(restored, 20, 580);
    codex_world_free(saved.world);
    codex_image_free(image);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_cached_and_restored_worlds_agree),
        cmocka_unit_test(skipping_idle_objects_changes_nothing),
        cmocka_unit_test(observers_hear_of_every_change_and_make_none),
        cmocka_unit_test(an_observer_hears_each_tick_until_it_is_removed),
        cmocka_unit_test(an_object_that_was_never_placed_has_left_a_restored_world),
        cmocka_unit_test(an_odd_image_that_loads_can_be_played),
        cmocka_unit_test(an_odd_snapshot_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

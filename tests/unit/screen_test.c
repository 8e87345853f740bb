/* The calls that a screen is drawn from, through the public header alone. */
#include "tests/unit/unit.h"

#include "support/buf.h"
#include "tests/unit/compile_text.h"

#include <math.h>

static const char WORLD[] =
    "property_tags: {needs: }\n"
    "in_progress_tags: [item]\n"
    "card_filters: [{id: fire, icon: F, tags: [wood, item]}]\n"
    "object_defs:\n"
    "  world:\n"
    "    singleton: true\n"
    "    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}\n"
    "    slots: {ground: {}}\n"
    "  hero:\n"
    "    art: maren\n"
    "    art_by_stage: food\n"
    "    visible_slots: [hand]\n"
    "    slots: {hand: {cell_count: 3, capacity: 5, cell: {accept: {tag: item}}}}\n"
    "    props:\n"
    "      pace: {value: 10}\n"
    "      food:\n"
    "        value: 30\n"
    "        range: {min: 0, max: 40}\n"
    "        tags: [needs]\n"
    "        gauge: {min: bad, max: good}\n"
    "        passives: [{add: {self: {food: -4}}}]\n"
    "        stages:\n"
    "          - {name: weak, alert: danger, art: thin, passives: [{modify: {self: {pace: -3}}}]}\n"
    "          - {name: fed, min: 20}\n"
    "  stone: {tags: [item], props: {volume: {value: 2}}}\n"
    "  twig: {tags: [item, wood]}\n"
    "  log: {tags: [item, wood]}\n"
    "  nut:\n"
    "    tags: [item]\n"
    "    interactions:\n"
    "      eat: {trigger: menu, duration: 15, add: {agent: {food: 25}}, spawn: {object: twig}, destroy: self}\n"
    "  rack:\n"
    "    tags: [item]\n"
    "    recipes:\n"
    "      tied:\n"
    "        steps:\n"
    "          - duration: 15\n"
    "            requires: [{tag: wood, count: 2, consume: true}, {object: twig, count: 2, consume: true}]\n"
    "          - {duration: 30, requires: [{object: stone, consume: false}]}\n";

typedef struct Screen {
    CodexImage *image;
    CodexWorld *world;
    CodexId hero;
    CodexChangeDetail departure;
} Screen;

static void on_change(void *context, const CodexChange *change) {
    Screen *screen = context;
    if (change->kind == CODEX_LEFT)
        screen->departure = *codex_change_detail(screen->world);
}

static CodexId spawn(const Screen *screen, const char *type, CodexId owner) {
    CodexId made;
    assert_int_equal(codex_spawn(screen->world, type, owner ? owner : codex_root(screen->world), NULL, &made),
                     CODEX_OK);
    return made;
}

static int set_up(void **state) {
    Screen *screen = *state = calloc(1, sizeof *screen);
    screen->image = image_of_text("world.yaml", WORLD);
    screen->world = codex_world_create(screen->image, &(CodexOptions){.context = screen, .on_change = on_change});
    codex_start(screen->world);
    screen->hero = spawn(screen, "hero", 0);
    return 0;
}

static int tear_down(void **state) {
    Screen *screen = *state;
    codex_world_free(screen->world);
    codex_image_free(screen->image);
    free(screen);
    return 0;
}

static void a_card_has_its_looks(void **state) {
    const Screen *screen = *state;
    CodexPropertyInfo food;
    CodexStageInfo weak;
    const char *art;
    assert_string_equal(codex_next_type(screen->image, "wood", "twig"), "log");
    assert_null(codex_next_type(screen->image, "wood", "log"));
    assert_string_equal(codex_type_member(screen->image, "hero", CODEX_TYPE_VISIBLE_SLOTS, 0), "hand");
    assert_true(codex_property_info(screen->image, "hero", "food", &food));
    assert_string_equal(food.gauge_min, "bad");
    assert_string_equal(food.gauge_max, "good");
    assert_string_equal(codex_property_tag(screen->image, "hero", "food", 0), "needs");
    assert_true(codex_stage_info(screen->image, "hero", "food", 0, &weak));
    assert_true(isinf(weak.from) && weak.below == 20);
    assert_false(codex_stage_info(screen->image, "hero", "food", food.stage_count, &weak));
    codex_art(screen->world, screen->hero, &art);
    assert_string_equal(art, "maren");
    codex_advance_ticks(screen->world, 3);
    codex_art(screen->world, screen->hero, &art);
    assert_string_equal(art, "maren_thin");
}

static void a_card_filter_has_an_icon_and_tags(void **state) {
    const CodexImage *image = ((const Screen *)*state)->image;
    assert_string_equal(codex_name(image, CODEX_CARD_FILTERS, 0), "fire");
    assert_null(codex_name(image, CODEX_CARD_FILTERS, 1));
    assert_string_equal(codex_card_filter_icon(image, "fire"), "F");
    assert_string_equal(codex_card_filter_tag(image, "fire", 0), "wood");
    assert_string_equal(codex_card_filter_tag(image, "fire", 1), "item");
    assert_null(codex_card_filter_tag(image, "fire", 2));
    assert_null(codex_card_filter_icon(image, "wood"));
    assert_null(codex_card_filter_tag(image, "wood", 0));
}

/* The programs in docs/embedding/ cover a world that has them. */
static void a_bare_world_has_no_texts_and_no_game(void **state) {
    const Screen *screen = *state;
    assert_null(codex_text_key(screen->image, "ja", 0));
    assert_int_equal(codex_game_seed(screen->world), 0);
    assert_int_equal(codex_game_player(screen->world), 0);
    codex_game_adopt(screen->world, screen->hero, 7);
    assert_int_equal(codex_game_seed(screen->world), 7);
    assert_int_equal(codex_game_player(screen->world), screen->hero);
}

/* The first letter of the type in each cell of the hand. */
static const char *hand_of(const Screen *screen, char letters[4]) {
    CodexCellInfo cell;
    for (size_t i = 0; codex_cell_info(screen->world, screen->hero, "hand", i, &cell); i++)
        letters[i] =
            *(cell.count ? codex_type(screen->world, codex_content(screen->world, screen->hero, "hand", cell.first))
                         : "-");
    return letters;
}

static void things_go_to_cells_and_gaps(void **state) {
    const Screen *screen = *state;
    CodexWorld *world = screen->world;
    CodexId hero = screen->hero, twig = spawn(screen, "twig", 0), log = spawn(screen, "log", 0),
            nut = spawn(screen, "nut", 0);
    char letters[4] = {0};
    assert_int_equal(codex_put_at(world, hero, twig, hero, "hand", (CodexPosition){2, false}), CODEX_OK);
    assert_string_equal(hand_of(screen, letters), "--t");
    assert_int_equal(codex_put_at(world, hero, log, hero, "hand", (CodexPosition){2, false}), CODEX_REFUSED);
    assert_int_equal(codex_put_at(world, hero, log, hero, "hand", (CodexPosition){3, true}), CODEX_OK);
    assert_string_equal(hand_of(screen, letters), "-tl");
    assert_int_equal(codex_reorder(world, log, (CodexPosition){0, false}), CODEX_OK);
    assert_string_equal(hand_of(screen, letters), "lt-");
    assert_int_equal(codex_put_at(world, hero, nut, hero, "hand", (CodexPosition){1, true}), CODEX_OK);
    assert_string_equal(hand_of(screen, letters), "lnt");
    assert_int_equal(codex_reorder(world, log, (CodexPosition){3, true}), CODEX_OK);
    assert_string_equal(hand_of(screen, letters), "ntl");
    assert_int_equal(codex_reorder(world, log, (CodexPosition){3, false}), CODEX_REFUSED);
}

static void a_drop_takes_what_there_is_room_for(void **state) {
    const Screen *screen = *state;
    CodexId stone = spawn(screen, "stone", 0);
    CodexSlotInfo hand;
    uint32_t count;
    spawn(screen, "stone", 0);
    spawn(screen, "stone", 0);
    assert_int_equal(codex_drop_count(screen->world, screen->hero, stone, screen->hero, NULL, &count), CODEX_OK);
    assert_int_equal(count, 2);
    spawn(screen, "stone", screen->hero);
    codex_drop_count(screen->world, screen->hero, stone, screen->hero, "hand", &count);
    assert_int_equal(count, 1);
    assert_true(codex_slot_info(screen->world, screen->hero, "hand", &hand));
    assert_true(hand.used == 2 && hand.capacity == 5 && hand.cell_count == 3);
    assert_string_equal(hand.accepts.tag, "item");
}

/* The twigs come first and would do as wood, but then none would be left for the need that only they can meet. */
static void a_step_is_supplied_if_any_choice_does(void **state) {
    const Screen *screen = *state;
    CodexId hero = screen->hero, rack;
    CodexProgress progress;
    for (int i = 0; i < 4; i++)
        spawn(screen, i < 2 ? "twig" : "log", 0);
    assert_int_equal(codex_can_supply(screen->world, hero, "rack", "tied"), CODEX_REFUSED);
    assert_non_null(strstr(codex_outcome(screen->world)->message, "`stone`"));
    spawn(screen, "stone", hero);
    assert_int_equal(codex_can_supply(screen->world, hero, "rack", "tied"), CODEX_OK);
    codex_craft(screen->world, hero, "rack", "tied", &rack);
    assert_int_equal(codex_supply(screen->world, hero, rack), CODEX_OK);
    codex_progress(screen->world, rack, &progress);
    assert_true(progress.is_supplied && progress.step == 0 && progress.supplied[1] == 2);
    codex_work(screen->world, hero, rack);
    codex_progress(screen->world, rack, &progress);
    assert_true(!progress.is_supplied && progress.step == 1 && progress.supplied[0] == 0);
}

static void an_action_tells_what_it_gave(void **state) {
    const Screen *screen = *state;
    CodexId nut = spawn(screen, "nut", screen->hero);
    assert_int_equal(codex_do(screen->world, screen->hero, nut, "eat"), CODEX_OK);
    /* One tick has left 26, and the range stops at 40. */
    assert_true(codex_gain(screen->world, 0)->amount == 14);
    assert_string_equal(codex_type(screen->world, codex_gain(screen->world, 1)->object), "twig");
    assert_null(codex_gain(screen->world, 2));
    assert_string_equal(screen->departure.from_slot, "hand");
    assert_string_equal(screen->departure.effects, "eat");
    assert_int_equal(screen->departure.cause, nut);
}

static void a_value_has_influences_and_a_forecast(void **state) {
    const Screen *screen = *state;
    CodexInfluences influences;
    CodexForecast forecast;
    codex_list_influences(screen->world, screen->hero, "food", &influences);
    assert_int_equal(influences.count, 1);
    assert_string_equal(influences.items[0].property, "pace");
    assert_true(influences.items[0].amount == -3 && !influences.items[0].active);
    codex_forecast(screen->world, screen->hero, "food", &forecast);
    assert_true(forecast.rate == -4 && forecast.bound == 0 && forecast.ticks == 8);
}

TEST(a_format_is_filled_and_cut_between_characters) {
    char out[8];
    assert_int_equal(codex_format("{a}の{b}", (const char *const[]){"a", "灯台", NULL}, out, sizeof out), 12);
    assert_string_equal(out, "灯台");
}

/* Past 255 names, a type's properties are found by hashing. These types' two collide. */
TEST(properties_are_found_among_very_many_names) {
    enum { TYPES = 600 };
    Arena arena = {0};
    Buf text = {.arena = &arena};
    buf_puts(&text, "object_defs:\n  world: {singleton: true, slots: {all: {}}}\n");
    for (int i = 0; i < TYPES; i++)
        buf_printf(&text, "  t%d: {props: {p%d: {value: %d}, p%d: {value: -1}}}\n", i, i, i, i < 16 ? TYPES : i - 16);
    CodexImage *image = image_of_text("world.yaml", buf_str(&text).data);
    CodexWorld *world = codex_world_create(image, NULL);
    codex_start(world);
    for (int i = 16; i < TYPES; i++) {
        CodexId made;
        codex_spawn(world, str_format(&arena, "t%d", i), codex_root(world), NULL, &made);
        assert_true(codex_raw(world, made, str_format(&arena, "p%d", i)) == i);
        assert_true(codex_raw(world, made, str_format(&arena, "p%d", i - 16)) == -1);
        assert_false(codex_has_property(world, made, str_format(&arena, "p%d", i - 1)));
    }
    codex_world_free(world);
    codex_image_free(image);
    arena_free(&arena);
}

#define ON_A_SCREEN(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(a_card_has_its_looks),
        ON_A_SCREEN(a_card_filter_has_an_icon_and_tags),
        ON_A_SCREEN(a_bare_world_has_no_texts_and_no_game),
        ON_A_SCREEN(things_go_to_cells_and_gaps),
        ON_A_SCREEN(a_drop_takes_what_there_is_room_for),
        ON_A_SCREEN(a_step_is_supplied_if_any_choice_does),
        ON_A_SCREEN(an_action_tells_what_it_gave),
        ON_A_SCREEN(a_value_has_influences_and_a_forecast),
        cmocka_unit_test(a_format_is_filled_and_cut_between_characters),
        cmocka_unit_test(properties_are_found_among_very_many_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Shapes are given for a block that faces east, in its lower half, and then turned and flipped. */
#include "backends/minecraft/render/look.h"

void look_add(Look *look, Box box, unsigned clockwise_turns, bool flipped) {
    for (unsigned i = 0; i < clockwise_turns % COMPASS_COUNT; i++)
        box = (Box){{BLOCK_UNITS - box.high[AXIS_Z], box.low[AXIS_Y], box.low[AXIS_X]},
                    {BLOCK_UNITS - box.low[AXIS_Z], box.high[AXIS_Y], box.high[AXIS_X]},
                    box.colour};
    if (flipped) {
        uint8_t low = BLOCK_UNITS - box.high[AXIS_Y];
        box.high[AXIS_Y] = BLOCK_UNITS - box.low[AXIS_Y];
        box.low[AXIS_Y] = low;
    }
    look->boxes[look->box_count++] = box;
}

static Compass facing_of(const GameBlock *block) {
    Str facing = block_state(block, "facing");
    if (str_is(facing, "east"))
        return COMPASS_EAST;
    if (str_is(facing, "south"))
        return COMPASS_SOUTH;
    return str_is(facing, "west") ? COMPASS_WEST : COMPASS_NORTH;
}

/* The upper half is four quarters, of which the shape keeps one, two or three. Facing east, left is north. */
static void shape_stairs(Look *look, Str shape, unsigned facing, bool flipped) {
    look_add(look, (Box){{0, 0, 0}, {16, 8, 16}, 0}, facing, flipped);
    if (!str_is(shape, "outer_right"))
        look_add(look, (Box){{8, 8, 0}, {16, 16, 8}, 0}, facing, flipped);
    if (!str_is(shape, "outer_left"))
        look_add(look, (Box){{8, 8, 8}, {16, 16, 16}, 0}, facing, flipped);
    if (str_is(shape, "inner_left"))
        look_add(look, (Box){{0, 8, 0}, {8, 16, 8}, 0}, facing, flipped);
    if (str_is(shape, "inner_right"))
        look_add(look, (Box){{0, 8, 8}, {8, 16, 16}, 0}, facing, flipped);
}

/* A post, and the one or two pieces that reach from it to the east. */
static const struct Joiner {
    const char *ending;
    Box post, arms[2];
} joiners[] = {
    {"_pane", {{7, 0, 7}, {9, 16, 9}, 0}, {{{9, 0, 7}, {16, 16, 9}, 0}}},
    {"_bars", {{7, 0, 7}, {9, 16, 9}, 0}, {{{9, 0, 7}, {16, 16, 9}, 0}}},
    {"_fence", {{6, 0, 6}, {10, 16, 10}, 0}, {{{10, 6, 7}, {16, 9, 9}, 0}, {{10, 12, 7}, {16, 15, 9}, 0}}},
    {"_wall", {{4, 0, 4}, {12, 16, 12}, 0}, {{{8, 0, 5}, {16, 14, 11}, 0}}},
    {"redstone_wire", {{5, 0, 5}, {11, 1, 11}, 0}, {{{11, 0, 6}, {16, 1, 10}, 0}}},
};

static const struct Joiner *joiner_of(const GameBlock *block) {
    for (size_t i = 0; i < COUNT_OF(joiners); i++)
        if (str_ends_with(block->id, joiners[i].ending))
            return &joiners[i];
    return NULL;
}

/* It reaches out only where its states say so, as it does when the game loads it. */
static void shape_joiner(Look *look, const struct Joiner *joiner, const GameBlock *block, unsigned turns) {
    static const char *const sides[] = {"east", "south", "west", "north"};
    if (!str_is(block_state(block, "up"), "false"))
        look_add(look, joiner->post, 0, false);
    for (Compass way = 0; way < COMPASS_COUNT; way++) {
        Str state = block_state(block, sides[way]);
        if (!state.length || str_is(state, "false") || str_is(state, "none"))
            continue;
        for (const Box *arm = joiner->arms; arm < joiner->arms + COUNT_OF(joiner->arms) && arm->high[AXIS_X]; arm++) {
            Box box = *arm;
            box.high[AXIS_Y] = str_is(state, "tall") ? BLOCK_UNITS : box.high[AXIS_Y];
            look_add(look, box, way + COMPASS_COUNT - turns, false);
        }
    }
}

/* A door has a panel with a light in its upper half, and swings about its hinge. */
static void shape_door(Look *look, const GameBlock *block, unsigned facing) {
    static const Box upper[] = {{{0, 0, 0}, {3, 5, 16}, 0},
                                {{0, 12, 0}, {3, 16, 16}, 0},
                                {{0, 5, 0}, {3, 12, 3}, 0},
                                {{0, 5, 7}, {3, 12, 9}, 0},
                                {{0, 5, 13}, {3, 12, 16}, 0}};
    if (str_is(block_state(block, "open"), "true"))
        facing += str_is(block_state(block, "hinge"), "right") ? 3 : 1;
    if (!str_is(block_state(block, "half"), "upper"))
        look_add(look, (Box){{0, 0, 0}, {3, 16, 16}, 0}, facing, false);
    else
        for (size_t i = 0; i < COUNT_OF(upper); i++)
            look_add(look, upper[i], facing, false);
}

static void shape_ladder(Look *look, unsigned facing) {
    look_add(look, (Box){{0, 0, 2}, {2, 16, 4}, 0}, facing, false);
    look_add(look, (Box){{0, 0, 12}, {2, 16, 14}, 0}, facing, false);
    for (int rung = 1; rung < BLOCK_UNITS; rung += 4)
        look_add(look, (Box){{0, (uint8_t)rung, 1}, {2, (uint8_t)(rung + 2), 15}, 0}, facing, false);
}

/* The first whose ending fits. */
static const struct SimpleShape {
    const char *ending;
    Box box;
} simple_shapes[] = {
    {"_slab", {{0, 0, 0}, {16, 8, 16}, 0}},
    {"pressure_plate", {{1, 0, 1}, {15, 1, 15}, 0}},
    {"carpet", {{0, 0, 0}, {16, 1, 16}, 0}},
    {"rail", {{0, 0, 0}, {16, 1, 16}, 0}},
    {"trapdoor", {{0, 0, 0}, {16, 3, 16}, 0}},
    {"wall_torch", {{0, 3, 7}, {3, 13, 9}, 0}},
    {"lever", {{0, 4, 6}, {5, 12, 10}, 0}},
    {"repeater", {{0, 0, 0}, {16, 3, 16}, 0}},
    {"comparator", {{0, 0, 0}, {16, 3, 16}, 0}},
    {"daylight_detector", {{0, 0, 0}, {16, 6, 16}, 0}},
    {"lectern", {{3, 0, 3}, {13, 14, 13}, 0}},
    {"bell", {{4, 4, 4}, {12, 14, 12}, 0}},
    {"_rod", {{7, 0, 7}, {9, 16, 9}, 0}},
    {"candle", {{7, 0, 7}, {9, 7, 9}, 0}},
    {"wall_sign", {{0, 4, 0}, {2, 12, 16}, 0}},
    {"_sign", {{7, 0, 1}, {9, 14, 15}, 0}},
    {"fence_gate", {{7, 5, 0}, {9, 15, 16}, 0}},
    {"torch", {{7, 0, 7}, {9, 10, 9}, 0}},
    {"chain", {{7, 0, 7}, {9, 16, 9}, 0}},
    {"_button", {{0, 6, 5}, {2, 10, 11}, 0}},
    {"_bed", {{0, 0, 0}, {16, 9, 16}, 0}},
    {"campfire", {{0, 0, 0}, {16, 7, 16}, 0}},
    {"chest", {{1, 0, 1}, {15, 14, 15}, 0}},
    {"sea_lantern", {{0, 0, 0}, {16, 16, 16}, 0}},
    {"jack_o_lantern", {{0, 0, 0}, {16, 16, 16}, 0}},
    {"lantern", {{5, 0, 5}, {11, 9, 11}, 0}},
    {"", {{0, 0, 0}, {16, 16, 16}, 0}},
};

static Box simple_shape_of(const GameBlock *block) {
    const struct SimpleShape *shape = simple_shapes;
    bool doubled = str_is(block_state(block, "type"), "double");
    while (*shape->ending && (doubled || !str_ends_with(block->id, shape->ending)))
        shape++;
    return shape->box;
}

/* What tells one piece of furniture from another: a pillow, a flame, a latch. */
static const struct Detail {
    const char *ending;
    Box box;
} details[] = {
    {"wall_torch", {{0, 10, 6}, {4, 14, 10}, 0xFFE27A}}, {"campfire", {{4, 7, 4}, {12, 13, 12}, 0xF59A2B}},
    {"chest", {{15, 7, 7}, {16, 11, 9}, 0xD8D8D8}},      {"chest", {{1, 9, 1}, {15, 10, 15}, 0x4F3620}},
    {"furnace", {{15, 2, 3}, {16, 7, 13}, 0x2A2A2A}},    {"crafting_table", {{3, 15, 3}, {13, 16, 13}, 0x7A4B26}},
    {"bookshelf", {{0, 2, 0}, {16, 7, 16}, 0x96402F}},   {"bookshelf", {{0, 9, 0}, {16, 14, 16}, 0x3F5F87}},
    {"lectern", {{4, 14, 2}, {12, 15, 14}, 0xF2EEE2}},
};

static void add_details(Look *look, const GameBlock *block, unsigned facing) {
    for (size_t i = 0; i < COUNT_OF(details); i++)
        if (str_ends_with(block->id, details[i].ending))
            look_add(look, details[i].box, facing, false);
    if (str_is(block_state(block, "part"), "head"))
        look_add(look, (Box){{8, 9, 2}, {15, 11, 14}, 0xE9ECEC}, facing, false);
}

static Axis grain_of(const GameBlock *block, unsigned turns) {
    Str axis = block_state(block, "axis");
    if (!str_is(axis, "x") && !str_is(axis, "z"))
        return AXIS_Y;
    return str_is(axis, "x") == (turns % 2 == 0) ? AXIS_X : AXIS_Z;
}

Look look_of(const GameBlock *block, unsigned turns) {
    char id[96] = {0};
    memcpy(id, block->id.data, MIN(block->id.length, sizeof id - 1));
    Look look = {.colour = look_colour(id), .pattern = look_pattern(id), .grain = grain_of(block, turns)};
    unsigned facing = facing_of(block) + COMPASS_COUNT - turns;
    bool flipped = str_is(block_state(block, "half"), "top") || str_is(block_state(block, "type"), "top") ||
                   str_is(block_state(block, "hanging"), "true");
    const struct Joiner *joiner = joiner_of(block);
    if (joiner)
        shape_joiner(&look, joiner, block, turns);
    else if (str_ends_with(block->id, "_door"))
        shape_door(&look, block, facing);
    else if (str_is(block->id, "ladder"))
        shape_ladder(&look, facing);
    else if (str_ends_with(block->id, "trapdoor") && str_is(block_state(block, "open"), "true"))
        look_add(&look, (Box){{0, 0, 0}, {3, 16, 16}, 0}, facing, false);
    else if (str_ends_with(block->id, "_stairs"))
        shape_stairs(&look, block_state(block, "shape"), facing, flipped);
    else
        look_add(&look, simple_shape_of(block), facing, flipped);
    add_details(&look, block, facing);
    look_show_power(&look, block);
    return look;
}

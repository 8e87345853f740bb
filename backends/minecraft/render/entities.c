/* What entities look like. As with blocks, shapes are given facing east, and then turned. */
#include "backends/minecraft/render/look.h"

enum {
    WOOD = 0xB08D57,
    DARK_WOOD = 0x6B4A2B,
    STONE = 0x9A9A9A,
    SKIN = 0xC69474,
    ROBE = 0x6E4B38,
    FUR = 0xD9A55B,
    PAPER = 0xF2EEE2,
};

/* The boxes of the lower cell and of the upper one. Each list ends at a box without a colour. */
static const struct EntityShape {
    const char *ending;
    Box cells[2][MOST_BOXES];
} shapes[] = {
    {"armor_stand",
     {{{{2, 0, 2}, {14, 1, 14}, STONE},
       {{7, 1, 5}, {9, 12, 7}, WOOD},
       {{7, 1, 9}, {9, 12, 11}, WOOD},
       {{7, 12, 4}, {9, 14, 12}, WOOD},
       {{7, 14, 5}, {9, 16, 11}, WOOD}},
      {{{7, 0, 5}, {9, 5, 7}, WOOD},
       {{7, 0, 9}, {9, 5, 11}, WOOD},
       {{6, 5, 2}, {10, 8, 14}, WOOD},
       {{7, 8, 7}, {9, 14, 9}, WOOD}}}},
    {"villager",
     {{{{5, 0, 4}, {11, 16, 12}, ROBE}},
      {{{5, 0, 4}, {11, 6, 12}, ROBE},
       {{9, 0, 2}, {14, 4, 14}, DARK_WOOD},
       {{4, 6, 4}, {12, 15, 12}, SKIN},
       {{12, 6, 7}, {14, 10, 9}, SKIN}}}},
    {"item_frame", {{{{0, 2, 2}, {1, 14, 14}, WOOD}, {{1, 4, 4}, {2, 12, 12}, DARK_WOOD}}}},
    {"text_display", {{{{7, 1, 0}, {8, 7, 16}, PAPER}, {{8, 3, 2}, {9, 5, 14}, DARK_WOOD}}}},
    {"item_display", {{{{7, 0, 4}, {9, 8, 12}, PAPER}}}},
    {"", /* any other creature */
     {{{{2, 4, 5}, {12, 10, 11}, FUR},
       {{11, 7, 5}, {16, 13, 11}, FUR},
       {{2, 0, 5}, {4, 4, 11}, FUR},
       {{10, 0, 5}, {12, 4, 11}, FUR}}}},
};

static const struct EntityShape *shape_of(const Entity *entity) {
    Str id = str_ends_with(entity->id, "villager_v2") ? STR("villager") : entity->id;
    const struct EntityShape *shape = shapes;
    while (!str_ends_with(id, shape->ending))
        shape++;
    return shape;
}

static bool is_painting(const Entity *entity) {
    return str_is(entity->id, BLOCK_NAMESPACE "painting");
}

uint32_t look_cells_of(const Entity *entity) {
    return is_painting(entity) ? entity->width * entity->height : shape_of(entity)->cells[1][0].colour ? 2 : 1;
}

/* A painting is known by the cell at or before its middle, and runs up and to its own left. */
Point look_cell_of(const Entity *entity, uint32_t index) {
    Point at = {(int64_t)entity->x, (int64_t)entity->y, (int64_t)entity->z};
    int64_t along = (int64_t)(index % entity->width) - (entity->width - 1) / 2;
    int64_t up = (int64_t)(index / entity->width) - (entity->height - 1) / 2;
    return point_add(at, (Point){along * entity->front.z, up, -along * entity->front.x});
}

/* A frame around sky over land. Facing east, a painting's own left is north, where z is low. */
static void shape_painting(Look *look, const Entity *painting, uint32_t index, unsigned facing) {
    enum { SKY = 0x8DB9DB, LAND = 0x6F9A4E };
    uint32_t column = index % painting->width, row = index / painting->width;
    uint8_t north = column + 1 == painting->width, south = BLOCK_UNITS - (column == 0);
    uint8_t bottom = row == 0, top = BLOCK_UNITS - (row + 1 == painting->height);
    uint8_t horizon = row == 0 ? (uint8_t)MIN(6 * painting->height, (uint32_t)BLOCK_UNITS) : 0;
    look_add(look, (Box){{0, 0, 0}, {1, 16, 16}, DARK_WOOD}, facing, false);
    look_add(look, (Box){{1, bottom, north}, {2, horizon, south}, LAND}, facing, false);
    look_add(look, (Box){{1, horizon, north}, {2, top, south}, SKY}, facing, false);
}

Look look_of_entity(const Entity *entity, uint32_t index, unsigned turns) {
    if (entity->block)
        return look_of(entity->block, turns);
    Point front = entity->front;
    unsigned facing = front.z > 0   ? COMPASS_SOUTH
                      : front.z < 0 ? COMPASS_NORTH
                      : front.x < 0 ? COMPASS_WEST
                                    : COMPASS_EAST;
    facing += COMPASS_COUNT - turns;
    Look look = {.pattern = PATTERN_GRAIN};
    if (is_painting(entity))
        shape_painting(&look, entity, index, facing);
    else if (front.y)
        look_add(&look, (Box){{2, 0, 2}, {14, 1, 14}, WOOD}, facing, front.y < 0);
    else
        for (const Box *box = shape_of(entity)->cells[index]; box->colour; box++)
            look_add(&look, *box, facing, false);
    return look;
}

#include "support/tables/materials.h"

const AbstractMaterial abstract_materials[] = {
    {"floor.wood.broadleaf", "oak_planks"},
    {"floor.wood.conifer", "spruce_planks"},
    {"floor.stone.cobble", "cobblestone"},
    {"floor.stone.smooth", "stone_bricks"},
    {"wall.wood.broadleaf", "oak_planks"},
    {"wall.wood.conifer", "spruce_planks"},
    {"wall.stone.cobble", "cobblestone"},
    {"wall.stone.smooth", "stone_bricks"},
    {"wood.warm", "oak_planks"},
    {"wood.cool", "spruce_planks"},
    {"wood.dark", "dark_oak_planks"},
    {"wood.light", "birch_planks"},
    {"roof.dark_wood", "dark_oak_stairs"},
    {"roof.light_wood", "birch_stairs"},
    {"roof.warm_wood", "oak_stairs"},
    {"roof.cool_wood", "spruce_stairs"},
    {"sign.oak", "oak_sign"},
    {"sign.oak_wall", "oak_wall_sign"},
    {"pressure_plate.default", "oak_pressure_plate"},
    {0},
};

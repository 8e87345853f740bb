/* Redstone shows whether it is on: dull while it is not, and bright while it is. */
#include "backends/minecraft/render/look.h"

#include "ir/voxels/network.h"
#include "support/text/number.h"

enum { DEAD_DUST = 0x4A0D0A, WEAKEST_DUST = 0xB4, DUST_RED_PER_UNIT = 5 };

static const struct Indicator {
    const char *id, *state;
    uint32_t off, on;
} indicators[] = {
    {"redstone_torch", "lit", 0x3D1F18, 0xFF4A2E}, {"redstone_wall_torch", "lit", 0x3D1F18, 0xFF4A2E},
    {"repeater", "powered", 0x56627A, 0xFFB347},   {"comparator", "powered", 0x56627A, 0xFFB347},
    {"redstone_lamp", "lit", 0x6B4528, 0xFFDC82},  {"lever", "powered", 0x6B5537, 0xFF4A2E},
};

void look_show_power(Look *look, const GameBlock *block) {
    uint64_t power = 0;
    if (str_is(block->id, "redstone_wire")) {
        number_read_digits(block_state(block, "power"), FULL_POWER, &power);
        look->colour = power ? (uint32_t)(WEAKEST_DUST + DUST_RED_PER_UNIT * power) << 16 | 0x1E10 : DEAD_DUST;
        look->pattern = PATTERN_SMOOTH;
    }
    for (const struct Indicator *it = indicators; it < indicators + COUNT_OF(indicators); it++) {
        if (!str_is(block->id, it->id))
            continue;
        Str state = block_state(block, it->state);
        bool on = state.length ? str_is(state, "true") : str_ends_with(block->id, "torch");
        look->colour = on ? it->on : it->off;
        for (uint32_t i = 0; i < look->box_count; i++)
            look->boxes[i].colour = 0;
        look->pattern = PATTERN_SMOOTH;
    }
}

#include "support/tables/story/script_ops.h"

static const CommandField endless_animation[] = {
    {"frames", {.type = TYPE_NUMBER}},
    {"fps", {.type = TYPE_NUMBER}},
    {"loop", {.type = TYPE_BOOLEAN, .number = 1}},
    {0},
};

const ScriptOp script_ops[SCRIPT_OP_COUNT] = {
#define X(name, flow, constants, meaning) {#name, meaning, COMMAND_##flow, constants},
    SCRIPT_OPS(X)
#undef X
};

enum { LONG_POSITIONS = 3 };

const char *const script_positions[] = {"left", "center", "right", "L", "C", "R", NULL};
const char *const script_effects[] = {"fade", "slide_left", "slide_right", NULL};

const char *script_position(Str word) {
    uint32_t index = str_index_in(word, script_positions);
    return index == NO_INDEX ? NULL : script_positions[index % LONG_POSITIONS];
}

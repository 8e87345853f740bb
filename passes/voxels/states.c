#include "passes/voxels/states.h"

#include "support/text/number.h"

#include <stdio.h>

const GameBlock *block_with(VoxelLowering *lowering, const GameBlock *block, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Name added = intern(lowering->arena, &lowering->state_texts, str_from(text));
    const GameBlock *result = map_get(&lowering->restated, key_of_pair(block->number, added->id));
    if (result)
        return result;
    BlockStates states = states_copy(lowering->arena, block->states);
    for (Str rest = name_str(added); rest.length;) {
        BlockState state = states_cut(&rest);
        if (state.name.length && !states_value(block->states, state.name).length)
            VEC_PUSH(lowering->arena, &states, state);
    }
    result = block_get(&lowering->blocks, block->id, states.items, states.count);
    map_put(lowering->arena, &lowering->restated, key_of_pair(block->number, added->id), result);
    return result;
}

/* Turns each direction among words that are joined by `_`. A rail's two are then put in the order that the game has. */
static Str words_turned(Arena *arena, Str words, unsigned turns, bool sorted) {
    static const unsigned rank[] = {
        [FACE_NORTH] = 1, [FACE_SOUTH] = 2, [FACE_EAST] = 3, [FACE_WEST] = 4, [NO_FACE] = 0};
    Str first = str_cut(&words, '_');
    Face a = face_turned(face_named(first), turns), b = face_turned(face_named(words), turns);
    first = a == NO_FACE ? first : str_from(face_words[a]);
    words = b == NO_FACE ? words : str_from(face_words[b]);
    if (!words.length)
        return first;
    bool swapped = sorted && rank[b] && rank[a] > rank[b];
    return str_from(str_format(arena, "%.*s_%.*s", STR_ARG(swapped ? words : first), STR_ARG(swapped ? first : words)));
}

static BlockState state_turned(Arena *arena, BlockState state, unsigned turns) {
    uint64_t rotation;
    if (face_named(state.name) != NO_FACE)
        state.name = words_turned(arena, state.name, turns, false);
    else if (str_is(state.name, "facing") || str_is(state.name, "orientation") || str_is(state.name, "shape"))
        state.value = words_turned(arena, state.value, turns, str_is(state.name, "shape"));
    else if (str_is(state.name, "axis") && turns % 2 && !str_is(state.value, "y"))
        state.value = str_is(state.value, "x") ? STR("z") : STR("x");
    else if (str_is(state.name, "rotation") && number_read_digits(state.value, 15, &rotation))
        state.value = str_from(str_format(arena, "%u", ((unsigned)rotation + 4 * turns) % 16));
    return state;
}

const GameBlock *block_turned(VoxelLowering *lowering, const GameBlock *block, unsigned turns) {
    if (!turns || !block->states.count)
        return block;
    const GameBlock *result = map_get(&lowering->turned, key_of_pair(block->number, turns));
    if (result)
        return result;
    BlockStates states = {0};
    FOR_EACH (const BlockState, state, block->states)
        VEC_PUSH(lowering->arena, &states, state_turned(lowering->arena, *state, turns));
    result = block_get(&lowering->blocks, block->id, states.items, states.count);
    map_put(lowering->arena, &lowering->turned, key_of_pair(block->number, turns), result);
    return result;
}

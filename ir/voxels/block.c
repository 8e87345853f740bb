#include "ir/voxels/block.h"

#include "ir/voxels/spelling.h"
#include "support/buf.h"

static int compare_states(const void *left, const void *right) {
    const BlockState *a = left, *b = right;
    int order = str_compare(a->name, b->name);
    return order ? order : str_compare(a->value, b->value);
}

static Str text_of(Arena *arena, Str id, BlockStates states) {
    Buf text = {.arena = arena};
    buf_puts(&text, BLOCK_NAMESPACE);
    buf_add(&text, id);
    FOR_EACH (const BlockState, state, states) {
        buf_putc(&text, state == states.items ? '[' : ',');
        buf_add(&text, state->name);
        buf_putc(&text, '=');
        buf_add(&text, state->value);
    }
    if (states.count)
        buf_putc(&text, ']');
    return buf_str(&text);
}

static void spell_for_bedrock(BlockSet *set, GameBlock *block) {
    BedrockBlock spelt = spelling_for_bedrock(set->arena, set->target, block->id, block->states, set->all_states);
    block->bedrock = arena_copy(set->arena, &spelt, sizeof spelt);
    block->text = intern(set->arena, &set->spelt_texts, text_of(set->arena, spelt.id, block->states));
}

static Str spelt_id(const GameBlock *block) {
    return block->bedrock ? block->bedrock->id : block->id;
}

/* A block may outlive the texts that it was asked for with. */
static Str kept(BlockSet *set, Str text) {
    return (Str){str_copy(set->arena, text), text.length};
}

const GameBlock *block_get(BlockSet *set, Str id, const BlockState *states, uint32_t count) {
    BlockStates sorted = {0};
    for (uint32_t i = 0; i < count; i++)
        VEC_PUSH(set->arena, &sorted, states[i]);
    VEC_SORT(sorted, compare_states);
    Name text = intern(set->arena, &set->texts, text_of(set->arena, id, sorted));
    if (text->id == set->blocks.count) {
        GameBlock *block = NEW(set->arena, GameBlock);
        FOR_EACH (BlockState, state, sorted)
            *state = (BlockState){kept(set, state->name), kept(set, state->value)};
        *block = (GameBlock){text->id, kept(set, id), sorted, text, NULL};
        if (set->target && set->target->edition == EDITION_BEDROCK)
            spell_for_bedrock(set, block);
        VEC_PUSH(set->arena, &set->blocks, block);
    }
    return set->blocks.items[text->id];
}

int block_compare(const GameBlock *a, const GameBlock *b) {
    int order = str_compare(spelt_id(a), spelt_id(b));
    order = order ? order : str_compare(a->id, b->id);
    for (uint32_t i = 0; order == 0 && i < MIN(a->states.count, b->states.count); i++)
        order = compare_states(&a->states.items[i], &b->states.items[i]);
    return order ? order : COMPARE(a->states.count, b->states.count);
}

Str states_value(BlockStates states, Str name) {
    FOR_EACH (const BlockState, state, states)
        if (str_equal(state->name, name))
            return state->value;
    return STR("");
}

Str block_value(const GameTarget *target, const GameBlock *block, Str name) {
    Str written = states_value(block->states, name);
    BlockProperty property;
    return !written.length && block_property(target, block->id, name, &property) ? property.usual : written;
}

bool block_property(const GameTarget *target, Str id, Str name, BlockProperty *property) {
    Str properties;
    blocks_properties(target, id, &properties);
    while (blocks_next_property(&properties, property))
        if (str_equal(property->name, name))
            return true;
    return false;
}

BlockStates states_copy(Arena *arena, BlockStates states) {
    return (BlockStates){arena_copy(arena, states.items, states.count * sizeof *states.items), states.count,
                         states.count};
}

void states_set(Arena *arena, BlockStates *states, BlockState state) {
    FOR_EACH (BlockState, it, *states) {
        if (str_equal(it->name, state.name)) {
            *it = state;
            return;
        }
    }
    VEC_PUSH(arena, states, state);
}

NbtTags java_block_tags(Arena *arena, const GameBlock *block, bool short_keys) {
    TagTree entry = {.arena = arena}, states = entry;
    tree_string(&entry, short_keys ? "id" : "Name", block_full_id(block));
    FOR_EACH (const BlockState, state, block->states)
        tree_string(&states, str_copy(arena, state->name), state->value);
    if (block->states.count)
        tree_branch(&entry, NBT_COMPOUND, short_keys ? "properties" : "Properties", states.tags);
    return entry.tags;
}

Str block_full_id(const GameBlock *block) {
    return str_slice(name_str(block->text), 0, strlen(BLOCK_NAMESPACE) + spelt_id(block).length);
}

Str block_states_text(const GameBlock *block) {
    size_t start = block_full_id(block).length + 1;
    return block->states.count ? str_slice(name_str(block->text), start, block->text->length - 1) : STR("");
}

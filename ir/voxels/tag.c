#include "ir/voxels/tag.h"

void tree_integer(TagTree *tree, NbtType type, const char *name, int64_t value) {
    VEC_PUSH(tree->arena, &tree->tags, (NbtTag){type, str_from(name), .integer = value});
}

void tree_float(TagTree *tree, const char *name, double value) {
    VEC_PUSH(tree->arena, &tree->tags, (NbtTag){NBT_FLOAT, str_from(name), .real = value});
}

void tree_string(TagTree *tree, const char *name, Str text) {
    VEC_PUSH(tree->arena, &tree->tags, (NbtTag){NBT_STRING, str_from(name), .text = text});
}

void tree_branch(TagTree *tree, NbtType type, const char *name, NbtTags children) {
    VEC_PUSH(tree->arena, &tree->tags, (NbtTag){type, str_from(name), .children = children});
}

NbtTags tree_around(Arena *arena, NbtType type, const char *name, NbtTags children) {
    TagTree outer = {.arena = arena};
    tree_branch(&outer, type, name, children);
    return outer.tags;
}

void tree_override(TagTree *tree, NbtTags tags) {
    uint32_t ours = tree->tags.count;
    FOR_EACH (const NbtTag, tag, tags) {
        uint32_t at = 0;
        while (at < ours && !str_equal(tree->tags.items[at].name, tag->name))
            at++;
        if (at < ours)
            tree->tags.items[at] = *tag;
        else
            VEC_PUSH(tree->arena, &tree->tags, *tag);
    }
}

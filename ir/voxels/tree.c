#include "ir/voxels/tree.h"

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

const NbtTag *tree_find(NbtTags tags, const char *name) {
    FOR_EACH (const NbtTag, tag, tags)
        if (str_is(tag->name, name))
            return tag;
    return NULL;
}

int64_t tree_get_integer(NbtTags tags, const char *name) {
    const NbtTag *tag = tree_find(tags, name);
    return tag && tag->type >= NBT_BYTE && tag->type <= NBT_LONG ? tag->integer : 0;
}

Str tree_get_string(NbtTags tags, const char *name) {
    const NbtTag *tag = tree_find(tags, name);
    return tag && tag->type == NBT_STRING ? tag->text : STR("");
}

NbtTags tree_get_children(NbtTags tags, const char *name) {
    const NbtTag *tag = tree_find(tags, name);
    return tag && (tag->type == NBT_COMPOUND || tag->type == NBT_LIST) ? tag->children : (NbtTags){0};
}

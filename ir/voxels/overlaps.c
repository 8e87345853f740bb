/* A bounding volume hierarchy, laid out in an array. The middle node of a range holds the box around the whole range,
 * and the nodes before and after it are its two subtrees, split along the longer side of that box. */
#include "ir/voxels/overlaps.h"

typedef struct ScopeNode {
    const Scope *scope;
    CellBox bounds;
} ScopeNode;

/* Ties go by source order. */
static int compare_along_x(const void *left, const void *right) {
    const Scope *a = ((const ScopeNode *)left)->scope, *b = ((const ScopeNode *)right)->scope;
    return a->origin.x != b->origin.x ? COMPARE(a->origin.x, b->origin.x) : COMPARE(a, b);
}

static int compare_along_z(const void *left, const void *right) {
    const Scope *a = ((const ScopeNode *)left)->scope, *b = ((const ScopeNode *)right)->scope;
    return a->origin.z != b->origin.z ? COMPARE(a->origin.z, b->origin.z) : COMPARE(a, b);
}

static void split(ScopeNode *nodes, uint32_t count) {
    if (!count)
        return;
    CellBox bounds = scope_box(nodes->scope);
    for (uint32_t i = 1; i < count; i++)
        bounds = box_around(bounds, scope_box(nodes[i].scope));
    Point size = box_size(bounds);
    stable_sort(nodes, count, sizeof *nodes, size.x >= size.z ? compare_along_x : compare_along_z);
    uint32_t middle = count / 2;
    nodes[middle].bounds = bounds;
    split(nodes, middle);
    split(nodes + middle + 1, count - middle - 1);
}

ScopeTree scope_tree_of(Arena *arena, const Scene *site) {
    ScopeTree tree = {NEW_ARRAY(arena, ScopeNode, site->scopes.count), site->scopes.count};
    for (uint32_t i = 0; i < tree.count; i++)
        tree.nodes[i].scope = site->scopes.items[i];
    split(tree.nodes, tree.count);
    return tree;
}

static bool search(ScopeTree tree, const Scope *scope, ScopeVisitor *visit, void *context) {
    uint32_t middle = tree.count / 2;
    CellBox shared;
    if (!tree.count || !box_intersect(tree.nodes[middle].bounds, scope_box(scope), &shared))
        return true;
    const Scope *other = tree.nodes[middle].scope;
    bool meets = other != scope && box_intersect(scope_box(other), scope_box(scope), &shared);
    return search((ScopeTree){tree.nodes, middle}, scope, visit, context) &&
           (!meets || visit(context, other, shared)) &&
           search((ScopeTree){tree.nodes + middle + 1, tree.count - middle - 1}, scope, visit, context);
}

void scope_tree_visit(ScopeTree tree, const Scope *scope, ScopeVisitor *visit, void *context) {
    search(tree, scope, visit, context);
}

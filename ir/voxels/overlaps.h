/* Finding the scopes of a site whose boxes share a cell, without comparing every pair. */
#ifndef IR_VOXELS_OVERLAPS_H
#define IR_VOXELS_OVERLAPS_H

#include "ir/voxels/scope.h"

typedef struct ScopeTree {
    struct ScopeNode *nodes;
    uint32_t count;
} ScopeTree;

/* Of the built scopes of one site. They must outlive it. */
ScopeTree scope_tree_of(Arena *arena, const Scene *site);

/* Calls `visit` for each other scope whose box meets that of `scope`, in no fixed order, until it returns false. */
typedef bool ScopeVisitor(void *context, const Scope *other, CellBox shared);
void scope_tree_visit(ScopeTree tree, const Scope *scope, ScopeVisitor *visit, void *context);

#endif

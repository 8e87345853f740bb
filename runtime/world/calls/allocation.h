/* Giving the contents of a `materials` slot to the requirements of one step: a maximum bipartite matching, which starts
 * from where the player put things. */
#ifndef RUNTIME_WORLD_CALLS_ALLOCATION_H
#define RUNTIME_WORLD_CALLS_ALLOCATION_H

#include "runtime/world/tree/holder.h"

typedef struct Allocation {
    uint32_t count;
    Object **objects;              /* the contents, in tree order */
    const ImageIngredient **uses;  /* by object; NULL where it is not used */
    const ImageIngredient *lacked; /* the first that is not supplied, or NULL */
    uint32_t lacked_count;
} Allocation;

/* `materials` may be NULL. The result lasts as long as the command. */
Allocation allocation_make(CodexWorld *world, const Holder *materials, const ImageStep *step);

/* How many objects it gives to one ingredient. */
uint32_t allocation_count(const Allocation *allocation, const ImageIngredient *ingredient);

#endif

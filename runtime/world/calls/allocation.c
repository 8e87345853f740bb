#include "runtime/world/calls/allocation.h"

typedef struct Matcher {
    CodexWorld *world;
    const ImageStep *step;
    Allocation allocation;
    uint32_t *filled;  /* by ingredient */
    uint32_t *visited; /* by object: the latest search that came by */
    uint32_t search;
} Matcher;

static void fill_from_cells(Matcher *matcher, const Holder *materials) {
    const ImageIngredientList *ingredients = &matcher->step->ingredients;
    uint32_t at = 0;
    for (uint32_t cell = 0; cell < materials->cells.count; cell++) {
        uint32_t end = at + materials->cells.items[cell].count, accept = holder_rule(materials, cell)->accept;
        for (uint32_t i = 0; i < ingredients->count; i++) {
            const ImageIngredient *ingredient = &ingredients->items[i];
            for (; at < end && ingredient->match == accept && matcher->filled[i] < ingredient->count; at++) {
                matcher->allocation.uses[at] = ingredient;
                matcher->filled[i]++;
            }
        }
        at = end;
    }
}

/* Finds one more object for the ingredient: a free one, or one whose present use can be refilled in turn. This is the
 * search for an augmenting path of Kuhn's algorithm. */
static bool fill_opening(Matcher *matcher, const ImageIngredient *ingredient) {
    CodexWorld *world = matcher->world;
    Allocation *allocation = &matcher->allocation;
    if (++world->depth > WORLD_DEPTH_LIMIT)
        world_fail(world, ingredient->place, "there are too many materials to share out");
    world_spend(world, WORK_OF_LOOK * (uint64_t)allocation->count);
    bool found = false;
    for (uint32_t i = 0; i < allocation->count && !found; i++) {
        if (matcher->visited[i] == matcher->search || !kind_fits(allocation->objects[i]->kind, ingredient->match))
            continue;
        matcher->visited[i] = matcher->search;
        found = !allocation->uses[i] || fill_opening(matcher, allocation->uses[i]);
        if (found)
            allocation->uses[i] = ingredient;
    }
    world->depth--;
    return found;
}

Allocation allocation_make(CodexWorld *world, const Holder *materials, const ImageStep *step) {
    Arena *arena = &world->scratch;
    uint32_t count = materials ? materials->contents.count : 0;
    Matcher matcher = {
        .world = world,
        .step = step,
        .allocation.count = count,
        .allocation.objects = NEW_ARRAY(arena, Object *, count),
        .allocation.uses = NEW_ARRAY(arena, const ImageIngredient *, count),
        .filled = NEW_ARRAY(arena, uint32_t, step->ingredients.count),
        .visited = NEW_ARRAY(arena, uint32_t, count),
    };
    if (count) {
        memcpy(matcher.allocation.objects, materials->contents.items, count * sizeof(Object *));
        fill_from_cells(&matcher, materials);
    }
    for (uint32_t i = 0; i < step->ingredients.count; i++) {
        const ImageIngredient *ingredient = &step->ingredients.items[i];
        uint32_t open = ingredient->count - matcher.filled[i];
        for (matcher.search++; open && fill_opening(&matcher, ingredient); matcher.search++)
            open--;
        if (open && !matcher.allocation.lacked) {
            matcher.allocation.lacked = ingredient;
            matcher.allocation.lacked_count = open;
        }
    }
    return matcher.allocation;
}

uint32_t allocation_count(const Allocation *allocation, const ImageIngredient *ingredient) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < allocation->count; i++)
        count += allocation->uses[i] == ingredient;
    return count;
}

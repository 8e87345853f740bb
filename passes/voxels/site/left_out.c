/* The air that a file leaves out, so that loading it erases no block of its neighbours.
 *
 * Scopes can share cells only in the row of a walkway, or in the rows of a wing or of a place inside another. Each such
 * row gets a map of the blocks of all the site's scopes, against which each scope's air is then held. So the work is
 * that of the cells, however many scopes lie over each other. */
#include "passes/voxels/site/route.h"
#include "passes/voxels/site/site.h"

typedef struct Sparing {
    VoxelLowering *lowering;
    Map grounds;  /* of the shared rows, by site name and row */
    Map variants; /* a Structure, by a hash of its cells' address and of what it leaves out */
    Buf marks;    /* a bool for each cell of the scope at hand */
} Sparing;

static uint64_t row_key(const Sparing *sparing, const Scope *scope, int64_t row) {
    return key_of_pair(module_intern(sparing->lowering->module, scope->site)->id, (uint32_t)(scope->origin.y + row));
}

static bool is_in_a_site(const Scope *scope) {
    return scope->structure && scope->kind != SCOPE_STRUCT;
}

static void find_shared_rows(Sparing *sparing) {
    VoxelLowering *lowering = sparing->lowering;
    uint32_t places = 0;
    FOR_EACH (const Scope, scope, lowering->scopes) {
        const Placement *place =
            scope->kind == SCOPE_PLACEMENT ? lowering->module->buildings->placements.items[places++] : NULL;
        if (!is_in_a_site(scope) || (place && !place->enclosure && !member_number(place->row, ARG_WING)))
            continue;
        for (int64_t row = 0; row < scope->structure->size.y; row++)
            if (!map_get(&sparing->grounds, row_key(sparing, scope, row)))
                map_put(lowering->arena, &sparing->grounds, row_key(sparing, scope, row), NEW(lowering->arena, Ground));
    }
}

static void enter_blocks(Sparing *sparing, const Scope *scope) {
    for (int64_t row = 0; row < scope->structure->size.y; row++) {
        Ground *ground = map_get(&sparing->grounds, row_key(sparing, scope, row));
        if (!lowering_spend(sparing->lowering, scope->span, 0, ground ? ground_effort(scope->structure->size) : 1))
            return;
        if (ground)
            ground_add(sparing->lowering->arena, ground, scope->structure, row, scope->origin);
    }
}

/* False if the scope leaves nothing out, and then the marks are not set. */
static bool mark_air(Sparing *sparing, const Scope *scope) {
    const Structure *structure = scope->structure;
    sparing->marks.length = 0;
    for (int64_t row = 0; row < structure->size.y; row++) {
        const Ground *ground = map_get(&sparing->grounds, row_key(sparing, scope, row));
        size_t cell = structure_index(structure, (Point){0, row, 0});
        for (int64_t z = 0; ground && z < structure->size.z; z++) {
            for (int64_t x = 0; x < structure->size.x; x++, cell++) {
                if (structure->cells[cell] || !ground_is_blocked(ground, point_add(scope->origin, (Point){x, 0, z})))
                    continue;
                if (!sparing->marks.length)
                    buf_repeat(&sparing->marks, false, structure_volume(structure));
                sparing->marks.data[cell] = true;
            }
        }
    }
    return sparing->marks.length > 0;
}

/* A town has many places that are alike even in this, and a shared structure is encoded once. */
static const Structure *variant_of(Sparing *sparing, const Scope *scope) {
    VoxelLowering *lowering = sparing->lowering;
    Str marks = buf_str(&sparing->marks);
    uint64_t key = str_hash(marks) ^ key_of_pointer(scope->structure->cells);
    const Structure *known = map_get(&sparing->variants, key);
    if (known && known->cells == scope->structure->cells && memcmp(known->left_out, marks.data, marks.length) == 0)
        return known;
    if (!lowering_spend(lowering, scope->span, marks.length / 2, 0))
        return scope->structure;
    Structure *variant = arena_copy(lowering->arena, scope->structure, sizeof *variant);
    variant->left_out = arena_copy(lowering->arena, marks.data, marks.length);
    map_put(lowering->arena, &sparing->variants, key, variant);
    return variant;
}

void scopes_keep_each_other(VoxelLowering *lowering) {
    if (lowering->diags->errors)
        return;
    Sparing sparing = {.lowering = lowering, .marks.arena = lowering->arena};
    find_shared_rows(&sparing);
    FOR_EACH (const Scope, scope, lowering->scopes)
        if (is_in_a_site(scope))
            enter_blocks(&sparing, scope);
    FOR_EACH (Scope, scope, lowering->scopes)
        if (is_in_a_site(scope) && !lowering->exhausted && mark_air(&sparing, scope))
            scope->structure = variant_of(&sparing, scope);
}

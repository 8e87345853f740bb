/* The air that a file leaves out, so that loading it erases no block of its neighbours.
 *
 * Scopes can share cells only in the row of a walkway, or in the rows of a wing or of a place inside another. Each such
 * row gets a map of the blocks of all the site's scopes, against which each scope's air is then held. So the work is
 * that of the cells, however many scopes lie over each other. */
#include "passes/voxels/site/route.h"
#include "passes/voxels/site/site.h"

typedef struct Variant {
    const Structure *original;
    Structure structure; /* the same, with cells left out */
} Variant;

typedef struct SharedAir {
    VoxelLowering *lowering;
    Map grounds;  /* of the shared rows, by site name and row */
    Map variants; /* a Variant, by a hash of its original's address and of what it leaves out */
    Buf marks;    /* a bool for each cell of the scope at hand */
} SharedAir;

static uint64_t row_key(const SharedAir *shared, const Scope *scope, int64_t row) {
    return key_of_pair(module_intern(shared->lowering->module, scope->site)->id, (uint32_t)(scope->origin.y + row));
}

static bool is_in_a_site(const Scope *scope) {
    return scope->structure && scope->kind != SCOPE_STRUCT;
}

static void find_shared_rows(SharedAir *shared) {
    VoxelLowering *lowering = shared->lowering;
    uint32_t places = 0;
    FOR_EACH (const Scope, scope, lowering->scopes) {
        const Placement *place =
            scope->kind == SCOPE_PLACEMENT ? lowering->module->buildings->placements.items[places++] : NULL;
        if (!is_in_a_site(scope) || (place && !place->enclosure && !member_number(place->row, ARG_WING)))
            continue;
        for (int64_t row = 0; row < scope->structure->size.y; row++)
            if (!map_get(&shared->grounds, row_key(shared, scope, row)))
                map_put(lowering->arena, &shared->grounds, row_key(shared, scope, row), NEW(lowering->arena, Ground));
    }
}

static void enter_blocks(SharedAir *shared, const Scope *scope) {
    for (int64_t row = 0; row < scope->structure->size.y; row++) {
        Ground *ground = map_get(&shared->grounds, row_key(shared, scope, row));
        if (!lowering_spend(shared->lowering, scope->span, 0, ground ? ground_effort(scope->structure->size) : 1))
            return;
        if (ground)
            ground_add(shared->lowering->arena, ground, scope->structure, row, scope->origin);
    }
}

/* False if the scope leaves nothing out, and then the marks are not set. */
static bool mark_air(SharedAir *shared, const Scope *scope) {
    const Structure *structure = scope->structure;
    shared->marks.length = 0;
    for (int64_t row = 0; row < structure->size.y; row++) {
        const Ground *ground = map_get(&shared->grounds, row_key(shared, scope, row));
        size_t cell = structure_index(structure, (Point){0, row, 0});
        for (int64_t z = 0; ground && z < structure->size.z; z++) {
            for (int64_t x = 0; x < structure->size.x; x++, cell++) {
                if (structure_cell(structure, cell) ||
                    !ground_is_blocked(ground, point_add(scope->origin, (Point){x, 0, z})))
                    continue;
                if (!shared->marks.length)
                    buf_repeat(&shared->marks, false, structure_volume(structure));
                shared->marks.data[cell] = true;
            }
        }
    }
    return shared->marks.length > 0;
}

/* A town has many places that are alike even in this, and a shared structure is encoded once. */
static const Structure *variant_of(SharedAir *shared, const Scope *scope) {
    VoxelLowering *lowering = shared->lowering;
    Str marks = buf_str(&shared->marks);
    uint64_t key = str_hash(marks) ^ key_of_pointer(scope->structure);
    const Variant *known = map_get(&shared->variants, key);
    if (known && known->original == scope->structure &&
        memcmp(known->structure.left_out, marks.data, marks.length) == 0)
        return &known->structure;
    if (!lowering_spend(lowering, scope->span, marks.length / 2, 0))
        return scope->structure;
    Variant *variant = NEW(lowering->arena, Variant);
    *variant = (Variant){scope->structure, *scope->structure};
    variant->structure.left_out = arena_copy(lowering->arena, marks.data, marks.length);
    map_put(lowering->arena, &shared->variants, key, variant);
    return &variant->structure;
}

void scopes_leave_out_air(VoxelLowering *lowering) {
    if (lowering->diags->errors)
        return;
    SharedAir shared = {.lowering = lowering, .marks.arena = lowering->arena};
    find_shared_rows(&shared);
    FOR_EACH (const Scope, scope, lowering->scopes)
        if (is_in_a_site(scope))
            enter_blocks(&shared, scope);
    FOR_EACH (Scope, scope, lowering->scopes)
        if (is_in_a_site(scope) && !lowering->exhausted && mark_air(&shared, scope))
            scope->structure = variant_of(&shared, scope);
}

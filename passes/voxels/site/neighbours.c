/* What the scopes of one site have to do with each other. Boxes are entered in every tile of a grid that they touch, so
 * a box is compared only with those near it. */
#include "ir/voxels/laid.h"
#include "passes/voxels/site/site.h"

enum { TILE_BITS = 5, TILE_COST = 16, MOST_OVERLAPS_REPORTED = 1000 };

typedef struct SiteBox {
    uint32_t site, index;
    CellBox cells;
} SiteBox;

typedef VEC(const SiteBox *) SiteBoxes;

/* Keys may collide, which only makes more boxes to compare. */
static uint64_t tile_key(uint32_t site, int64_t x, int64_t z) {
    return key_of_pair((uint32_t)x, (uint32_t)z) + site * UINT64_C(0x9E3779B97F4A7C15);
}

/* The bias keeps the shifted number from being negative, even just outside a site's range. */
static int64_t tile_of(int64_t coordinate) {
    return (coordinate - INT32_MIN + (INT64_C(1) << 20)) >> TILE_BITS;
}

/* Finds the cells that two boxes share. False if there are none. */
static bool meet(const SiteBox *a, const SiteBox *b, CellBox *shared) {
    return box_intersect(a->cells, b->cells, shared) && a->site == b->site;
}

/* Enters a box, and lists the earlier ones that it meets. A pair counts in the tile of its common part's low corner. */
static void enter(VoxelLowering *lowering, Map *tiles, SiteBox entry, Span span, SiteBoxes *met) {
    Arena *arena = lowering->arena;
    const SiteBox *box = arena_copy(arena, &entry, sizeof entry);
    met->count = 0;
    for (int64_t z = tile_of(box->cells.low.z); z <= tile_of(box->cells.high.z); z++) {
        for (int64_t x = tile_of(box->cells.low.x); x <= tile_of(box->cells.high.x); x++) {
            SiteBoxes *tile = map_get(tiles, tile_key(box->site, x, z));
            if (!lowering_spend(lowering, span, TILE_COST, tile ? (uint64_t)tile->count * TILE_COST : 0))
                return;
            if (!tile) {
                tile = NEW(arena, SiteBoxes);
                map_put(arena, tiles, tile_key(box->site, x, z), tile);
            }
            CellBox shared;
            FOR_EACH (const SiteBox *const, other, *tile)
                if (meet(box, *other, &shared) && tile_of(shared.low.x) == x && tile_of(shared.low.z) == z)
                    VEC_PUSH(arena, met, *other);
            VEC_PUSH(arena, tile, box);
        }
    }
}

static bool may_overlap(const Placement *later, const Placement *earlier) {
    return later->enclosure == earlier || (later->neighbour == earlier && member_number(later->row, ARG_WING));
}

/* Each circuit was laid as if it were alone. So two may not overlap, and where they stand side by side, the redstone at
 * their edges may not touch. */
static void check_circuits(VoxelLowering *lowering, const Placed *placed, const Placement *placement, SiteBox box,
                           Map *tiles) {
    const Placed *own = &placed[placement->index];
    SiteBoxes met = {0};
    box.cells.high = point_add(box.cells.high, (Point){1, 0, 1});
    enter(lowering, tiles, box, placement->row->line, &met);
    FOR_EACH (const SiteBox *const, it, met) {
        const Placement *earlier = lowering->module->buildings->placements.items[(*it)->index];
        const Placed *other = &placed[earlier->index];
        CellBox shared;
        bool overlap = meet(&box, *it, &shared) && box_size(shared).x > 1 && box_size(shared).z > 1;
        const Network *network = &own->structure->circuit->network;
        if (overlap ? !may_overlap(placement, earlier)
                    : !lowering_spend(lowering, placement->row->line, 0, (uint64_t)network->dust.count * TILE_COST) ||
                          !circuits_touch(own->structure, other->structure, point_subtract(other->origin, own->origin)))
            continue;
        diag_note(diag(lowering->diags, E_PLACEMENT_OVERLAP, placement->row->line,
                       "the circuits under `%s` and `%s` would run into each other", placement->id->text,
                       earlier->id->text),
                  earlier->row->line,
                  overlap ? "put all their logic in one of the two, or move them apart"
                          : "leave a block between them, as with `gap=1`");
    }
}

Neighbours neighbours_of(VoxelLowering *lowering, const Placed *placed) {
    Neighbours neighbours = {.lowering = lowering, .placed = placed};
    const Buildings *buildings = lowering->module->buildings;
    SiteBoxes met = {0};
    Map circuits = {0};
    uint32_t reported = 0;
    FOR_EACH (Placement *const, it, buildings->placements) {
        const Placement *placement = *it;
        const Placed *own = &placed[placement->index];
        if (!own->built)
            continue;
        SiteBox box = {placement->site->name->id, placement->index, box_at(own->origin, own->built->size)};
        if (own->structure->circuit)
            check_circuits(lowering, placed, placement, box, &circuits);
        enter(lowering, &neighbours.tiles, box, placement->row->line, &met);
        FOR_EACH (const SiteBox *const, other, met) {
            const Placement *earlier = buildings->placements.items[(*other)->index];
            if (may_overlap(placement, earlier) || reported++ >= MOST_OVERLAPS_REPORTED)
                continue;
            Diagnostic *error =
                diag(lowering->diags, E_PLACEMENT_OVERLAP, placement->row->line,
                     "`%s` overlaps `%s`, counting their eaves", placement->id->text, earlier->id->text);
            diag_note(error, earlier->row->line, "move one of them, or if this is meant, write `inside=%s`",
                      earlier->id->text);
        }
    }
    return neighbours;
}

static bool belongs_to(const Placement *end, const Placement *place) {
    return end == place || end->enclosure == place;
}

const Placement *neighbours_third_at(Neighbours *neighbours, const Connection *connection, Point cell) {
    SiteBox box = {connection->site->name->id, 0, {cell, cell}};
    const SiteBoxes *tile = map_get(&neighbours->tiles, tile_key(box.site, tile_of(cell.x), tile_of(cell.z)));
    if (!tile || !lowering_spend(neighbours->lowering, connection->row->line, 0, tile->count))
        return NULL;
    FOR_EACH (const SiteBox *const, other, *tile) {
        const Placement *place = neighbours->lowering->module->buildings->placements.items[(*other)->index];
        if (meet(&box, *other, &(CellBox){0}) && !belongs_to(connection->from.placement, place) &&
            !belongs_to(connection->to.placement, place))
            return place;
    }
    return NULL;
}

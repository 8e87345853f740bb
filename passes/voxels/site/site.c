#include "passes/voxels/site/site.h"

typedef struct Placing {
    VoxelLowering *lowering;
    Placed *placed;
    Map bodies; /* a Built for each def and theme */
    Map ids;    /* by site name and id */
} Placing;

static const Built *build_once(Placing *placing, const Body *def, const Theme *theme) {
    uint64_t key = key_of_pair(def->name->id, theme->name->id);
    Built *built = map_get(&placing->bodies, key);
    if (!built) {
        built = NEW(placing->lowering->arena, Built);
        *built = body_build(placing->lowering, def, theme);
        map_put(placing->lowering->arena, &placing->bodies, key, built);
    }
    return built;
}

static bool fits_in_32_bits(int64_t start, int64_t length) {
    return start >= INT32_MIN && start + length - 1 <= INT32_MAX;
}

/* False, after deferring the row, if it has no place to stand. */
static bool find_origin(Placing *placing, const Placement *placement, Point size, Point *origin) {
    VoxelLowering *lowering = placing->lowering;
    if (!placement->neighbour)
        return true;
    const Placed *neighbour = &placing->placed[placement->neighbour->index];
    if (!neighbour->built) {
        if (lowering_reports_follow_on(lowering))
            diag_note(lowering_defer(lowering, placement->row, "the place that it stands beside was not built"),
                      placement->neighbour->row->line, "that is this one");
        return false;
    }
    /* Any gap this wide is out of range already, and a wider one could overflow. */
    int64_t gap = MIN(member_number(placement->row, ARG_GAP), INT64_C(1) << 40);
    *origin =
        point_add(neighbour->origin, placement->anchoring == EAST_OF ? (Point){neighbour->built->size.x + gap, 0, 0}
                                                                     : (Point){0, 0, -size.z - gap});
    if (fits_in_32_bits(origin->x, size.x) && fits_in_32_bits(origin->z, size.z))
        return true;
    lowering_defer(lowering, placement->row, "it would lie more than 2147483647 blocks from the site's origin");
    return false;
}

static Placed place(Placing *placing, const Placement *placement, const Theme *theme) {
    const Built *built = build_once(placing, placement->def, theme);
    body_report_size(placing->lowering, built, placement->row->line);
    Point origin = {0};
    if (!built->structure || !find_origin(placing, placement, built->size, &origin))
        return (Placed){0};
    return (Placed){built, origin};
}

static void lower_placement(Placing *placing, const Placement *placement) {
    VoxelLowering *lowering = placing->lowering;
    Name site = placement->site->name;
    Scope scope = {.kind = SCOPE_PLACEMENT,
                   .name = placement->id ? placement->id->text : "",
                   .span = placement->row->line,
                   .site = name_str(site)};
    scope.key = str_format(lowering->arena, "site::%s::%s", site->text, scope.name);
    const Theme *theme = placement->faulty ? NULL : placement->themes[lowering->options.edition];
    Placed *placed = &placing->placed[placement->index];
    if (theme && placement->id) {
        /* Sites of one name merge, and then the check stage lets an id stand twice. */
        if (map_add(lowering->arena, &placing->ids, key_of_pair(site->id, placement->id->id)))
            *placed = place(placing, placement, theme);
        else
            lowering_defer(lowering, placement->row, "an earlier block of this site has a place `%s`", scope.name);
    }
    if (placed->built && theme) {
        scope.structure = placed->built->structure;
        scope.origin = placed->origin;
        scope.def = name_str(placement->def->name);
        scope.theme = name_str(theme->name);
    }
    lowering_add_scope(lowering, scope);
}

void sites_lower(VoxelLowering *lowering) {
    const Buildings *buildings = lowering->module->buildings;
    FOR_EACH (Body *const, site, buildings->bodies[BODY_SITE])
        FOR_EACH (const Member, member, (*site)->members)
            lowering_admit(lowering, member);
    Placing placing = {.lowering = lowering, .placed = NEW_ARRAY(lowering->arena, Placed, buildings->placements.count)};
    FOR_EACH (Placement *const, placement, buildings->placements)
        lower_placement(&placing, *placement);
    walkways_lower(lowering, placing.placed);
}

#include "passes/voxels/site/site.h"

typedef struct Placing {
    VoxelLowering *lowering;
    Placed *placed;
    Map bodies; /* a Built for each def, theme and turn */
    Map ids;    /* by site name and id */
} Placing;

static const Built *build_once(Placing *placing, const Body *def, const Theme *theme, unsigned turns) {
    uint64_t key = key_of_pair(def->symbol->id, theme->name->id * 4 + turns);
    Built *built = map_get(&placing->bodies, key);
    if (!built) {
        built = NEW(placing->lowering->arena, Built);
        *built = body_build(placing->lowering, def, theme, turns);
        map_put(placing->lowering->arena, &placing->bodies, key, built);
    }
    return built;
}

static bool fits_in_32_bits(int64_t start, int64_t length) {
    return start >= INT32_MIN && start + length - 1 <= INT32_MAX;
}

/* A wing is measured by the two footprints, which share a line of wall; any other place by the two boxes. */
static Point origin_beside(const Placement *placement, const Built *own, const Placed *neighbour) {
    const Member *row = placement->row;
    bool wing = member_number(row, ARG_WING),
         along_z = placement->anchoring == EAST_OF || placement->anchoring == WEST_OF;
    int64_t own_margin = wing ? own->overhang : 0, other_margin = wing ? neighbour->built->overhang : 0;
    Point size = point_add(own->size, (Point){-2 * own_margin, 0, -2 * own_margin});
    Point other = point_add(neighbour->built->size, (Point){-2 * other_margin, 0, -2 * other_margin});

    /* Any gap this wide is out of range already, and a wider one could overflow. */
    int64_t gap = wing ? -1 : MIN(member_number(row, ARG_GAP), INT64_C(1) << 40);
    int64_t spare = along_z ? other.z - size.z : other.x - size.x;
    PlaceAlign align = member_choice(row, ARG_ALIGN);
    int64_t along = member_number(row, ARG_SHIFT) + (align == ALIGN_END      ? spare
                                                     : align == ALIGN_CENTER ? (spare - (spare < 0)) / 2
                                                                             : 0);
    int64_t across = placement->anchoring == EAST_OF    ? other.x + gap
                     : placement->anchoring == SOUTH_OF ? other.z + gap
                                                        : -(along_z ? size.x : size.z) - gap;
    int64_t margin = other_margin - own_margin;
    return point_add(neighbour->origin, (Point){margin + (along_z ? across : along), neighbour->structure->lift,
                                                margin + (along_z ? along : across)});
}

/* False, after deferring the row, if it has no place to stand. */
static bool find_origin(Placing *placing, const Placement *placement, const Built *built, Point *origin) {
    VoxelLowering *lowering = placing->lowering;
    const Placed *neighbour = placement->neighbour ? &placing->placed[placement->neighbour->index] : NULL;
    if (neighbour && !neighbour->built) {
        if (lowering_reports_follow_on(lowering))
            diag_note(lowering_defer(lowering, placement->row, "the place that it stands beside was not built"),
                      placement->neighbour->row->line, "that is this one");
        return false;
    }
    const Literal *at = neighbour ? NULL : &member_usable(placement->row, ARG_AT)->value;
    *origin = neighbour                  ? origin_beside(placement, built, neighbour)
              : at->kind == LITERAL_CELL ? *at->cell
                                         : (Point){0};
    origin->y -= built->structure->lift;
    if (fits_in_32_bits(origin->x, built->size.x) && fits_in_32_bits(origin->y, built->size.y) &&
        fits_in_32_bits(origin->z, built->size.z))
        return true;
    lowering_defer(lowering, placement->row, "it would lie more than 2147483647 blocks from the site's origin");
    return false;
}

static bool row_is_usable(VoxelLowering *lowering, const Placement *placement) {
    const Member *row = placement->row;
    if (!lowering_is_later(lowering))
        return true;
    if (member_fault(row))
        return false;
    if (!placement->neighbour &&
        (member_usable(row, ARG_ALIGN) || member_usable(row, ARG_SHIFT) || member_usable(row, ARG_WING)))
        lowering_refuse(lowering, row, "`align=`, `shift=` and `wing=` need a neighbour, such as `east_of=`");
    else if (member_number(row, ARG_WING) && args_find(&row->args, ARG_GAP))
        lowering_refuse(lowering, row, "a wing shares a wall with its neighbour, so it has no `gap=`");
    else
        return true;
    return false;
}

static Placed place(Placing *placing, const Placement *placement, const Theme *theme) {
    const Member *row = placement->row;
    if (!row_is_usable(placing->lowering, placement))
        return (Placed){0};
    const Built *built = build_once(placing, placement->def, theme, member_choice(row, ARG_FACING));
    body_report_size(placing->lowering, built, row->line);
    Placed placed = {.built = built, .structure = built->structure};
    if (!built->structure || !find_origin(placing, placement, built, &placed.origin))
        return (Placed){0};
    if (member_number(row, ARG_WING))
        placed.structure =
            wing_trim(placing->lowering, &placed, &placing->placed[placement->neighbour->index], row->line);
    return placed;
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
        scope.structure = placed->structure;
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
    if (!lowering_is_later(lowering)) {
        walkways_lower(lowering, placing.placed, NULL);
        return;
    }
    Neighbours neighbours = neighbours_of(lowering, placing.placed);
    walkways_lower(lowering, placing.placed, &neighbours);
    scopes_leave_out_air(lowering);
}

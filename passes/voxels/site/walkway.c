/* The walkway of each `connect` row: its two ports, its route and its blocks. */
#include "passes/voxels/material.h"
#include "passes/voxels/site/route.h"
#include "passes/voxels/site/site.h"
#include "passes/voxels/states.h"

enum { WIDEST_WALKWAY = 9 };

typedef VEC(const Placement *) SitePlaces;

typedef struct Paving {
    VoxelLowering *lowering;
    const Placed *placed;
    Neighbours *neighbours;
    Map places;  /* those that stand, by site name */
    Map grounds; /* by site name and row */
    Router router;
    Interner ends;
    Map pairs;  /* the index of a scope, by its two ends */
    Map shapes; /* a Structure, by a hash of it */
} Paving;

/* The cells of a site that are blocked in one row. NULL past a limit. */
static const Ground *ground_of(Paving *paving, const Connection *connection, int64_t row) {
    VoxelLowering *lowering = paving->lowering;
    Name site = connection->site->name;
    Ground *ground = map_get(&paving->grounds, key_of_pair(site->id, (uint32_t)row));
    if (ground)
        return ground;
    ground = NEW(lowering->arena, Ground);
    map_put(lowering->arena, &paving->grounds, key_of_pair(site->id, (uint32_t)row), ground);
    FOR_EACH (const Placement *const, it, *(const SitePlaces *)map_get(&paving->places, site->id)) {
        const Placed *placed = &paving->placed[(*it)->index];
        bool in_row = row >= placed->origin.y && row < placed->origin.y + placed->built->size.y;
        if (!lowering_spend(lowering, (*it)->row->line, 0, in_row ? ground_effort(placed->built->size) : 1))
            return NULL;
        if (in_row)
            ground_add(lowering->arena, ground, placed->structure, row - placed->origin.y, placed->origin);
    }
    return ground;
}

static void list_places(Paving *paving) {
    Arena *arena = paving->lowering->arena;
    FOR_EACH (Placement *const, it, paving->lowering->module->buildings->placements) {
        if (!map_get(&paving->places, (*it)->site->name->id))
            map_put(arena, &paving->places, (*it)->site->name->id, NEW(arena, SitePlaces));
        SitePlaces *places = map_get(&paving->places, (*it)->site->name->id);
        if (paving->placed[(*it)->index].built)
            VEC_PUSH(arena, places, *it);
    }
}

/* False, after deferring the row, if there is no opening there. */
static bool find_port(Paving *paving, const Connection *connection, const Port *port, Point *at) {
    VoxelLowering *lowering = paving->lowering;
    const Placed *placed = &paving->placed[port->placement->index];
    const Point *cell = placed->built ? structure_port(placed->built->structure, port->member) : NULL;
    if (cell) {
        *at = point_add(placed->origin, *cell);
        return true;
    }
    bool is_opening = port->member->kind == MEMBER_DOOR || port->member->kind == MEMBER_WINDOW;
    if (is_opening && !lowering_reports_follow_on(lowering))
        return false;
    if (!placed->built) {
        lowering_defer(lowering, connection->row, "the place `%s` was not built", port->place->text);
        return false;
    }
    Diagnostic *warning = lowering_defer(lowering, connection->row, "`%s.%s` %s", port->place->text, port->name->text,
                                         member_usable(port->member, ARG_IN) ? "is in a partition"
                                         : is_opening                        ? "was not cut"
                                                                             : "is neither a door nor a window");
    diag_note(warning, port->member->line, "that is this member");
    return false;
}

/* A walkway's file name joins its parts with `_` and `__`, and must not be readable in two ways. */
static bool check_names(VoxelLowering *lowering, const Connection *connection) {
    Name names[] = {connection->site->name, connection->from.place, connection->from.name, connection->to.place,
                    connection->to.name};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool doubled = strstr(names[i]->text, "__") != NULL;
        if (!doubled && (i == 0 || (names[i]->text[0] != '_' && !str_ends_with(name_str(names[i]), "_"))))
            continue;
        Diagnostic *warning =
            diag(lowering->diags, W_INVALID_WALKWAY_IDENT, connection->row->line, "this walkway is not laid: `%s` %s",
                 names[i]->text, doubled ? "has `__` in it" : "starts or ends with `_`");
        diag_note(warning, NO_SPAN, "`__` separates the two ends in the walkway's file name; choose another name");
        return false;
    }
    return true;
}

static void report_blocked(VoxelLowering *lowering, const Connection *connection, RouteOutcome outcome,
                           uint32_t skipped) {
    static const char *const reasons[] = {
        [ROUTE_END_BLOCKED] = "one of its ends lies under a building",
        [ROUTE_TOO_LARGE] = "the site is too large to search for a way round",
        [ROUTE_NO_WAY] = "buildings close every way round",
    };
    Diagnostic *warning = diag(lowering->diags, W_WALKWAY_BLOCKED, connection->row->line,
                               "this walkway misses %u cell%s: %s", skipped, plural(skipped), reasons[outcome]);
    diag_note(warning, NO_SPAN, "change a `gap=`, or connect another door");
    Json *data = diag_data_start(lowering->diags, "walkway_blocked");
    json_int(json_key(data, "skipped"), skipped);
    diag_data_finish(data, warning);
}

/* A town has many walkways of one shape, and a shared structure is encoded once. */
static const Structure *share(Paving *paving, const Structure *structure) {
    Str cells = {(const char *)structure->cells, structure_volume(structure) * sizeof *structure->cells};
    const GameBlock *block = VEC_LAST(structure->palette);
    uint64_t key = str_hash(cells) ^ key_of_pair(block->number, (uint32_t)structure->size.x);
    const Structure *other = map_get(&paving->shapes, key);
    if (other && other->size.x == structure->size.x && other->size.z == structure->size.z &&
        VEC_LAST(other->palette) == block && memcmp(other->cells, cells.data, cells.length) == 0)
        return other;
    map_put(paving->lowering->arena, &paving->shapes, key, structure);
    return structure;
}

static void pave(Paving *paving, Scope *scope, CellBox area, int64_t row) {
    VoxelLowering *lowering = paving->lowering;
    FOR_EACH (const Point, cell, paving->router.path)
        area = box_with(area, *cell);
    Structure *structure = NEW(lowering->arena, Structure);
    structure->size = box_size(area);
    if (!lowering_spend(lowering, scope->span, structure_volume(structure), paving->router.effort))
        return;
    structure->cells = NEW_ARRAY(lowering->arena, uint16_t, structure_volume(structure));
    VEC_PUSH(lowering->arena, &structure->palette, lowering->air);
    if (scope->path != lowering->air && paving->router.path.count) {
        VEC_PUSH(lowering->arena, &structure->palette, scope->path);
        FOR_EACH (const Point, cell, paving->router.path)
            structure->cells[structure_index(structure, point_subtract(*cell, area.low))] = 1;
        material_check_mapped(lowering, scope->path, scope->span);
    }
    scope->structure = share(paving, structure);
    scope->origin = (Point){area.low.x, row, area.low.z};
}

/* Reports the first place that the path has no business in, and adds the cells that make it as wide as it is asked. */
static void widen(Paving *paving, const Connection *connection, const Ground *ground, int64_t row) {
    VoxelLowering *lowering = paving->lowering;
    int64_t width = member_number(connection->row, ARG_WIDTH);
    const Placement *crossed = NULL;
    for (uint32_t i = 0, count = paving->router.path.count; i < count; i++) {
        Point centre = paving->router.path.items[i];
        crossed =
            crossed ? crossed : neighbours_third_at(paving->neighbours, connection, (Point){centre.x, row, centre.z});
        for (int64_t n = 0; width > 1 && n < width * width && lowering_spend(lowering, connection->row->line, 1, 1);
             n++) {
            Point cell = {centre.x + n % width - (width - 1) / 2, 0, centre.z + n / width - (width - 1) / 2};
            if (!ground_is_blocked(ground, cell) &&
                !neighbours_third_at(paving->neighbours, connection, (Point){cell.x, row, cell.z}))
                VEC_PUSH(lowering->arena, &paving->router.path, cell);
        }
    }
    if (crossed)
        diag_note(diag(lowering->diags, E_PLACEMENT_OVERLAP, connection->row->line,
                       "this walkway runs through `%s`, or under its eaves", crossed->id->text),
                  crossed->row->line, "move this place, or connect another door");
}

/* Routes are found in the plane, so both ends are brought down to it. False, after saying why, if they cannot be. */
static bool check_level(VoxelLowering *lowering, const Connection *connection, Point *from, Point *to) {
    if (member_fault(connection->row))
        return false;
    if (member_number(connection->row, ARG_WIDTH) > WIDEST_WALKWAY) {
        lowering_refuse(lowering, connection->row, "`width=` is %d at most", WIDEST_WALKWAY);
        return false;
    }
    if (from->y != to->y) {
        lowering_defer(lowering, connection->row, "a walkway is level, and its ends are in rows %d and %d",
                       (int)from->y, (int)to->y);
        return false;
    }
    from->y = to->y = 0;
    return true;
}

static void lay(Paving *paving, const Connection *connection, Scope *scope) {
    VoxelLowering *lowering = paving->lowering;
    Point from, to;
    if (connection->faulty || lowering->exhausted || !find_port(paving, connection, &connection->from, &from) ||
        !find_port(paving, connection, &connection->to, &to) || !check_names(lowering, connection))
        return;
    int64_t row = from.y;
    if (!check_level(lowering, connection, &from, &to))
        return;
    if (area_is_too_large(box_between(from, to))) {
        Diagnostic *warning = diag(lowering->diags, W_WALKWAY_BLOCKED, scope->span,
                                   "this walkway is not laid: its ends span more than %d cells", ROUTE_AREA_LIMIT);
        diag_note(warning, NO_SPAN, "bring the two places closer together");
        return;
    }
    const Material *material = material_of(lowering, connection->path);
    const Ground *ground = ground_of(paving, connection, row);
    if (!material || !ground)
        return;
    bool leaves = lowering_is_later(lowering) && str_ends_with(material->block->id, "_leaves");
    scope->path = leaves ? block_with(lowering, material->block, "persistent=true") : material->block;
    RouteOutcome outcome = route_find(&paving->router, ground, from, to);
    if (outcome != ROUTE_FOUND)
        report_blocked(lowering, connection, outcome, paving->router.skipped);
    if (paving->neighbours)
        widen(paving, connection, ground, row);
    pave(paving, scope, box_between(from, to), row);
}

static uint32_t end_number(Paving *paving, const Connection *connection, const Port *port) {
    uint32_t names[] = {connection->site->name->id, port->place->id, port->name->id};
    return intern(paving->lowering->arena, &paving->ends, (Str){(const char *)names, sizeof names})->id;
}

static Scope scope_of(Arena *arena, const Connection *connection) {
    const Port *from = &connection->from, *to = &connection->to;
    return (Scope){.kind = SCOPE_WALKWAY,
                   .key = str_format(arena, "walkway::%s::%s.%s__%s.%s", connection->site->name->text,
                                     from->place->text, from->name->text, to->place->text, to->name->text),
                   .name = connection_file_name(arena, connection),
                   .span = connection->row->line,
                   .site = name_str(connection->site->name),
                   .from = {name_str(from->place), name_str(from->name)},
                   .to = {name_str(to->place), name_str(to->name)}};
}

/* A pair of ports is one scope, however many rows connect it. */
static void lower_connection(Paving *paving, const Connection *connection) {
    VoxelLowering *lowering = paving->lowering;
    uint32_t a = end_number(paving, connection, &connection->from);
    uint32_t b = end_number(paving, connection, &connection->to);
    uint64_t pair = key_of_pair(MIN(a, b), MAX(a, b));
    uint32_t earlier = map_get_index(&paving->pairs, pair);
    if (earlier != NO_INDEX && lowering->scopes.items[earlier].structure) {
        Diagnostic *warning = diag(lowering->diags, W_DUPLICATE_WALKWAY, connection->row->line,
                                   "these two ports have a walkway already, so this row is dropped");
        diag_note(warning, lowering->scopes.items[earlier].span, "it is laid here");
        return;
    }
    Scope scope = scope_of(lowering->arena, connection);
    lay(paving, connection, &scope);
    if (earlier == NO_INDEX) {
        map_put_index(lowering->arena, &paving->pairs, pair, lowering->scopes.count);
        lowering_add_scope(lowering, scope);
    } else if (scope.structure) {
        lowering->scopes.items[earlier] = scope;
    }
}

void walkways_lower(VoxelLowering *lowering, const Placed *placed, Neighbours *neighbours) {
    Paving paving = {.lowering = lowering, .placed = placed, .neighbours = neighbours, .router.arena = lowering->arena};
    list_places(&paving);
    FOR_EACH (const Connection, connection, lowering->module->buildings->connections)
        lower_connection(&paving, connection);
}

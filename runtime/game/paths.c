/* Which sites are joined, and how long each way takes.
 *
 * The candidates are the edges of the Delaunay triangulation, so no two paths cross. A minimum spanning tree of them is
 * kept, by Kruskal's method, and then each other one that saves a long detour, as in a greedy spanner. */
#include "runtime/game/terrain.h"
#include "support/map.h"

typedef struct Triangle {
    uint32_t corners[3];
} Triangle;

/* The points are the sites, followed by the three corners of a triangle that holds them all. */
typedef struct Mesh {
    Arena *arena;
    TerrainSite *points;
    VEC(Triangle) triangles;
    TerrainEdges rim; /* of the hole that is being cut */
} Mesh;

static TerrainEdge side_of(const Triangle *triangle, int side) {
    uint32_t from = triangle->corners[side], to = triangle->corners[(side + 1) % 3];
    return (TerrainEdge){.a = MIN(from, to), .b = MAX(from, to)};
}

static bool in_circumcircle(const Mesh *mesh, const Triangle *triangle, const TerrainSite *point) {
    double x[3], y[3], square[3];
    for (int i = 0; i < 3; i++) {
        x[i] = mesh->points[triangle->corners[i]].x - point->x;
        y[i] = mesh->points[triangle->corners[i]].y - point->y;
        square[i] = x[i] * x[i] + y[i] * y[i];
    }
    double determinant = square[0] * (x[1] * y[2] - x[2] * y[1]) - square[1] * (x[0] * y[2] - x[2] * y[0]) +
                         square[2] * (x[0] * y[1] - x[1] * y[0]);
    double winding = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
    return winding > 0 ? determinant > 0 : determinant < 0;
}

/* A side that two removed triangles share is inside the hole. */
static void toggle_rim(Mesh *mesh, TerrainEdge side) {
    FOR_EACH (TerrainEdge, edge, mesh->rim)
        if (edge->a == side.a && edge->b == side.b) {
            *edge = mesh->rim.items[--mesh->rim.count];
            return;
        }
    VEC_PUSH(mesh->arena, &mesh->rim, side);
}

/* One step of Bowyer and Watson's method. */
static void insert_point(Mesh *mesh, uint32_t point) {
    uint32_t kept = 0;
    mesh->rim.count = 0;
    FOR_EACH (const Triangle, triangle, mesh->triangles) {
        if (!in_circumcircle(mesh, triangle, &mesh->points[point])) {
            mesh->triangles.items[kept++] = *triangle;
            continue;
        }
        for (int side = 0; side < 3; side++)
            toggle_rim(mesh, side_of(triangle, side));
    }
    mesh->triangles.count = kept;
    FOR_EACH (const TerrainEdge, edge, mesh->rim)
        VEC_PUSH(mesh->arena, &mesh->triangles, (Triangle){{edge->a, edge->b, point}});
}

static Mesh triangulate(const Terrain *terrain) {
    uint32_t count = terrain->sites.count;
    Mesh mesh = {.arena = terrain->arena, .points = NEW_ARRAY(terrain->arena, TerrainSite, count + 3)};
    memcpy(mesh.points, terrain->sites.items, count * sizeof *mesh.points);
    mesh.points[count] = (TerrainSite){.x = 0, .y = 6000};
    mesh.points[count + 1] = (TerrainSite){.x = -6000, .y = -6000};
    mesh.points[count + 2] = (TerrainSite){.x = 6000, .y = -6000};
    VEC_PUSH(mesh.arena, &mesh.triangles, (Triangle){{count, count + 1, count + 2}});
    for (uint32_t i = 0; i < count; i++)
        insert_point(&mesh, i);
    return mesh;
}

static int compare_edges(const void *left, const void *right) {
    const TerrainEdge *a = left, *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    uint64_t first = key_of_pair(a->a, a->b), second = key_of_pair(b->a, b->b);
    return COMPARE(first, second);
}

/* Shortest first. */
static TerrainEdges candidate_edges(const Terrain *terrain) {
    Mesh mesh = triangulate(terrain);
    TerrainEdges edges = {0};
    Map seen = {0};
    FOR_EACH (const Triangle, triangle, mesh.triangles) {
        if (MAX(side_of(triangle, 0).b, side_of(triangle, 1).b) >= terrain->sites.count)
            continue;
        for (int side = 0; side < 3; side++) {
            TerrainEdge edge = side_of(triangle, side);
            if (map_add(mesh.arena, &seen, key_of_pair(edge.a, edge.b)))
                VEC_PUSH(mesh.arena, &edges, edge);
        }
    }
    if (terrain->sites.count == 2)
        VEC_PUSH(mesh.arena, &edges, (TerrainEdge){.a = 0, .b = 1});
    FOR_EACH (TerrainEdge, edge, edges)
        edge->length = terrain_distance(&mesh.points[edge->a], &mesh.points[edge->b]);
    VEC_SORT(edges, compare_edges);
    return edges;
}

static double minutes_along(const Terrain *terrain, const TerrainEdge *edge) {
    const ImageScope *scope = terrain->scope;
    const ImageLocationType *types = terrain->image->location_types.items;
    const TerrainSite *a = &terrain->sites.items[edge->a], *b = &terrain->sites.items[edge->b];
    double cost = (types[a->type].move_cost + types[b->type].move_cost) / 2;
    double minutes = terrain_round(edge->length * scope->minutes_per_distance * cost);
    if (scope->elevation_axis != NO_INDEX) {
        const ImageAxis *axis = &terrain->image->axes.items[scope->elevation_axis];
        double metres = edge->length * (scope->diameter / (2 * TERRAIN_RADIUS));
        double rise = fabs(a->values[scope->elevation_axis] - b->values[scope->elevation_axis]);
        double climb = axis->max > axis->min ? rise * (scope->elevation_top / (axis->max - axis->min)) : 0;
        minutes = metres * cost / scope->walk_speed * 60 + climb / scope->climb_speed * 60;
    }
    return fmax(1, terrain_round(minutes / 15)) * 15;
}

/* Room to search the edges kept so far. */
typedef struct Network {
    Terrain *terrain;
    double *distances;
    IndexList frontier;
} Network;

static void keep(Network *network, TerrainEdge edge) {
    Terrain *terrain = network->terrain;
    edge.minutes = minutes_along(terrain, &edge);
    VEC_PUSH(terrain->arena, &terrain->edges_at[edge.a], terrain->edges.count);
    VEC_PUSH(terrain->arena, &terrain->edges_at[edge.b], terrain->edges.count);
    VEC_PUSH(terrain->arena, &terrain->edges, edge);
}

static uint32_t take_nearest(Network *network) {
    uint32_t *nearest = network->frontier.items;
    FOR_EACH (uint32_t, site, network->frontier)
        if (network->distances[*site] < network->distances[*nearest])
            nearest = site;
    uint32_t taken = *nearest;
    *nearest = network->frontier.items[--network->frontier.count];
    return taken;
}

/* Dijkstra's method; infinite where there is no way. */
static double shortest_way(Network *network, uint32_t from, uint32_t to) {
    const Terrain *terrain = network->terrain;
    double *distances = network->distances;
    for (uint32_t i = 0; i < terrain->sites.count; i++)
        distances[i] = i == from ? 0 : INFINITY;
    network->frontier.count = 0;
    VEC_PUSH(terrain->arena, &network->frontier, from);
    while (network->frontier.count) {
        uint32_t site = take_nearest(network);
        if (site == to)
            break;
        FOR_EACH (const uint32_t, index, terrain->edges_at[site]) {
            const TerrainEdge *edge = &terrain->edges.items[*index];
            uint32_t other = terrain_other_end(edge, site);
            if (!(distances[site] + edge->length < distances[other]))
                continue;
            if (isinf(distances[other]))
                VEC_PUSH(terrain->arena, &network->frontier, other);
            distances[other] = distances[site] + edge->length;
        }
    }
    return distances[to];
}

void terrain_connect_sites(Terrain *terrain) {
    Arena *arena = terrain->arena;
    TerrainEdges candidates = candidate_edges(terrain), spare = {0};
    terrain->edges_at = NEW_ARRAY(arena, IndexList, terrain->sites.count);
    Network network = {.terrain = terrain, .distances = NEW_ARRAY(arena, double, terrain->sites.count)};
    FOR_EACH (const TerrainEdge, edge, candidates) {
        if (isinf(shortest_way(&network, edge->a, edge->b)))
            keep(&network, *edge);
        else
            VEC_PUSH(arena, &spare, *edge);
    }
    FOR_EACH (const TerrainEdge, edge, spare)
        if (shortest_way(&network, edge->a, edge->b) > edge->length * terrain->scope->detour_factor)
            keep(&network, *edge);
}

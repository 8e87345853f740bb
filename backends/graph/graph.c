/* Building a graph, and cutting it down. */
#include "backends/graph/graph.h"

uint32_t graph_add_vertex(Graph *graph, VertexKind kind, const char *text, bool named) {
    VEC_PUSH(graph->arena, &graph->vertices, (Vertex){.kind = kind, .text = text, .named = named});
    return graph->vertices.count - 1;
}

void graph_add_edge(Graph *graph, Edge edge) {
    VEC_PUSH(graph->arena, &graph->edges, edge);
}

/* Keeps the marked edges, their ends, and the vertex in focus. */
static void keep_edges(Graph *graph, const bool *kept) {
    bool *needed = NEW_ARRAY(graph->arena, bool, graph->vertices.count);
    uint32_t *moved_to = NEW_ARRAY(graph->arena, uint32_t, graph->vertices.count), vertices = 0, edges = 0;
    for (uint32_t i = 0; i < graph->edges.count; i++) {
        Edge edge = graph->edges.items[i];
        if (!kept || kept[i]) {
            needed[edge.from] = needed[edge.to] = true;
            graph->edges.items[edges++] = edge;
        }
    }
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        if (needed[i] || graph->vertices.items[i].focused)
            graph->vertices.items[moved_to[i] = vertices++] = graph->vertices.items[i];
    graph->vertices.count = vertices;
    graph->edges.count = edges;
    FOR_EACH (Edge, edge, graph->edges) {
        edge->from = moved_to[edge->from];
        edge->to = moved_to[edge->to];
    }
}

void graph_keep_connected(Graph *graph) {
    keep_edges(graph, NULL);
}

typedef VEC(uint32_t) Indices;

/* Marks the edges within reach of the centre, following them forwards or backwards. It is a breadth-first search in
 * which only a named vertex counts as a step, so any other joins the ring that is being gone through. */
static void spread(const Graph *graph, uint32_t centre, uint32_t depth, bool forwards, bool *kept) {
    Arena *arena = graph->arena;
    Indices *leaving = NEW_ARRAY(arena, Indices, graph->vertices.count), ring = {0};
    for (uint32_t i = 0; i < graph->edges.count; i++)
        VEC_PUSH(arena, &leaving[forwards ? graph->edges.items[i].from : graph->edges.items[i].to], i);
    bool *seen = NEW_ARRAY(arena, bool, graph->vertices.count);
    seen[centre] = true;
    VEC_PUSH(arena, &ring, centre);
    for (; depth && ring.count; depth--) {
        Indices next_ring = {0};
        for (uint32_t i = 0; i < ring.count; i++) {
            FOR_EACH (const uint32_t, index, leaving[ring.items[i]]) {
                uint32_t other = forwards ? graph->edges.items[*index].to : graph->edges.items[*index].from;
                Indices *joins = graph->vertices.items[other].named ? &next_ring : &ring;
                kept[*index] = true;
                if (!seen[other])
                    VEC_PUSH(arena, joins, other);
                seen[other] = true;
            }
        }
        ring = next_ring;
    }
}

void graph_keep_around(Graph *graph, uint32_t centre, uint32_t depth) {
    bool *kept = NEW_ARRAY(graph->arena, bool, graph->edges.count);
    bool *is_kept_process = NEW_ARRAY(graph->arena, bool, graph->vertices.count);
    graph->vertices.items[centre].focused = true;
    spread(graph, centre, depth, true, kept);
    spread(graph, centre, depth, false, kept);
    for (uint32_t i = 0; i < graph->edges.count; i++) {
        uint32_t to = graph->edges.items[i].to;
        is_kept_process[to] |= kept[i] && graph->vertices.items[to].kind == VERTEX_PROCESS;
    }
    for (uint32_t i = 0; i < graph->edges.count; i++)
        kept[i] |= is_kept_process[graph->edges.items[i].to];
    keep_edges(graph, kept);
}

/* Pictures of a module, as DOT or Mermaid: the routes of a story, and what is made from what in a world. They are
 * drawn from the IR alone. The same sources give the same text. */
#ifndef BACKENDS_GRAPH_GRAPH_H
#define BACKENDS_GRAPH_GRAPH_H

#include "ir/module.h"
#include "support/buf.h"

typedef enum VertexKind {
    VERTEX_PLACE,    /* a label, or a type */
    VERTEX_TERMINAL, /* where a story starts or ends */
    VERTEX_CHOICE,   /* the reader or a battle decides */
    VERTEX_TEST,     /* a condition decides */
    VERTEX_PROCESS,  /* a call, a recipe, or an interaction between two things */
    VERTEX_GROUP,    /* all the types with a tag */
} VertexKind;

typedef struct Vertex {
    VertexKind kind;
    const char *text;
    const char *alias; /* another name that it goes by, or NULL */
    Span span;         /* where a story has it; NO_SPAN in a world */
    bool named;        /* `text` is a name that the sources declare */
    bool unreached;    /* no route comes to it */
    bool focused;      /* the picture is around it */
} Vertex;

typedef struct Edge {
    uint32_t from, to;
    const char *text; /* or NULL */
    bool dashed;      /* a call that comes back; a tool that is not used up; a tag's member */
    bool untaken;     /* no route goes this way */
} Edge;

/* Start with `Graph graph = {.arena = arena};`. It points into the module. */
typedef struct Graph {
    Arena *arena;
    const char *title;
    bool sideways; /* it reads from left to right */
    VEC(Vertex) vertices;
    VEC(Edge) edges;
} Graph;

uint32_t graph_add_vertex(Graph *graph, VertexKind kind, const char *text, bool named);
void graph_add_edge(Graph *graph, Edge edge);

/* What a proof has found out about a story, by block of its script. Either may be NULL. */
typedef struct RouteMarks {
    const bool *unreached, *names_ending;
} RouteMarks;

/* The module must have a story, or a world, and no errors. */
void graph_of_routes(const Module *module, RouteMarks marks, Graph *graph);
bool graph_of_making(Module *module, Graph *graph); /* false, after an error, for one that is too large */

/* Keeps what leads to a vertex and what it leads to, within `depth` named vertices, and all that a kept process takes.
 */
void graph_keep_around(Graph *graph, uint32_t centre, uint32_t depth);

/* Drops the vertices that have no edge. */
void graph_keep_connected(Graph *graph);

void graph_write_dot(const Graph *graph, Buf *out);
void graph_write_mermaid(const Graph *graph, Buf *out);
void graph_write_json(const Graph *graph, const Sources *sources, Buf *out);

#endif

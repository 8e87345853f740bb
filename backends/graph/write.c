/* A graph as text. Vertices are called by number, so the user's words only ever stand inside quotes. */
#include "backends/graph/graph.h"

#include "support/notations/json.h"
#include "support/text/utf8.h"

enum { LONGEST_LINE = 48 };

#define FOCUS_FILL "#ffd966"
#define UNREACHED "#c0392b"

typedef struct Look {
    const char *name, *fill, *dot_shape, *dot_style, *mermaid_open, *mermaid_close;
} Look;

static const Look looks[] = {
    [VERTEX_PLACE] = {"place", "#e3edf9", "box", "filled,rounded", "(", ")"},
    [VERTEX_TERMINAL] = {"terminal", "#d5ecd4", "oval", "filled,bold", "([", "])"},
    [VERTEX_CHOICE] = {"choice", "#fdeccf", "hexagon", "filled", "{{", "}}"},
    [VERTEX_TEST] = {"test", "#f3f3f3", "diamond", "filled", "{", "}"},
    [VERTEX_PROCESS] = {"process", "#ece3f5", "box", "filled", "[", "]"},
    [VERTEX_GROUP] = {"group", "#f3f3f3", "oval", "filled,dashed", "[/", "/]"},
};

typedef void Escaper(Buf *out, char byte);

static void escape_for_dot(Buf *out, char byte) {
    if (byte == '\n')
        buf_puts(out, "\\n");
    else if (byte == '&')
        buf_puts(out, "&amp;");
    else if (byte == '"' || byte == '\\')
        buf_printf(out, "\\%c", byte);
    else
        buf_putc(out, byte);
}

/* Mermaid reads HTML, Markdown, icons and its own directives inside quotes too. */
static void escape_for_mermaid(Buf *out, char byte) {
    if (byte == '\n')
        buf_puts(out, "<br>");
    else if (strchr("\"#$%&*:;<>\\`|[]{}~", byte))
        buf_printf(out, "#%d;", byte);
    else
        buf_putc(out, byte);
}

/* Long lines are cut short, but never a name. */
static void add_quoted(Buf *out, Arena *scratch, const char *text, bool whole, Escaper *escape) {
    Buf shown = {.arena = scratch};
    for (Str rest = str_from(text); rest.length;) {
        Str line = str_cut(&rest, '\n');
        size_t end = whole ? line.length : utf8_offset(line, LONGEST_LINE);
        utf8_add_printable(&shown, str_slice(line, 0, end));
        buf_printf(&shown, "%s%s", end < line.length ? "…" : "", rest.length ? "\n" : "");
    }
    buf_putc(out, '"');
    for (size_t i = 0; i < shown.length; i++)
        escape(out, shown.data[i]);
    buf_puts(out, shown.length ? "\"" : " \"");
}

void graph_write_dot(const Graph *graph, Buf *out) {
    buf_puts(out, "digraph {\n  label=");
    add_quoted(out, graph->arena, graph->title, true, escape_for_dot);
    buf_printf(out, "; labelloc=t; rankdir=%s; fontname=\"sans-serif\"\n", graph->sideways ? "LR" : "TB");
    buf_puts(out, "  node [fontname=\"sans-serif\", fontsize=11, height=0.35, color=\"#666666\"]\n"
                  "  edge [fontname=\"sans-serif\", fontsize=10, color=\"#666666\"]\n");
    for (uint32_t i = 0; i < graph->vertices.count; i++) {
        const Vertex *vertex = &graph->vertices.items[i];
        const Look *look = &looks[vertex->kind];
        buf_printf(out, "  n%u [label=", i);
        add_quoted(out, graph->arena, vertex->text, vertex->named, escape_for_dot);
        buf_printf(out, ", shape=%s, style=\"%s\", fillcolor=\"%s\"%s]\n", look->dot_shape,
                   vertex->unreached ? "filled,dotted" : look->dot_style,
                   vertex->focused     ? FOCUS_FILL
                   : vertex->unreached ? "#ffffff"
                                       : look->fill,
                   vertex->unreached ? ", color=\"" UNREACHED "\", fontcolor=\"" UNREACHED
                                       "\", xlabel=\"never reached\""
                                     : "");
    }
    FOR_EACH (const Edge, edge, graph->edges) {
        buf_printf(out, "  n%u -> n%u", edge->from, edge->to);
        if (edge->text) {
            buf_puts(out, " [label=");
            add_quoted(out, graph->arena, edge->text, false, escape_for_dot);
            buf_putc(out, ']');
        }
        buf_puts(out, edge->untaken ? " [color=\"" UNREACHED "\", fontcolor=\"" UNREACHED "\"]" : "");
        buf_puts(out, edge->dashed ? " [style=dashed]\n" : "\n");
    }
    buf_puts(out, "}\n");
}

void graph_write_mermaid(const Graph *graph, Buf *out) {
    buf_printf(out, "flowchart %s\n", graph->sideways ? "LR" : "TB");
    for (uint32_t i = 0; i < graph->vertices.count; i++) {
        const Vertex *vertex = &graph->vertices.items[i];
        const Look *look = &looks[vertex->kind];
        buf_printf(out, "  n%u%s", i, look->mermaid_open);
        add_quoted(out, graph->arena, vertex->text, vertex->named, escape_for_mermaid);
        buf_printf(out, "%s\n", look->mermaid_close);
        if (vertex->unreached)
            buf_printf(out, "  style n%u fill:#fff,stroke:" UNREACHED ",stroke-dasharray:2,color:" UNREACHED "\n", i);
        if (vertex->focused)
            buf_printf(out, "  style n%u fill:" FOCUS_FILL ",color:#000\n", i);
    }
    FOR_EACH (const Edge, edge, graph->edges) {
        buf_printf(out, "  n%u %s", edge->from, edge->dashed ? "-.->" : "-->");
        if (edge->text) {
            buf_putc(out, '|');
            add_quoted(out, graph->arena, edge->text, false, escape_for_mermaid);
            buf_putc(out, '|');
        }
        buf_printf(out, " n%u\n", edge->to);
        if (edge->untaken)
            buf_printf(out, "  linkStyle %u stroke:" UNREACHED "\n", (uint32_t)(edge - graph->edges.items));
    }
}

static void write_vertex(Json *json, const Vertex *vertex, const Sources *sources) {
    const Source *source = span_source(sources, vertex->span);
    json_open(json, '{');
    json_text(json_key(json, "kind"), looks[vertex->kind].name);
    json_text(json_key(json, "text"), vertex->text);
    json_text(json_key(json, "name"), vertex->alias ? vertex->alias : vertex->named ? vertex->text : NULL);
    json_bool(json_key(json, "unreached"), vertex->unreached);
    json_bool(json_key(json, "focused"), vertex->focused);
    if (source) {
        json_text(json_key(json, "file"), source->path);
        json_int(json_key(json, "line"), source_line_of(source, vertex->span.start));
    }
    json_close(json, '}');
}

static void write_edge(Json *json, const Edge *edge) {
    json_open(json, '{');
    json_int(json_key(json, "from"), edge->from);
    json_int(json_key(json, "to"), edge->to);
    json_text(json_key(json, "text"), edge->text);
    json_bool(json_key(json, "dashed"), edge->dashed);
    json_bool(json_key(json, "untaken"), edge->untaken);
    json_close(json, '}');
}

void graph_write_json(const Graph *graph, const Sources *sources, Buf *out) {
    Json json = {.out = out, .indent = 2};
    json_open(&json, '{');
    json_text(json_key(&json, "title"), graph->title);
    json_open(json_key(&json, "vertices"), '[');
    FOR_EACH (const Vertex, vertex, graph->vertices)
        write_vertex(&json, vertex, sources);
    json_close(&json, ']');
    json_open(json_key(&json, "edges"), '[');
    FOR_EACH (const Edge, edge, graph->edges)
        write_edge(&json, edge);
    json_close(&json, ']');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

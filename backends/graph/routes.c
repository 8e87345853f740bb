/* The routes of a story. Of its many blocks only the stops are drawn: labels, calls that can steer, choices, battles,
 * ends, and the conditions whose two ways come to different stops. */
#include "backends/graph/graph.h"

#include "ir/analysis/call_graph.h"
#include "ir/analysis/cfg.h"
#include "ir/declarations/story.h"
#include "support/files/path.h"

typedef struct Stop {
    const Block *leads_to; /* the block itself if it is a stop; otherwise one that is nearer to the next stop */
    uint32_t vertex;       /* plus one; 0 until it is drawn */
} Stop;

typedef struct RouteDrawer {
    const Module *module;
    Graph *graph;
    RouteMarks marks;
    const bool *steers;         /* by function: it, or one that it calls, can choose, fight, or go to a label */
    Stop **stops;               /* by function and block */
    Map states;                 /* the id of each, by its variable */
    NodeList calls;             /* scratch */
    VEC(const Block *) waiting; /* drawn, but without their edges yet */
} RouteDrawer;

static bool steers(const Node *node) {
    return node->op == IR_CHOOSE || node->op == IR_BATTLE || node->op == IR_JUMP || node->op == IR_GOSUB;
}

static void note_call(void *context, const Node *node) {
    RouteDrawer *drawer = context;
    if (node->op == IR_GOSUB || (node->op == IR_CALL && drawer->steers[node->function->index]))
        VEC_PUSH(drawer->graph->arena, &drawer->calls, (Node *)node);
}

/* Lists in `calls` those of a block that can steer. */
static bool list_calls(RouteDrawer *drawer, const Block *block) {
    drawer->calls.count = 0;
    FOR_STATEMENTS (statement, block)
        node_walk(*statement, note_call, drawer);
    node_walk(block->exit, note_call, drawer);
    return drawer->calls.count > 0;
}

static Stop *stop_of(const RouteDrawer *drawer, const Block *block) {
    return &drawer->stops[block->function->index][block->index];
}

/* Follows `leads_to` to its end, with path compression as in union-find. While the stops are being found, the top of a
 * loop that is not settled yet stands for itself. */
static const Block *next_stop(const RouteDrawer *drawer, const Block *block) {
    const Block *last = block;
    while (stop_of(drawer, last)->leads_to && stop_of(drawer, last)->leads_to != last)
        last = stop_of(drawer, last)->leads_to;
    for (const Block *next; block != last; block = next) {
        next = stop_of(drawer, block)->leads_to;
        stop_of(drawer, block)->leads_to = last;
    }
    return last;
}

/* The one stop that a block's exit comes to, or NULL if the exit itself must be drawn. */
static const Block *only_way_on(const RouteDrawer *drawer, const Block *block) {
    const Node *exit = block->exit;
    if (exit->op == IR_BRANCH) {
        const Block *then = next_stop(drawer, branch_then(exit));
        const Block *otherwise = next_stop(drawer, branch_else(exit));
        if (then == otherwise)
            return then;
        return block->label ? NULL : then == block ? otherwise : otherwise == block ? then : NULL;
    }
    return only_successor(exit) ? next_stop(drawer, only_successor(exit)) : NULL;
}

/* From the last block up, so that all but the tops of loops are settled before they are needed. */
static void find_stops(RouteDrawer *drawer, const Function *function) {
    for (uint32_t i = function->blocks.count; i-- > 0;) {
        const Block *block = function->blocks.items[i];
        const Block *next = block->label || !i || list_calls(drawer, block) ? NULL : only_way_on(drawer, block);
        stop_of(drawer, block)->leads_to = next ? next : block;
    }
}

static const char *text_of(const RouteDrawer *drawer, Str text) {
    return str_copy(drawer->graph->arena, text);
}

static const char *at_line(const RouteDrawer *drawer, const char *what, Span span) {
    const Source *source = span_source(&drawer->module->sources, span);
    return source ? str_format(drawer->graph->arena, "%s\nline %u", what, source_line_of(source, span.start)) : what;
}

static void add_test(const RouteDrawer *drawer, const Node *test, bool nested, Buf *out) {
    if (test->op == IR_LOAD) {
        Name state = map_get(&drawer->states, key_of_pointer(test->variable));
        buf_add(out, name_str(state ? state : test->variable->name));
    } else if (test->op == IR_NOT) {
        buf_puts(out, "not ");
        add_test(drawer, operand_of(test), true, out);
    } else if (test->op == IR_AND || test->op == IR_OR) {
        bool brackets = nested && test->count > 1;
        buf_puts(out, brackets ? "(" : test->count ? "" : test->op == IR_AND ? "always" : "never");
        for (uint32_t i = 0; i < test->count; i++) {
            buf_puts(out, !i ? "" : test->op == IR_AND ? " and " : " or ");
            add_test(drawer, test->operands[i], nested || test->count > 1, out);
        }
        buf_puts(out, brackets ? ")" : "");
    } else {
        buf_add(out, module_text(drawer->module, test->span));
    }
}

/* As the source has it; one that the compiler put together is spelt out. */
static const char *condition_text(const RouteDrawer *drawer, const Node *condition) {
    Buf text = {.arena = drawer->graph->arena};
    if (node_text(condition).length)
        buf_add(&text, node_text(condition));
    else
        add_test(drawer, condition_test(condition), false, &text);
    return buf_str(&text).data;
}

static Vertex describe_exit(const RouteDrawer *drawer, const Node *exit) {
    Arena *arena = drawer->graph->arena;
    switch (exit->op) {
    case IR_BRANCH: return (Vertex){.kind = VERTEX_TEST, .text = condition_text(drawer, branch_condition(exit))};
    case IR_CHOOSE:
        return (Vertex){.kind = VERTEX_CHOICE,
                        .text = node_text(exit).length ? str_format(arena, "pool %.*s", STR_ARG(node_text(exit)))
                                                       : at_line(drawer, "choice", exit->span)};
    case IR_BATTLE:
        return (Vertex){.kind = VERTEX_CHOICE,
                        .text = battle_troop(exit)->op == IR_STRING
                                    ? str_format(arena, "battle\n%.*s", STR_ARG(node_text(battle_troop(exit))))
                                    : at_line(drawer, "battle", exit->span)};
    case IR_END: return (Vertex){.kind = VERTEX_TERMINAL, .text = "end"};
    case IR_RETURN:
    case IR_RESUME: return (Vertex){.kind = VERTEX_PROCESS, .text = "return"};
    case IR_JUMP: return (Vertex){.kind = VERTEX_TEST, .text = at_line(drawer, "computed label", exit->span)};
    case IR_FALL:
    case IR_GOTO:
    case IR_PICK:
    case ANY_BUT_AN_EXIT: break;
    }
    return (Vertex){.kind = VERTEX_TEST, .text = "endless loop"};
}

static bool is_marked(const RouteDrawer *drawer, const bool *marks, const Block *block) {
    return marks && block && block->function == drawer->module->story->script && marks[block->index];
}

/* In a work, a label's own name is made from its page's. The picture has the file, and the label as it is written. */
static Vertex describe_label(const RouteDrawer *drawer, const Block *block) {
    const Symbol *label = block->label;
    const Source *source = span_source(&drawer->module->sources, block->span);
    bool ends = block->exit->op == IR_END || is_marked(drawer, drawer->marks.names_ending, block);
    Vertex vertex = {.kind = ends ? VERTEX_TERMINAL : VERTEX_PLACE, .text = label->name->text, .named = true};
    if (label->kind == SYM_PAGE || (label->scope && label->scope->kind == SYM_PAGE)) {
        const char *page = path_name(source->name).data;
        vertex.alias = vertex.text;
        vertex.text = label->kind == SYM_PAGE ? page
                                              : str_format(drawer->graph->arena, "%.*s\n%s",
                                                           STR_ARG(module_text(drawer->module, block->span)), page);
    }
    return vertex;
}

/* False for a stop that is only drawn for its exit. */
static bool describe_head(RouteDrawer *drawer, const Block *block, Vertex *vertex) {
    const Function *function = block->function;
    if (block->label)
        *vertex = describe_label(drawer, block);
    else if (!block->index && function == drawer->module->story->script)
        *vertex = (Vertex){.kind = VERTEX_TERMINAL, .text = "start"};
    else if (!block->index)
        *vertex = (Vertex){
            .kind = VERTEX_PLACE, .text = str_format(drawer->graph->arena, "%s()", function->name), .named = true};
    else if (list_calls(drawer, block))
        *vertex = (Vertex){.kind = VERTEX_PROCESS,
                           .text = at_line(drawer, "call", drawer->calls.items[0]->span),
                           .span = drawer->calls.items[0]->span};
    else
        return false;
    return true;
}

static uint32_t add_vertex(RouteDrawer *drawer, const Block *block, Vertex vertex) {
    if (!vertex.span.file)
        vertex.span = vertex.named && block->span.file ? block->span : block->exit->span;
    vertex.unreached = is_marked(drawer, drawer->marks.unreached, block);
    VEC_PUSH(drawer->graph->arena, &drawer->graph->vertices, vertex);
    return drawer->graph->vertices.count - 1;
}

/* That of the next stop from a block. */
static uint32_t vertex_of(RouteDrawer *drawer, const Block *block) {
    block = next_stop(drawer, block);
    Stop *stop = stop_of(drawer, block);
    if (!stop->vertex) {
        Vertex head;
        stop->vertex = 1 + add_vertex(drawer, block,
                                      describe_head(drawer, block, &head) ? head : describe_exit(drawer, block->exit));
        VEC_PUSH(drawer->graph->arena, &drawer->waiting, block);
    }
    return stop->vertex - 1;
}

/* `block` is NULL where `label` computes the name of one. */
static void connect(RouteDrawer *drawer, uint32_t from, const Block *block, const Node *label, const char *text,
                    bool dashed) {
    uint32_t to =
        block ? vertex_of(drawer, block)
              : graph_add_vertex(drawer->graph, VERTEX_TEST, at_line(drawer, "computed label", label->span), false);
    graph_add_edge(drawer->graph, (Edge){from, to, text, dashed, is_marked(drawer, drawer->marks.unreached, block)});
}

static void connect_calls(RouteDrawer *drawer, uint32_t from, const Block *block) {
    list_calls(drawer, block);
    NodeList calls = drawer->calls;
    drawer->calls = (NodeList){0};
    FOR_EACH (Node *const, call, calls) {
        if ((*call)->op == IR_GOSUB)
            connect(drawer, from, block_of(destination_of(*call)), destination_of(*call), NULL, true);
        else
            graph_add_edge(
                drawer->graph,
                (Edge){.from = from, .to = vertex_of(drawer, (*call)->function->blocks.items[0]), .dashed = true});
    }
}

static bool only_fails(const Block *block) {
    return block->statements.count && block->statements.items[0]->op == IR_FAIL;
}

static const char *option_text(const RouteDrawer *drawer, const Node *choice, const Node *option) {
    const char *text = text_of(drawer, node_text(option));
    if (!option_condition(option) || node_text(choice).length)
        return text;
    return str_format(drawer->graph->arena, "%s\n[%s]", text, condition_text(drawer, option_condition(option)));
}

/* NULL for an edge that is not drawn from the exit. */
static const char *edge_text(const RouteDrawer *drawer, const Node *exit, Successor next) {
    switch (next.kind) {
    case SUCCESSOR_THEN: return "yes";
    case SUCCESSOR_ELSE: return "no";
    case SUCCESSOR_WIN: return "win";
    case SUCCESSOR_LOSS: return "lose";
    case SUCCESSOR_OPTION: return option_text(drawer, exit, next.via);
    case SUCCESSOR_FALLBACK: return only_fails(next.block) ? NULL : "nothing to offer";
    case SUCCESSOR_NONE:
    case SUCCESSOR_ONLY:
    case SUCCESSOR_NO_LABEL: break;
    }
    return NULL;
}

static void connect_exit(RouteDrawer *drawer, uint32_t from, const Node *exit) {
    FOR_SUCCESSORS (next, exit) {
        const char *text = edge_text(drawer, exit, next);
        if (text)
            connect(drawer, from, next.block, next.via, text, false);
    }
}

static void connect_stop(RouteDrawer *drawer, const Block *block) {
    uint32_t from = stop_of(drawer, block)->vertex - 1;
    const Node *exit = block->exit;
    Vertex head;
    if (describe_head(drawer, block, &head)) {
        connect_calls(drawer, from, block);
        /* A label takes its own choice or end, which makes for a much smaller picture. */
        bool absorbs = block->label && (exit->op == IR_END || (exit->op == IR_CHOOSE && !node_text(exit).length));
        const Block *next = only_way_on(drawer, block);
        if (!absorbs) {
            uint32_t to = next ? vertex_of(drawer, next) : add_vertex(drawer, block, describe_exit(drawer, exit));
            graph_add_edge(drawer->graph, (Edge){.from = from, .to = to});
            from = to;
        }
        if (next)
            return;
    }
    connect_exit(drawer, from, exit);
}

void graph_of_routes(const Module *module, RouteMarks marks, Graph *graph) {
    const Story *story = module->story;
    Arena *arena = graph->arena;
    CallGraph calls = call_graph_of(arena, module);
    RouteDrawer drawer = {
        .module = module, .graph = graph, .marks = marks, .steers = call_graph_reaching(&calls, steers)};
    drawer.stops = NEW_ARRAY(arena, Stop *, module->functions.count);
    FOR_EACH (Function *const, function, module->functions)
        drawer.stops[(*function)->index] = NEW_ARRAY(arena, Stop, (*function)->blocks.count);
    FOR_EACH (Function *const, function, module->functions)
        find_stops(&drawer, *function);

    FOR_EACH (const StoryState, state, story->states)
        map_put(arena, &drawer.states, key_of_pointer(state->variable), state->id);
    graph->title = story->title ? story->title : story->id;
    vertex_of(&drawer, story->script->blocks.items[0]);
    FOR_EACH (Block *const, label, story->labels)
        vertex_of(&drawer, *label);
    for (uint32_t i = 0; i < drawer.waiting.count; i++)
        connect_stop(&drawer, drawer.waiting.items[i]);
}

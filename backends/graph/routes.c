/* The routes of a story. Of its many blocks only the stops are drawn: labels, calls that can steer, choices, battles,
 * ends, and the conditions whose two ways come to different stops. */
#include "backends/graph/graph.h"

#include "ir/declarations/story.h"

typedef struct Stop {
    const Block *leads_to; /* the block itself if it is a stop; otherwise one that is nearer to the next stop */
    uint32_t vertex;       /* plus one; 0 until it is drawn */
} Stop;

typedef struct Router {
    const Module *module;
    Graph *graph;
    bool *steers;               /* by function: it, or one that it calls, can choose, fight, or go to a label */
    Stop **stops;               /* by function and block */
    Map states;                 /* the id of each, by its variable */
    NodeList calls;             /* scratch */
    VEC(const Block *) waiting; /* drawn, but without their edges yet */
} Router;

typedef VEC(uint32_t) Callers;

typedef struct Survey {
    Arena *arena;
    uint32_t function;
    Callers *callers, steering;
} Survey;

static void survey_node(void *context, const Node *node) {
    Survey *survey = context;
    if (node->op == IR_CALL)
        VEC_PUSH(survey->arena, &survey->callers[node->function->index], survey->function);
    else if (node->op == IR_CHOOSE || node->op == IR_BATTLE || node->op == IR_JUMP || node->op == IR_GOSUB)
        VEC_PUSH(survey->arena, &survey->steering, survey->function);
}

static bool *find_steering(Arena *arena, const Module *module) {
    bool *steers = NEW_ARRAY(arena, bool, module->functions.count);
    Survey survey = {.arena = arena, .callers = NEW_ARRAY(arena, Callers, module->functions.count)};
    for (; survey.function < module->functions.count; survey.function++)
        function_walk(module->functions.items[survey.function], survey_node, &survey);
    while (survey.steering.count) {
        uint32_t function = survey.steering.items[--survey.steering.count];
        if (steers[function])
            continue;
        steers[function] = true;
        FOR_EACH (const uint32_t, caller, survey.callers[function])
            VEC_PUSH(arena, &survey.steering, *caller);
    }
    return steers;
}

static void note_call(void *context, const Node *node) {
    Router *router = context;
    if (node->op == IR_GOSUB || (node->op == IR_CALL && router->steers[node->function->index]))
        VEC_PUSH(router->graph->arena, &router->calls, (Node *)node);
}

/* Lists in `calls` those of a block that can steer. */
static bool list_calls(Router *router, const Block *block) {
    router->calls.count = 0;
    FOR_EACH (Node *const, statement, block->statements)
        node_walk(*statement, note_call, router);
    node_walk(block->exit, note_call, router);
    return router->calls.count > 0;
}

static Stop *stop_of(const Router *router, const Block *block) {
    return &router->stops[block->function->index][block->index];
}

/* While the stops are being found, the top of a loop that is not settled yet stands for itself. */
static const Block *next_stop(const Router *router, const Block *block) {
    const Block *last = block;
    while (stop_of(router, last)->leads_to && stop_of(router, last)->leads_to != last)
        last = stop_of(router, last)->leads_to;
    for (const Block *next; block != last; block = next) {
        next = stop_of(router, block)->leads_to;
        stop_of(router, block)->leads_to = last;
    }
    return last;
}

/* The one stop that a block's exit comes to, or NULL if the exit itself must be drawn. */
static const Block *only_way_on(const Router *router, const Block *block) {
    const Node *exit = block->exit;
    if (exit->op == IR_BRANCH) {
        const Block *then = next_stop(router, exit->operands[1]->block);
        const Block *otherwise = next_stop(router, exit->operands[2]->block);
        if (then == otherwise)
            return then;
        return block->label ? NULL : then == block ? otherwise : otherwise == block ? then : NULL;
    }
    bool goes = exit->op == IR_FALL || exit->op == IR_GOTO || exit->op == IR_JUMP;
    return goes && exit->operands[0]->op == IR_TARGET ? next_stop(router, exit->operands[0]->block) : NULL;
}

/* From the last block up, so that all but the tops of loops are settled before they are needed. */
static void find_stops(Router *router, const Function *function) {
    for (uint32_t i = function->blocks.count; i-- > 0;) {
        const Block *block = function->blocks.items[i];
        const Block *next = block->label || !i || list_calls(router, block) ? NULL : only_way_on(router, block);
        stop_of(router, block)->leads_to = next ? next : block;
    }
}

static const char *text_of(const Router *router, Str text) {
    return str_copy(router->graph->arena, text);
}

static const char *at_line(const Router *router, const char *what, Span span) {
    const Source *source = span_source(&router->module->sources, span);
    return source ? str_format(router->graph->arena, "%s\nline %u", what, source_line_of(source, span.start)) : what;
}

static void add_test(const Router *router, const Node *test, bool nested, Buf *out) {
    if (test->op == IR_LOAD) {
        Name state = map_get(&router->states, key_of_pointer(test->variable));
        buf_add(out, name_str(state ? state : test->variable->name));
    } else if (test->op == IR_NOT) {
        buf_puts(out, "not ");
        add_test(router, test->operands[0], true, out);
    } else if (test->op == IR_AND || test->op == IR_OR) {
        bool brackets = nested && test->count > 1;
        buf_puts(out, brackets ? "(" : test->count ? "" : test->op == IR_AND ? "always" : "never");
        for (uint32_t i = 0; i < test->count; i++) {
            buf_puts(out, !i ? "" : test->op == IR_AND ? " and " : " or ");
            add_test(router, test->operands[i], nested || test->count > 1, out);
        }
        buf_puts(out, brackets ? ")" : "");
    } else {
        buf_add(out, module_text(router->module, test->span));
    }
}

/* As the source has it; one that the compiler put together is spelt out. */
static const char *condition_text(const Router *router, const Node *condition) {
    Buf text = {.arena = router->graph->arena};
    if (condition->text.length)
        buf_add(&text, condition->text);
    else
        add_test(router, condition->operands[0], false, &text);
    return buf_str(&text).data;
}

static Vertex describe_exit(const Router *router, const Node *exit) {
    const Node *first = exit->count ? exit->operands[0] : NULL;
    Arena *arena = router->graph->arena;
    switch (exit->op) {
    case IR_BRANCH: return (Vertex){.kind = VERTEX_TEST, .text = condition_text(router, exit->operands[0])};
    case IR_CHOOSE:
        return (Vertex){.kind = VERTEX_CHOICE,
                        .text = exit->text.length ? str_format(arena, "pool %.*s", STR_ARG(exit->text))
                                                  : at_line(router, "choice", exit->span)};
    case IR_BATTLE:
        return (Vertex){.kind = VERTEX_CHOICE,
                        .text = first && first->op == IR_STRING
                                    ? str_format(arena, "battle\n%.*s", STR_ARG(first->text))
                                    : at_line(router, "battle", exit->span)};
    case IR_END: return (Vertex){.kind = VERTEX_TERMINAL, .text = "end"};
    case IR_RETURN:
    case IR_RESUME: return (Vertex){.kind = VERTEX_PROCESS, .text = "return"};
    case IR_JUMP: return (Vertex){.kind = VERTEX_TEST, .text = at_line(router, "computed label", exit->span)};
    default: return (Vertex){.kind = VERTEX_TEST, .text = "endless loop"};
    }
}

/* False for a stop that is only drawn for its exit. */
static bool describe_head(Router *router, const Block *block, Vertex *vertex) {
    const Function *function = block->function;
    if (block->label)
        *vertex = (Vertex){.kind = block->exit->op == IR_END ? VERTEX_TERMINAL : VERTEX_PLACE,
                           .text = block->label->name->text,
                           .named = true};
    else if (!block->index && function == router->module->story->script)
        *vertex = (Vertex){.kind = VERTEX_TERMINAL, .text = "start"};
    else if (!block->index)
        *vertex = (Vertex){
            .kind = VERTEX_PLACE, .text = str_format(router->graph->arena, "%s()", function->name), .named = true};
    else if (list_calls(router, block))
        *vertex = (Vertex){.kind = VERTEX_PROCESS, .text = at_line(router, "call", router->calls.items[0]->span)};
    else
        return false;
    return true;
}

static uint32_t add_vertex(Router *router, Vertex vertex) {
    return graph_add_vertex(router->graph, vertex.kind, vertex.text, vertex.named);
}

/* That of the next stop from a block. */
static uint32_t vertex_of(Router *router, const Block *block) {
    block = next_stop(router, block);
    Stop *stop = stop_of(router, block);
    if (!stop->vertex) {
        Vertex head;
        stop->vertex =
            1 + add_vertex(router, describe_head(router, block, &head) ? head : describe_exit(router, block->exit));
        VEC_PUSH(router->graph->arena, &router->waiting, block);
    }
    return stop->vertex - 1;
}

/* `target` is a TARGET, or the expression that names a label. */
static void connect(Router *router, uint32_t from, const Node *target, const char *text, bool dashed) {
    uint32_t to = target->op == IR_TARGET ? vertex_of(router, target->block)
                                          : graph_add_vertex(router->graph, VERTEX_TEST,
                                                             at_line(router, "computed label", target->span), false);
    graph_add_edge(router->graph, (Edge){from, to, text, dashed});
}

static void connect_calls(Router *router, uint32_t from, const Block *block) {
    list_calls(router, block);
    NodeList calls = router->calls;
    router->calls = (NodeList){0};
    FOR_EACH (Node *const, call, calls) {
        if ((*call)->op == IR_GOSUB)
            connect(router, from, (*call)->operands[0], NULL, true);
        else
            graph_add_edge(router->graph,
                           (Edge){from, vertex_of(router, (*call)->function->blocks.items[0]), NULL, true});
    }
}

static bool only_fails(const Block *block) {
    return block->statements.count && block->statements.items[0]->op == IR_FAIL;
}

static void connect_options(Router *router, uint32_t from, const Node *choice) {
    for (uint32_t i = 1; i < choice->count; i++) {
        const Node *option = choice->operands[i], *condition = option->operands[0];
        const char *text = text_of(router, option->text);
        if (condition && !choice->text.length)
            text = str_format(router->graph->arena, "%s\n[%s]", text, condition_text(router, condition));
        connect(router, from, option->operands[2], text, false);
    }
    if (choice->operands[0] && !only_fails(choice->operands[0]->block))
        connect(router, from, choice->operands[0], "nothing to offer", false);
}

static void connect_exit(Router *router, uint32_t from, const Node *exit) {
    Node *const *operands = exit->operands;
    if (exit->op == IR_CHOOSE) {
        connect_options(router, from, exit);
    } else if (exit->op == IR_BRANCH) {
        connect(router, from, operands[1], "yes", false);
        connect(router, from, operands[2], "no", false);
    } else if (exit->op == IR_BATTLE) {
        connect(router, from, operands[operands[1] ? 1 : 3], "win", false);
        connect(router, from, operands[operands[2] ? 2 : 3], "lose", false);
    }
}

static void connect_stop(Router *router, const Block *block) {
    uint32_t from = stop_of(router, block)->vertex - 1;
    const Node *exit = block->exit;
    Vertex head;
    if (describe_head(router, block, &head)) {
        connect_calls(router, from, block);
        /* A label takes its own choice or end, which makes for a much smaller picture. */
        bool absorbs = block->label && (exit->op == IR_END || (exit->op == IR_CHOOSE && !exit->text.length));
        const Block *next = only_way_on(router, block);
        if (!absorbs) {
            uint32_t to = next ? vertex_of(router, next) : add_vertex(router, describe_exit(router, exit));
            graph_add_edge(router->graph, (Edge){.from = from, .to = to});
            from = to;
        }
        if (next)
            return;
    }
    connect_exit(router, from, exit);
}

void graph_of_routes(const Module *module, Graph *graph) {
    const Story *story = module->story;
    Arena *arena = graph->arena;
    Router router = {.module = module, .graph = graph, .steers = find_steering(arena, module)};
    router.stops = NEW_ARRAY(arena, Stop *, module->functions.count);
    FOR_EACH (Function *const, function, module->functions)
        router.stops[(*function)->index] = NEW_ARRAY(arena, Stop, (*function)->blocks.count);
    FOR_EACH (Function *const, function, module->functions)
        find_stops(&router, *function);

    FOR_EACH (const StoryState, state, story->states)
        map_put(arena, &router.states, key_of_pointer(state->variable), state->id);
    graph->title = story->title ? story->title : story->id;
    vertex_of(&router, story->script->blocks.items[0]);
    FOR_EACH (Block *const, label, story->labels)
        vertex_of(&router, *label);
    for (uint32_t i = 0; i < router.waiting.count; i++)
        connect_stop(&router, router.waiting.items[i]);
}

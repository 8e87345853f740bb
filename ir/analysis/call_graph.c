#include "ir/analysis/call_graph.h"

#include "ir/declarations/story.h"

typedef struct Search {
    const CallGraph *graph;
    const Function *function;
    bool (*test)(const Node *node);
    bool found;
} Search;

/* Nothing calls the script, and it is most of a story, so it is not searched where that can be helped. */
static bool is_script(const Module *module, const Function *function) {
    return module->story && function == module->story->script;
}

static void note_call(void *context, const Node *node) {
    const Search *search = context;
    const CallGraph *graph = search->graph;
    if (node->op != IR_CALL)
        return;
    VEC_PUSH(graph->arena, &graph->callees[search->function->index], node->function);
    VEC_PUSH(graph->arena, &graph->callers[node->function->index], search->function);
}

CallGraph call_graph_of(Arena *arena, const Module *module) {
    uint32_t count = module->functions.count;
    CallGraph graph = {arena, module, NEW_ARRAY(arena, FunctionList, count), NEW_ARRAY(arena, FunctionList, count)};
    FOR_EACH (Function *const, function, module->functions)
        if (count > 1 || !is_script(module, *function))
            function_walk(*function, note_call, &(Search){.graph = &graph, .function = *function});
    return graph;
}

static void test_node(void *context, const Node *node) {
    Search *search = context;
    search->found = search->found || search->test(node);
}

/* A search backwards along the calls, from the functions that have such a node themselves. */
const bool *call_graph_reaching(const CallGraph *graph, bool (*test)(const Node *node)) {
    bool *reaches = NEW_ARRAY(graph->arena, bool, graph->module->functions.count);
    FunctionList worklist = {0};
    FOR_EACH (Function *const, function, graph->module->functions) {
        Search search = {.test = test};
        if (!is_script(graph->module, *function))
            function_walk(*function, test_node, &search);
        if (search.found)
            VEC_PUSH(graph->arena, &worklist, *function);
    }
    while (worklist.count) {
        uint32_t index = worklist.items[--worklist.count]->index;
        if (reaches[index] || is_script(graph->module, graph->module->functions.items[index]))
            continue;
        reaches[index] = true;
        FOR_EACH (const Function *const, caller, graph->callers[index])
            VEC_PUSH(graph->arena, &worklist, *caller);
    }
    return reaches;
}

/* The postorder of a depth-first search. It keeps its own stack, since a chain of calls can be very long. */
FunctionList call_graph_callees_first(const CallGraph *graph) {
    uint32_t count = graph->module->functions.count;
    uint32_t *followed = NEW_ARRAY(graph->arena, uint32_t, count); /* how many of each one's calls */
    bool *visited = NEW_ARRAY(graph->arena, bool, count);
    FunctionList order = {0}, stack = {0};
    FOR_EACH (Function *const, root, graph->module->functions) {
        if (!visited[(*root)->index])
            VEC_PUSH(graph->arena, &stack, *root);
        while (stack.count) {
            uint32_t index = VEC_LAST(stack)->index;
            visited[index] = true;
            if (followed[index] == graph->callees[index].count) {
                VEC_PUSH(graph->arena, &order, stack.items[--stack.count]);
                continue;
            }
            const Function *callee = graph->callees[index].items[followed[index]++];
            if (!visited[callee->index])
                VEC_PUSH(graph->arena, &stack, callee);
        }
    }
    return order;
}

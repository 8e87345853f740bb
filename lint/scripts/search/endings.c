/* Which labels could name an ending (runtime/vm/trail.h), whatever the values. The graph is walked backwards from each
 * end, first to the last text and then to the label before it. A label counts only if its call has not returned by the
 * end, which is when no later point is less deep. */
#include "lint/scripts/search/explorer.h"

#include "ir/declarations/story.h"
#include "support/bits.h"

/* Just after a point has run. */
typedef struct Retrace {
    uint32_t point;
    uint32_t depth;  /* the least from here to the end */
    bool seeks_text; /* no text has been shown from here to the end */
} Retrace;

typedef struct Retracer {
    Arena *arena;
    const PointGraph *graph;
    const bool *possible;
    bool *names;
    Map labels; /* by block: its number */
    Map seen;
    VEC(Retrace) stack;
} Retracer;

static void go_back_to(Retracer *retracer, Retrace it) {
    const ScriptPoint *point = point_numbered(retracer->graph, it.point);
    it.depth = MIN(it.depth, point->depth);
    if (retracer->possible[point->step] &&
        map_add(retracer->arena, &retracer->seen, key_of_pair(it.point + 1, 2 * it.depth + it.seeks_text)))
        VEC_PUSH(retracer->arena, &retracer->stack, it);
}

static void retrace(Retracer *retracer, Retrace it) {
    const ScriptPoint *point = point_numbered(retracer->graph, it.point);
    const ScriptStep *step = point_step(retracer->graph, point);
    if (it.seeks_text && (step->node->op == IR_SAY || (point->opaque && point->opaque->can_speak)))
        go_back_to(retracer, (Retrace){it.point, it.depth, false});
    it.seeks_text &= !step->has_text;
    if (!it.seeks_text && step->starts_block && step->block->label && point->depth == it.depth) {
        retracer->names[map_get_index(&retracer->labels, key_of_pointer(step->block)) + 1] = true;
        return;
    }
    retracer->names[0] |= it.point == 0;
    FOR_EACH (const uint32_t, before, point->before)
        go_back_to(retracer, (Retrace){*before, it.depth, it.seeks_text});
}

const bool *endings_conceivable(Arena *arena, const PointGraph *graph, const bool *possible) {
    const Story *story = graph->steps->module->story;
    Retracer retracer = {
        .arena = arena, .graph = graph, .possible = possible, .names = NEW_ARRAY(arena, bool, story->labels.count + 1)};
    bool can_end_anywhere = false;
    FOR_EACH (const ScriptPoint, point, graph->points) {
        can_end_anywhere |=
            possible[point->step] && point->opaque && bits_have(point->opaque->runs, story->script->index);
        if (point->can_end)
            go_back_to(&retracer, (Retrace){(uint32_t)(point - graph->points.items), point->depth, true});
    }
    for (uint32_t i = 0; i < story->labels.count; i++) {
        map_put_index(arena, &retracer.labels, key_of_pointer(story->labels.items[i]), i);
        retracer.names[i + 1] = can_end_anywhere && possible[step_of_block(graph->steps, story->labels.items[i])];
    }
    while (retracer.stack.count)
        retrace(&retracer, retracer.stack.items[--retracer.stack.count]);
    return retracer.names;
}

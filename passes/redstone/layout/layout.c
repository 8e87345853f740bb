#include "passes/redstone/layout/layout.h"

enum { MOST_ATTEMPTS = 200, SPOTS_PER_STEP = 16 };

static LayoutStep attempt(CircuitLayout *layout) {
    return !layout_place_terminals(layout) ? STEP_TERMINALS
           : !layout_place_gates(layout)   ? STEP_GATES
           : !layout_route(layout)         ? STEP_WIRES
                                           : STEP_DONE;
}

/* The attempt's own memory is about to be freed. */
static void keep(Arena *arena, CircuitLayout *layout) {
    layout->arena = arena;
    layout->board = board_copy(arena, &layout->board);
    layout->wires = arena_copy(arena, layout->wires, layout->netlist->net_count * sizeof *layout->wires);
    for (Wire *wire = layout->wires; wire < layout->wires + layout->netlist->net_count; wire++) {
        Wire made = *wire;
        *wire = (Wire){.source = made.source, .strength = made.strength};
        FOR_EACH (const NetReader, reader, made.readers)
            VEC_PUSH(arena, &wire->readers, *reader);
        FOR_EACH (const WireNode, node, made.nodes)
            VEC_PUSH(arena, &wire->nodes, *node);
    }
}

CircuitLayout layout_find(Arena *arena, Netlist *netlist, const Board *empty, int64_t *effort) {
    CircuitLayout best = {0};
    for (uint32_t seed = 0; seed < MOST_ATTEMPTS && best.reached != STEP_DONE && (*effort > 0 || !seed); seed++) {
        Arena scratch = arena_child(arena);
        CircuitLayout layout = {.arena = &scratch,
                                .netlist = netlist,
                                .board = board_copy(&scratch, empty),
                                .attempt = seed,
                                .random = seed,
                                .effort_left = *effort - empty->spot_count / SPOTS_PER_STEP,
                                .rival = NO_INDEX};
        layout.reached = attempt(&layout);
        *effort = layout.effort_left;
        if (layout.reached == STEP_DONE) {
            keep(arena, &layout);
            best = layout;
        } else if (!seed || layout.reached > best.reached) {
            best = (CircuitLayout){.reached = layout.reached,
                                   .culprit = layout.culprit,
                                   .rival = layout.rival,
                                   .walled_in = layout.walled_in};
        }
        arena_free(&scratch);
    }
    return best;
}

/* Where a circuit's cells and pads go on its sketch. */
#include "passes/redstone/sketch/sketch.h"

#include <inttypes.h>

enum { CELL_ROW = 1, ROOM_PER_CELL = 4, ROWS_AROUND_CELLS = 3, ROWS_TO_CROSS = 2 };

static int64_t pad_row(const Sketch *sketch, uint32_t index) {
    return (int64_t)index + (sketch->circuit->gates.count && index >= CELL_ROW);
}

Point sketch_driver(const Sketch *sketch, uint32_t net) {
    uint32_t sensors = sketch->circuit->sensors.count;
    return net < sensors ? (Point){0, 0, pad_row(sketch, net)} : (Point){2 * (int64_t)(net - sensors) + 1, 0, CELL_ROW};
}

/* NULL if it all fits. */
static const char *congestion(const Sketch *sketch) {
    Arena *arena = sketch->module->arena;
    const Circuit *circuit = sketch->circuit;
    Point size = sketch->size;
    int64_t cells = circuit->gates.count;
    if (cells && (size.x <= 2 * cells || size.z < ROWS_AROUND_CELLS))
        return str_format(arena, "its cells need `size=%" PRId64 "x%d` at least", 2 * cells + 1, ROWS_AROUND_CELLS);
    if ((double)size.x * (double)size.y * (double)size.z < (double)(ROOM_PER_CELL * cells))
        return "its cells need more room; raise `void=`";
    int64_t rows = pad_row(sketch, MAX(circuit->sensors.count, circuit->actuators.count) - 1) + 1;
    if (rows > size.z)
        return str_format(arena, "its sensors and doors need a depth of %" PRId64, rows);
    return size.x == 1 && circuit->actuators.count ? "its sensors and doors need a width of 2" : NULL;
}

static void place_readers(Sketch *sketch) {
    const Circuit *circuit = sketch->circuit;
    Arena *arena = sketch->module->arena;
    sketch->cell_inputs = arena_alloc_array(arena, circuit->gates.count, sizeof *sketch->cell_inputs);
    sketch->actuators = NEW_ARRAY(arena, SketchReader, circuit->actuators.count);
    for (uint32_t i = 0; i < circuit->gates.count; i++)
        for (uint32_t port = 0; port < gate_input_count(&circuit->gates.items[i]); port++)
            sketch->cell_inputs[i][port] = (SketchReader){sketch_driver(sketch, circuit->sensors.count + i),
                                                          circuit->gates.items[i].inputs[port], NULL};
    for (uint32_t i = 0; i < circuit->actuators.count; i++)
        sketch->actuators[i] =
            (SketchReader){{sketch->size.x - 1, 0, pad_row(sketch, i)}, circuit->actuators.items[i].net, NULL};
}

void sketch_place(Sketch *sketch) {
    Diagnostics *diags = sketch->module->diags;
    const Body *body = sketch->body;
    const Circuit *circuit = sketch->circuit;
    sketch->region = body->size.w ? circuit_region(&body->members) : NULL;
    if (sketch->region)
        sketch->size = (Point){body->size.w, member_number(sketch->region, ARG_VOID), body->size.h};
    if (!circuit_needs_room(circuit))
        return;
    if (!sketch->region) {
        circuit_report_no_region(diags, body, ROWS_TO_CROSS);
        return;
    }
    const char *fault = congestion(sketch);
    if (fault)
        diag(diags, E_ROUTE_CONGESTION, sketch->region->line, "the circuit does not fit: %s", fault);
    else
        place_readers(sketch);
}

/* Saying why a circuit was not laid, and what would make it fit. */
#include "passes/redstone/design.h"

#include <inttypes.h>

enum { TERMINAL_AREA = 8, FEW_GATES = 12, LEAST_GROWTH = 4 };

/* The floor on which five rows nearly always do. The factor was measured on random circuits: 1.7 times the cells' own
 * area for up to a dozen gates, and 5 times for 80, whose wires are longer. */
static int64_t roomy_area(const Design *design) {
    int64_t area = design_gate_area(design), gates = 0;
    FOR_EACH (const NetlistCell, cell, design->netlist.cells) {
        area += cell->anchor_count ? TERMINAL_AREA : 0;
        gates += !cell->anchor_count;
    }
    return area * (2 * FEW_GATES + MAX(gates, FEW_GATES)) / 21;
}

static void suggest_size(const Design *design, Diagnostic *error) {
    Extent footprint = design->body->size;
    int64_t eaves = 2 * design->plan->overhang, w = footprint.w, h = footprint.h;
    int64_t area = roomy_area(design);
    for (int grown = 0; grown < LEAST_GROWTH || (w + eaves) * (h + eaves) < area; grown++) {
        bool widen = w <= h;
        w += widen || design->body->round;
        h += !widen || design->body->round;
    }
    diag_note(error, design->body->header, "it needs more floor: try `size=%" PRId64 "x%" PRId64 "`%s", w, h,
              design->lift < MOST_ROWS ? ", and `void=5`" : "");
}

void design_report_no_fit(const Design *design, int64_t rows_that_fit) {
    const CircuitLayout *failure = &design->layout;
    const NetlistCell *cells = design->netlist.cells.items;
    const char *trouble = failure->reached == STEP_TERMINALS ? "there is no room under this for its connection"
                          : failure->reached == STEP_GATES ? "there is no room under the floor for a gate of this line"
                                                           : "a wire to this finds no way past the others";
    Diagnostic *error = diag(design->diags, E_ROUTE_CONGESTION, cells[failure->culprit].line, "%s", trouble);
    if (rows_that_fit) {
        Span number = member_usable(design->region, ARG_VOID)->value.span;
        const char *text = str_format(design->arena, "%" PRId64, rows_that_fit);
        diag_note(error, number, "it fits with `void=%s`", text);
        diag_fix(error, number, str_from(text), "replace with `%s`", text);
    } else if (failure->reached == STEP_TERMINALS && failure->rival != NO_INDEX) {
        diag_note(error, cells[failure->rival].line, "it is too close to this; move them a block further apart");
    } else if (failure->reached == STEP_TERMINALS || (failure->reached == STEP_WIRES && failure->walled_in)) {
        diag_note(
            error, NO_SPAN,
            "move it away from corners and other redstone, and from floors of sand or water, which must be carried");
        suggest_size(design, error);
    } else {
        suggest_size(design, error);
    }
}

/* Saying why a circuit was not laid, and what would make it fit. */
#include "passes/redstone/design.h"

#include <inttypes.h>

/* Measured: with five rows, gates are nearly always wired if they cover no more than this share of the floor. */
enum { ROOMY_PERCENT = 60, TERMINAL_AREA = 8 };

static void suggest_size(const Design *design, Diagnostic *error) {
    Extent footprint = design->body->size;
    int64_t eaves = 2 * design->plan->overhang, w = footprint.w, h = footprint.h;
    int64_t area = design_gate_area(design);
    FOR_EACH (const Cell, cell, design->netlist.cells)
        area += cell->anchor_count ? TERMINAL_AREA : 0;
    for (int grown = 0; grown < 4 || (w + eaves) * (h + eaves) * ROOMY_PERCENT < area * 100; grown++) {
        bool widen = w <= h;
        w += widen || design->body->round;
        h += !widen || design->body->round;
    }
    diag_note(error, design->body->header, "it needs more floor: try `size=%" PRId64 "x%" PRId64 "`%s", w, h,
              design->lift < MOST_ROWS ? ", and `void=5`" : "");
}

void design_report_no_fit(const Design *design, int64_t rows_that_fit) {
    const Layout *failure = &design->layout;
    const Cell *cells = design->netlist.cells.items;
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

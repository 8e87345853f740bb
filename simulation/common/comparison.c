#include "simulation/common/comparison.h"

#include "support/str.h"

#include <math.h>

bool comparison_of_numbers(double found, Comparison comparison, double wanted, double tolerance) {
    if (tolerance < 0)
        tolerance = 1e-9 * fmax(1, fabs(wanted));
    bool equal = found == wanted || fabs(found - wanted) <= tolerance;
    switch (comparison) {
    case COMPARE_EQ: return equal;
    case COMPARE_NE: return !equal;
    case COMPARE_LT: return !equal && found < wanted;
    case COMPARE_LE: return equal || found < wanted;
    case COMPARE_GT: return !equal && found > wanted;
    case COMPARE_GE: break;
    }
    return equal || found > wanted;
}

static bool is_numeric(CodexDatum datum) {
    return datum.type == CODEX_NUMBER || datum.type == CODEX_BOOLEAN;
}

bool comparison_of_data(CodexDatum found, Comparison comparison, CodexDatum wanted, double tolerance) {
    if (is_numeric(found) && is_numeric(wanted))
        return comparison_of_numbers(found.number, comparison, wanted.number, tolerance);
    if (found.type == CODEX_STRING && wanted.type == CODEX_STRING)
        return comparison_of_numbers(str_compare(str_from(found.text), str_from(wanted.text)), comparison, 0,
                                     TOLERANCE_NONE);
    return comparison == COMPARE_NE;
}

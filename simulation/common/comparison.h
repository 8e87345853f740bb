/* What `==`, `<` and the rest mean in an expectation. */
#ifndef SIMULATION_COMMON_COMPARISON_H
#define SIMULATION_COMMON_COMPARISON_H

#include "frontends/scenario/syntax.h"
#include "runtime/codexrt.h"

/* Tolerances. The usual one is a billionth of the wanted number, or of 1 if that is larger. */
enum { TOLERANCE_NONE = 0, TOLERANCE_USUAL = -1 };

/* Numbers that are no farther apart than the tolerance are equal, and so neither is less than the other. */
bool comparison_of_numbers(double found, Comparison comparison, double wanted, double tolerance);

/* Truth counts as 1 or 0, and text is ordered by its bytes. Values of other different types are only unequal. */
bool comparison_of_data(CodexDatum found, Comparison comparison, CodexDatum wanted, double tolerance);

#endif

/* One body's entry in the output of `cairn synth`. */
#ifndef PASSES_REDSTONE_JSON_H
#define PASSES_REDSTONE_JSON_H

#include "ir/voxels/laid.h"
#include "passes/redstone/synth.h"

/* Where the cells and wires of a body are, as laid or as sketched. All but `body` is zero if they are nowhere. */
typedef struct SynthReport {
    const Body *body;
    const Member *region;
    Point size;
    int64_t gate_row; /* from which y is counted */
    const LaidCell *gates, *actuators;
} SynthReport;

void synth_json(const SynthReport *report, CairnRules rules, Edition edition, SynthStage stage, Json *json);

#endif

/* `cairn synth`: turns each circuit into cells, then places and wires them on an abstract grid. The result is a report.
 * No block of any structure changes. */
#ifndef PASSES_REDSTONE_SYNTH_H
#define PASSES_REDSTONE_SYNTH_H

#include "ir/declarations/circuit.h"

typedef enum SynthStage {
    SYNTH_LOGIC,
    SYNTH_NETLIST,
    SYNTH_EDITION, /* the first that needs an edition */
    SYNTH_PLACEMENT,
    SYNTH_ROUTE,
    SYNTH_DELAY,
    SYNTH_CROSSING,
    SYNTH_STAGE_COUNT,
} SynthStage;

extern const char *const synth_stage_names[SYNTH_STAGE_COUNT];

/* Runs the stages up to `last` on a module without errors, and writes the last one's result. After a stage that raises
 * an error it stops, and writes nothing. */
void redstone_synthesise(Module *module, SynthStage last, Edition edition, Json *json);

#endif

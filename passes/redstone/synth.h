/* `cairn synth`: reports each circuit's gates, cells and wires. Under the later rules those are the ones that were
 * laid; under the old rules they are sketched for the purpose. */
#ifndef PASSES_REDSTONE_SYNTH_H
#define PASSES_REDSTONE_SYNTH_H

#include "ir/declarations/circuit.h"
#include "ir/voxels/scope.h"

typedef enum SynthStage {
    SYNTH_LOGIC,
    SYNTH_NETLIST,
    SYNTH_EDITION, /* the first that needs an edition */
    SYNTH_PLACEMENT,
    SYNTH_ROUTE,
    SYNTH_DELAY,
    SYNTH_CROSSING,
    SYNTH_LEGALIZE, /* the later name of the one before */
    SYNTH_STAGE_COUNT,
} SynthStage;

extern const char *const synth_stage_names[SYNTH_STAGE_COUNT];

/* Runs the stages up to `last` on a module without errors, and writes the last one's result. After a stage that raises
 * an error it stops, and writes nothing. `scopes` is what the module built, or NULL. */
void redstone_synthesise(Module *module, const Scopes *scopes, SynthStage last, Edition edition, Json *json);

#endif

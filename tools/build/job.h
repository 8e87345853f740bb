/* Bringing one unit up to date: finding that the last build's outputs still stand, or making them again. A job touches
 * nothing but itself and its own files, so jobs run on any threads. */
#ifndef TOOLS_BUILD_JOB_H
#define TOOLS_BUILD_JOB_H

#include "backends/index/database.h"
#include "compiler/driver.h"
#include "platform/staging.h"

typedef struct BuildJob {
    const Unit *unit;
    const CompileOptions *options;
    const char *folder;
    const char *key;            /* its rows' `unit` */
    const IndexedUnit *earlier; /* or NULL */

    Arena arena; /* holds the rest */
    bool skipped;
    uint64_t surroundings; /* a hash of what its front end says of them */
    Module *module;        /* with its sources and diagnostics, and perhaps no more; NULL without diagnostics */
    PathList sources;
    IndexedOutputs outputs;
    Artefacts artefacts; /* those of the module, while it is being made */
    Staging staging;     /* its outputs, written under temporary names, unless it was skipped */
    Buf rows;            /* for the index, likewise */
} BuildJob;

void job_run(BuildJob *job);
/* Frees all but `outputs`, which are moved to the arena. The caller must have taken over the module and the staging. */
void job_finish(BuildJob *job, Arena *arena);

/* Whether an output is in the folder exactly as a build wrote it. */
bool output_stands(const char *folder, const IndexedOutput *output);

#endif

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
    Module *module; /* kept only for its diagnostics; NULL if there are none */
    PathList sources;
    IndexedOutputs outputs;
    Artefacts artefacts; /* those of the module, while it is being made */
    Staging staging;     /* its outputs, written under temporary names, unless it was skipped */
    Buf rows;            /* for the index, likewise */
} BuildJob;

void job_run(BuildJob *job);
void job_free(BuildJob *job);

/* Whether an output is in the folder exactly as a build wrote it. */
bool output_stands(const char *folder, const IndexedOutput *output);

#endif

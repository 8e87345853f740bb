/* `codexc build`: making an output folder equal to a clean build of the project, doing only what has to be done. */
#ifndef TOOLS_BUILD_BUILD_H
#define TOOLS_BUILD_BUILD_H

#include "tools/codexc/project.h"

/* Builds a planned project, reports, and gives the exit status. After an error nothing in the folder has changed.
 * `sources` receives every file that was read, in the project's arena. `depfile` may be NULL. */
int build_project(Project *project, const char *folder, const char *depfile, PathList *sources);

/* A Makefile rule saying that `target` depends on the sources and on the folders that were searched. */
Str build_depfile(const Project *project, const char *target, const PathList *sources);

/* The first of these names that such a rule cannot hold, or NULL. */
const char *build_depfile_misfit(const char *target, const PathList *sources);

/* A number that changes when a source under the PATHs comes, goes or is saved. */
uint64_t build_fingerprint(const PathList *paths);

/* Returns once the PATHs no longer have that fingerprint, or one of the imported files changes. */
void build_wait_for_change(const PathList *paths, uint64_t fingerprint, const PathList *imports);

#endif

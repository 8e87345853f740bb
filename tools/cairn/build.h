/* Building a file for one target, as `check --target`, `compile`, `render` and `materials` do. */
#ifndef TOOLS_CAIRN_BUILD_H
#define TOOLS_CAIRN_BUILD_H

#include "ir/voxels/scope.h"
#include "tools/cairn/commands.h"
#include "tools/cairn/refusals.h"

#define EDITION_OPTION                                                                                                 \
    { "edition", 0, "java|bedrock", "the Minecraft edition (default: java)", false }
#define TARGET_OPTION                                                                                                  \
    { "target", 0, "VERSION", "the Minecraft version (default: latest)", false }

typedef struct CairnBuild {
    const Arguments *arguments;
    Module *module;
    Edition edition;          /* `--edition`, or else Java */
    const GameTarget *target; /* NULL if `--target` names none */
    Scopes scopes;
    Diagnostics *refusals; /* those that have not been printed yet; some are only warnings */
} CairnBuild;

/* As cairn_open, for `--edition` and `--target`. With `heed_min_version`, ids are not checked for a target that the
 * file rules out. */
CairnBuild cairn_build(const Arguments *arguments, bool heed_min_version, int *status);

/* Each says why, and returns true, if it refuses. */
bool cairn_refuse_partial(const CairnBuild *build);
bool cairn_refuse_target(const CairnBuild *build);

/* Prints the findings, and makes those two refusals and that of a minimum version. True if nothing may be written. */
bool cairn_refuse_build(const CairnBuild *build);

/* Raises, among the refusals, a warning for each block that loses a state on Bedrock. Every scope must be built. */
void cairn_warn_of_degraded(const CairnBuild *build);

/* After a build by the old rules that the later ones would have made differently, says how to get those. */
void cairn_note_old_rules(const CairnBuild *build);

#endif

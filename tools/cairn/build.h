/* Building a file for one target, as `check --target`, `compile`, `render` and `materials` do, and the refusals:
 * diagnostics that are about the run as a whole, which are text on standard error after the findings. */
#ifndef TOOLS_CAIRN_BUILD_H
#define TOOLS_CAIRN_BUILD_H

#include "ir/voxels/structure.h"
#include "tools/cairn/commands.h"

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

/* Prints the refusals that have been raised since the last call. True if there was an error among them. */
bool cairn_print_refusals(const CairnBuild *build);

/* The same for a command that builds nothing, whose refusals have no `sources`. */
Diagnostics *cairn_new_refusals(Arena *arena, const Sources *sources);
bool cairn_flush_refusals(Diagnostics *refusals);

/* Each says why, and returns true, if it refuses. */
bool cairn_refuse_partial(const CairnBuild *build);
bool cairn_refuse_target(const CairnBuild *build);
bool cairn_refuse_min_version(const CairnBuild *build);

/* Prints the findings, and makes those three refusals. True if nothing may be written. */
bool cairn_refuse_build(const CairnBuild *build);

/* Raises, among the refusals, a warning for each block that loses a state on Bedrock. Every scope must be built. */
void cairn_warn_of_degraded(const CairnBuild *build);

/* The first site, or else the first struct. */
const Scene *cairn_main_scene(const Scenes *scenes);

/* The last step of cairn_show. */
int cairn_show_scenes(const CairnBuild *build, int (*show)(const CairnBuild *build, const Scenes *scenes));

/* After a build by the old rules that the later ones would have made differently, says how to get those. */
void cairn_note_old_rules(const CairnBuild *build);

/* All of a command that shows what a file builds: lowers it, prints the findings and, if there is no error, calls
 * `show` with its structs and sites, or with the one struct, site or place that `--only` names. */
int cairn_show(const Arguments *arguments, int (*show)(const CairnBuild *build, const Scenes *scenes));

/* Prints a line on standard error, with any control characters in it made visible. */
void cairn_say(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

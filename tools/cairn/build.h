/* Lowering a file for one target, as `check --target`, `compile`, `render` and `materials` do, and the refusals: errors
 * that are about the run and not about a place, which are text on standard error after the findings. */
#ifndef TOOLS_CAIRN_BUILD_H
#define TOOLS_CAIRN_BUILD_H

#include "backends/minecraft/lower.h"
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
} CairnBuild;

/* The findings go to the module. With `heed_floors`, ids are not checked for a target that a floor refuses. */
CairnBuild cairn_build(const Arguments *arguments, Module *module, bool heed_floors);

/* Each says why, and returns true, if it refuses. */
bool cairn_refuse_partial(const CairnBuild *build);
bool cairn_refuse_target(const CairnBuild *build);
bool cairn_refuse_floor(const CairnBuild *build);

/* All of a command that shows what a file builds: lowers it, prints the findings and, if there is no error, calls
 * `show` with its structs and sites, or with the one struct, site or place that `--only` names. */
int cairn_show(const Arguments *arguments, int (*show)(const CairnBuild *build, const Scenes *scenes));

/* Prints a line on standard error, with any control characters in it made visible. */
void cairn_say(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

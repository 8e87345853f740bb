/* The frame of the commands that show what a file builds, and the choice of what they show. */
#ifndef TOOLS_CAIRN_SHOW_H
#define TOOLS_CAIRN_SHOW_H

#include "tools/cairn/build.h"

/* Gives the command's exit status. */
typedef int SceneShower(const CairnBuild *build, const Scenes *scenes);

/* Builds the file, prints the findings and, if there is no error, goes on as cairn_show_scenes does. */
int cairn_show(const Arguments *arguments, SceneShower *show);

/* Calls `show` with the file's structs and sites, or with the one struct, site or place that `--only` names. */
int cairn_show_scenes(const CairnBuild *build, SceneShower *show);

/* The first site, or else the first struct. */
const Scene *cairn_main_scene(const Scenes *scenes);

#endif

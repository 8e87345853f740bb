/* `codexc play` on a world: a prompt that takes the lines of a scenario. */
#ifndef TOOLS_PLAY_WORLD_H
#define TOOLS_PLAY_WORLD_H

#include "tools/codexc/world.h"

#define DEFAULT_SAVES "saves.db"

/* The options that play_world reads. It also reads `--seed`, if the command has it. */
#define PLAY_WORLD_OPTIONS SAVES_OPTION(DEFAULT_SAVES), LANG_OPTION

int play_world(Arguments *arguments);

#endif

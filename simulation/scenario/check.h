/* Reading a scenario and checking it against a world, before any of it runs. */
#ifndef SIMULATION_SCENARIO_CHECK_H
#define SIMULATION_SCENARIO_CHECK_H

#include "frontends/scenario/syntax.h"
#include "simulation/scenario/names.h"

enum { SCENARIO_LINE_LIMIT = 200000, SCENARIO_SIZE_LIMIT = 8 << 20, SCENARIO_BLOCK_LIMIT = 100 };

typedef VEC(ScenarioLine) Script;

/* An empty module, to hold a scenario's text and diagnostics. When memory runs out, it does as `outer` does. */
NEVER_NULL Module *scenario_module_new(Arena *outer, const char *name, const Host *host);

/* Parses and checks all the lines of a source, which may use `names`. Each name that they bind is added to those. */
Script scenario_read_with(Module *module, const Content *content, const Source *source, Names *names);

/* 1 if the line opens a block, -1 if it closes one, and otherwise 0; also for a line with mistakes in it. */
int scenario_nesting_of(const ScenarioWords *words);

/* Parses and checks one of the module's sources. The script may run only if the module then has no errors. */
Script scenario_read(Module *module, const Content *content, const Source *source);

#endif

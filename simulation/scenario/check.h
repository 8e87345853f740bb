/* Reading a scenario and checking it against a world, before any of it runs. */
#ifndef SIMULATION_SCENARIO_CHECK_H
#define SIMULATION_SCENARIO_CHECK_H

#include "frontends/scenario/syntax.h"
#include "simulation/scenario/names.h"

enum { SCENARIO_LINE_LIMIT = 200000, SCENARIO_SIZE_LIMIT = 8 << 20 };

typedef VEC(ScenarioLine) Script;

/* An empty module, to hold a scenario's text and diagnostics. When memory runs out, it does as `outer` does. */
NEVER_NULL Module *scenario_module_new(Arena *outer, const char *name, const Host *host);

/* Reports the line's unknown names, and sets its `type_name`. False if there were any. */
bool scenario_check_line(Module *module, const Content *content, const Names *names, ScenarioLine *line);

/* Parses and checks one of the module's sources. The script may run only if the module then has no errors. */
Script scenario_read(Module *module, const Content *content, const Source *source);

#endif

/* Running a route test. */
#ifndef SIMULATION_ROUTES_RUN_H
#define SIMULATION_ROUTES_RUN_H

#include "simulation/routes/stories.h"

/* The script must have passed route_check, so it starts with a `story`. Failures go to `module`. Gives the number of
 * expectations that were tried. */
uint64_t route_run(Module *module, const RouteScript *script);

#endif

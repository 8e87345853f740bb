/* Running a route test. */
#ifndef SIMULATION_ROUTES_RUN_H
#define SIMULATION_ROUTES_RUN_H

#include "simulation/routes/stories.h"

/* A story that does more than this without waiting for a choice is taken to loop for ever. */
enum { ROUTE_MOST_STEPS = 200000000, ROUTE_MOST_EVENTS = 2000000 };

/* The script must have passed route_check, so it starts with a `story`. Failures go to `module`. Gives the number of
 * expectations that were tried.
 */
uint64_t route_run(Module *module, const RouteScript *script);

#endif

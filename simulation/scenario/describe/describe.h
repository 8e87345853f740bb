/* Telling a person about a world: `show`, `why`, `recipes` and `help`, and what a command did. All of it goes to
 * `session->said`, and none of it changes the world. */
#ifndef SIMULATION_SCENARIO_DESCRIBE_DESCRIBE_H
#define SIMULATION_SCENARIO_DESCRIBE_DESCRIBE_H

#include "simulation/scenario/session.h"

/* Runs a line of GROUP_LOOK. `object` is 0 if it names none. */
LineResult describe_line(Session *session, const ScenarioLine *line, CodexId object);

LineResult describe_object(Session *session, CodexId object);  /* show.c */
LineResult describe_surroundings(Session *session);            /* show.c */
LineResult describe_help(Session *session, const char *topic); /* help.c */

/* `day 2, 08:15`; "" in a world without a clock. */
const char *describe_clock(Session *session);

/* `45 min`, `2 h 15 min`. */
const char *describe_minutes(Session *session, double minutes);

/* A property's stage with its display text, and its alert unless that is `safe`; "" if it is in none. */
const char *describe_stage(Session *session, const CodexValue *value);

/* Why an action is not possible. */
const char *describe_obstacle(Session *session, const CodexAction *action);

/* Adds text, and then spaces up to a width in terminal cells, two at least. */
void describe_column(Session *session, const char *text, size_t width);

#endif

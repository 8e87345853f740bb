/* Cutting a long `wait` at the prompt short, when one of the agent's alerts gets worse. */
#ifndef TOOLS_PROMPT_VIGIL_H
#define TOOLS_PROMPT_VIGIL_H

#include "simulation/scenario/session.h"

/* Whether the line is a `wait` of more than an hour. */
bool vigil_is_wanted(const ScenarioLine *line);

/* Starts or stops watching the agent. While it is watched, a worse alert interrupts the passing of time. */
void vigil_keep(Session *session, bool watching);

#endif

/* Saying what a command did: the time that passed, the signals, what came and went, and how the agent fares. */
#ifndef TOOLS_PROMPT_NARRATE_H
#define TOOLS_PROMPT_NARRATE_H

#include "simulation/scenario/session.h"

typedef struct ShownAlert {
    const char *property, *level;
} ShownAlert;

/* How things stood before the command. */
typedef struct Situation {
    CodexId agent, here;
    bool playing;
    VEC(ShownAlert) alerts; /* of each of the agent's properties */
} Situation;

Situation narrate_before(Session *session, Arena *arena);

/* Adds to `session->said`. */
void narrate_after(Session *session, const ScenarioLine *line, const Situation *before);

/* Says that a command has been taken back, and where things stand now. */
void narrate_undo(Session *session, Str command);

#endif

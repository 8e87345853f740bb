/* Saying what a command did: the time that passed, the signals, what came and went, and how the agent fares. */
#ifndef TOOLS_PROMPT_NARRATE_H
#define TOOLS_PROMPT_NARRATE_H

#include "tools/scenario/session.h"

typedef struct Alert {
    const char *property, *level;
} Alert;

/* How things stood before the command. */
typedef struct Situation {
    CodexId agent, here;
    bool playing;
    VEC(Alert) alerts; /* of each of the agent's properties */
} Situation;

Situation narrate_before(Session *session, Arena *arena);

/* Adds to `session->said`. */
void narrate_after(Session *session, const Line *line, const Situation *before);

#endif

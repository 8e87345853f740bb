/* Evaluating an expression where a story has stopped. It is compiled as a function beside the script's own, and runs on
 * a copy of the variables, so it can call the script's functions and still change nothing. */
#ifndef TOOLS_PLAY_DEBUGGER_PROBE_H
#define TOOLS_PLAY_DEBUGGER_PROBE_H

#include "runtime/story/story.h"
#include "tools/play/story/file.h"

typedef struct Probe {
    CodexImage *image;
    const Routine *scope; /* the stopped story's routine whose variables it can see */
    bool reads_as_ks;     /* variables are read as a condition of KS reads them */
} Probe;

/* NULL, or what is wrong with the expression, in the arena. */
const char *probe_compile(Probe *probe, Arena *arena, const StoryFile *file, const Routine *scope, Str expression);
void probe_free(Probe *probe);

typedef struct ProbeResult {
    bool failed, holds;
    const char *text; /* the value, or the error */
} ProbeResult;

/* The story must have stopped in the probe's scope. The text lives in the arena. */
ProbeResult probe_run(const Probe *probe, Arena *arena, CodexStory *story);

/* A value as a script would write it, in the arena. */
const char *probe_describe_value(Arena *arena, Value value);

#endif

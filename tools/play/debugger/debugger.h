/* `codexc debug`. debugger.c watches the story run and decides where it stops; commands.c is the prompt. */
#ifndef TOOLS_PLAY_DEBUGGER_DEBUGGER_H
#define TOOLS_PLAY_DEBUGGER_DEBUGGER_H

#include "tools/play/debugger/probe.h"
#include "tools/play/story/player.h"

typedef struct Breakpoint {
    CodexPlace place;
    const char *condition; /* or NULL */
    Probe probe;           /* of the condition, for the routine in which it was last needed */
} Breakpoint;

typedef struct Watch {
    const char *name;
    uint32_t cell;
    uint32_t depth; /* of the call that a local belongs to; 0 for a global */
    Buf value;      /* as it was last described */
} Watch;

typedef struct Debugger {
    Player player; /* first, so that the chooser can find the debugger */
    Arena scratch; /* emptied at every statement and command */
    VEC(Breakpoint) breakpoints;
    VEC(Watch) watches;
    bool tracing;
    uint32_t stop_below;          /* it stops at the next line with fewer open calls than this */
    const Instruction *statement; /* the one that is running, and is blamed for a change */
    uint32_t statement_depth;
    uint32_t option_count, answer; /* of the choice that it has stopped at; the count is 0 at a statement */
    bool resumed;
} Debugger;

int debug_story(Arguments *arguments);

void debugger_say(Debugger *debugger, const char *format, ...) PRINTF_LIKE(2, 3);

/* `main.ksc:3: x = 1` */
void debugger_say_place(Debugger *debugger, const char *prefix, CodexPlace place);

static inline Vm *debugger_vm(Debugger *debugger) {
    return &debugger->player.story->vm;
}

static inline CodexPlace debugger_place(Debugger *debugger) {
    return story_place_of(debugger_vm(debugger)->program, debugger_vm(debugger)->at);
}

static inline const Routine *debugger_scope(Debugger *debugger) {
    return program_routine_at(debugger_vm(debugger)->program, debugger_vm(debugger)->at);
}

static inline bool same_line(CodexPlace a, CodexPlace b) {
    return a.file == b.file && a.line == b.line;
}

/* Runs commands until one lets the story go on. False after `quit` or at the end of the input. */
bool debugger_prompt(Debugger *debugger);

#endif

/* The VM, as a search drives it: it runs the story's own bytecode from one decision to the next, and its whole state
 * can be put aside and taken up again. So every route that a search follows is one that `play` repeats. */
#ifndef LINT_SCRIPTS_SEARCH_MACHINE_H
#define LINT_SCRIPTS_SEARCH_MACHINE_H

#include "lint/scripts/model/points.h"
#include "runtime/vm/vm.h"

typedef enum Halt {
    HALT_CHOICE,
    HALT_BATTLE,
    HALT_PAUSE, /* before a step: at the start, and now and then in a long run, so that a loop is noticed */
    HALT_END,
    HALT_FAULT,
} Halt;

enum { BATTLE_WON, BATTLE_LOST }; /* the ways on from a battle */

/* The values that a variable has had at one step. */
typedef struct SeenRange {
    const Variable *variable;
    double least, most;
} SeenRange;

typedef VEC(SeenRange) SeenRanges;

/* The globals are kept in chunks, each stored once, since a move changes few of them. */
enum { CHUNK_CELLS = 8 };

/* Equal parts are the same Name. */
typedef struct FrozenState {
    Name control; /* the place, the options on show, the open calls with their variables, and all containers */
    Name trail;
    uint64_t random_state;
    uint32_t chunks[];
} FrozenState;

/* The parts of frozen states. A zeroed one is empty. */
typedef struct Freezer {
    Interner controls, trails, chunks, texts;
    VEC(Name) chunk_list;
    VEC(String *) strings; /* by text */
    size_t bytes;
} Freezer;

typedef struct Machine {
    Vm vm; /* first, so that the host can find the machine */
    const PointGraph *graph;
    const Instruction **bodies; /* by step: the code of its node */
    uint32_t *steps;            /* by instruction */
    bool *reached;              /* by step */
    uint32_t reached_count;
    uint64_t work;     /* the steps that it has run */
    uint64_t pause_at; /* in `work` */
    uint32_t watched;  /* the step at which `ranges` are noted, or NO_INDEX */
    SeenRanges *ranges;

    Halt halt;
    const Instruction *at;
    VEC(const Instruction *) offers;

    Arena *store; /* for the freezer */
    Freezer freezer;
    uint32_t chunk_count;
    Value *frozen;    /* the globals as last frozen or thawed, with a container's number for the container */
    uint32_t *chunks; /* the id of each chunk of those, or NO_INDEX */
    VEC(uint64_t) words;
    VEC(Container *) containers;
    Map numbers; /* of those, while freezing */
    Arena scratch;
    bool shares_containers; /* the last state frozen has one in two places */
} Machine;

/* The program must have been compiled with `for_proof`. When memory runs out, all of these act as `arena` does. */
void machine_start(Machine *machine, Arena *arena, const Program *program, const PointGraph *graph);

/* Frees what is not in that arena. */
void machine_free(Machine *machine);

/* Halts at the top of the script. With `keep_progress` the persistent variables stay, as a file would hold them. */
void machine_restart(Machine *machine, bool keep_progress);

/* How many ways lead on from the halt. */
uint32_t machine_ways(const Machine *machine);

/* Takes one of them, and runs to the next halt. */
void machine_move(Machine *machine, uint32_t way);

static inline uint32_t machine_step(const Machine *machine, const Instruction *instruction) {
    return machine->steps[instruction - machine->vm.program->code];
}

uint32_t machine_point(const Machine *machine);

/* The persistent variables as a JSON object; empty if none is set. False if they cannot be written. */
bool machine_progress(Machine *machine, Arena *arena, Str *json);

/* freeze.c. Forgets all frozen states, and keeps later ones in `store`. */
void machine_use_store(Machine *machine, Arena *store);

/* Fills in all but the chunks, and brings `frozen` up to date. machine_freeze_globals can then do the rest. */
void machine_freeze(Machine *machine, FrozenState *state);
void machine_freeze_globals(Machine *machine, FrozenState *state);
void machine_thaw(Machine *machine, const FrozenState *state);

/* Closes every open call. */
void machine_unwind(Machine *machine);

#endif

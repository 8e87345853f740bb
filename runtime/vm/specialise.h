/* Instruction specialisation: choosing, once, the fastest handler for each linked instruction.
 *
 * Every opcode has a general handler, which is right for any operands. A specialised one guesses more, such as that
 * both operands are integers. It tests its guess before it changes anything, and goes to the general handler if the
 * guess is wrong. So the choice affects only speed, and since no instruction is added, moved or removed, it affects no
 * save.
 *
 * A handler that gives an integer also keeps it in a machine register, and goes on by the next instruction's
 * `handler_after_integer`, which can take it from there. This is stack caching with two states (Ertl, 1995). It takes
 * the trips through memory out of a chain such as `(a * 3 + b) % 7`. */
#ifndef RUNTIME_VM_SPECIALISE_H
#define RUNTIME_VM_SPECIALISE_H

#include "runtime/vm/program.h"

/* The number of an opcode's general handler is the opcode. */
typedef enum Handler {
    LAST_GENERAL_HANDLER = OPCODE_LIMIT - 1,
#define SPECIALISED(id) HANDLER_##id,
#include "runtime/vm/handlers.def"
#undef SPECIALISED
    HANDLER_LIMIT
} Handler;

/* The arena is for scratch. */
void program_specialise(Arena *arena, Program *program);

#endif

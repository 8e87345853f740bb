/* An image's code, linked for running. It is never changed afterwards, so any number of VMs can share it.
 *
 * Every operand becomes an index into one array of cells:
 *
 *     subjects | constants | globals | the registers of function 0 | of function 1 | ...
 *
 * So an instruction needs no variants for constants or globals. A function's registers have one fixed place: a call
 * saves their contents, and the return puts them back. */
#ifndef RUNTIME_VM_PROGRAM_H
#define RUNTIME_VM_PROGRAM_H

#include "runtime/format/image.h"
#include "runtime/vm/value.h"
#include "support/intern.h"

/* DST, SRC and ARGS operands are cells, and TO operands index the program's code. A subject's cell holds that Subject
 * as an integer, and has that index too. Specialising overwrites a CALL's count; see handlers.def. */
typedef struct Instruction {
    uint8_t opcode;
    bool checked;                           /* the destination is a variable whose type must be kept */
    uint8_t handler, handler_after_integer; /* see specialise.h */
    uint32_t a, b, c, d;
} Instruction;

typedef struct Routine {
    const ImageFunction *function;
    const Instruction *entry;
    uint32_t first_cell, cell_count, parameter_count, variable_count;
    bool has_annotations; /* some parameter has a stated type */
} Routine;

typedef struct Program {
    const Image *image;
    Instruction *code;
    uint32_t code_size;
    Routine *routines;     /* by function */
    const Routine *script; /* NULL in a world */
    uint32_t first_global, cell_count;
    Value *initial_cells;
    const ImageVariable **variables; /* by cell; NULL where it is no variable */
    String ***shapes;
    Interner label_names;
    uint32_t *label_of_name; /* by the id of its name */
} Program;

static inline const Instruction *routine_end(const Routine *routine) {
    return routine->entry + routine->function->code.count;
}

/* The image must have come from image_load. The program lives in the arena. Its instructions have their general
 * handlers until program_specialise is called. */
void program_link(Arena *arena, const Image *image, Program *program);

/* Turns an instruction that goes on to the next into one that does nothing else. */
void program_skip(Program *program, uint32_t instruction);

/* NO_INDEX if there is none of that name. */
uint32_t program_find_label(const Program *program, Str name);

Value program_constant(const Program *program, uint32_t constant);

const Routine *program_routine_at(const Program *program, const Instruction *instruction);

/* An index into the image's places, or NO_INDEX. */
uint32_t program_place_of(const Program *program, const Instruction *instruction);

#endif

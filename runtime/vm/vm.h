/* The one interpreter, for stories and worlds. It runs the CORE and SCRIPT opcodes itself and hands the rest to its
 * host.
 *
 * Failure, running out of memory too, fills in `fault` and jumps to `escape`, which the host sets with setjmp at each
 * of its entry points. All memory belongs to the VM, so nothing leaks on the way. */
#ifndef RUNTIME_VM_VM_H
#define RUNTIME_VM_VM_H

#include "runtime/vm/program.h"
#include "runtime/vm/trail.h"
#include "support/tables/faults.h"
#include "support/text/nearest.h"

enum { VM_CALL_LIMIT = 10000, HEAP_SIZE_CLASSES = 20 };

typedef struct Vm Vm;

/* Runs one instruction, and returns the next, or NULL to make vm_run return. */
typedef const Instruction *VmHost(Vm *vm, const Instruction *instruction);

/* An open call. The earlier contents of the routine's first `saved_count` cells are on the `saved` stack. */
typedef struct Frame {
    const Routine *routine;  /* the script's, for a GOSUB */
    const Instruction *call; /* NULL where the host made the call */
    uint32_t saved_count;
    TrailMark mark; /* of a GOSUB */
} Frame;

typedef struct Fault {
    FaultKind kind;
    const char *message; /* NULL if nothing has failed */
    Str suggestions[NEAREST_MOST];
    uint32_t suggestion_count;
} Fault;

struct Vm {
    const Program *program;
    VmHost *host;
    Value *cells;
    const Instruction *at; /* the instruction in hand whenever the host is called or something fails */
    VEC(Frame) frames;
    VEC(Value) saved;
    uint32_t label; /* the last one passed, or NO_INDEX */
    Trail trail;
    /* How many jumps and calls each vm_run may make, or 0 for any number. At the last it returns, and leaves in
     * `paused_at` the instruction to go on from. The host clears that. */
    uint64_t budget;
    const Instruction *paused_at;
    uint64_t random_state;
    uint32_t steps;   /* counted only in the fuzzer's build */
    Value host_value; /* one more root for the collector */

    HeapCell *heap, *spare_cells[HEAP_SIZE_CLASSES];
    size_t heap_bytes, next_collection;

    Arena arena;   /* for all that lives as long as the VM; the host may use it too */
    Arena scratch; /* for one operation */
    Buf text;      /* likewise */
    Fault fault;
    jmp_buf escape;
};

/* The VM must be zeroed, and `escape` set. The program must outlive it. If `fault.message` is NULL after an escape,
 * memory ran out. */
void vm_start(Vm *vm, const Program *program, VmHost *host);
void vm_free(Vm *vm);

/* Runs from an instruction until the host stops it, or a function that the host called returns its value. */
Value vm_run(Vm *vm, const Instruction *from);

/* Runs a function without parameters. The host may do this while it handles an instruction. */
Value vm_call(Vm *vm, uint32_t function);

/* The same with arguments, one for each parameter. */
Value vm_call_with(Vm *vm, uint32_t function, const Value *arguments);

/* Opens a call of a function without parameters, as vm_call does, and gives the instruction to run it from. */
const Instruction *vm_enter(Vm *vm, uint32_t function);

/* Opens the call that an instruction makes, without running it, and gives its routine with no variable assigned. */
const Routine *vm_open_call(Vm *vm, const Instruction *call);

/* The script, or one open call: where it is, and its own registers. */
typedef struct VmLevel {
    const Routine *routine;
    const Instruction *at;
    const Value *registers;
} VmLevel;

/* One for the script and one for each frame, outermost first, the last being `at`. They last until the VM runs. */
VmLevel *vm_levels(const Vm *vm, Arena *arena, const Instruction *at);

/* Abandons the running functions, back to the latest GOSUB, and gives the instruction to go on at. */
const Instruction *vm_leave_for(Vm *vm, uint32_t label);

/* The label that a value names. `command` is blamed if it is no string. */
uint32_t vm_label_named(Vm *vm, Value name, const char *command);

/* A cell's value, to be kept elsewhere. Fails if it is an unassigned variable. */
Value vm_read(Vm *vm, uint32_t cell);

/* Stores a value, keeping the type of a variable. */
void vm_write(Vm *vm, uint32_t cell, Value value);

_Noreturn void vm_fail(Vm *vm, FaultKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Fails with the text of a FAIL instruction: a message, and perhaps the line `候補: a, b` of suggestions. */
_Noreturn void vm_fail_with_text(Vm *vm, FaultKind kind, Str text);

#endif

/* Opening and closing calls, for the dispatch loop. Hosts use the functions of vm.h, which calls.c also defines. */
#ifndef RUNTIME_VM_CALLS_H
#define RUNTIME_VM_CALLS_H

#include "runtime/vm/vm.h"

/* Grows the stacks for one more call, or fails if there are too many. */
void vm_make_room_for_call(Vm *vm, const Routine *routine, const Instruction *call);

/* Gives the position on the `saved` stack of the room for `count` registers, which the caller fills in. */
static inline size_t open_frame(Vm *vm, const Routine *routine, const Instruction *call, uint32_t count) {
    if (UNLIKELY(vm->frames.count == vm->frames.capacity) || UNLIKELY(vm->saved.capacity - vm->saved.count < count))
        vm_make_room_for_call(vm, routine, call);
    Frame *frame = &vm->frames.items[vm->frames.count++];
    frame->routine = routine;
    frame->call = call;
    frame->saved_count = count;
    vm->saved.count += count;
    return vm->saved.count - count;
}

/* Saves all the routine's registers. */
static inline void push_frame(Vm *vm, const Routine *routine, const Instruction *call) {
    size_t top = open_frame(vm, routine, call, routine->cell_count);
    for (size_t i = 0; i < routine->cell_count; i++)
        vm->saved.items[top + i] = vm->cells[routine->first_cell + i];
}

/* Puts back the registers of the innermost routine, and returns the instruction that made its call. */
static inline const Instruction *pop_frame_into(Vm *vm, Value *registers) {
    const Frame *frame = &vm->frames.items[--vm->frames.count];
    size_t count = frame->saved_count, top = vm->saved.count -= frame->saved_count;
    for (size_t i = 0; i < count; i++)
        registers[i] = vm->saved.items[top + i];
    return frame->call;
}

static inline const Instruction *pop_frame(Vm *vm) {
    return pop_frame_into(vm, vm->cells + VEC_LAST(vm->frames).routine->first_cell);
}

/* The next two are for specialised calls of routines whose parameters have no stated types. `cells` are the VM's, among
 * which the arguments start at `call->b`, and the routine's registers at `call->c`. */

/* A leaf is not running already, so its registers hold nothing that need be saved. */
static inline void enter_leaf(Vm *vm, const Routine *routine, const Instruction *call, Value *cells) {
    open_frame(vm, routine, call, 0);
    Value *registers = cells + call->c;
    const Value *arguments = cells + call->b;
    size_t i = 0;
    for (; i < routine->parameter_count; i++)
        registers[i] = arguments[i];
    for (; i < routine->variable_count; i++)
        registers[i] = VALUE_UNSET;
}

/* Where a routine calls itself, the arguments are its own temporaries. Those lie above its variables, as the
 * loader has checked, and nothing from there up is used again. So only the registers below them are saved. */
static inline void enter_itself(Vm *vm, const Routine *routine, const Instruction *call, Value *cells) {
    size_t count = call->b - call->c, top = open_frame(vm, routine, call, (uint32_t)count), i = 0;
    Value *registers = cells + call->c;
    for (; i < routine->parameter_count; i++) {
        vm->saved.items[top + i] = registers[i];
        registers[i] = registers[count + i];
    }
    for (; i < count; i++) {
        vm->saved.items[top + i] = registers[i];
        if (i < routine->variable_count)
            registers[i] = VALUE_UNSET;
    }
}

/* Opens any call. Without arguments, the parameters are left unassigned. */
void vm_enter_routine(Vm *vm, const Routine *routine, const Instruction *call, const Value *arguments);

static inline const Instruction *label_entry(const Vm *vm, uint32_t label) {
    return vm->program->script->entry + vm->program->image->labels.items[label].offset;
}

#endif

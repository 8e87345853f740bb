#include "runtime/vm/calls.h"

NOINLINE void vm_make_room_for_call(Vm *vm, const Routine *routine, const Instruction *call) {
    if (vm->frames.count == VM_CALL_LIMIT) {
        vm->at = call ? call : vm->at;
        vm_fail(vm, FAULT_STACK_OVERFLOW, "呼び出しが深すぎます（上限は%d）", VM_CALL_LIMIT);
    }
    if (vm->frames.count == vm->frames.capacity)
        vm->frames.items = vec_grow(&vm->arena, vm->frames.items, &vm->frames.capacity, sizeof(Frame));
    vm->frames.capacity = MIN(vm->frames.capacity, (uint32_t)VM_CALL_LIMIT);
    while (vm->saved.capacity - vm->saved.count <= routine->cell_count)
        vm->saved.items = vec_grow(&vm->arena, vm->saved.items, &vm->saved.capacity, sizeof(Value));
}

void vm_enter_routine(Vm *vm, const Routine *routine, const Instruction *call, const Value *arguments) {
    push_frame(vm, routine, call);
    uint32_t passed = arguments ? routine->parameter_count : 0;
    for (uint32_t i = 0; i < passed; i++) {
        if (UNLIKELY(routine->has_annotations) && routine->function->variables.items[i].allowed)
            vm_write(vm, routine->first_cell + i, arguments[i]);
        else
            vm->cells[routine->first_cell + i] = arguments[i];
    }
    for (uint32_t i = passed; i < routine->variable_count; i++)
        vm->cells[routine->first_cell + i] = VALUE_UNSET;
}

static void leave_functions(Vm *vm) {
    while (vm->frames.count && VEC_LAST(vm->frames).routine != vm->program->script)
        pop_frame(vm);
}

const Instruction *vm_leave_for(Vm *vm, uint32_t label) {
    leave_functions(vm);
    return label_entry(vm, label);
}

const Routine *vm_open_call(Vm *vm, const Instruction *call) {
    const Routine *routine = call->opcode == OP_CALL ? &vm->program->routines[call->d] : vm->program->script;
    vm_enter_routine(vm, routine, call, NULL);
    VEC_LAST(vm->frames).mark = (TrailMark){NO_INDEX, false};
    return routine;
}

const Instruction *vm_enter(Vm *vm, uint32_t function) {
    const Routine *routine = &vm->program->routines[function];
    vm_enter_routine(vm, routine, NULL, NULL);
    return routine->entry;
}

Value vm_call(Vm *vm, uint32_t function) {
    return vm_call_with(vm, function, NULL);
}

Value vm_call_with(Vm *vm, uint32_t function, const Value *arguments) {
    const Routine *routine = &vm->program->routines[function];
    const Instruction *at = vm->at;
    vm_enter_routine(vm, routine, NULL, arguments);
    Value result = vm_run(vm, routine->entry);
    vm->at = at;
    return result;
}

#include "runtime/vm/commands.h"

#include "runtime/format/schema.h"
#include "runtime/vm/operations.h"
#include "runtime/vm/strings.h"

static CommandOutcome apply(Vm *vm, const ScriptCommand *command, const Value *values, uint32_t count) {
    CommandValue arguments[COMMAND_MOST_PARAMETERS];
    for (uint32_t i = 0; i < MIN(count, (uint32_t)COMMAND_MOST_PARAMETERS); i++) {
        arguments[i] = (CommandValue){.type = value_type(values[i]), .number = value_number(values[i])};
        if (arguments[i].type == TYPE_STRING)
            arguments[i].text = vm_terminated_text(vm, values[i]);
    }
    CommandOutcome outcome = script_command_apply(command, arguments, count);
    if (outcome.problem)
        vm_fail(vm, outcome.problem == ARGUMENT_TYPE ? FAULT_TYPE : FAULT_RUNTIME, "%s",
                script_command_message(&vm->arena, command, &outcome));
    return outcome;
}

CommandOutcome vm_apply_command(Vm *vm, const Instruction *instruction, const ScriptCommand **command) {
    Str name = image_string(vm->program->image, instruction->a);
    *command = script_command_find(name);
    if (!*command || (*command)->op->flow != COMMAND_PRESENT)
        vm_fail(vm, FAULT_REFERENCE, "未定義の関数: %.*s", STR_ARG(name));
    return apply(vm, *command, vm->cells + instruction->b, instruction->c);
}

Value vm_start_battle(Vm *vm, const Instruction *battle) {
    const Value arguments[] = {vm_read(vm, battle->a), vm_read(vm, battle->b), vm_read(vm, battle->c)};
    apply(vm, script_command_find(STR("battle")), arguments, COUNT_OF(arguments));
    return arguments[0];
}

const Instruction *vm_end_battle(Vm *vm, const Instruction *battle, bool won) {
    Value name = vm_read(vm, won ? battle->b : battle->c);
    return value_is_true(name) ? vm_leave_for(vm, vm_label_named(vm, name, "battle")) : battle + 1;
}

/* The part of a command or a battle that can fail or steer the script. Every host of a story shares it. */
#ifndef RUNTIME_VM_COMMANDS_H
#define RUNTIME_VM_COMMANDS_H

#include "runtime/vm/vm.h"
#include "support/tables/story/commands.h"

/* The op and the fields that a COMMAND instruction gives. Fails if the command does not take its arguments. */
CommandOutcome vm_apply_command(Vm *vm, const Instruction *instruction, const ScriptCommand **command);

/* The troop of a BATTLE instruction. Fails likewise. */
Value vm_start_battle(Vm *vm, const Instruction *battle);

/* Where the script goes on. Fails if the result names no label. */
const Instruction *vm_end_battle(Vm *vm, const Instruction *battle, bool won);

#endif

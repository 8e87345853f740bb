/* What values mean: conversions, and the general case of each operation. The interpreter has the fast cases inline.
 * All of these may fail. */
#ifndef RUNTIME_VM_OPERATIONS_H
#define RUNTIME_VM_OPERATIONS_H

#include "runtime/vm/vm.h"
#include "support/tables/story/utilities.h"

bool value_is_true(Value value);
bool value_equal(Value a, Value b);
double value_to_number(Vm *vm, Value value);

Value value_concatenate(Vm *vm, const Value *values, uint32_t count, bool null_as_nothing);
Value value_arithmetic(Vm *vm, Opcode opcode, Value a, Value b);
Value value_get(Vm *vm, Value container, Value key);
void value_put(Vm *vm, Value container, Value key, Value value);

/* utilities.c */
Value utility_call(Vm *vm, UtilityId id, const Value *arguments);

#endif

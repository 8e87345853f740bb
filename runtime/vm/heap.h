/* Arrays and objects, and the collector of those and of strings.
 *
 * The roots are the VM's cells and saved cells. Allocation never collects: only heap_step does, which the interpreter
 * calls between instructions. So a value in a C variable is safe until the next instruction runs. */
#ifndef RUNTIME_VM_HEAP_H
#define RUNTIME_VM_HEAP_H

#include "runtime/vm/strings.h"

enum { CONTAINER_SIZE_LIMIT = LOWER_WHEN_FUZZED(1 << 26) };

/* A cell of that size, of which only the HeapCell is filled in. */
void *heap_new_cell(Vm *vm, uint16_t tag, size_t size);

/* Both copy `values`. An object borrows `keys`, which must be distinct and permanent. */
Container *array_new(Vm *vm, const Value *values, uint32_t count);
Container *object_new(Vm *vm, String **keys, const Value *values, uint32_t count);

void array_push(Vm *vm, Container *array, Value value);

/* The key's position, or NO_INDEX. */
uint32_t object_find(Container *object, String *key);
uint32_t object_find_text(const Container *object, Str key);

void object_put(Vm *vm, Container *object, String *key, Value value);

void heap_collect(Vm *vm);
void heap_free(Vm *vm);

static inline void heap_step(Vm *vm) {
    if (UNLIKELY(vm->heap_bytes > vm->next_collection))
        heap_collect(vm);
}

#endif

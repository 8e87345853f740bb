/* Values as bytes, keeping what is shared and what is cyclic, without recursion.
 *
 * A value is a kind and what that kind needs. A string, array or object gets the next number when it is first met, and
 * is that number from then on. The contents of the containers follow all the values, in order of those numbers. */
#ifndef RUNTIME_STORY_SAVES_PACK_H
#define RUNTIME_STORY_SAVES_PACK_H

#include "runtime/vm/vm.h"
#include "support/map.h"
#include "support/wire.h"

/* Start with `Packer packer = {.out = &buf};`. The buffer's arena is used for scratch. */
typedef struct Packer {
    Buf *out;
    Map numbers;
    VEC(Value) met;
} Packer;

/* Takes the contents of a variable too: unassigned, or a null that keeps a type. */
void pack_value(Packer *packer, Value value);
void pack_finish(Packer *packer);

/* The values are made in `vm`. Damage sets `reader.failed`, and never makes a value that the VM could trip over. */
typedef struct Unpacker {
    WireReader reader;
    Vm *vm;
    Arena *scratch;
    VEC(Value) met;
} Unpacker;

Value unpack_value(Unpacker *unpacker);
Value unpack_variable(Unpacker *unpacker);

/* Until this is called, the containers are empty. */
void unpack_finish(Unpacker *unpacker);

#endif

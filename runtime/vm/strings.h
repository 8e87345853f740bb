/* Strings, which never change once they are made.
 *
 * A short one holds its own bytes. A long one is a prefix of a TextBuffer, which has room to spare. If it reaches the
 * buffer's end, then appending to it writes into that room and makes a longer prefix of the same buffer, so a loop of
 * `log += line` takes linear time. The buffer also indexes its characters, so that `text[i]` takes constant time. */
#ifndef RUNTIME_VM_STRINGS_H
#define RUNTIME_VM_STRINGS_H

#include "runtime/vm/vm.h"

enum { STRING_SIZE_LIMIT = LOWER_WHEN_FUZZED(1 << 28) };

_Noreturn void string_too_long(Vm *vm);

Value string_new(Vm *vm, Str text);
Value string_appended(Vm *vm, const String *head, Str tail);

/* A string outside any heap, which is never written to. It borrows the text, which a NUL must follow. */
String *string_permanent(Arena *arena, Str text);

uint32_t string_scalars(String *string);

/* The scalar value with that index, which must be below the count of them. */
Str string_character(String *string, uint32_t index);

/* Never 0. */
static inline uint32_t text_hash(Str text) {
    return (uint32_t)str_hash(text) | 1u << 31;
}

static inline uint32_t string_hash(String *string) {
    if (!string->hash)
        string->hash = text_hash(string_str(string));
    return string->hash;
}

/* Its bytes followed by a NUL, which last as long as it does. NULL if memory runs out. */
const char *string_terminated(String *string);

/* The same of a value that is a string, for running code, which fails if memory runs out. */
Str vm_terminated_text(Vm *vm, Value value);

#endif

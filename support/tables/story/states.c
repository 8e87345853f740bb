#include "support/tables/story/states.h"

#include "support/text/utf8.h"

#include <stdlib.h>

Str state_variable_name(Arena *arena, const char *prefix, Str id) {
    Buf name = {.arena = arena};
    buf_puts(&name, prefix);
    for (const char *byte = id.data; byte < id.data + id.length; byte++) {
        if (*byte & 0x80)
            buf_printf(&name, "_%02x", (unsigned char)*byte);
        else
            buf_repeat(&name, *byte, *byte == '_' ? 2 : 1);
    }
    return buf_str(&name);
}

Str state_of_variable(Arena *arena, Str name) {
    Buf id = {.arena = arena};
    for (size_t at = strlen(STATE_PREFIX); str_starts_with(name, STATE_PREFIX) && at < name.length; at++) {
        if (name.data[at] == '_' && at + 2 < name.length && name.data[at + 1] != '_') {
            buf_putc(&id, (char)strtol((char[]){name.data[at + 1], name.data[at + 2], '\0'}, NULL, 16));
            at += 2;
        } else {
            buf_putc(&id, name.data[at]);
            at += name.data[at] == '_';
        }
    }
    return utf8_valid_length(buf_str(&id)) == id.length ? buf_str(&id) : name;
}

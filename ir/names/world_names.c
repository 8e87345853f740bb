#include "ir/names/world_names.h"

#include "support/text/ascii.h"

bool is_world_name(Str text) {
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.data[at];
        if (!(byte >= 'a' && byte <= 'z') && !(at > 0 && (byte == '_' || is_ascii_digit(byte))))
            return false;
    }
    return text.length > 0;
}

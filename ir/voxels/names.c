#include "ir/voxels/names.h"

#include "support/ascii.h"

static bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

bool game_name_is_valid(Str name) {
    for (const char *byte = name.data; byte < name.data + name.length; byte++)
        if (is_capital(*byte) || !(is_word_byte(*byte) || *byte == '.' || *byte == '-'))
            return false;
    return name.length > 0;
}

bool game_name_is_device(Str name) {
    Str stem = str_cut(&name, '.');
    if (str_starts_with(stem, "com") || str_starts_with(stem, "lpt"))
        return stem.length == 4 && is_ascii_digit(stem.data[3]);
    return str_index_in(stem, (const char *const[]){"con", "prn", "aux", "nul", NULL}) != NO_INDEX;
}

char *game_name_folded(Arena *arena, Str name) {
    char *folded = str_copy(arena, name);
    for (char *byte = folded; *byte; byte++)
        if (is_capital(*byte))
            *byte += 'a' - 'A';
    return folded;
}

#include "ir/voxels/names.h"

#include "support/text/ascii.h"

static bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

bool game_name_is_valid(Str name) {
    for (const char *byte = name.data; byte < name.data + name.length; byte++)
        if (is_capital(*byte) || !(is_word_byte(*byte) || *byte == '.' || *byte == '-'))
            return false;
    return name.length > 0;
}

static char lower_case(char byte) {
    return (char)(is_capital(byte) ? byte + ('a' - 'A') : byte);
}

bool game_name_is_device(Str name) {
    enum { LETTERS = 3 };
    Str stem = str_cut(&name, '.');
    if (stem.length < LETTERS)
        return false;
    const char start[LETTERS] = {lower_case(stem.data[0]), lower_case(stem.data[1]), lower_case(stem.data[2])};
    Str word = {start, LETTERS}, number = str_slice(stem, LETTERS, stem.length);
    if (str_is(word, "com") || str_is(word, "lpt"))
        return (number.length == 1 && is_ascii_digit(*number.data)) ||
               str_index_in(number, (const char *const[]){"¹", "²", "³", NULL}) != NO_INDEX;
    return !number.length && str_index_in(word, (const char *const[]){"con", "prn", "aux", "nul", NULL}) != NO_INDEX;
}

char *game_name_folded(Arena *arena, Str name) {
    char *folded = str_copy(arena, name);
    for (char *byte = folded; *byte; byte++)
        *byte = lower_case(*byte);
    return folded;
}

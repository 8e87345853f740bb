#include "support/tables/story/points.h"

#include "support/wire.h"

const char *const point_kind_words[] = {"label", "silent", "text", "stage", "call", "choice", "battle", NULL};

uint64_t hash_mix(uint64_t hash, uint64_t more) {
    char bytes[2 * sizeof hash];
    wire_set_fixed(bytes, hash, sizeof hash);
    wire_set_fixed(bytes + sizeof hash, more, sizeof more);
    return str_hash((Str){bytes, sizeof bytes});
}

uint64_t hash_of_number(double number) {
    uint64_t bits = 0;
    if (number != 0) /* so that -0 is 0 */
        memcpy(&bits, &number, sizeof bits);
    return hash_mix('n', bits);
}

uint64_t hash_of_string(Str text) {
    return str_hash(text);
}

uint64_t hash_of_boolean(bool truth) {
    return hash_mix('b', truth);
}

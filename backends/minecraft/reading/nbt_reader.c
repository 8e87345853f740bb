#include "backends/minecraft/reading/nbt_reader.h"

#include "backends/minecraft/encoding/gzip.h"

enum { COUNT_SIZE = 4, TEXT_LENGTH_SIZE = 2 };

static const char CUT_SHORT[] = "it is cut short or damaged";

/* 0 for a type whose payloads differ in size. */
static size_t width_of(NbtType type) {
    static const uint8_t widths[NBT_LONG_ARRAY + 1] = {
        [NBT_BYTE] = 1, [NBT_SHORT] = 2, [NBT_INT] = 4, [NBT_LONG] = 8, [NBT_FLOAT] = 4, [NBT_DOUBLE] = 8};
    return widths[type];
}

/* NBT_END for what is no array. */
static NbtType element_of_array(NbtType type) {
    return type == NBT_BYTE_ARRAY   ? NBT_BYTE
           : type == NBT_INT_ARRAY  ? NBT_INT
           : type == NBT_LONG_ARRAY ? NBT_LONG
                                    : NBT_END;
}

/* Every function from here to skip_payload moves `in->at` on, and gives NULL or what is wrong. */

static const char *skip_bytes(NbtValue *in, uint64_t count) {
    if (count > (uint64_t)(in->end - in->at))
        return CUT_SHORT;
    in->at += count;
    return NULL;
}

static const char *read_unsigned(NbtValue *in, size_t width, uint64_t *value) {
    const uint8_t *at = in->at;
    const char *problem = skip_bytes(in, width);
    *value = 0;
    for (size_t i = 0; !problem && i < width; i++)
        *value = *value << 8 | at[in->little_endian ? width - 1 - i : i];
    return problem;
}

static const char *read_text(NbtValue *in, Str *text) {
    uint64_t length;
    const char *problem = read_unsigned(in, TEXT_LENGTH_SIZE, &length);
    *text = (Str){(const char *)in->at, length};
    return problem ? problem : skip_bytes(in, length);
}

static const char *read_type(NbtValue *in, NbtType *type) {
    uint64_t number;
    const char *problem = read_unsigned(in, 1, &number);
    *type = number <= NBT_LONG_ARRAY ? (NbtType)number : NBT_END;
    return number <= NBT_LONG_ARRAY ? problem : "it is damaged: a tag is of no known type";
}

static const char *read_sequence_start(NbtValue *in, NbtType type, NbtType *element, uint64_t *count) {
    *element = element_of_array(type);
    *count = 0;
    const char *problem = type == NBT_LIST ? read_type(in, element) : NULL;
    problem = problem ? problem : read_unsigned(in, COUNT_SIZE, count);
    return problem || *element != NBT_END || *count == 0 ? problem : "it is damaged: a list has elements of no type";
}

static const char *skip_payload(NbtValue *in, NbtType type, unsigned depth);

static const char *skip_compound(NbtValue *in, unsigned depth) {
    for (;;) {
        NbtType type;
        const char *problem = read_type(in, &type);
        if (problem || type == NBT_END)
            return problem;
        if ((problem = read_text(in, &(Str){0})) || (problem = skip_payload(in, type, depth + 1)))
            return problem;
    }
}

static const char *skip_payload(NbtValue *in, NbtType type, unsigned depth) {
    if (width_of(type))
        return skip_bytes(in, width_of(type));
    if (type == NBT_STRING)
        return read_text(in, &(Str){0});
    if (depth >= NBT_DEPTH_LIMIT)
        return "its tags are nested more than 512 deep";
    if (type == NBT_COMPOUND)
        return skip_compound(in, depth);
    NbtType element;
    uint64_t count;
    const char *problem = read_sequence_start(in, type, &element, &count);
    if (!problem && width_of(element))
        return skip_bytes(in, count * width_of(element));
    for (; !problem && count > 0; count--)
        problem = skip_payload(in, element, depth + 1);
    return problem;
}

const char *nbt_parse(Arena *arena, Str bytes, bool little_endian, size_t limit, NbtValue *root) {
    *root = (NbtValue){0};
    if (bytes.length <= limit && str_starts_with(bytes, "\x1f\x8b") && !gzip_unpack(arena, &bytes, limit))
        return CUT_SHORT;
    if (bytes.length > limit)
        return str_format(arena, "it holds more than %zu MiB", limit >> 20);
    if (!bytes.length || bytes.data[0] != NBT_COMPOUND)
        return bytes.length ? "it is not in the game's NBT format" : "it is empty";
    const uint8_t *start = (const uint8_t *)bytes.data;
    NbtValue in = {NBT_COMPOUND, little_endian, start + 1, start + bytes.length};
    const char *problem = read_text(&in, &(Str){0});
    NbtValue found = in;
    problem = problem ? problem : skip_payload(&in, NBT_COMPOUND, 0);
    if (!problem)
        *root = found;
    return problem;
}

/* What follows reads bytes that have been checked, and so has no failures. */

NbtCursor nbt_children(NbtValue value) {
    NbtCursor cursor = {.value = value, .in_compound = value.type == NBT_COMPOUND};
    uint64_t count = 0;
    if (value.type == NBT_LIST || element_of_array(value.type) != NBT_END)
        read_sequence_start(&cursor.value, value.type, &cursor.value.type, &count);
    cursor.left = (uint32_t)count;
    return cursor;
}

bool nbt_next(NbtCursor *cursor) {
    NbtValue *value = &cursor->value;
    if (!cursor->in_compound && cursor->left == 0)
        return false;
    if (cursor->started)
        skip_payload(value, value->type, 0);
    cursor->started = true;
    if (!cursor->in_compound) {
        cursor->left--;
        return true;
    }
    read_type(value, &value->type);
    cursor->in_compound = value->type != NBT_END;
    if (cursor->in_compound)
        read_text(value, &cursor->name);
    return cursor->in_compound;
}

NbtValue nbt_child(NbtValue compound, const char *name) {
    for (NbtCursor it = nbt_children(compound); it.in_compound && nbt_next(&it);)
        if (str_is(it.name, name))
            return it.value;
    return (NbtValue){0};
}

uint32_t nbt_length(NbtValue value) {
    return nbt_children(value).left;
}

int64_t nbt_as_integer(NbtValue value, int64_t otherwise) {
    if (value.type < NBT_BYTE || value.type > NBT_LONG)
        return otherwise;
    uint64_t bits;
    read_unsigned(&value, width_of(value.type), &bits);
    uint64_t sign = UINT64_C(1) << (8 * width_of(value.type) - 1);
    return (int64_t)((bits ^ sign) - sign);
}

Str nbt_as_text(NbtValue value) {
    Str text = STR("");
    if (value.type == NBT_STRING)
        read_text(&value, &text);
    return text;
}

#include "backends/minecraft/formats/nbt.h"

#include "support/utf8.h"

void nbt_number(Nbt nbt, uint64_t value, size_t width) {
    char *at = buf_reserve(nbt.out, width);
    for (size_t i = 0; i < width; i++)
        at[nbt.little_endian ? i : width - 1 - i] = (char)(value >> 8 * i);
    nbt.out->length += width;
}

/* Java reads a character past U+FFFF only as its two UTF-16 surrogates, each encoded by itself. */
static Str modified_utf8(Arena *arena, Str text) {
    Buf out = {.arena = arena};
    for (size_t at = 0; at < text.length;) {
        uint32_t scalar = utf8_next(text, &at);
        if (scalar > 0xFFFF) {
            utf8_add(&out, 0xD800 + ((scalar - 0x10000) >> 10));
            scalar = 0xDC00 + (scalar & 0x3FF);
        }
        utf8_add(&out, scalar);
    }
    return buf_str(&out);
}

static void nbt_text(Nbt nbt, Str text) {
    if (!nbt.little_endian && utf8_count(text) != text.length)
        text = modified_utf8(nbt.out->arena, text);
    text.length = MIN(text.length, UINT16_MAX);
    nbt_number(nbt, text.length, 2);
    buf_add(nbt.out, text);
}

void nbt_tag(Nbt nbt, NbtType type, Str name) {
    buf_putc(nbt.out, (char)type);
    nbt_text(nbt, name);
}

void nbt_list_start(Nbt nbt, NbtType element, size_t count) {
    buf_putc(nbt.out, (char)(count ? element : NBT_END));
    nbt_number(nbt, count, 4);
}

void nbt_integer(Nbt nbt, NbtType type, const char *name, int64_t value) {
    static const size_t widths[] = {[NBT_BYTE] = 1, [NBT_SHORT] = 2, [NBT_INT] = 4, [NBT_LONG] = 8};
    nbt_tag(nbt, type, str_from(name));
    nbt_number(nbt, (uint64_t)value, widths[type]);
}

void nbt_string(Nbt nbt, const char *name, Str text) {
    nbt_tag(nbt, NBT_STRING, str_from(name));
    nbt_text(nbt, text);
}

void nbt_list(Nbt nbt, const char *name, NbtType element, size_t count) {
    nbt_tag(nbt, NBT_LIST, str_from(name));
    nbt_list_start(nbt, element, count);
}

void nbt_open(Nbt nbt, const char *name) {
    nbt_tag(nbt, NBT_COMPOUND, str_from(name));
}

void nbt_close(Nbt nbt) {
    buf_putc(nbt.out, NBT_END);
}

void nbt_triple(Nbt nbt, const char *name, Point point) {
    nbt_list(nbt, name, NBT_INT, 3);
    nbt_number(nbt, (uint64_t)point.x, 4);
    nbt_number(nbt, (uint64_t)point.y, 4);
    nbt_number(nbt, (uint64_t)point.z, 4);
}

static void write_properties(Nbt nbt, const GameBlock *block) {
    nbt_open(nbt, "Properties");
    FOR_EACH (const State, state, block->states) {
        nbt_tag(nbt, NBT_STRING, state->name);
        nbt_text(nbt, state->value);
    }
    nbt_close(nbt);
}

void nbt_java_palette(Nbt nbt, const char *name, const Structure *structure) {
    nbt_list(nbt, name, NBT_COMPOUND, structure->palette.count);
    FOR_EACH (const GameBlock *const, block, structure->palette) {
        nbt_string(nbt, "Name", block_full_id(*block));
        if ((*block)->states.count)
            write_properties(nbt, *block);
        nbt_close(nbt);
    }
}

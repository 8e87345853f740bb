#include "backends/minecraft/encoding/nbt.h"

#include "support/text/utf8.h"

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

static const size_t widths[] = {[NBT_BYTE] = 1, [NBT_SHORT] = 2, [NBT_INT] = 4, [NBT_LONG] = 8};

void nbt_integer(Nbt nbt, NbtType type, const char *name, int64_t value) {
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

static void write_real(Nbt nbt, NbtType type, double value) {
    union {
        float real;
        uint32_t bits;
    } narrow = {(float)value};
    union {
        double real;
        uint64_t bits;
    } wide = {value};
    if (type == NBT_FLOAT)
        nbt_number(nbt, narrow.bits, sizeof narrow);
    else
        nbt_number(nbt, wide.bits, sizeof wide);
}

static void write_payload(Nbt nbt, const NbtTag *tag) {
    switch (tag->type) {
    case NBT_END: return;
    case NBT_BYTE:
    case NBT_SHORT:
    case NBT_INT:
    case NBT_LONG: nbt_number(nbt, (uint64_t)tag->integer, widths[tag->type]); return;
    case NBT_FLOAT:
    case NBT_DOUBLE: write_real(nbt, tag->type, tag->real); return;
    case NBT_STRING: nbt_text(nbt, tag->text); return;
    case NBT_COMPOUND:
        nbt_tags(nbt, tag->children);
        nbt_close(nbt);
        return;
    case NBT_LIST:
        nbt_list_start(nbt, tag->children.count ? tag->children.items->type : NBT_END, tag->children.count);
        break;
    case NBT_BYTE_ARRAY:
    case NBT_INT_ARRAY:
    case NBT_LONG_ARRAY: nbt_number(nbt, tag->children.count, 4); break;
    }
    FOR_EACH (const NbtTag, element, tag->children)
        write_payload(nbt, element);
}

void nbt_tags(Nbt nbt, NbtTags tags) {
    FOR_EACH (const NbtTag, tag, tags) {
        nbt_tag(nbt, tag->type, tag->name);
        write_payload(nbt, tag);
    }
}

void nbt_position(Nbt nbt, const char *name, NbtType type, const Entity *entity) {
    nbt_list(nbt, name, type, 3);
    write_real(nbt, type, entity->x);
    write_real(nbt, type, entity->y);
    write_real(nbt, type, entity->z);
}

void nbt_entities(Nbt nbt, const char *name, const char *id_key, NbtType position_type, const Structure *structure) {
    nbt_list(nbt, name, NBT_COMPOUND, structure->entities.count);
    FOR_EACH (const Entity, entity, structure->entities) {
        nbt_string(nbt, id_key, entity->id);
        nbt_position(nbt, "Pos", position_type, entity);
        nbt_tags(nbt, entity->data);
        nbt_close(nbt);
    }
}

void nbt_block_entity(Nbt nbt, const BlockEntity *entity) {
    nbt_string(nbt, "id", entity->id);
    nbt_integer(nbt, NBT_INT, "x", entity->at.x);
    nbt_integer(nbt, NBT_INT, "y", entity->at.y);
    nbt_integer(nbt, NBT_INT, "z", entity->at.z);
    nbt_tags(nbt, entity->data);
}

void nbt_triple(Nbt nbt, const char *name, Point point) {
    nbt_list(nbt, name, NBT_INT, 3);
    nbt_number(nbt, (uint64_t)point.x, 4);
    nbt_number(nbt, (uint64_t)point.y, 4);
    nbt_number(nbt, (uint64_t)point.z, 4);
}

void nbt_java_palette(Nbt nbt, const char *name, const Structure *structure, bool short_keys) {
    nbt_list(nbt, name, NBT_COMPOUND, structure->palette.count);
    FOR_EACH (const GameBlock *const, block, structure->palette) {
        nbt_tags(nbt, java_block_tags(nbt.out->arena, *block, short_keys));
        nbt_close(nbt);
    }
}

#include "runtime/story/saves/pack.h"

#include "runtime/vm/heap.h"

/* These numbers reach saves. */
typedef enum PackedKind {
    PACKED_UNSET = 0,
    PACKED_NULL = 1, /* the type that it keeps */
    PACKED_FALSE = 2,
    PACKED_TRUE = 3,
    PACKED_NUMBER = 4, /* a real */
    PACKED_STRING = 5, /* its text */
    PACKED_ARRAY = 6,
    PACKED_OBJECT = 7,
    PACKED_AGAIN = 8, /* its number */
} PackedKind;

static void pack_cell(Packer *packer, Value value) {
    Buf *out = packer->out;
    uint32_t number = map_get_index(&packer->numbers, value);
    if (number != NO_INDEX) {
        wire_add_number(out, PACKED_AGAIN);
        wire_add_number(out, number);
        return;
    }
    map_put_index(out->arena, &packer->numbers, value, packer->met.count);
    VEC_PUSH(out->arena, &packer->met, value);
    unsigned tag = value_tag(value);
    wire_add_number(out, tag == TAG_STRING ? PACKED_STRING : tag == TAG_ARRAY ? PACKED_ARRAY : PACKED_OBJECT);
    if (tag == TAG_STRING)
        wire_add_text(out, string_str(value_pointer(value)));
}

void pack_value(Packer *packer, Value value) {
    Buf *out = packer->out;
    switch (value_type(value)) {
    case TYPE_NONE: wire_add_number(out, PACKED_UNSET); break;
    case TYPE_BOOLEAN: wire_add_number(out, value & 1 ? PACKED_TRUE : PACKED_FALSE); break;
    case TYPE_NULL:
        wire_add_number(out, PACKED_NULL);
        wire_add_number(out, (Type)value);
        break;
    case TYPE_NUMBER:
        wire_add_number(out, PACKED_NUMBER);
        wire_add_real(out, value_number(value));
        break;
    default: pack_cell(packer, value); break;
    }
}

void pack_finish(Packer *packer) {
    for (uint32_t next = 0; next < packer->met.count; next++) {
        Value value = packer->met.items[next];
        if (value_tag(value) == TAG_STRING)
            continue;
        const Container *container = value_pointer(value);
        wire_add_number(packer->out, container->count);
        for (uint32_t i = 0; i < container->count; i++) {
            if (value_tag(value) == TAG_OBJECT)
                pack_value(packer, value_of_cell(&container->keys[i]->cell));
            pack_value(packer, container->values[i]);
        }
    }
}

static Value damaged(Unpacker *unpacker) {
    unpacker->reader.failed = true;
    return VALUE_NULL;
}

static Value meet(Unpacker *unpacker, Value value) {
    VEC_PUSH(unpacker->scratch, &unpacker->met, value);
    return value;
}

Value unpack_variable(Unpacker *unpacker) {
    WireReader *reader = &unpacker->reader;
    Vm *vm = unpacker->vm;
    switch (wire_number(reader)) {
    case PACKED_UNSET: return VALUE_UNSET;
    case PACKED_NULL: return TAGGED(TAG_NULL, wire_at_most(reader, TYPE_ANY));
    case PACKED_FALSE: return value_of_boolean(false);
    case PACKED_TRUE: return value_of_boolean(true);
    case PACKED_NUMBER: return value_of_number(wire_real(reader));
    case PACKED_ARRAY: return meet(unpacker, value_of_cell(&array_new(vm, NULL, 0)->cell));
    case PACKED_OBJECT: return meet(unpacker, value_of_cell(&object_new(vm, NULL, NULL, 0)->cell));
    case PACKED_STRING: return meet(unpacker, string_new(vm, wire_utf8(reader)));
    case PACKED_AGAIN: {
        uint64_t number = wire_number(reader);
        return number < unpacker->met.count ? unpacker->met.items[number] : damaged(unpacker);
    }
    default: return damaged(unpacker);
    }
}

Value unpack_value(Unpacker *unpacker) {
    Value value = unpack_variable(unpacker);
    return value_is_null_or_unset(value) ? VALUE_NULL : value;
}

static void unpack_member(Unpacker *unpacker, Container *object) {
    Value key = unpack_value(unpacker), value = unpack_value(unpacker);
    if (value_tag(key) == TAG_STRING)
        object_put(unpacker->vm, object, value_pointer(key), value);
    else
        damaged(unpacker);
}

void unpack_finish(Unpacker *unpacker) {
    for (uint32_t next = 0; next < unpacker->met.count; next++) {
        Value value = unpacker->met.items[next];
        uint32_t count = value_tag(value) == TAG_STRING ? 0 : wire_count(&unpacker->reader);
        for (uint32_t i = 0; i < count && !unpacker->reader.failed; i++) {
            if (value_tag(value) == TAG_OBJECT)
                unpack_member(unpacker, value_pointer(value));
            else
                array_push(unpacker->vm, value_pointer(value), unpack_value(unpacker));
        }
    }
}

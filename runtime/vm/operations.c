#include "runtime/vm/operations.h"

#include "runtime/vm/heap.h"
#include "runtime/vm/text.h"
#include "support/text/number.h"
#include "support/text/utf8.h"

#include <math.h>

bool value_is_true(Value value) {
    switch (value_type(value)) {
    case TYPE_NUMBER: return value_number(value) != 0;
    case TYPE_BOOLEAN: return value & 1;
    case TYPE_STRING: return ((const String *)value_pointer(value))->length > 0;
    case TYPE_ARRAY:
    case TYPE_OBJECT: return true;
    default: return false;
    }
}

bool value_equal(Value a, Value b) {
    if (value_is_number(a))
        return value_number(a) == value_number(b);
    if (value_tag(a) == TAG_STRING && value_tag(b) == TAG_STRING)
        return str_equal(string_str(value_pointer(a)), string_str(value_pointer(b)));
    return a == b;
}

static const char *type_of(Vm *vm, Value value) {
    return type_name(&vm->arena, value_type(value));
}

double value_to_number(Vm *vm, Value value) {
    switch (value_type(value)) {
    case TYPE_NUMBER: return value_number(value);
    case TYPE_NULL:
    case TYPE_BOOLEAN: return value_is_true(value);
    case TYPE_STRING: {
        Str text = utf8_trim(string_str(value_pointer(value)));
        double number = 0;
        return number_scan(text, &number) == text.length ? number : NAN;
    }
    default: vm_fail(vm, FAULT_TYPE, "%sは数値に変換できません", type_of(vm, value));
    }
}

static void add_json(Vm *vm, Value value, Buf *out) {
    ValueWriter writer = {.json = &(Json){.out = out}, .scratch = &vm->scratch, .longest = STRING_SIZE_LIMIT};
    TextProblem problem = value_write(&writer, value);
    arena_free(&vm->scratch);
    if (problem == TEXT_CYCLIC)
        vm_fail(vm, FAULT_RUNTIME, "循環している値は文字列にできません");
    if (problem == TEXT_TOO_DEEP)
        vm_fail(vm, FAULT_RUNTIME, "入れ子が深すぎる値は文字列にできません（上限は%d）", TEXT_DEPTH_LIMIT);
    if (problem)
        string_too_long(vm);
}

static void add_text(Vm *vm, Value value, Buf *out) {
    if (value_tag(value) == TAG_STRING)
        buf_add(out, string_str(value_pointer(value)));
    else if (value_is_integer(value))
        out->length += number_format_integer(buf_reserve(out, NUMBER_TEXT_SIZE), value_integer(value)).length;
    else if (value_is_number(value))
        number_add(out, value_number(value));
    else
        add_json(vm, value, out);
}

/* A first string, which is the long one when a text is being built up, is appended to. */
Value value_concatenate(Vm *vm, const Value *values, uint32_t count, bool null_as_nothing) {
    bool has_head = count && value_tag(values[0]) == TAG_STRING;
    if (has_head && count == 1)
        return values[0];
    vm->text.length = 0;
    for (uint32_t i = has_head; i < count; i++) {
        if (!null_as_nothing || values[i] != VALUE_NULL)
            add_text(vm, values[i], &vm->text);
        if (vm->text.length > STRING_SIZE_LIMIT)
            string_too_long(vm);
    }
    Str rest = buf_str(&vm->text);
    return has_head ? string_appended(vm, value_pointer(values[0]), rest) : string_new(vm, rest);
}

static double remainder_of(double a, double b) {
    if (fabs(a) < 0x1p62 && fabs(b) < 0x1p62 && a == (double)(int64_t)a && b == (double)(int64_t)b && (int64_t)b != 0)
        return (double)((int64_t)a % (int64_t)b);
    return fmod(a, b);
}

Value value_arithmetic(Vm *vm, Opcode opcode, Value a, Value b) {
    if (opcode == OP_ADD && (value_tag(a) == TAG_STRING || value_tag(b) == TAG_STRING))
        return value_concatenate(vm, (Value[]){a, b}, 2, false);
    double x = value_to_number(vm, a);
    double y = value_to_number(vm, b);
    if (opcode == OP_ADD || opcode == OP_SUBTRACT)
        return value_of_number(opcode == OP_ADD ? x + y : x - y);
    if (opcode == OP_MULTIPLY)
        return value_of_number(x * y);
    if (opcode == OP_DIVIDE && y == 0)
        vm_fail(vm, FAULT_RUNTIME, "0除算エラー");
    return value_of_number(opcode == OP_DIVIDE ? x / y : remainder_of(x, y));
}

static String *key_text(Vm *vm, Value key) {
    return value_pointer(value_tag(key) == TAG_STRING ? key : value_concatenate(vm, &key, 1, false));
}

/* NO_INDEX for a number that can name no element. */
static uint32_t element_index(Vm *vm, Value container, Value key) {
    if (!value_is_number(key))
        vm_fail(vm, FAULT_TYPE, "%sの添字はnumberである必要があります（%sが使われました）", type_of(vm, container),
                type_of(vm, key));
    key = value_of_number(value_number(key));
    return value_is_integer(key) && value_integer(key) >= 0 ? (uint32_t)value_integer(key) : NO_INDEX;
}

static Value character_at(Vm *vm, String *string, uint32_t index) {
    return index < string_scalars(string) ? string_new(vm, string_character(string, index)) : VALUE_NULL;
}

Value value_get(Vm *vm, Value container, Value key) {
    unsigned tag = value_tag(container);
    if (tag == TAG_OBJECT) {
        Container *object = value_pointer(container);
        uint32_t position = object_find(object, key_text(vm, key));
        return position == NO_INDEX ? VALUE_NULL : object->values[position];
    }
    if (tag != TAG_ARRAY && tag != TAG_STRING)
        vm_fail(vm, FAULT_TYPE, "%sには要素もプロパティもありません", type_of(vm, container));
    if (value_tag(key) == TAG_STRING && str_is(string_str(value_pointer(key)), "length"))
        return utility_call(vm, UTILITY_LEN, &container);
    uint32_t index = element_index(vm, container, key);
    if (tag == TAG_STRING)
        return character_at(vm, value_pointer(container), index);
    const Container *array = value_pointer(container);
    return index < array->count ? array->values[index] : VALUE_NULL;
}

void value_put(Vm *vm, Value container, Value key, Value value) {
    Container *target = value_pointer(container);
    if (value_tag(container) == TAG_OBJECT) {
        object_put(vm, target, key_text(vm, key), value);
        return;
    }
    if (value_tag(container) != TAG_ARRAY)
        vm_fail(vm, FAULT_TYPE, "%sの要素やプロパティには代入できません", type_of(vm, container));
    uint32_t index = element_index(vm, container, key);
    if (index > target->count)
        vm_fail(vm, FAULT_RUNTIME, "添字が配列の範囲外です（長さは%u）", target->count);
    if (index == target->count)
        array_push(vm, target, value);
    else
        target->values[index] = value;
}

/* The functions of support/tables/story/utilities.h. */
#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"
#include "support/draw.h"

#include <math.h>

static double draw(Vm *vm, double low, double high) {
    if (!(low >= -0x1p53 && low <= high && high <= 0x1p53) || low != floor(low) || high != floor(high))
        vm_fail(vm, FAULT_RUNTIME, "random()の引数は、小さい順に並んだ整数である必要があります");
    uint64_t span = (uint64_t)((int64_t)high - (int64_t)low) + 1;
    return (double)((int64_t)low + (int64_t)(draw_bits(&vm->random_state) % span));
}

/* Unlike fmin and fmax, these pass a NaN on. */
static double smaller(double a, double b) {
    return a < b || isnan(a) ? a : b;
}

static double larger(double a, double b) {
    return a > b || isnan(a) ? a : b;
}

static Value keys_of(Vm *vm, const Container *object) {
    Container *keys = array_new(vm, object->values, object->count);
    for (uint32_t i = 0; i < object->count; i++)
        keys->values[i] = value_of_cell(&object->keys[i]->cell);
    return value_of_cell(&keys->cell);
}

static uint32_t length_of(Value value) {
    return value_tag(value) == TAG_STRING ? string_scalars(value_pointer(value))
                                          : ((const Container *)value_pointer(value))->count;
}

/* The arguments have the types that the table asks for. */
static Value apply(Vm *vm, UtilityId id, const Value *arguments) {
    double x = value_number(arguments[0]);
    Container *container = value_pointer(arguments[0]);
    switch (id) {
    case UTILITY_FLOOR: return value_of_number(floor(x));
    case UTILITY_CEIL: return value_of_number(ceil(x));
    case UTILITY_TRUNC: return value_of_number(trunc(x));
    case UTILITY_ROUND: return value_of_number(floor(x) + (x - floor(x) >= 0.5));
    case UTILITY_ABS: return value_of_number(fabs(x));
    case UTILITY_SIGN: return value_of_number(x > 0 ? 1 : x < 0 ? -1 : x);
    case UTILITY_SQRT: return value_of_number(sqrt(x));
    case UTILITY_MIN: return value_of_number(smaller(x, value_number(arguments[1])));
    case UTILITY_MAX: return value_of_number(larger(x, value_number(arguments[1])));
    case UTILITY_CLAMP:
        return value_of_number(smaller(larger(x, value_number(arguments[1])), value_number(arguments[2])));
    case UTILITY_RANDOM: return value_of_number(draw(vm, x, value_number(arguments[1])));
    case UTILITY_LEN: return value_of_integer((int32_t)length_of(arguments[0]));
    case UTILITY_PUSH: array_push(vm, container, arguments[1]); return value_of_integer((int32_t)container->count);
    case UTILITY_POP: return container->count ? container->values[--container->count] : VALUE_NULL;
    case UTILITY_KEYS: return keys_of(vm, container);
    case UTILITY_TO_STRING: return value_concatenate(vm, arguments, 1, false);
    case UTILITY_TO_NUMBER: return value_of_number(value_to_number(vm, arguments[0]));
    }
    return VALUE_NULL; /* the loader admits no other */
}

Value utility_call(Vm *vm, UtilityId id, const Value *arguments) {
    const Utility *utility = &utilities[id];
    for (size_t i = 0; i < utility->parameter_count; i++)
        if (!(value_type(arguments[i]) & utility->parameters[i]))
            vm_fail(vm, FAULT_TYPE, "%s()の引数は%sである必要があります", utility->name,
                    type_name(&vm->arena, utility->parameters[i]));
    return apply(vm, id, arguments);
}

/* The dispatch loop. The general handlers come first: they do the common case inline and leave the rest, with all
 * errors, to functions. The specialised ones of handlers.def follow. */
#include "runtime/vm/calls.h"
#include "runtime/vm/dispatch.h"
#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"
#include "runtime/vm/specialise.h"

#include <math.h>

static NOINLINE Value general_arithmetic(Vm *vm, const Instruction *ip) {
    vm->at = ip;
    heap_step(vm);
    /* An update evaluates its right side first. */
    Value a = ip->d ? VALUE_NULL : vm_read(vm, ip->b), b = vm_read(vm, ip->c);
    if (ip->d)
        a = vm->cells[ip->b] == VALUE_UNSET ? value_of_integer(0) : vm_read(vm, ip->b);
    return value_arithmetic(vm, ip->opcode, a, b);
}

static NOINLINE bool general_comparison(Vm *vm, const Instruction *ip) {
    vm->at = ip;
    Value a = vm_read(vm, ip->a), b = vm_read(vm, ip->b);
    if (ip->opcode == OP_IF_EQUAL)
        return value_equal(a, b);
    double x = value_to_number(vm, a), y = value_to_number(vm, b);
    if (ip->opcode == OP_IF_LESS || ip->opcode == OP_IF_AT_MOST)
        return ip->opcode == OP_IF_LESS ? x < y : x <= y;
    if (ip->opcode == OP_IF_GREATER || ip->opcode == OP_IF_AT_LEAST)
        return ip->opcode == OP_IF_GREATER ? x > y : x >= y;
    return islessgreater(x, y);
}

static NOINLINE void store_checked(Vm *vm, const Instruction *ip, Value result) {
    Value *cell = &vm->cells[ip->a];
    vm->at = ip;
    if (*cell == VALUE_UNSET && !vm->program->variables[ip->a]->allowed)
        *cell = result;
    else
        vm_write(vm, ip->a, result);
}

static Value tally(Value value, bool strings_count) {
    if (value_is_number(value))
        return value;
    bool counts = value_tag(value) == TAG_BOOLEAN || (strings_count && value_tag(value) == TAG_STRING);
    return value_of_integer(counts && value_is_true(value));
}

/* The element, if it can be found without conversion or hashing. */
static inline Value *quick_element(Value container, Value key) {
    const Container *it = container_of(container);
    if (value_tag(container) == TAG_ARRAY)
        return value_is_integer(key) && (uint32_t)key < it->count ? &it->values[(uint32_t)key] : NULL;
    if (value_tag(container) == TAG_OBJECT && value_tag(key) == TAG_STRING && !it->buckets)
        for (uint32_t i = 0; i < it->count; i++)
            if (it->keys[i] == value_pointer(key))
                return &it->values[i];
    return NULL;
}

static inline bool has_key_at(Value container, Value key, uint32_t position) {
    const Container *it = container_of(container);
    return LIKELY(value_tag(container) == TAG_OBJECT) && LIKELY(position < it->count) &&
           it->keys[position] == value_pointer(key);
}

/* Stores the instruction's result and goes on. `keeps_type` is a quick test, of `result` and `old`, that a variable's
 * type would be kept. */
#define STORE(expression, keeps_type)                                                                                  \
    do {                                                                                                               \
        Value result = (expression), old = cells[ip->a];                                                               \
        if (LIKELY(keeps_type) || !ip->checked)                                                                        \
            cells[ip->a] = result;                                                                                     \
        else                                                                                                           \
            store_checked(vm, ip, result);                                                                             \
        GO(ip + 1);                                                                                                    \
    } while (0)

#define RESULT(expression) STORE(expression, !ip->checked || (!((result ^ old) >> 48) && result != VALUE_NULL))
#define INTEGER_RESULT(expression) STORE(value_of_integer(expression), value_is_integer(old))
#define NUMBER_RESULT(expression) STORE(expression, value_is_number(old))

#define READ(cell) (LIKELY(!value_is_null_or_unset(cells[cell])) ? cells[cell] : (vm->at = ip, vm_read(vm, cell)))

#define ARITHMETIC(operator)                                                                                           \
    do {                                                                                                               \
        Value a = cells[ip->b], b = cells[ip->c];                                                                      \
        if (LIKELY(value_is_integer(a & b))) {                                                                         \
            int64_t exact = (int64_t)value_integer(a) operator value_integer(b);                                       \
            if (LIKELY(exact == (int32_t)exact))                                                                       \
                INTEGER_RESULT((int32_t)exact);                                                                        \
        }                                                                                                              \
        if (value_is_number(a) && value_is_number(b))                                                                  \
            NUMBER_RESULT(value_of_double(value_number(a) operator value_number(b)));                                  \
        RESULT(general_arithmetic(vm, ip));                                                                            \
    } while (0)

#define JUMP_IF(outcome)                                                                                               \
    do {                                                                                                               \
        if ((outcome) == ip->d)                                                                                        \
            LEAP(code + ip->c);                                                                                        \
        GO(ip + 1);                                                                                                    \
    } while (0)

#define COMPARISON(operator)                                                                                           \
    do {                                                                                                               \
        Value a = cells[ip->a], b = cells[ip->b];                                                                      \
        if (LIKELY(value_is_integer(a & b)))                                                                           \
            JUMP_IF(value_integer(a) operator value_integer(b));                                                       \
        if (value_is_number(a) && value_is_number(b))                                                                  \
            JUMP_IF(value_number(a) operator value_number(b));                                                         \
        JUMP_IF(general_comparison(vm, ip));                                                                           \
    } while (0)

/* What a specialised handler does when its guess is wrong. */
#define GUARD(guess)                                                                                                   \
    do {                                                                                                               \
        if (UNLIKELY(!(guess)))                                                                                        \
            goto general;                                                                                              \
    } while (0)

#define IS_INTEGER(value) ((value) >= zero)

/* Stores an integer, and keeps it for the next instruction too. */
#define PASS_ON(integer)                                                                                               \
    do {                                                                                                               \
        GUARD(LIKELY(IS_INTEGER(cells[ip->a])) || !ip->checked);                                                       \
        last = (integer);                                                                                              \
        cells[ip->a] = zero | (uint32_t)last;                                                                          \
        ip++;                                                                                                          \
        RUN(ip->handler_after_integer);                                                                                \
    } while (0)

/* The three ways in which an operation is applied to two integers. */
#define EXACT(overflows, x, y)                                                                                         \
    do {                                                                                                               \
        int32_t exact;                                                                                                 \
        GUARD(!overflows(x, y, &exact));                                                                               \
        PASS_ON(exact);                                                                                                \
    } while (0)

#define BY_POSITIVE(operator, x, y)                                                                                    \
    do {                                                                                                               \
        GUARD((y) > 0);                                                                                                \
        PASS_ON((x) operator(y));                                                                                      \
    } while (0)

#define JUMP_WHEN(relation, x, y)                                                                                      \
    do {                                                                                                               \
        if ((x)relation(y))                                                                                            \
            LEAP(code + ip->c);                                                                                        \
        GO(ip + 1);                                                                                                    \
    } while (0)

/* `min` or `max` of two numbers. A NaN is left to the general handler. */
#define CHOOSE_FIRST_IF(relation)                                                                                      \
    do {                                                                                                               \
        Value a = cells[ip->b], b = cells[ip->b + 1];                                                                  \
        if (IS_INTEGER(a & b))                                                                                         \
            PASS_ON(value_integer(value_integer(a) relation value_integer(b) ? a : b));                                \
        GUARD(!isunordered(value_number(a), value_number(b)));                                                         \
        NUMBER_RESULT(value_of_number(value_number(value_number(a) relation value_number(b) ? a : b)));                \
    } while (0)

#define GET_ELEMENT(index)                                                                                             \
    do {                                                                                                               \
        const Container *array = container_of(cells[ip->b]);                                                           \
        GUARD(value_tag(cells[ip->b]) == TAG_ARRAY && (uint32_t)(index) < array->count);                               \
        RESULT(array->values[(uint32_t)(index)]);                                                                      \
    } while (0)

/* The five handlers of an operation on the integers in the operands `l` and `r`. */
// clang-format off
#define INTEGER_CASES(id, l, r, operator, APPLY)                                                                       \
    SPECIALISED_CASE(id##_CELL_CELL)                                                                                   \
        GUARD(IS_INTEGER(cells[ip->l] & cells[ip->r]));                                                                \
        APPLY(operator, value_integer(cells[ip->l]), value_integer(cells[ip->r]));                                     \
    SPECIALISED_CASE(id##_CELL_CONSTANT)                                                                               \
        GUARD(IS_INTEGER(cells[ip->l]));                                                                               \
        APPLY(operator, value_integer(cells[ip->l]), value_integer(cells[ip->r]));                                     \
    SPECIALISED_CASE(id##_CELL_LAST)                                                                                   \
        GUARD(IS_INTEGER(cells[ip->l]));                                                                               \
        APPLY(operator, value_integer(cells[ip->l]), last);                                                            \
    SPECIALISED_CASE(id##_LAST_CELL)                                                                                   \
        GUARD(IS_INTEGER(cells[ip->r]));                                                                               \
        APPLY(operator, last, value_integer(cells[ip->r]));                                                            \
    SPECIALISED_CASE(id##_LAST_CONSTANT)                                                                               \
        APPLY(operator, last, value_integer(cells[ip->r]))
// clang-format on

/* Before anything that may allocate or fail. */
#define SETTLE() (vm->at = ip, heap_step(vm))

Value vm_run(Vm *vm, const Instruction *from) {
#ifdef ADDRESS_CORE
    static const void *const handlers[HANDLER_LIMIT] = {
#define OPCODE(id, number, name, domain, ...) [number] = ADDRESS_##domain(id),
#include "runtime/format/opcodes.def"
#undef OPCODE
#define SPECIALISED(id) [HANDLER_##id] = &&do_##id,
#include "runtime/vm/handlers.def"
#undef SPECIALISED
    };
#endif
    const Program *const program = vm->program;
    const Instruction *const code = program->code, *ip = from;
    Value *const cells = vm->cells;
    /* The least integer value. As a constant, compilers would spend an instruction on it at every use. */
    const Value zero = program->initial_cells[0];
    uint64_t fuel = vm->budget;
    int32_t last = 0; /* the result of the instruction before, in a `handler_after_integer` */

    // clang-format off
    DISPATCH {
    CASE(MOVE)        RESULT(READ(ip->b));
    CASE(NEGATE)      SETTLE(); RESULT(value_of_number(-value_to_number(vm, READ(ip->b))));
    CASE(ADD)         ARITHMETIC(+);
    CASE(SUBTRACT)    ARITHMETIC(-);
    CASE(MULTIPLY)    ARITHMETIC(*);
    CASE(DIVIDE) {
        Value a = cells[ip->b], b = cells[ip->c];
        if (LIKELY(value_is_number(a) && value_is_number(b) && value_number(b) != 0))
            NUMBER_RESULT(value_of_number(value_number(a) / value_number(b)));
        RESULT(general_arithmetic(vm, ip));
    }
    CASE(REMAINDER) {
        Value a = cells[ip->b], b = cells[ip->c];
        if (LIKELY(value_is_integer(a & b) && value_integer(b) > 0))
            INTEGER_RESULT(value_integer(a) % value_integer(b));
        RESULT(general_arithmetic(vm, ip));
    }
    CASE(OR_ZERO)     RESULT(isnan(value_number(cells[ip->b])) ? value_of_integer(0) : cells[ip->b]);
    CASE(TALLY)       RESULT(tally(cells[ip->b], ip->c));

    CASE(JUMP)        LEAP(code + ip->a);
    CASE(IF)          JUMP_IF(value_tag(cells[ip->a]) == TAG_BOOLEAN ? cells[ip->a] & 1 : value_is_true(READ(ip->a)));
    CASE(IF_EQUAL)    COMPARISON(==);
    CASE(IF_DIFFERS)  JUMP_IF(general_comparison(vm, ip));
    CASE(IF_LESS)     COMPARISON(<);
    CASE(IF_AT_MOST)  COMPARISON(<=);
    CASE(IF_GREATER)  COMPARISON(>);
    CASE(IF_AT_LEAST) COMPARISON(>=);

    CASE(CONCAT)      SETTLE(); RESULT(value_concatenate(vm, cells + ip->b, ip->c, ip->d));
    CASE(ARRAY)       SETTLE(); RESULT(value_of_cell(&array_new(vm, cells + ip->b, ip->c)->cell));
    CASE(OBJECT)      SETTLE(); RESULT(value_of_cell(&object_new(vm, program->shapes[ip->d], cells + ip->b, ip->c)->cell));
    CASE(UTILITY)     SETTLE(); RESULT(utility_call(vm, ip->d, cells + ip->b));
    CASE(GET) {
        const Value *element = quick_element(cells[ip->b], cells[ip->c]);
        if (LIKELY(element))
            RESULT(*element);
        SETTLE();
        Value container = READ(ip->b);
        RESULT(value_get(vm, container, READ(ip->c)));
    }
    CASE(PUT) {
        Value *element = quick_element(cells[ip->a], cells[ip->b]);
        if (LIKELY(element)) {
            *element = READ(ip->c);
            GO(ip + 1);
        }
        SETTLE();
        Value container = READ(ip->a), key = READ(ip->b);
        value_put(vm, container, key, READ(ip->c));
        GO(ip + 1);
    }

    CASE(CALL) {
        const Routine *routine = &program->routines[ip->d];
        vm->at = ip;
        vm_enter_routine(vm, routine, ip, cells + ip->b);
        LEAP(routine->entry);
    }
    CASE(RETURN) {
        Value value = READ(ip->a);
        if (!(ip = pop_frame(vm)))
            return value;
        RESULT(value);
    }
    CASE(FAIL)        vm->at = ip; vm_fail_with_text(vm, ip->a, image_string(program->image, ip->b));

    CASE(LABEL)       vm->label = vm->trail.scene = ip->a; GO(ip + 1);
    CASE(GO)          LEAP(vm_leave_for(vm, ip->a));
    CASE(GO_NAMED)    vm->at = ip; LEAP(vm_leave_for(vm, vm_label_named(vm, READ(ip->a), "jump")));
    CASE(GOSUB)
    CASE(GOSUB_NAMED) {
        vm->at = ip;
        uint32_t label = ip->opcode == OP_GOSUB ? ip->a : vm_label_named(vm, READ(ip->a), "call");
        push_frame(vm, program->script, ip);
        VEC_LAST(vm->frames).mark = trail_call(&vm->trail);
        LEAP(label_entry(vm, label));
    }
    CASE(RESUME) {
        vm->at = ip;
        if (vm->frames.count && VEC_LAST(vm->frames).routine == program->script) {
            trail_return(&vm->trail, VEC_LAST(vm->frames).mark);
            GO(pop_frame(vm) + 1);
        }
        if (!ip->a)
            vm_fail(vm, FAULT_RUNTIME, "ret()に対応するcall()がありません");
        GO(ip + 1);
    }

    HOST_CASE {
        vm->at = ip;
        const Instruction *next = vm->host(vm, ip);
        if (!next)
            return VALUE_NULL;
        GO(next);
    }

    INTEGER_CASES(ADD,           b, c, __builtin_add_overflow, EXACT);
    INTEGER_CASES(SUBTRACT,      b, c, __builtin_sub_overflow, EXACT);
    INTEGER_CASES(MULTIPLY,      b, c, __builtin_mul_overflow, EXACT);
    INTEGER_CASES(REMAINDER,     b, c, %, BY_POSITIVE);
    INTEGER_CASES(JUMP_EQUAL,    a, b, ==, JUMP_WHEN);
    INTEGER_CASES(JUMP_UNEQUAL,  a, b, !=, JUMP_WHEN);
    INTEGER_CASES(JUMP_LESS,     a, b, <, JUMP_WHEN);
    INTEGER_CASES(JUMP_AT_LEAST, a, b, >=, JUMP_WHEN);
    INTEGER_CASES(JUMP_GREATER,  a, b, >, JUMP_WHEN);
    INTEGER_CASES(JUMP_AT_MOST,  a, b, <=, JUMP_WHEN);

    SPECIALISED_CASE(COUNT_AND_LOOP) {
        int32_t count;
        GUARD(IS_INTEGER(cells[ip->a]));
        GUARD(!__builtin_add_overflow(value_integer(cells[ip->a]), value_integer(cells[ip->c]), &count));
        cells[ip->a] = zero | (uint32_t)count;
        ip++;
        GUARD(IS_INTEGER(cells[ip->b]));
        JUMP_WHEN(<, count, value_integer(cells[ip->b]));
    }
    SPECIALISED_CASE(MOVE_CONSTANT) cells[ip->a] = cells[ip->b]; GO(ip + 1);
    SPECIALISED_CASE(MOVE_CELL)
        if (IS_INTEGER(cells[ip->b]))
            PASS_ON(value_integer(cells[ip->b]));
        RESULT(READ(ip->b));
    SPECIALISED_CASE(MOVE_LENGTH) {
        Value array = cells[ip->b];
        GUARD(value_tag(array) == TAG_ARRAY);
        cells[ip->a] = array;
        ip++;
        PASS_ON((int32_t)container_of(array)->count);
    }
    SPECIALISED_CASE(MIN) CHOOSE_FIRST_IF(<);
    SPECIALISED_CASE(MAX) CHOOSE_FIRST_IF(>);
    SPECIALISED_CASE(PUSH) {
        Container *array = container_of(cells[ip->b]);
        GUARD(value_tag(cells[ip->b]) == TAG_ARRAY && array->count < array->capacity && !ip->checked);
        array->values[array->count++] = cells[ip->b + 1];
        PASS_ON((int32_t)array->count);
    }
    SPECIALISED_CASE(GET_ELEMENT)
        GUARD(IS_INTEGER(cells[ip->c]));
        GET_ELEMENT(value_integer(cells[ip->c]));
    SPECIALISED_CASE(GET_ELEMENT_LAST) GET_ELEMENT(last);
    SPECIALISED_CASE(PUT_ELEMENT) {
        const Container *array = container_of(cells[ip->a]);
        Value index = cells[ip->b];
        GUARD(value_tag(cells[ip->a]) == TAG_ARRAY && IS_INTEGER(index) && (uint32_t)index < array->count);
        GUARD(!value_is_null_or_unset(cells[ip->c]));
        array->values[(uint32_t)index] = cells[ip->c];
        GO(ip + 1);
    }
    SPECIALISED_CASE(GET_FIELD)
        GUARD(has_key_at(cells[ip->b], cells[ip->c], ip->d));
        RESULT(container_of(cells[ip->b])->values[ip->d]);
    SPECIALISED_CASE(PUT_FIELD)
        GUARD(has_key_at(cells[ip->a], cells[ip->b], ip->d) && !value_is_null_or_unset(cells[ip->c]));
        container_of(cells[ip->a])->values[ip->d] = cells[ip->c];
        GO(ip + 1);
    SPECIALISED_CASE(CALL_ITSELF) {
        const Routine *routine = &program->routines[ip->d];
        enter_itself(vm, routine, ip, cells);
        LEAP(routine->entry);
    }
    SPECIALISED_CASE(RETURN_INTEGER) {
        Value value = cells[ip->a];
        GUARD(IS_INTEGER(value));
        if (UNLIKELY(!(ip = pop_frame_into(vm, cells + ip->b))))
            return value;
        if (LIKELY(!ip->checked || IS_INTEGER(cells[ip->a])))
            cells[ip->a] = value;
        else
            store_checked(vm, ip, value);
        last = value_integer(value);
        ip++;
        RUN(ip->handler_after_integer);
    }
    SPECIALISED_CASE(CALL_LEAF) {
        const Routine *routine = &program->routines[ip->d];
        enter_leaf(vm, routine, ip, cells);
        LEAP(routine->entry);
    }
    }
    // clang-format on

general:
    RUN(ip->opcode);

out_of_fuel:
    vm->paused_at = ip;
    return VALUE_NULL;
}

/* The dispatch loop, and calls. Handlers do the common case inline and leave the rest, with all errors, to functions.
 * Define VM_USE_SWITCH to dispatch without computed goto. */
#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"

#include <math.h>

static NOINLINE void make_room_for_call(Vm *vm, const Routine *routine) {
    if (vm->frames.count == VM_CALL_LIMIT)
        vm_fail(vm, FAULT_STACK_OVERFLOW, "呼び出しが深すぎます（上限は%d）", VM_CALL_LIMIT);
    if (vm->frames.count == vm->frames.capacity)
        vm->frames.items = vec_grow(&vm->arena, vm->frames.items, &vm->frames.capacity, sizeof(Frame));
    vm->frames.capacity = MIN(vm->frames.capacity, (uint32_t)VM_CALL_LIMIT);
    while (vm->saved.capacity - vm->saved.count <= routine->cell_count)
        vm->saved.items = vec_grow(&vm->arena, vm->saved.items, &vm->saved.capacity, sizeof(Value));
}

static inline void push_frame(Vm *vm, const Routine *routine, const Instruction *call) {
    uint32_t count = call && call->recursive ? call->b - routine->first_cell : routine->cell_count;
    if (UNLIKELY(vm->frames.count == vm->frames.capacity || vm->saved.capacity - vm->saved.count <= count))
        make_room_for_call(vm, routine);
    Frame *frame = &vm->frames.items[vm->frames.count++];
    frame->routine = routine;
    frame->call = call;
    frame->saved_count = count;
    Value *saved = vm->saved.items + vm->saved.count;
    const Value *registers = vm->cells + routine->first_cell;
    vm->saved.count += count;
    for (uint32_t i = 0; i < count; i++)
        saved[i] = registers[i];
}

/* Returns the instruction that made the call. */
static inline const Instruction *pop_frame(Vm *vm) {
    Frame frame = vm->frames.items[--vm->frames.count];
    uint32_t count = frame.saved_count;
    const Value *saved = vm->saved.items + (vm->saved.count -= count);
    Value *registers = vm->cells + frame.routine->first_cell;
    for (uint32_t i = 0; i < count; i++)
        registers[i] = saved[i];
    return frame.call;
}

/* In a recursive call the arguments are the routine's own temporaries, which lie above its variables. */
static inline void enter(Vm *vm, const Routine *routine, const Instruction *call, const Value *arguments) {
    push_frame(vm, routine, call);
    Value *registers = vm->cells + routine->first_cell;
    uint32_t i = 0;
    for (; arguments && i < routine->parameter_count; i++) {
        if (UNLIKELY(routine->has_annotations) && routine->function->variables.items[i].allowed)
            vm_write(vm, routine->first_cell + i, arguments[i]);
        else
            registers[i] = arguments[i];
    }
    for (; i < routine->variable_count; i++)
        registers[i] = VALUE_UNSET;
}

static const Instruction *label_entry(const Vm *vm, uint32_t label) {
    return vm->program->script->entry + vm->program->image->labels.items[label].offset;
}

static void leave_functions(Vm *vm) {
    while (vm->frames.count && VEC_LAST(vm->frames).routine != vm->program->script)
        pop_frame(vm);
}

const Instruction *vm_leave_for(Vm *vm, uint32_t label) {
    leave_functions(vm);
    return label_entry(vm, label);
}

const Routine *vm_open_call(Vm *vm, const Instruction *call) {
    const Routine *routine = call->opcode == OP_CALL ? &vm->program->routines[call->d] : vm->program->script;
    enter(vm, routine, call, NULL);
    VEC_LAST(vm->frames).mark = (TrailMark){NO_INDEX, false};
    return routine;
}

const Instruction *vm_enter(Vm *vm, uint32_t function) {
    const Routine *routine = &vm->program->routines[function];
    enter(vm, routine, NULL, NULL);
    return routine->entry;
}

Value vm_call(Vm *vm, uint32_t function) {
    return vm_call_with(vm, function, NULL);
}

Value vm_call_with(Vm *vm, uint32_t function, const Value *arguments) {
    const Routine *routine = &vm->program->routines[function];
    const Instruction *at = vm->at;
    enter(vm, routine, NULL, arguments);
    Value result = vm_run(vm, routine->entry);
    vm->at = at;
    return result;
}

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
    const Container *it = value_pointer(container);
    if (value_tag(container) == TAG_ARRAY)
        return value_is_integer(key) && (uint32_t)key < it->count ? &it->values[(uint32_t)key] : NULL;
    if (value_tag(container) == TAG_OBJECT && value_tag(key) == TAG_STRING && !it->buckets)
        for (uint32_t i = 0; i < it->count; i++)
            if (it->keys[i] == value_pointer(key))
                return &it->values[i];
    return NULL;
}

/* A script may loop for ever, which a fuzzer would take for a hang. Its build has the switch, and counts the steps. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define VM_USE_SWITCH
#define COUNT_STEP()                                                                                                   \
    (program->script &&++vm->steps > 20000 ? vm->at = ip, vm_fail(vm, FAULT_RUNTIME, "fuzzed") : (void)0)
#else
#define COUNT_STEP() ((void)0)
#endif

#if defined(__GNUC__) && !defined(VM_USE_SWITCH)
#pragma GCC diagnostic ignored "-Wpedantic"
#define HANDLER_CORE(id) &&do_##id
#define HANDLER_SCRIPT(id) &&do_##id
#define HANDLER_STORY(id) &&do_host
#define HANDLER_WORLD(id) &&do_host
#define DISPATCH goto *handlers[ip->opcode];
#define CASE(id) do_##id:
#define HOST_CASE                                                                                                      \
    do_host:
#define GO(next)                                                                                                       \
    do {                                                                                                               \
        ip = (next);                                                                                                   \
        goto *handlers[ip->opcode];                                                                                    \
    } while (0)
#else
#define DISPATCH                                                                                                       \
    dispatch:                                                                                                          \
    switch ((Opcode)ip->opcode)
#define CASE(id) case OP_##id:
#define HOST_CASE                                                                                                      \
    case ANY_STORY_OPCODE:                                                                                             \
    case ANY_WORLD_QUERY:                                                                                              \
    case ANY_WORLD_ACTION:
#define GO(next)                                                                                                       \
    do {                                                                                                               \
        ip = (next);                                                                                                   \
        COUNT_STEP();                                                                                                  \
        goto dispatch;                                                                                                 \
    } while (0)
#endif

/* Goes anywhere but to the next instruction. No loop or recursion can do without this, so it is what is budgeted. */
#define LEAP(next)                                                                                                     \
    do {                                                                                                               \
        ip = (next);                                                                                                   \
        if (UNLIKELY(--fuel == 0))                                                                                     \
            goto out_of_fuel;                                                                                          \
        GO(ip);                                                                                                        \
    } while (0)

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

/* Before anything that may allocate or fail. */
#define SETTLE() (vm->at = ip, heap_step(vm))

Value vm_run(Vm *vm, const Instruction *from) {
#ifdef HANDLER_CORE
    static const void *const handlers[OPCODE_LIMIT] = {
#define OPCODE(id, number, name, domain, ...) [number] = HANDLER_##domain(id),
#include "runtime/format/opcodes.def"
#undef OPCODE
    };
#endif
    const Program *const program = vm->program;
    const Instruction *const code = program->code, *ip = from;
    Value *const cells = vm->cells;
    uint64_t fuel = vm->budget;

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
    CASE(UTILITY) {
        if (ip->d == UTILITY_LEN && value_tag(cells[ip->b]) == TAG_ARRAY)
            INTEGER_RESULT((int32_t)((const Container *)value_pointer(cells[ip->b]))->count);
        SETTLE();
        RESULT(utility_call(vm, ip->d, cells + ip->b));
    }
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
        enter(vm, routine, ip, cells + ip->b);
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
    }
    // clang-format on
    return VALUE_NULL; /* the loader admits no other opcode */

out_of_fuel:
    vm->paused_at = ip;
    return VALUE_NULL;
}

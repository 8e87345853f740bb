/* The VM's state, its variables and its failures. interpret.c has the loop. */
#include "runtime/vm/vm.h"

#include "runtime/format/schema.h"
#include "runtime/vm/heap.h"
#include "support/text/utf8.h"

void vm_start(Vm *vm, const Program *program, VmHost *host) {
    vm->program = program;
    vm->host = host;
    vm->label = NO_INDEX;
    vm->trail = EMPTY_TRAIL;
    vm->arena.on_exhausted = vm->scratch.on_exhausted = &vm->escape;
    vm->text.arena = &vm->arena;
    vm->cells = arena_copy(&vm->arena, program->initial_cells, program->cell_count * sizeof(Value));
}

void vm_free(Vm *vm) {
    heap_free(vm);
    arena_free(&vm->scratch);
    arena_free(&vm->arena);
}

void vm_fail(Vm *vm, FaultKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vm->fault.kind = kind;
    vm->fault.message = str_vformat(&vm->arena, format, arguments);
    va_end(arguments);
    longjmp(vm->escape, 1);
}

void vm_fail_with_text(Vm *vm, FaultKind kind, Str text) {
    static const char heading[] = "\n候補:";
    const char *found = strstr(text.data, heading);
    size_t length = found ? (size_t)(found - text.data) : text.length;
    Fault *fault = &vm->fault;
    fault->suggestion_count = 0;
    for (Str rest = found ? str_from(found + strlen(heading)) : STR("");
         rest.length && fault->suggestion_count < NEAREST_MOST;)
        fault->suggestions[fault->suggestion_count++] = str_from(str_copy(&vm->arena, utf8_trim(str_cut(&rest, ','))));
    vm_fail(vm, kind, "%.*s", (int)length, text.data);
}

static _Noreturn void fail_unknown(Vm *vm, const char *noun, Str name, const Nearest *nearest) {
    memcpy(vm->fault.suggestions, nearest->found, sizeof nearest->found);
    vm->fault.suggestion_count = nearest->count;
    vm_fail(vm, FAULT_REFERENCE, "未定義の%s: %.*s", noun, STR_ARG(name));
}

static void offer_assigned(const Vm *vm, Nearest *nearest, uint32_t first_cell, uint32_t count) {
    for (uint32_t cell = first_cell; cell < first_cell + count; cell++) {
        const ImageVariable *variable = vm->program->variables[cell];
        if (vm->cells[cell] != VALUE_UNSET && !variable->persistent && !variable->hidden)
            nearest_offer(nearest, image_string(vm->program->image, variable->name));
    }
}

Value vm_read(Vm *vm, uint32_t cell) {
    Value value = vm->cells[cell];
    if (!value_is_null_or_unset(value))
        return value;
    const Program *program = vm->program;
    if (value != VALUE_UNSET || !program->variables[cell] || program->variables[cell]->persistent)
        return VALUE_NULL;
    const Routine *routine = program_routine_at(program, vm->at);
    Str name = image_string(program->image, program->variables[cell]->name);
    Nearest nearest;
    nearest_start(&nearest, &nearest_script_rule, name);
    offer_assigned(vm, &nearest, routine->first_cell, routine->variable_count);
    offer_assigned(vm, &nearest, program->first_global, program->image->globals.count);
    fail_unknown(vm, "変数", name, &nearest);
}

void vm_write(Vm *vm, uint32_t cell, Value value) {
    const ImageVariable *variable = vm->program->variables[cell];
    Value old = vm->cells[cell];
    Type kept = value_is_null_or_unset(old) ? (Type)old : value_type(old), type = value_type(value);
    Type allowed = !variable ? TYPE_ANY : variable->allowed ? (Type)variable->allowed : kept;
    if (type == TYPE_NULL && variable)
        value = TAGGED(TAG_NULL, kept);
    else if (allowed && allowed < TYPE_ANY && !(allowed & type))
        vm_fail(vm, FAULT_TYPE, "%s型の変数に%sを代入できません", type_name(&vm->arena, allowed),
                type_name(&vm->arena, type));
    vm->cells[cell] = value;
}

VmLevel *vm_levels(const Vm *vm, Arena *arena, const Instruction *at) {
    const Program *program = vm->program;
    VmLevel *levels = NEW_ARRAY(arena, VmLevel, vm->frames.count + 1);
    /* Going outwards: where each routine's registers were put when it was last entered. */
    const Value **put_aside = NEW_ARRAY(arena, const Value *, program->image->functions.count);
    for (uint32_t i = vm->frames.count + 1, top = vm->saved.count; i-- > 0;) {
        const Routine *routine = i ? vm->frames.items[i - 1].routine : program->script;
        const Value **registers = &put_aside[routine - program->routines];
        levels[i] = (VmLevel){routine, at, *registers ? *registers : vm->cells + routine->first_cell};
        if (i) {
            *registers = vm->saved.items + (top -= vm->frames.items[i - 1].saved_count);
            at = vm->frames.items[i - 1].call;
        }
    }
    return levels;
}

uint32_t vm_label_named(Vm *vm, Value name, const char *command) {
    if (value_tag(name) != TAG_STRING)
        vm_fail(vm, FAULT_TYPE, "%s()の引数はstringである必要があります", command);
    Str text = string_str(value_pointer(name));
    uint32_t label = program_find_label(vm->program, text);
    if (label != NO_INDEX)
        return label;
    Nearest nearest;
    nearest_start(&nearest, &nearest_script_rule, text);
    for (uint32_t i = 0; i < vm->program->image->labels.count; i++)
        nearest_offer(&nearest, table_name(vm->program->image, TABLE_LABEL, i));
    fail_unknown(vm, "ラベル", text, &nearest);
}

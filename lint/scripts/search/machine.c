#include "lint/scripts/search/machine.h"

#include "runtime/vm/commands.h"
#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"
#include "runtime/vm/text.h"

#include <math.h>

enum { STEPS_BETWEEN_PAUSES = 1 << 12 };

static const Instruction *halt(Machine *machine, Halt why, const Instruction *at) {
    machine->halt = why;
    machine->at = at;
    return NULL;
}

/* Between statements they hold only what is left over, which would keep equal states apart. */
static void clear_temporaries(Machine *machine, const ScriptStep *step) {
    const Routine *routine = &machine->vm.program->routines[step->block->function->index];
    for (uint32_t i = routine->variable_count; i < routine->cell_count; i++)
        machine->vm.cells[routine->first_cell + i] = VALUE_NULL;
}

static void note_ranges(Machine *machine) {
    FOR_EACH (SeenRange, range, *machine->ranges) {
        Value value = machine->vm.cells[machine->vm.program->first_global + range->variable->index];
        double number = value_is_number(value) ? value_number(value) : 0;
        range->least = fmin(range->least, number);
        range->most = fmax(range->most, number);
    }
}

/* The fixed statements of a step are not run, since they cannot fail and change nothing. */
static const Instruction *start_step(Machine *machine, const Instruction *marker) {
    uint32_t number = machine_step(machine, marker);
    const ScriptStep *step = &machine->graph->steps->all.items[number];
    bool pauses = ++machine->work > machine->pause_at;
    if (pauses || step->callees.count || step->node->op == IR_GOSUB || step->node->op == IR_BATTLE)
        clear_temporaries(machine, step);
    if (pauses)
        return halt(machine, HALT_PAUSE, marker);
    machine->reached_count += !machine->reached[number];
    machine->reached[number] = true;
    if (number == machine->watched)
        note_ranges(machine);
    if (step->has_text)
        trail_show_text(&machine->vm.trail);
    return machine->bodies[number];
}

static void say(Vm *vm, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->c; i++) {
        Value line = vm_read(vm, instruction->b + i);
        if (value_tag(line) == TAG_STRING ? value_is_true(line) : line != VALUE_NULL)
            trail_show_text(&vm->trail);
    }
}

static const Instruction *choose(Machine *machine, const Instruction *instruction) {
    if (!machine->offers.count)
        return instruction + 1;
    clear_temporaries(machine, &machine->graph->steps->all.items[machine_step(machine, instruction)]);
    return halt(machine, HALT_CHOICE, instruction);
}

static const Instruction *host(Vm *vm, const Instruction *instruction) {
    Machine *machine = (Machine *)vm;
    const ScriptCommand *command;
    switch ((Opcode)instruction->opcode) {
    case OP_STATEMENT: return start_step(machine, instruction);
    case OP_CHOOSE: return choose(machine, instruction);
    case OP_END: return halt(machine, HALT_END, instruction);
    case OP_BATTLE: vm_start_battle(vm, instruction); return halt(machine, HALT_BATTLE, instruction);
    case OP_OPTION: VEC_PUSH(&vm->arena, &machine->offers, instruction); break;
    case OP_COMMAND: vm_apply_command(vm, instruction, &command); break;
    case OP_SAY: say(vm, instruction); break;
    case OP_PRESENT:
    case OP_ROLE: /* a story with roles is not followed */
    case ANY_VM_OPCODE:
    case ANY_WORLD_QUERY:
    case ANY_WORLD_ACTION: break;
    }
    return instruction + 1;
}

/* The code has a marker before each statement and each exit, in the order of the steps. */
static void find_steps_in_code(Machine *machine, Arena *arena) {
    const Program *program = machine->vm.program;
    const ScriptSteps *steps = machine->graph->steps;
    machine->steps = NEW_ARRAY(arena, uint32_t, program->code_size);
    machine->bodies = NEW_ARRAY(arena, const Instruction *, steps->all.count);
    uint32_t step = 0, markers = 0;
    for (size_t i = 0; i < program->code_size; i++) {
        bool is_marker = program->code[i].opcode == OP_STATEMENT;
        if (is_marker && markers > steps->all.items[step].fixed) {
            step++;
            markers = 0;
        }
        markers += is_marker;
        machine->steps[i] = step;
        if (is_marker)
            machine->bodies[step] = &program->code[i + 1];
    }
}

void machine_start(Machine *machine, Arena *arena, const Program *program, const PointGraph *graph) {
    machine->graph = graph;
    machine->watched = NO_INDEX;
    machine->scratch = arena_child(arena);
    machine->reached = NEW_ARRAY(arena, bool, graph->steps->all.count);
    machine->chunk_count = (program->image->globals.count + CHUNK_CELLS - 1) / CHUNK_CELLS;
    machine->frozen = NEW_ARRAY(arena, Value, (size_t)machine->chunk_count * CHUNK_CELLS);
    machine->chunks = NEW_ARRAY(arena, uint32_t, machine->chunk_count);
    if (setjmp(machine->vm.escape))
        arena_exhausted(arena);
    vm_start(&machine->vm, program, host);
    machine->vm.arena.on_exhausted = arena->on_exhausted;
    find_steps_in_code(machine, arena);
}

void machine_free(Machine *machine) {
    vm_free(&machine->vm);
}

/* JSON has no NaN and no infinity, and does not say what type a null once had. */
static Value as_stored(Value value) {
    bool is_null = value_tag(value) == TAG_NULL || (value_is_number(value) && !isfinite(value_number(value)));
    return is_null ? VALUE_NULL : value;
}

void machine_restart(Machine *machine, bool keep_progress) {
    Vm *vm = &machine->vm;
    const Program *program = vm->program;
    machine_unwind(machine);
    for (uint32_t cell = program->first_global; cell < program->first_global + program->image->globals.count; cell++)
        vm->cells[cell] = keep_progress && program->variables[cell]->persistent ? as_stored(vm->cells[cell])
                                                                                : program->initial_cells[cell];
    for (uint32_t i = 0; i < program->script->cell_count; i++)
        vm->cells[program->script->first_cell + i] = i < program->script->variable_count ? VALUE_UNSET : VALUE_NULL;
    vm->trail = EMPTY_TRAIL;
    vm->random_state = 0;
    machine->offers.count = 0;
    halt(machine, HALT_PAUSE, program->script->entry);
}

uint32_t machine_ways(const Machine *machine) {
    switch (machine->halt) {
    case HALT_CHOICE: return machine->offers.count;
    case HALT_BATTLE: return 2;
    case HALT_PAUSE: return 1;
    case HALT_END:
    case HALT_FAULT: break;
    }
    return 0;
}

static const Instruction *way_on(Machine *machine, uint32_t way) {
    if (machine->halt == HALT_CHOICE)
        return machine->vm.program->code + machine->offers.items[way]->c;
    machine->vm.at = machine->at;
    return machine->halt == HALT_BATTLE ? vm_end_battle(&machine->vm, machine->at, way == BATTLE_WON) : machine->at;
}

void machine_move(Machine *machine, uint32_t way) {
    Vm *vm = &machine->vm;
    vm->fault.message = NULL;
    vm->fault.suggestion_count = 0;
    machine->pause_at = machine->work + STEPS_BETWEEN_PAUSES;
    if (setjmp(vm->escape) == 0) {
        const Instruction *next = way_on(machine, way);
        machine->offers.count = 0;
        vm_run(vm, next);
    } else if (vm->fault.message) {
        halt(machine, HALT_FAULT, vm->at);
    } else {
        arena_exhausted(machine->store);
    }
}

uint32_t machine_point(const Machine *machine) {
    uint32_t context = 0;
    FOR_EACH (const Frame, frame, machine->vm.frames) {
        uint32_t number = point_at(machine->graph, context, machine_step(machine, frame->call));
        const ScriptPoint *call = point_numbered(machine->graph, number);
        if (call->opaque)
            return number;
        context = call->inner;
    }
    return point_at(machine->graph, context, machine_step(machine, machine->at));
}

bool machine_progress(Machine *machine, Arena *arena, Str *json) {
    const Program *program = machine->vm.program;
    Buf out = {.arena = arena};
    ValueWriter writer = {
        .json = &(Json){.out = &out}, .scratch = &machine->scratch, .longest = STRING_SIZE_LIMIT, .cuts_cycles = true};
    bool is_empty = true;
    json_open(writer.json, '{');
    FOR_EACH (Variable *const, global, machine->graph->steps->module->globals) {
        Value value = machine->vm.cells[program->first_global + (*global)->index];
        if ((*global)->storage != STORAGE_PERSISTENT || value == VALUE_UNSET)
            continue;
        Str name = name_str((*global)->name);
        json_key_str(writer.json, str_slice(name, str_starts_with(name, "p.") ? 2 : 0, name.length));
        is_empty = false;
        if (value_write(&writer, value) != TEXT_FINE)
            return false;
    }
    json_close(writer.json, '}');
    *json = is_empty ? STR("") : buf_str(&out);
    return true;
}

/* Hash consing of the VM's states. A state is written as plain words, so that equal states are equal bytes. A string
 * becomes the one permanent string of its text. A container becomes its number in the order in which they are met,
 * which keeps sharing and cycles, and the contents of each follow at the end:
 *
 *     halt, place | offers | frames | saved registers | registers of the script and of each frame | containers */
#include "lint/scripts/search/machine.h"

#include "runtime/vm/heap.h"

static bool is_container(Value value) {
    return value_tag(value) == TAG_ARRAY || value_tag(value) == TAG_OBJECT;
}

void machine_use_store(Machine *machine, Arena *store) {
    const Program *program = machine->vm.program;
    machine->store = store;
    machine->freezer = (Freezer){0};
    memset(machine->chunks, 0xFF, machine->chunk_count * sizeof *machine->chunks);
    /* They may point at strings of the last store. */
    memset(machine->frozen, 0, (size_t)machine->chunk_count * CHUNK_CELLS * sizeof(Value));
    memcpy(machine->vm.cells, program->initial_cells, program->cell_count * sizeof(Value));
    machine->vm.frames.count = machine->vm.saved.count = 0;
}

void machine_unwind(Machine *machine) {
    Vm *vm = &machine->vm;
    FOR_EACH (const Frame, frame, vm->frames)
        memcpy(vm->cells + frame->routine->first_cell, vm->program->initial_cells + frame->routine->first_cell,
               frame->routine->cell_count * sizeof(Value));
    vm->frames.count = vm->saved.count = 0;
}

/* ---- Freezing ---- */

static Name keep(Machine *machine, Interner *interner, const void *data, size_t size) {
    uint32_t count = interner->count;
    Name name = intern(machine->store, interner, (Str){data, size});
    if (name->id == count)
        machine->freezer.bytes += size + sizeof *name + 4 * sizeof name;
    return name;
}

static Value freeze_value(Machine *machine, Value value) {
    Freezer *freezer = &machine->freezer;
    if (value_tag(value) == TAG_STRING) {
        Str text = string_str(value_pointer(value));
        Name kept = keep(machine, &freezer->texts, text.data, text.length);
        if (kept->id == freezer->strings.count)
            VEC_PUSH(machine->store, &freezer->strings, string_permanent(machine->store, name_str(kept)));
        return value_of_cell(&freezer->strings.items[kept->id]->cell);
    }
    if (!is_container(value))
        return value;
    uint32_t number = map_get_index(&machine->numbers, value);
    machine->shares_containers |= number != NO_INDEX;
    if (number == NO_INDEX) {
        number = machine->containers.count;
        map_put_index(&machine->scratch, &machine->numbers, value, number);
        VEC_PUSH(&machine->vm.arena, &machine->containers, value_pointer(value));
    }
    return TAGGED(value_tag(value), number);
}

static void put(Machine *machine, uint64_t word) {
    VEC_PUSH(&machine->vm.arena, &machine->words, word);
}

static void put_values(Machine *machine, const Value *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        put(machine, freeze_value(machine, values[i]));
}

static Name keep_words(Machine *machine, Interner *interner) {
    uint32_t count = machine->words.count;
    machine->words.count = 0;
    return keep(machine, interner, machine->words.items, count * sizeof(uint64_t));
}

static void update_frozen_globals(Machine *machine) {
    const Value *globals = machine->vm.cells + machine->vm.program->first_global;
    uint32_t count = machine->vm.program->image->globals.count;
    for (uint32_t first = 0; first < count; first += CHUNK_CELLS) {
        if (first + CHUNK_CELLS <= count &&
            memcmp(globals + first, machine->frozen + first, CHUNK_CELLS * sizeof(Value)) == 0)
            continue;
        for (uint32_t i = first; i < MIN(count, first + CHUNK_CELLS); i++) {
            Value value = globals[i] == machine->frozen[i] ? globals[i] : freeze_value(machine, globals[i]);
            if (value != machine->frozen[i])
                machine->chunks[first / CHUNK_CELLS] = NO_INDEX;
            machine->frozen[i] = value;
        }
    }
}

static void put_calls(Machine *machine) {
    const Vm *vm = &machine->vm;
    const Program *program = vm->program;
    put(machine, key_of_pair(vm->frames.count, vm->saved.count));
    FOR_EACH (const Frame, frame, vm->frames)
        put(machine, key_of_pair((uint32_t)(frame->call - program->code), frame->saved_count));
    put_values(machine, vm->saved.items, vm->saved.count);
    put_values(machine, vm->cells + program->script->first_cell, program->script->cell_count);
    FOR_EACH (const Frame, frame, vm->frames)
        if (frame->routine != program->script)
            put_values(machine, vm->cells + frame->routine->first_cell, frame->routine->cell_count);
}

static void put_containers(Machine *machine) {
    for (uint32_t i = 0; i < machine->containers.count; i++) {
        const Container *container = machine->containers.items[i];
        put(machine, container->count);
        for (uint32_t k = 0; k < container->count; k++) {
            if (container->cell.tag == TAG_OBJECT)
                put(machine, freeze_value(machine, value_of_cell(&container->keys[k]->cell)));
            put(machine, freeze_value(machine, container->values[k]));
        }
    }
}

void machine_freeze(Machine *machine, FrozenState *state) {
    const Vm *vm = &machine->vm;
    machine->containers.count = 0;
    machine->shares_containers = false;
    update_frozen_globals(machine);
    put(machine, key_of_pair(machine->halt, (uint32_t)(machine->at - vm->program->code)));
    put(machine, key_of_pair(machine->containers.count, machine->offers.count));
    FOR_EACH (const Instruction *const, offer, machine->offers)
        put(machine, (uint64_t)(*offer - vm->program->code));
    put_calls(machine);
    put_containers(machine);
    machine->work += machine->words.count / CHUNK_CELLS;
    state->control = keep_words(machine, &machine->freezer.controls);
    machine->numbers = (Map){0};
    if (machine->containers.count)
        arena_free(&machine->scratch);

    put(machine, vm->trail.ending);
    put(machine, key_of_pair(vm->trail.scene, vm->trail.has_shown));
    FOR_EACH (const Frame, frame, vm->frames)
        if (frame->routine == vm->program->script)
            put(machine, key_of_pair(frame->mark.scene, frame->mark.has_shown));
    state->trail = keep_words(machine, &machine->freezer.trails);
    state->random_state = vm->random_state;
}

void machine_freeze_globals(Machine *machine, FrozenState *state) {
    Freezer *freezer = &machine->freezer;
    for (uint32_t i = 0; i < machine->chunk_count; i++) {
        if (machine->chunks[i] == NO_INDEX) {
            Name chunk =
                keep(machine, &freezer->chunks, machine->frozen + (size_t)i * CHUNK_CELLS, CHUNK_CELLS * sizeof(Value));
            if (chunk->id == freezer->chunk_list.count)
                VEC_PUSH(machine->store, &freezer->chunk_list, chunk);
            machine->chunks[i] = chunk->id;
        }
        state->chunks[i] = machine->chunks[i];
    }
}

/* ---- Thawing ---- */

typedef struct Pair {
    uint32_t high, low;
} Pair;

static uint64_t take(const char **words) {
    uint64_t word;
    memcpy(&word, *words, sizeof word);
    *words += sizeof word;
    return word;
}

static Pair take_pair(const char **words) {
    uint64_t word = take(words);
    return (Pair){(uint32_t)(word >> 32), (uint32_t)word};
}

/* Containers are met in the order of their numbers, and are filled later. */
static Value thaw_value(Machine *machine, Value value) {
    if (!is_container(value))
        return value;
    Vm *vm = &machine->vm;
    if ((uint32_t)value == machine->containers.count)
        VEC_PUSH(&vm->arena, &machine->containers,
                 value_tag(value) == TAG_ARRAY ? array_new(vm, NULL, 0) : object_new(vm, NULL, NULL, 0));
    return value_of_cell(&machine->containers.items[(uint32_t)value]->cell);
}

static void take_registers(Machine *machine, const char **words, const Routine *routine) {
    for (uint32_t i = 0; i < routine->cell_count; i++)
        machine->vm.cells[routine->first_cell + i] = thaw_value(machine, take(words));
}

static void thaw_globals(Machine *machine, const FrozenState *state, bool has_containers) {
    Value *globals = machine->vm.cells + machine->vm.program->first_global;
    uint32_t count = machine->vm.program->image->globals.count;
    for (uint32_t i = 0; i < machine->chunk_count; i++) {
        if (machine->chunks[i] != state->chunks[i])
            memcpy(machine->frozen + (size_t)i * CHUNK_CELLS, machine->freezer.chunk_list.items[state->chunks[i]]->text,
                   CHUNK_CELLS * sizeof(Value));
        machine->chunks[i] = state->chunks[i];
    }
    memcpy(globals, machine->frozen, count * sizeof(Value));
    for (uint32_t i = 0; has_containers && i < count; i++)
        globals[i] = thaw_value(machine, globals[i]);
}

static void take_calls(Machine *machine, const char **words, const char **trail) {
    Vm *vm = &machine->vm;
    const Program *program = vm->program;
    Pair counts = take_pair(words);
    for (uint32_t i = 0; i < counts.high; i++) {
        Pair call = take_pair(words);
        Frame frame = {.routine = program->script, .call = program->code + call.high, .saved_count = call.low};
        if (frame.call->opcode == OP_CALL) {
            frame.routine = &program->routines[frame.call->d];
        } else {
            Pair mark = take_pair(trail);
            frame.mark = (TrailMark){mark.high, mark.low};
        }
        VEC_PUSH(&vm->arena, &vm->frames, frame);
    }
    for (uint32_t i = 0; i < counts.low; i++) {
        Value value = thaw_value(machine, take(words));
        VEC_PUSH(&vm->arena, &vm->saved, value);
    }
    take_registers(machine, words, program->script);
    FOR_EACH (const Frame, frame, vm->frames)
        if (frame->routine != program->script)
            take_registers(machine, words, frame->routine);
}

static void fill_containers(Machine *machine, const char **words) {
    for (uint32_t i = 0; i < machine->containers.count; i++) {
        Container *container = machine->containers.items[i];
        for (uint64_t count = take(words); count > 0; count--) {
            String *key = container->cell.tag == TAG_OBJECT ? value_pointer(take(words)) : NULL;
            Value value = thaw_value(machine, take(words));
            if (key)
                object_put(&machine->vm, container, key, value);
            else
                array_push(&machine->vm, container, value);
        }
    }
}

void machine_thaw(Machine *machine, const FrozenState *state) {
    Vm *vm = &machine->vm;
    const char *words = state->control->text, *trail = state->trail->text;
    Pair place = take_pair(&words), counts = take_pair(&words);
    machine_unwind(machine);
    machine->halt = place.high;
    machine->at = vm->program->code + place.low;
    machine->containers.count = machine->offers.count = 0;
    for (uint32_t i = 0; i < counts.low; i++)
        VEC_PUSH(&vm->arena, &machine->offers, vm->program->code + take(&words));
    uint32_t ending = take_pair(&trail).low;
    Pair scene = take_pair(&trail);
    vm->trail = (Trail){scene.high, ending, scene.low};
    vm->random_state = state->random_state;
    thaw_globals(machine, state, counts.high > 0);
    take_calls(machine, &words, &trail);
    fill_containers(machine, &words);
    heap_step(vm);
}

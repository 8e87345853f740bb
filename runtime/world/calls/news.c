/* What a screen is told of a command beyond its outcome: where each change came from, and what an action gave. */
#include "runtime/world/state.h"

enum { GAIN_LIMIT = 256 };

void news_report_change(CodexWorld *world, const CodexChange *change, const Object *object, uint32_t from_slot) {
    const Vm *vm = &world->vm;
    CodexChangeDetail *detail = &world->change_detail;
    *detail = (CodexChangeDetail){
        .from_slot = from_slot == NO_INDEX ? NULL : world_name(world, TABLE_SLOT_NAME, from_slot),
        .to_slot = object->holder ? world_name(world, TABLE_SLOT_NAME, object->holder->declared->name) : NULL,
        .in_tick = world->ticking,
    };
    if (vm->frames.count && world->scope && world->scope->self) {
        detail->cause = world->scope->self->id;
        detail->effects = world_string(world, VEC_LAST(vm->frames).routine->function->name);
        detail->place = loaded_place(world->loaded, program_place_of(vm->program, vm->at));
    }
    world->options.on_change(world->options.context, change);
}

const CodexChangeDetail *codex_change_detail(const CodexWorld *world) {
    return &world->change_detail;
}

/* While the effects run, a value's gain holds its amount so far minus its raw value, so that what its range then takes
 * back is not counted. A `drag` may run several times, and its gains add up. */
static void shift_gains(CodexWorld *world, double sign) {
    FOR_EACH (CodexGain, gain, world->gains) {
        double raw = gain->property ? codex_raw(world, gain->object, gain->property) : 0;
        gain->amount += sign * raw;
    }
}

void news_start_gains(CodexWorld *world) {
    shift_gains(world, -1);
    world->counts_gains = true;
}

void news_note_write(CodexWorld *world, const Prop *prop) {
    if (prop->declared->initial == INITIAL_SYMBOL || prop->declared->initial == INITIAL_TYPE ||
        world->gains.count == GAIN_LIMIT)
        return;
    const char *name = world_name(world, TABLE_PROPERTY_NAME, prop->declared->name);
    FOR_EACH (const CodexGain, gain, world->gains)
        if (gain->object == prop->object->id && gain->property == name)
            return;
    SLAB_PUSH(&world->slabs, &world->gains, (CodexGain){prop->object->id, name, -prop->raw});
}

void news_note_object(CodexWorld *world, const Object *object) {
    if (world->gains.count < GAIN_LIMIT)
        SLAB_PUSH(&world->slabs, &world->gains, (CodexGain){object->id, NULL, 1});
}

void news_finish_gains(CodexWorld *world) {
    uint32_t kept = 0;
    world->counts_gains = false;
    shift_gains(world, 1);
    FOR_EACH (const CodexGain, gain, world->gains)
        if (fabs(gain->amount) > 0 && codex_in_world(world, gain->object))
            world->gains.items[kept++] = *gain;
    world->gains.count = kept;
}

const CodexGain *codex_gain(const CodexWorld *world, size_t index) {
    return index < world->gains.count ? &world->gains.items[index] : NULL;
}

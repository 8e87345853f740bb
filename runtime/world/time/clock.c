/* The clock, which runs a tick whenever it passes a multiple of `minutes_per_tick`. */
#include "runtime/world/agenda.h"
#include "runtime/world/calls/command.h"
#include "runtime/world/time/prefetch.h"
#include "runtime/world/time/tick.h"

static void tick(CodexWorld *world) {
    world->work = 0;
    world->ticking = true;
    prefetch_start(world);
    tick_values(world);
    tick_turns(world);
    world->ticking = false;
    object_sweep(world);
    if (world->observations.count)
        observe_changes(world);
    if (world->options.on_tick) {
        world->between_ticks = true;
        world->options.on_tick(world->options.context);
        world->between_ticks = false;
    }
}

double codex_peek(CodexWorld *world, CodexId object, const char *property) {
    Object *it = world->between_ticks ? object_of_id(world, object) : NULL;
    Prop *prop = object_in_world(world, it) ? object_prop(it, world_find(world, TABLE_PROPERTY_NAME, property)) : NULL;
    return prop ? prop_value(world, prop) : NAN;
}

double codex_now(const CodexWorld *world) {
    const KnownNames *known = &world->known;
    double day = object_raw_or(world->root, known->day, 1), hour = object_raw_or(world->root, known->hour, 0);
    return ((day - 1) * 24 + hour) * 60 + object_raw_or(world->root, known->minute, 0);
}

static double tick_length(CodexWorld *world) {
    double step = object_raw_or(world->root, world->known.minutes_per_tick, 0);
    if (!(step > 0))
        world_fail(world, world->root->kind->type->place,
                   "time cannot pass: `world` has no positive `minutes_per_tick`");
    return step;
}

static void move_clock(CodexWorld *world, double minutes) {
    world->outcome.minutes += minutes;
    prop_write(world, object_prop(world->root, world->known.minute), minutes);
}

void tick_advance(CodexWorld *world, double minutes, uint32_t place) {
    double step = tick_length(world), into = fmod(codex_now(world), step);
    world->ticks += minutes / step;
    if (!(world->ticks <= world->options.tick_limit))
        world_fail(world, place, "it would take more than %u ticks, the limit for one command",
                   (unsigned)world->options.tick_limit);
    double gap = into < 0 ? -into : step - into;
    while (minutes >= gap) {
        move_clock(world, gap);
        tick(world);
        if (world->interrupted && world->is_waiting)
            return;
        minutes -= gap;
        gap = step;
    }
    move_clock(world, minutes);
}

static void advance(CodexWorld *world, double minutes) {
    if (!(minutes >= 0))
        command_refuse(world, NO_INDEX, "time only goes forwards");
    world->interrupted = false;
    world->is_waiting = true;
    tick_advance(world, minutes, NO_INDEX);
    world->is_waiting = false;
    tick_run_waiting(world);
}

static void advance_minutes(CodexWorld *world, const CallArguments *request) {
    command_present(world, codex_root(world));
    advance(world, request->number);
}

static void advance_ticks(CodexWorld *world, const CallArguments *request) {
    command_present(world, codex_root(world));
    advance(world, request->number * tick_length(world));
}

void codex_interrupt(CodexWorld *world) {
    world->interrupted = true;
}

CodexStatus codex_advance(CodexWorld *world, double minutes) {
    return command_run(world, advance_minutes, &(CallArguments){.number = minutes});
}

CodexStatus codex_advance_ticks(CodexWorld *world, uint32_t ticks) {
    return command_run(world, advance_ticks, &(CallArguments){.number = ticks});
}

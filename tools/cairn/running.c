#include "tools/cairn/running.h"

#include "support/text/nearest.h"

/* `[PLACE:][sig.]NAME=on|off` */
typedef struct Switching {
    Str place, name;
    bool on;
} Switching;

static Str without_prefix(Str signal) {
    return str_starts_with(signal, "sig.") ? str_slice(signal, strlen("sig."), signal.length) : signal;
}

static bool read_switching(const char *text, Switching *switching) {
    Str value = str_from(text), name = str_cut(&value, '=');
    Str place = memchr(name.data, ':', name.length) ? str_cut(&name, ':') : STR("");
    *switching = (Switching){place, without_prefix(name), str_is(value, "on")};
    if (switching->on || str_is(value, "off"))
        return true;
    console_error(STATUS_USAGE, "`--set` takes `NAME=on` or `NAME=off`, and this is `%s`", text);
    return false;
}

static void run_to_rest(Arena *arena, CircuitRun *run, uint32_t sensor, bool on, uint32_t step) {
    Simulation *simulation = &run->simulation;
    uint32_t count = run->laid->circuit->actuators.count, patience = network_patience(&run->laid->network);
    DeviceState *before = arena_copy(arena, simulation->states, count * sizeof *before);
    simulation_set(simulation, sensor, on);
    for (uint32_t tick = 0;; tick++) {
        for (uint32_t i = 0; i < count; i++) {
            if (before[i].on != simulation->states[i].on)
                VEC_PUSH(arena, &run->events, (RunEvent){step, tick, i, simulation->states[i].on});
            before[i] = simulation->states[i];
        }
        if (simulation_is_quiet(simulation) || tick == patience)
            return;
        simulation_tick(simulation);
    }
}

static bool take_step(Arena *arena, CircuitRuns *runs, const char *text, uint32_t step) {
    Switching switching;
    if (!read_switching(text, &switching))
        return false;
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, switching.name);
    bool found = false;
    FOR_EACH (CircuitRun, run, *runs) {
        if (switching.place.length && !str_is(switching.place, run->scope->name))
            continue;
        FOR_EACH (const NamedNet, sensor, run->laid->circuit->sensors) {
            Str name = without_prefix(name_str(sensor->name));
            if (!str_equal(name, switching.name)) {
                nearest_offer(&nearest, name);
            } else if (laid_shows(run->laid, sensor->net)) {
                run_to_rest(arena, run, run->laid->nets[sensor->net].probe, switching.on, step);
                found = true;
            }
        }
    }
    if (found)
        return true;
    console_error(STATUS_USAGE, "`--set %s` names no sensor of a circuit that is laid here", text);
    if (nearest.count)
        cairn_say("  did you mean `%.*s`?", STR_ARG(nearest.found[0]));
    return false;
}

bool cairn_run_circuits(const Arguments *arguments, const Scene *scene, CircuitRuns *runs) {
    Arena *arena = arguments->arena;
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        const LaidCircuit *laid = (*scope)->structure->circuit;
        if (laid)
            VEC_PUSH(arena, runs, (CircuitRun){*scope, laid, .simulation = simulation_new(arena, &laid->network)});
    }
    uint32_t step = 0;
    FOR_EACH (const GivenOption, given, arguments->options)
        if (strcmp(given->option->name, "set") == 0 && !take_step(arena, runs, given->value, ++step))
            return false;
    return true;
}

#include "backends/minecraft/formats/dump.h"
#include "tools/cairn/running.h"
#include "tools/cairn/show.h"

#include <inttypes.h>

/* A sensor or an actuator, with its device. */
typedef struct Gadget {
    const NamedNet *signal;
    Point at;
    bool on;
} Gadget;

static Gadget gadget_of(const CircuitRun *run, const NamedNet *signal, uint32_t device) {
    return (Gadget){signal, run->laid->network.devices.items[device].at, run->simulation.states[device].on};
}

static Gadget actuator_of(const CircuitRun *run, uint32_t index) {
    return gadget_of(run, &run->laid->circuit->actuators.items[index], index);
}

/* ---- As text ---- */

static void print_actuator(Buf *out, Gadget gadget) {
    const Member *member = gadget.signal->member;
    Name id = member_label(member, ARG_ID);
    if (id)
        buf_printf(out, "%s %s", member->keyword->text, id->text);
    else
        buf_printf(out, "%s at %" PRId64 ",%" PRId64 ",%" PRId64, member->keyword->text, gadget.at.x, gadget.at.y,
                   gadget.at.z);
    buf_printf(out, " (%s): %s\n", gadget.signal->name->text, gadget.on ? "on" : "off");
}

static void print_run(Buf *out, const Arguments *arguments, const CircuitRun *run) {
    buf_printf(out, "%s\n", run->scope->key);
    uint32_t step = 0, next = 0;
    FOR_EACH (const GivenOption, given, arguments->options) {
        if (strcmp(given->option->name, "set") != 0)
            continue;
        buf_printf(out, "  set %s\n", given->value);
        for (step++; next < run->events.count && run->events.items[next].step == step; next++) {
            const RunEvent *event = &run->events.items[next];
            Gadget gadget = actuator_of(run, event->actuator);
            gadget.on = event->on;
            buf_printf(out, "    tick %u: ", event->tick);
            print_actuator(out, gadget);
        }
    }
    buf_puts(out, "  at rest\n");
    for (uint32_t i = 0; i < run->laid->circuit->actuators.count; i++) {
        buf_puts(out, "    ");
        print_actuator(out, actuator_of(run, i));
    }
}

/* ---- As JSON ---- */

/* Leaves the object open. */
static void open_gadget(Json *json, Gadget gadget) {
    json_open(json, '{');
    json_str(json_key(json, "signal"), name_str(gadget.signal->name));
    json_str(json_key(json, "kind"), name_str(gadget.signal->member->keyword));
    point_json(json_key(json, "at"), gadget.at);
    json_bool(json_key(json, "on"), gadget.on);
}

static void write_gadgets(Json *json, const CircuitRun *run) {
    const LaidCircuit *laid = run->laid;
    json_open(json_key(json, "sensors"), '[');
    FOR_EACH (const NamedNet, sensor, laid->circuit->sensors) {
        if (!laid_shows(laid, sensor->net))
            continue;
        open_gadget(json, gadget_of(run, sensor, laid->nets[sensor->net].probe));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json_key(json, "actuators"), '[');
    for (uint32_t i = 0; i < laid->circuit->actuators.count; i++) {
        open_gadget(json, actuator_of(run, i));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_events(Json *json, const CircuitRun *run) {
    json_open(json_key(json, "events"), '[');
    FOR_EACH (const RunEvent, event, run->events) {
        Gadget gadget = actuator_of(run, event->actuator);
        gadget.on = event->on;
        open_gadget(json, gadget);
        json_int(json_key(json, "step"), event->step);
        json_int(json_key(json, "tick"), event->tick);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_blocks(Json *json, const CircuitRun *run) {
    CellChanges changes =
        simulation_changes(&run->simulation, run->scope->structure, &(BlockSet){.arena = json->out->arena});
    json_open(json_key(json, "blocks"), '[');
    FOR_EACH (const CellChange, change, changes) {
        json_open(json, '{');
        point_json(json_key(json, "at"), change->at);
        dump_block_keys(json, change->block);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_run(Json *json, const CircuitRun *run) {
    json_open(json, '{');
    json_text(json_key(json, "scope"), run->scope->key);
    json_int(json_key(json, "lift"), run->scope->structure->lift);
    write_gadgets(json, run);
    json_open(json_key(json, "signals"), '{');
    FOR_EACH (const NamedNet, signal, run->laid->circuit->signals)
        if (laid_shows(run->laid, signal->net))
            json_bool(json_key_str(json, name_str(signal->name)), laid_read(run->laid, &run->simulation, signal->net));
    json_close(json, '}');
    write_events(json, run);
    write_blocks(json, run);
    json_close(json, '}');
}

static void write_runs(Buf *out, const CircuitRuns *runs) {
    Json json = {.out = out};
    json_open(&json, '{');
    json_open(json_key(&json, "circuits"), '[');
    FOR_EACH (const CircuitRun, run, *runs)
        write_run(&json, run);
    json_close(&json, ']');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

static int show(const CairnBuild *build, const Scenes *scenes) {
    const Arguments *arguments = build->arguments;
    CircuitRuns runs = {0};
    if (!cairn_run_circuits(arguments, scenes->count ? cairn_main_scene(scenes) : &(Scene){0}, &runs))
        return STATUS_USAGE;
    Buf out = {.arena = arguments->arena};
    if (cli_is(arguments, "format", "json")) {
        write_runs(&out, &runs);
    } else if (!runs.count) {
        cairn_say("note: no circuit is laid here; `--only NAME` picks another struct or site");
        cairn_note_old_rules(build);
    } else {
        FOR_EACH (const CircuitRun, run, runs)
            print_run(&out, arguments, run);
    }
    console_write(stdout, &out);
    return STATUS_OK;
}

static int run(Arguments *arguments) {
    return cairn_show(arguments, show);
}

const Command cairn_command_run = {
    .name = "run",
    .operands = "FILE",
    .summary = "Runs a building's redstone tick by tick, and prints what its doors and lamps do.",
    .example = "cairn run gatehouse.crn --set first=on --set third=on",
    .options =
        (const Option[]){
            SET_OPTION,
            {"only", 0, "NAME", "the struct, site or place to run (default: the first site, or struct)", false},
            FORMAT_OPTION,
            EDITION_OPTION,
            TARGET_OPTION,
            LANGUAGE_OPTION,
            {0},
        },
    .run = run,
};

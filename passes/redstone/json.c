#include "passes/redstone/json.h"

typedef struct Writer {
    const SynthReport *report;
    const Circuit *circuit;
    CairnRules rules;
    Edition edition;
    SynthStage stage;
    Json *json;
} Writer;

static const char *const actuator_port[] = {"out"};

static void write_net(const Writer *writer, Str key, uint32_t net) {
    Json *json = writer->json;
    uint32_t sensors = writer->circuit->sensors.count;
    json_open(json_key_str(json, key), '{');
    json_text(json_key(json, "kind"), net < sensors ? "input" : writer->stage == SYNTH_LOGIC ? "gate" : "cell");
    json_int(json_key(json, "index"), net < sensors ? net : net - sensors);
    json_close(json, '}');
}

static void write_point(const Writer *writer, const char *key, Point at) {
    Json *json = writer->json;
    json_open(json_key(json, key), '{');
    json_int(json_key(json, "x"), at.x);
    json_int(json_key(json, "y"), at.y - writer->report->gate_row);
    json_int(json_key(json, "z"), at.z);
    if (at.y > writer->report->gate_row)
        json_text(json_key(json, "layer"), "bridge");
    json_close(json, '}');
}

static void write_wires(const Writer *writer, const LaidCell *cell, const char *const *ports, uint32_t count,
                        uint64_t own_ticks) {
    Json *json = writer->json;
    if (writer->stage < SYNTH_ROUTE)
        return;
    uint32_t length = 0, ticks = 0, repeaters = 0;
    for (uint32_t i = 0; i < count; i++) {
        length += cell->inputs[i].length;
        ticks += cell->inputs[i].ticks;
        repeaters += cell->inputs[i].repeaters.count;
    }
    json_int(json_key(json, "wire_length"), length);
    if (writer->stage >= SYNTH_DELAY)
        json_int(json_key(json, "local_delay_ticks"), (int64_t)own_ticks + ticks);
    if (writer->stage < SYNTH_CROSSING || !repeaters)
        return;
    json_open(json_key(json, "buffer_coords"), '[');
    for (uint32_t i = 0; i < count; i++) {
        FOR_EACH (const Point, at, cell->inputs[i].repeaters) {
            json_open(json, '{');
            json_text(json_key(json, "port"), ports[i]);
            write_point(writer, "coord", *at);
            json_close(json, '}');
        }
    }
    json_close(json, ']');
}

static void write_sensor(const Writer *writer, uint32_t index) {
    signal_json(json_key(writer->json, "name"), writer->circuit->sensors.items[index].name);
}

static void write_actuator(const Writer *writer, uint32_t index) {
    const NamedNet *actuator = &writer->circuit->actuators.items[index];
    signal_json(json_key(writer->json, "name"), actuator->name);
    write_net(writer, STR("driver"), actuator->net);
    if (!writer->report->actuators)
        return;
    const LaidCell *cell = &writer->report->actuators[index];
    write_point(writer, "pad", cell->at);
    write_wires(writer, cell, actuator_port, 1, writer->rules == RULES_OLD ? 0 : ACTUATOR_TICKS);
}

/* Two words in one, such as `and2`. */
static void write_joined(Json *json, const char *first, const char *between, const char *second) {
    json_text(json, str_format(json->out->arena, "%s%s%s", first, between, second));
}

static void write_node(const Writer *writer, uint32_t index) {
    const Gate *gate = &writer->circuit->gates.items[index];
    const GateInfo *info = &gate_kinds[gate->kind];
    json_open(json_key(writer->json, "kind"), '{');
    write_joined(json_key(writer->json, "kind"), info->word, "", !info->call && info->input_count == 2 ? "2" : "");
    for (uint32_t i = 0; i < info->input_count; i++)
        write_net(writer, str_from(info->ports[i]), gate->inputs[i]);
    if (gate->number)
        json_int(json_key(writer->json, "n"), gate->number);
    json_close(writer->json, '}');
}

static uint64_t ticks_of(const Writer *writer, const Gate *gate) {
    if (writer->rules == RULES_OLD)
        return redstone_cells[writer->edition][gate->kind].ticks;
    uint64_t ticks = 0;
    for (uint32_t port = 0; port < gate_input_count(gate); port++)
        ticks = MAX(ticks, gate_ticks(gate, port));
    return ticks;
}

static void write_cell(const Writer *writer, uint32_t index) {
    Json *json = writer->json;
    const Gate *gate = &writer->circuit->gates.items[index];
    const GateInfo *info = &gate_kinds[gate->kind];
    json_key(json, "cell");
    if (writer->stage < SYNTH_EDITION)
        json_text(json, info->word);
    else if (gate->kind <= GATE_NOT)
        json_text(json, redstone_cells[writer->edition][gate->kind].name);
    else
        write_joined(json, edition_words[writer->edition], "_", info->word);
    if (gate->number)
        json_int(json_key(json, "n"), gate->number);
    json_open(json_key(json, "drivers"), '[');
    for (uint32_t i = 0; i < info->input_count; i++) {
        json_open(json, '{');
        json_text(json_key(json, "port"), info->ports[i]);
        write_net(writer, STR("net"), gate->inputs[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
    if (!writer->report->gates)
        return;
    const LaidCell *cell = &writer->report->gates[index];
    write_point(writer, "coord", cell->at);
    json_text(json_key(json, "stage"), synth_stage_names[writer->stage]);
    write_wires(writer, cell, info->ports, info->input_count, ticks_of(writer, gate));
}

/* An array of objects, left out if it is empty. */
static void write_list(const Writer *writer, const char *key, uint32_t count, void (*write)(const Writer *, uint32_t)) {
    if (!count)
        return;
    json_open(json_key(writer->json, key), '[');
    for (uint32_t i = 0; i < count; i++) {
        json_open(writer->json, '{');
        write(writer, i);
        json_close(writer->json, '}');
    }
    json_close(writer->json, ']');
}

static void write_region(const SynthReport *report, Json *json) {
    json_open(json_key(json, "region"), '{');
    json_str(json_key(json, "label"), name_str(member_label(report->region, ARG_REGION)));
    json_int(json_key(json, "void"), report->size.y);
    json_int(json_key(json, "width"), report->size.x);
    json_int(json_key(json, "depth"), report->size.z);
    json_close(json, '}');
}

void synth_json(const SynthReport *report, CairnRules rules, Edition edition, SynthStage stage, Json *json) {
    const Circuit *circuit = report->body->circuit;
    const Writer writer = {report, circuit, rules, edition, stage, json};
    json_open(json, '{');
    json_text(json_key(json, "kind"), body_keywords[report->body->kind]);
    json_str(json_key(json, "name"), name_str(report->body->name));
    json_open(json_key(json, "ir"), '{');
    if (stage >= SYNTH_EDITION)
        json_text(json_key(json, "edition"), edition_words[edition]);
    if (report->region)
        write_region(report, json);
    write_list(&writer, "inputs", circuit->sensors.count, write_sensor);
    write_list(&writer, "outputs", circuit->actuators.count, write_actuator);
    write_list(&writer, stage == SYNTH_LOGIC ? "nodes" : "cells", circuit->gates.count,
               stage == SYNTH_LOGIC ? write_node : write_cell);
    json_open(json_key(json, "signal_defs"), '{');
    FOR_EACH (const NamedNet, signal, circuit->signals)
        write_net(&writer, name_str(signal->name), signal->net);
    json_close(json, '}');
    json_close(json, '}');
    json_close(json, '}');
}

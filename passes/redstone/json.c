/* The stages of `cairn synth` as JSON. */
#include "passes/redstone/board.h"

typedef struct Writer {
    const Board *board;
    const Circuit *circuit;
    SynthStage stage;
    Json *json;
} Writer;

static const char *const port_names[] = {"a", "b"};
static const char *const actuator_port[] = {"out"};
static const char *const node_names[] = {[GATE_AND] = "and2", [GATE_OR] = "or2", [GATE_NOT] = "not"};
static const char *const cell_names[] = {[GATE_AND] = "and", [GATE_OR] = "or", [GATE_NOT] = "not"};

static void write_net(const Writer *writer, Str key, uint32_t net) {
    Json *json = writer->json;
    uint32_t sensors = writer->circuit->sensors.count;
    json_open(json_key_str(json, key), '{');
    json_text(json_key(json, "kind"), net < sensors ? "input" : writer->stage == SYNTH_LOGIC ? "gate" : "cell");
    json_int(json_key(json, "index"), net < sensors ? net : net - sensors);
    json_close(json, '}');
}

static void write_point(Json *json, const char *key, GridPoint at) {
    json_open(json_key(json, key), '{');
    json_int(json_key(json, "x"), at.x);
    json_int(json_key(json, "y"), at.y);
    json_int(json_key(json, "z"), at.z);
    if (at.y)
        json_text(json_key(json, "layer"), "bridge");
    json_close(json, '}');
}

/* From the driver on. */
static void write_repeaters(Json *json, const WirePoint *point, const char *port) {
    if (!point)
        return;
    write_repeaters(json, point->parent, port);
    if (!point->repeater)
        return;
    json_open(json, '{');
    json_text(json_key(json, "port"), port);
    write_point(json, "coord", point->at);
    json_close(json, '}');
}

static void write_wires(const Writer *writer, const NetReader *readers, const char *const *ports, uint32_t count,
                        uint32_t own_ticks) {
    Json *json = writer->json;
    if (writer->stage < SYNTH_ROUTE)
        return;
    uint32_t length = 0, repeaters = 0;
    for (uint32_t i = 0; i < count; i++) {
        length += readers[i].leaf->depth;
        for (const WirePoint *point = readers[i].leaf; point; point = point->parent)
            repeaters += point->repeater;
    }
    json_int(json_key(json, "wire_length"), length);
    if (writer->stage >= SYNTH_DELAY)
        json_int(json_key(json, "local_delay_ticks"), own_ticks + repeaters);
    if (writer->stage < SYNTH_CROSSING || !repeaters)
        return;
    json_open(json_key(json, "buffer_coords"), '[');
    for (uint32_t i = 0; i < count; i++)
        write_repeaters(json, readers[i].leaf, ports[i]);
    json_close(json, ']');
}

static void write_sensor(const Writer *writer, uint32_t index) {
    signal_json(json_key(writer->json, "name"), writer->circuit->sensors.items[index].name);
}

static void write_actuator(const Writer *writer, uint32_t index) {
    const NamedNet *actuator = &writer->circuit->actuators.items[index];
    signal_json(json_key(writer->json, "name"), actuator->name);
    write_net(writer, STR("driver"), actuator->net);
    if (writer->stage < SYNTH_PLACEMENT)
        return;
    write_point(writer->json, "pad", writer->board->actuators[index].at);
    write_wires(writer, &writer->board->actuators[index], actuator_port, 1, 0);
}

static void write_node(const Writer *writer, uint32_t index) {
    const Gate *gate = &writer->circuit->gates.items[index];
    json_open(json_key(writer->json, "kind"), '{');
    json_text(json_key(writer->json, "kind"), node_names[gate->kind]);
    for (uint32_t i = 0; i < gate_input_count(gate); i++)
        write_net(writer, str_from(port_names[i]), gate->inputs[i]);
    json_close(writer->json, '}');
}

static void write_cell(const Writer *writer, uint32_t index) {
    Json *json = writer->json;
    const Board *board = writer->board;
    const Gate *gate = &writer->circuit->gates.items[index];
    json_text(json_key(json, "cell"),
              writer->stage < SYNTH_EDITION ? cell_names[gate->kind] : redstone_cells[board->edition][gate->kind].name);
    json_open(json_key(json, "drivers"), '[');
    for (uint32_t i = 0; i < gate_input_count(gate); i++) {
        json_open(json, '{');
        json_text(json_key(json, "port"), port_names[i]);
        write_net(writer, STR("net"), gate->inputs[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
    if (writer->stage < SYNTH_PLACEMENT)
        return;
    write_point(json, "coord", board->cell_inputs[index][0].at);
    json_text(json_key(json, "stage"), synth_stage_names[writer->stage]);
    write_wires(writer, board->cell_inputs[index], port_names, gate_input_count(gate),
                redstone_cells[board->edition][gate->kind].ticks);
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

static void write_region(const Board *board, Json *json) {
    json_open(json_key(json, "region"), '{');
    json_str(json_key(json, "label"), name_str(member_label(board->region, ARG_REGION)));
    json_int(json_key(json, "void"), board->size.y);
    json_int(json_key(json, "width"), board->size.x);
    json_int(json_key(json, "depth"), board->size.z);
    json_close(json, '}');
}

void board_json(const Board *board, SynthStage stage, Json *json) {
    const Circuit *circuit = board->circuit;
    const Writer writer = {board, circuit, stage, json};
    json_open(json, '{');
    json_text(json_key(json, "kind"), body_keywords[board->body->kind]);
    json_str(json_key(json, "name"), name_str(board->body->name));
    json_open(json_key(json, "ir"), '{');
    if (stage >= SYNTH_EDITION)
        json_text(json_key(json, "edition"), edition_words[board->edition]);
    if (board->region)
        write_region(board, json);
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

#include "ir/declarations/circuit.h"

const RedstoneCell redstone_cells[EDITION_COUNT][GATE_KIND_COUNT] = {
    [EDITION_JAVA][GATE_AND] = {"java_comparator_and", 1, false},
    [EDITION_JAVA][GATE_OR] = {"java_repeater_or", 1, true},
    [EDITION_JAVA][GATE_NOT] = {"java_inverter_torch", 1, true},
    [EDITION_BEDROCK][GATE_AND] = {"bedrock_torch_and", 2, true},
    [EDITION_BEDROCK][GATE_OR] = {"bedrock_torch_or", 0, false},
    [EDITION_BEDROCK][GATE_NOT] = {"bedrock_inverter_torch", 1, true},
};

void signal_json(Json *json, Name signal) {
    json_open(json, '[');
    for (Str rest = name_str(signal); rest.length;)
        json_str(json, str_cut(&rest, '.'));
    json_close(json, ']');
}

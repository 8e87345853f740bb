#include "passes/redstone/board.h"

enum { ROUTING_WORK_LIMIT = 1 << 23 };

const char *const synth_stage_names[SYNTH_STAGE_COUNT] = {"logic", "netlist", "edition", "placement",
                                                          "route", "delay",   "crossing"};

void redstone_synthesise(Module *module, SynthStage last, Edition edition, Json *json) {
    VEC(Board) boards = {0};
    for (BodyKind kind = 0; kind < BODY_KIND_COUNT; kind++)
        FOR_EACH (Body *const, body, module->buildings->bodies[kind])
            if ((*body)->circuit)
                VEC_PUSH(module->arena, &boards,
                         (Board){.module = module, .body = *body, .circuit = (*body)->circuit, .edition = edition});

    int64_t work_left = ROUTING_WORK_LIMIT;
    for (SynthStage stage = SYNTH_PLACEMENT; stage <= last; stage++) {
        FOR_EACH (Board, board, boards) {
            if (stage == SYNTH_PLACEMENT)
                board_place(board);
            else if (stage == SYNTH_ROUTE && board->region)
                board_route(board, &work_left);
            else if (stage == SYNTH_DELAY && board->nets)
                board_add_repeaters(board);
        }
        if (module_has_errors(module))
            return;
    }
    json_open(json, '[');
    FOR_EACH (const Board, board, boards)
        board_json(board, last, json);
    json_close(json, ']');
}

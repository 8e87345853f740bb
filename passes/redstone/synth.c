#include "passes/redstone/sketch/sketch.h"

enum { SKETCH_WORK_LIMIT = 1 << 23 };

const char *const synth_stage_names[SYNTH_STAGE_COUNT] = {"logic", "netlist", "edition",  "placement",
                                                          "route", "delay",   "crossing", "legalize"};

typedef VEC(SynthReport) SynthReports;

/* Each stage runs on all the bodies before the next does. */
static void sketch_all(Module *module, SynthReports *reports, SynthStage last, Edition edition) {
    VEC(Sketch) sketches = {0};
    FOR_EACH (const SynthReport, report, *reports)
        VEC_PUSH(
            module->arena, &sketches,
            (Sketch){.module = module, .body = report->body, .circuit = report->body->circuit, .edition = edition});
    int64_t work_left = SKETCH_WORK_LIMIT;
    for (SynthStage stage = SYNTH_PLACEMENT; stage <= last && !module_has_errors(module); stage++) {
        FOR_EACH (Sketch, sketch, sketches) {
            if (stage == SYNTH_PLACEMENT)
                sketch_place(sketch);
            else if (stage == SYNTH_ROUTE && sketch->region)
                sketch_route(sketch, &work_left);
            else if (stage == SYNTH_DELAY && sketch->nets)
                sketch_add_repeaters(sketch);
        }
    }
    for (uint32_t i = 0; i < sketches.count && !module_has_errors(module); i++)
        reports->items[i] = sketch_report(&sketches.items[i]);
}

/* A def is reported as it lies in the first place that is built from it. */
static void find_laid(Arena *arena, SynthReports *reports, const Scopes *scopes) {
    Map first = {0};
    for (uint32_t i = scopes->count; i-- > 0;) {
        const Structure *structure = scopes->items[i].structure;
        if (structure && structure->circuit)
            map_put(arena, &first, key_of_pointer(structure->circuit->body), structure);
    }
    FOR_EACH (SynthReport, report, *reports) {
        const Body *body = report->body;
        const Structure *structure = map_get(&first, key_of_pointer(body));
        if (structure)
            *report = (SynthReport){body,
                                    circuit_region(&body->members),
                                    {structure->size.x, structure->lift, structure->size.z},
                                    structure->circuit->lowest_row + 1,
                                    structure->circuit->gates,
                                    structure->circuit->actuators};
    }
}

void redstone_synthesise(Module *module, const Scopes *scopes, SynthStage last, Edition edition, Json *json) {
    const Buildings *buildings = module->buildings;
    SynthReports reports = {0};
    for (BodyKind kind = 0; kind < BODY_KIND_COUNT; kind++)
        FOR_EACH (Body *const, body, buildings->bodies[kind])
            if ((*body)->circuit)
                VEC_PUSH(module->arena, &reports, (SynthReport){.body = *body});
    if (buildings->rules == RULES_OLD)
        sketch_all(module, &reports, last, edition);
    else if (scopes)
        find_laid(module->arena, &reports, scopes);
    if (module_has_errors(module))
        return;
    json_open(json, '[');
    FOR_EACH (const SynthReport, report, reports)
        synth_json(report, buildings->rules, edition, last, json);
    json_close(json, ']');
}

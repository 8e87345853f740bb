#include "simulation/map/map.h"
#include "platform/files.h"
#include "runtime/game/terrain.h"
#include "runtime/image/loaded.h"
#include "simulation/scenario/check.h"
#include "tools/codexc/world.h"

static int report_failure(Arguments *arguments, const Content *content, const char *problem) {
    const ImageScope *scope = terrain_island_scope(&content->runtime->image);
    CodexPlace place = loaded_place(content->runtime, scope ? scope->place : NO_INDEX);
    Module *module = scenario_module_new(arguments->arena, "map", &system_host);
    Span span = content_span_of(content, module, place);
    if (!span.file)
        span = (Span){module_add_text(module, arguments->operands.items[0], STR(""))->id, 0, 0};
    diag(module->diags, E_RUNTIME, span, "cannot generate the island: %s", problem);
    Report report = {.arena = arguments->arena};
    report_add(&report, module->diags);
    int status = console_report(&report, cli_is(arguments, "format", "json"), 0);
    module_free(module);
    return status;
}

static int print_map(Arguments *arguments, const Content *content, uint32_t seed) {
    char problem[CODEX_PROBLEM_SIZE];
    CodexMap *map = codex_map_generate(content->runtime, seed, problem);
    if (!map)
        return report_failure(arguments, content, problem);
    Buf out = {.arena = arguments->arena};
    if (cli_is(arguments, "format", "svg"))
        map_write_svg(map, content, seed, &out);
    else if (cli_is(arguments, "format", "text"))
        map_write_text(map, content, &out);
    else
        map_write_json(map, seed, &out);
    console_write(stdout, &out);
    codex_map_free(map);
    return STATUS_OK;
}

static int run(Arguments *arguments) {
    double seed = 1;
    if (!cli_number(arguments, "seed", 0, UINT32_MAX, true, &seed))
        return STATUS_USAGE;
    Content content;
    int status = world_open(arguments, &content, NULL);
    if (status != STATUS_OK)
        return status;
    status = print_map(arguments, &content, (uint32_t)seed);
    content_close(&content);
    return status;
}

const Command command_map = {
    .name = "map",
    .operands = "PATH...",
    .summary = "Generates the island of a seed, and prints it as data or as a picture.",
    .example = "codexc map content/world --seed 7 --format svg > island.svg",
    .options = (const Option[]){{"seed", 0, "N", "which island (default: 1)", false},
                                {"format", 0, "json|svg|text", "how to print it (default: json)", false},
                                LANG_OPTION,
                                {0}},
    .run = run,
};

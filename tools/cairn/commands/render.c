#include "backends/minecraft/render/render.h"
#include "backends/minecraft/render/circuit_view.h"
#include "backends/minecraft/render/model.h"
#include "tools/cairn/running.h"
#include "tools/cairn/show.h"
#include "tools/common/output.h"

/* False, after saying why, if one is wrong. */
static bool read_options(const Arguments *arguments, RenderOptions *options) {
    static const char *const corners[] = {"se", "sw", "nw", "ne"};
    double top_row = UINT32_MAX;
    double scale = 0;
    if (!cli_number(arguments, "cut", 0, UINT32_MAX, true, &top_row) ||
        !cli_number(arguments, "scale", RENDER_SCALE_STEP, RENDER_LARGEST_SCALE, true, &scale))
        return false;
    *options = (RenderOptions){.top_row = (int64_t)top_row, .scale = (int)scale};
    for (Corner corner = 0; corner < COUNT_OF(corners); corner++)
        if (cli_is(arguments, "from", corners[corner]))
            options->corner = corner;
    if (options->scale % RENDER_SCALE_STEP != 0)
        console_error(STATUS_USAGE, "`--scale` takes a multiple of %d", RENDER_SCALE_STEP);
    return options->scale % RENDER_SCALE_STEP == 0;
}

enum { ROWS_SHOWN_OF_A_STOREY = 2, MOST_STOREYS = 256 };

/* The row of the lowest floor above a row, in any building of the scene; INT64_MAX if there is none. */
static int64_t floor_above(const Scene *scene, int64_t row) {
    int64_t lowest = INT64_MAX;
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        FOR_EACH (const int64_t, floor, (*scope)->structure->floors) {
            int64_t own = *floor + (*scope)->origin.y - scene->origin.y;
            lowest = own > row ? MIN(lowest, own) : lowest;
        }
    }
    return lowest;
}

typedef VEC(int64_t) Rows;

/* For each storey from the lowest, the top row of a cut that leaves its walls low enough to see over. */
static Rows storey_cuts(Arena *arena, const Scene *scene) {
    Rows cuts = {0};
    for (int64_t row = floor_above(scene, -1); row != INT64_MAX && cuts.count < MOST_STOREYS;
         row = floor_above(scene, row))
        VEC_PUSH(arena, &cuts, row + ROWS_SHOWN_OF_A_STOREY);
    return cuts;
}

/* A picture starts at the lowest building's row 0, or with `--circuit` at the lowest row that redstone uses. */
static int64_t lowest_row_drawn(const Arguments *arguments, const Scene *scene) {
    int64_t lowest = INT64_MAX;
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        const Structure *part = (*scope)->structure;
        int64_t row = part->circuit && cli_value(arguments, "circuit") ? part->circuit->lowest_row : part->lift;
        lowest = MIN(lowest, row + (*scope)->origin.y - scene->origin.y);
    }
    return lowest;
}

/* The merged scene as `--set` and `--circuit` want it shown. */
static const Structure *with_redstone(const Arguments *arguments, const Scene *scene, const Structure *whole,
                                      const CircuitRuns *runs) {
    Arena *arena = arguments->arena;
    if (!whole || !runs->count)
        return whole;
    Structure *view = structure_copy(arena, whole);
    BlockSet blocks = {.arena = arena};
    FOR_EACH (const CircuitRun, run, *runs) {
        CellChanges changes = simulation_changes(&run->simulation, run->scope->structure, &blocks);
        view_apply(arena, view, scene_corner_of(scene, run->scope), &changes);
    }
    if (cli_value(arguments, "circuit"))
        view_expose_circuits(arena, view, scene);
    return view;
}

/* False, after saying why, if there is no such storey. */
static bool cut_at_storey(const Arguments *arguments, const Scene *scene, RenderOptions *options) {
    double storey = 0;
    if (!cli_number(arguments, "storey", 1, MOST_STOREYS, true, &storey))
        return false;
    Rows cuts = storey_cuts(arguments->arena, scene);
    if (storey > cuts.count) {
        console_error(STATUS_USAGE, "`%s` has %u storey%s; each `floor` line makes one", scene->name, cuts.count,
                      plural(cuts.count));
        return false;
    }
    if (storey > 0)
        options->top_row = MIN(options->top_row, cuts.items[(uint32_t)storey - 1] - lowest_row_drawn(arguments, scene));
    return true;
}

static void write_sensors(Json *json, const Scene *scene, const CircuitRun *run) {
    const LaidCircuit *laid = run->laid;
    Point corner = scene_corner_of(scene, run->scope);
    FOR_EACH (const NamedNet, sensor, laid->circuit->sensors) {
        if (!laid_shows(laid, sensor->net))
            continue;
        uint32_t device = laid->nets[sensor->net].probe;
        json_open(json, '{');
        json_text(json_key(json, "name"), str_format(json->out->arena, "%s:%s", run->scope->name, sensor->name->text));
        json_text(json_key(json, "kind"), sensor->member->keyword->text);
        point_json(json_key(json, "at"), point_add(corner, laid->network.devices.items[device].at));
        json_bool(json_key(json, "on"), run->simulation.states[device].on);
        json_close(json, '}');
    }
}

static Str model_of(const CairnBuild *build, const Scene *scene, const Structure *whole, const CircuitRuns *runs) {
    Arena *arena = build->arguments->arena;
    Buf out = {.arena = arena};
    Json json = {.out = &out};
    json_open(&json, '{');
    json_text(json_key(&json, "name"), scene->name);
    json_open(json_key(&json, "scenes"), '[');
    Scenes all = scenes_of(arena, &build->scopes, true);
    FOR_EACH (const Scene, other, all)
        json_text(&json, other->name);
    json_close(&json, ']');
    json_open(json_key(&json, "storeys"), '[');
    Rows cuts = storey_cuts(arena, scene);
    FOR_EACH (const int64_t, cut, cuts)
        json_int(&json, *cut);
    json_close(&json, ']');
    const Scope *first = scene->scopes.items[0];
    json_int(json_key(&json, "ground"), first->kind == SCOPE_STRUCT ? first->structure->lift : -scene->origin.y);
    json_open(json_key(&json, "sensors"), '[');
    FOR_EACH (const CircuitRun, run, *runs)
        write_sensors(&json, scene, run);
    json_close(&json, ']');
    model_write(&json, &build->module->sources, scene, whole);
    json_close(&json, '}');
    buf_putc(&out, '\n');
    return buf_str(&out);
}

static int write_picture(Arena *arena, const char *path, Str png) {
    Staging staging = {.arena = arena};
    output_stage(&staging, path, png);
    if (output_commit(&staging) != STATUS_OK)
        return STATUS_FAILED;
    Buf line = {.arena = arena};
    buf_printf(&line, "wrote %s\n", path);
    console_write(stdout, &line);
    return STATUS_OK;
}

static int show(const CairnBuild *build, const Scenes *scenes) {
    const Arguments *arguments = build->arguments;
    RenderOptions options;
    if (!read_options(arguments, &options) ||
        output_is_source(arguments->arena, cli_value(arguments, "out"), &build->module->sources))
        return STATUS_USAGE;
    if (!scenes->count)
        return console_error(STATUS_FAILED, "there is nothing to draw: no `struct` or `place` was built");
    const Scene *scene = cairn_main_scene(scenes);
    CircuitRuns runs = {0};
    if (!cut_at_storey(arguments, scene, &options) || !cairn_run_circuits(arguments, scene, &runs))
        return STATUS_USAGE;
    if (cli_value(arguments, "circuit") && !runs.count)
        return console_error(STATUS_FAILED, "there is nothing to draw: no circuit is laid in `%s`", scene->name);
    if (scenes->count > 1)
        cairn_say("note: this draws `%s`, one of %u structs and sites; `--only NAME` picks another", scene->name,
                  scenes->count);
    const Structure *whole = with_redstone(arguments, scene, scene_merge(arguments->arena, scene), &runs);
    if (whole && cli_is(arguments, "format", "model"))
        return write_picture(arguments->arena, cli_value(arguments, "out"), model_of(build, scene, whole, &runs));
    whole = whole ? view_from_row(arguments->arena, whole, lowest_row_drawn(arguments, scene)) : NULL;
    Str png;
    if (!whole || !render_png(arguments->arena, whole, options, &png)) {
        Diagnostic *error =
            diag(build->refusals, E_LIMIT, NO_SPAN, "`%s` is too large to draw: the most is %d cells and %d pixels",
                 scene->name, SCENE_CELL_LIMIT, RENDER_PIXEL_LIMIT);
        diag_note(error, NO_SPAN, "give a smaller `--scale`, or one place with `--only`");
        cairn_flush_refusals(build->refusals);
        return STATUS_FAILED;
    }
    return write_picture(arguments->arena, cli_value(arguments, "out"), png);
}

static int run(Arguments *arguments) {
    return cairn_show(arguments, show);
}

const Command cairn_command_render = {
    .name = "render",
    .operands = "FILE",
    .summary = "Draws a building, or a site with its walkways, as an isometric picture.",
    .example = "cairn render hamlet.crn -o hamlet.png --from sw --cut 3",
    .options =
        (const Option[]){
            {"out", 'o', "FILE", "the picture to write", true},
            {"format", 0, "png|model", "a picture, or JSON for a 3D viewer (default: png)", false},
            {"only", 0, "NAME", "the struct, site or place to draw (default: the first site, or struct)", false},
            {"from", 0, "se|sw|nw|ne", "the corner to look from (default: se, which shows front and right)", false},
            {"cut", 0, "Y", "leave out the rows above this one", false},
            {"storey", 0, "N", "cut away all above the rooms of this storey, counting from 1", false},
            {"circuit", 0, NULL, "draw the redstone under the floor, bright where it is powered", false},
            SET_OPTION,
            {"scale", 0, "PIXELS", "the width of a block, a multiple of 8 (default: to suit the size)", false},
            EDITION_OPTION,
            TARGET_OPTION,
            LANGUAGE_OPTION,
            {0},
        },
    .run = run,
};

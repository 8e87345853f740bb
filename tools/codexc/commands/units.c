#include "tools/codexc/project.h"

static const char *const products[] = {
    [MAKES_WORLD] = "world", [MAKES_STORY] = "story", [MAKES_BUILDINGS] = "buildings"};

/* What to give a command that takes just this unit. A world is gathered from a whole PATH. */
static const char *path_of(const Unit *unit) {
    if (unit->work.path)
        return *unit->work.path ? unit->work.path : ".";
    return unit->front_end->makes == MAKES_WORLD ? unit->inputs.items[0].root : unit->inputs.items[0].path;
}

static void write_json(const Project *project, Buf *out) {
    Json json = {.out = out, .indent = 2};
    json_open(&json, '[');
    FOR_EACH (const Unit, unit, project->units) {
        json_open(&json, '{');
        json_text(json_key(&json, "kind"), products[unit->front_end->makes]);
        json_text(json_key(&json, "name"), unit->name);
        json_text(json_key(&json, "path"), path_of(unit));
        json_bool(json_key(&json, "scene"), survey_plays(project->survey, unit));
        json_open(json_key(&json, "files"), '[');
        FOR_EACH (const Input, input, unit->inputs)
            json_text(&json, input->path);
        json_close(&json, ']');
        json_close(&json, '}');
    }
    json_close(&json, ']');
    buf_putc(out, '\n');
}

static void write_text(const Project *project, Buf *out) {
    FOR_EACH (const Unit, unit, project->units) {
        buf_printf(out, "%s %s\n", products[unit->front_end->makes], unit->name);
        FOR_EACH (const Input, input, unit->inputs)
            buf_printf(out, "  %s\n", input->path);
    }
}

static int run(Arguments *arguments) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    project_link(&project);
    Buf out = {.arena = arguments->arena};
    (cli_is(arguments, "format", "json") ? write_json : write_text)(&project, &out);
    console_write(stdout, &out);
    project_free(&project);
    return STATUS_OK;
}

const Command command_units = {
    .name = "units",
    .operands = "PATH...",
    .summary = "Lists the world, the stories and the files of buildings in a tree.",
    .example = "codexc units content --format json",
    .options = (const Option[]){{"format", 0, "text|json", "how to print them (default: text)", false}, {0}},
    .run = run,
};

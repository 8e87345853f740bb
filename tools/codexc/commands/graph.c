#include "backends/graph/graph.h"
#include "ir/declarations/story.h"
#include "lint/proof/report.h"
#include "support/text/nearest.h"
#include "tools/codexc/project.h"
#include "tools/common/output.h"

enum { DEFAULT_DEPTH = 2, DEFAULT_SECONDS = 10 };

/* NULL after saying what is wrong. */
static Compilation *only_drawable(const Project *project) {
    Compilation *found = NULL;
    FOR_EACH (Compilation, it, project->compilations) {
        if (!it->module->story && !it->module->world)
            continue;
        if (found) {
            console_error(STATUS_USAGE, "there is more than one thing to draw (`%s` and `%s`): name one story or world",
                          found->module->name, it->module->name);
            return NULL;
        }
        found = it;
    }
    if (!found)
        console_error(STATUS_USAGE, "there is no story or world to draw");
    return found;
}

/* Only what has been proved is marked. */
static RouteMarks find_marks(Arena *arena, Compilation *story) {
    driver_prove(story);
    if (!story->routes)
        return (RouteMarks){0};
    bool *names_ending = NEW_ARRAY(arena, bool, story->module->story->script->blocks.count);
    FOR_EACH (const RouteEnding, ending, story->routes->endings)
        if (ending->label)
            names_ending[ending->label->index] = true;
    return (RouteMarks){story->routes->unreached, names_ending};
}

static int focus(Graph *graph, const char *name, const char *noun, uint32_t depth) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    for (uint32_t i = 0; i < graph->vertices.count; i++) {
        const Vertex *vertex = &graph->vertices.items[i];
        if (vertex->named && (strcmp(vertex->text, name) == 0 || (vertex->alias && strcmp(vertex->alias, name) == 0))) {
            graph_keep_around(graph, i, depth);
            return STATUS_OK;
        }
        if (vertex->named)
            nearest_offer(&nearest, str_from(vertex->alias ? vertex->alias : vertex->text));
    }
    return console_error(STATUS_USAGE, "there is no %s `%s`%s", noun, name, nearest_hint(graph->arena, &nearest));
}

static int write_graph(const Arguments *arguments, const Module *module, const Graph *graph) {
    Buf out = {.arena = arguments->arena};
    if (cli_is(arguments, "format", "json"))
        graph_write_json(graph, &module->sources, &out);
    else
        (cli_is(arguments, "format", "mermaid") ? graph_write_mermaid : graph_write_dot)(graph, &out);
    return output_write(cli_value(arguments, "output"), &out, &module->sources);
}

static int draw(const Project *project, uint32_t depth) {
    const Arguments *arguments = project->arguments;
    Compilation *drawn = only_drawable(project);
    if (!drawn)
        return STATUS_USAGE;
    Module *module = drawn->module;
    RouteMarks marks = module->story ? find_marks(arguments->arena, drawn) : (RouteMarks){0};
    if (!module->story && !module->world) /* memory has run out */
        return project_report(project);
    Graph graph = {.arena = arguments->arena};
    if (module->story)
        graph_of_routes(module, marks, &graph);
    else if (!graph_of_making(module, &graph))
        return project_report(project);
    const char *centre = cli_value(arguments, "around");
    int status = centre ? focus(&graph, centre, module->story ? "label" : "type", depth) : STATUS_OK;
    if (!centre && module->world)
        graph_keep_connected(&graph);
    return status == STATUS_OK ? write_graph(arguments, module, &graph) : status;
}

static int run(Arguments *arguments) {
    double depth = DEFAULT_DEPTH;
    if (!cli_number(arguments, "depth", 1, 1e6, true, &depth))
        return STATUS_USAGE;
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    const Unit *named = arguments->operands.count == 1 ? driver_named_unit(project.units) : NULL;
    if (named)
        project_keep_only(&project, named);
    project.options.skip_lints = true;
    if (!cli_value(arguments, "max-seconds"))
        project.options.max_seconds = DEFAULT_SECONDS;
    status = project_compile(&project) ? draw(&project, (uint32_t)depth) : project_report(&project);
    project_free(&project);
    return status;
}

const Command command_graph = {
    .name = "graph",
    .operands = "PATH...",
    .summary = "Draws the routes of a story, or what is made from what in a world.",
    .example = "codexc graph world --around rope | dot -Tsvg > rope.svg",
    .options =
        (const Option[]){
            {"format", 0, "dot|mermaid|json", "the notation to write (default: dot)", false},
            {"around", 0, "NAME", "draw only what leads to this type or label, and what it leads to", false},
            {"depth", 0, "N", "how many types or labels away from it to go (default: 2)", false},
            {"max-seconds", 0, "S", "the processor time for finding what no route reaches (default: 10)", false},
            {"output", 'o', "FILE", "write to this file, not to standard output", false},
            {0},
        },
    .run = run,
};

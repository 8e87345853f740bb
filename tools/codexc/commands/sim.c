#include "simulation/sim/sim.h"
#include "platform/files.h"
#include "platform/parallel.h"
#include "support/files/path.h"
#include "support/notations/csv.h"
#include "support/text/number.h"
#include "tools/codexc/project.h"
#include "tools/codexc/world.h"
#include "tools/common/output.h"

#include <math.h>

static bool read_seed(Str text, double *seed) {
    return text.length && number_scan(text, seed) == text.length && *seed >= 0 && *seed <= UINT32_MAX &&
           *seed == trunc(*seed);
}

static int read_seeds(const Arguments *arguments, Sim *sim) {
    const char *given = cli_value(arguments, "seeds"), *dots = strstr(given, "..");
    double first = 1, last = 0;
    if ((dots && !read_seed((Str){given, (size_t)(dots - given)}, &first)) ||
        !read_seed(str_from(dots ? dots + 2 : given), &last) || last < first)
        return console_error(STATUS_USAGE, "`--seeds` takes a count such as 200 or a range such as 201..400, not `%s`",
                             given);
    if ((last - first + 1) * MAX(sim->watches.count, 1) > SIM_SERIES_LIMIT)
        return console_error(STATUS_USAGE, "seeds times watched values may be at most %d; share them out in ranges",
                             SIM_SERIES_LIMIT);
    sim->first_seed = (uint32_t)first;
    sim->run_count = (uint32_t)(last - first + 1);
    return STATUS_OK;
}

/* A count is read as the condition that it is the start of. Its names are checked once the world is open. */
static bool read_watch(Sim *sim, const char *text, Watched *watch) {
    ScenarioLine *line = &watch->counted;
    ScenarioWords words = scenario_split(sim->arena, (ScenarioWord){.text = str_from(text)});
    if (words.count == 4 && str_is(words.items[0].text, "count") && str_is(words.items[2].text, "in") &&
        scenario_read_word(sim->arena, WORD_KIND, words.items[1], line) &&
        scenario_read_word(sim->arena, WORD_PLACE, words.items[3], line)) {
        watch->object = str_copy(sim->arena, line->owner.text);
        return true;
    }
    if (!scenario_read_word(sim->arena, WORD_PROPERTY, (ScenarioWord){.text = str_from(text)}, line))
        return false;
    watch->object = str_copy(sim->arena, line->object.text);
    watch->property = line->property.text.data;
    return true;
}

static int add_watch(Sim *sim, const char *text) {
    Watched added = {.text = text};
    if (!read_watch(sim, text, &added))
        return console_error(
            STATUS_USAGE, "`--watch` takes OBJ.PROP, such as `medic.hydration`, or \"count KIND in PLACE\", not `%s`",
            text);
    FOR_EACH (const Watched, watch, sim->watches)
        if (strcmp(watch->text, text) == 0)
            return STATUS_OK;
    if (sim->watches.count == SIM_WATCH_LIMIT)
        return console_error(STATUS_USAGE, "at most %d values can be watched", SIM_WATCH_LIMIT);
    VEC_PUSH(sim->arena, &sim->watches, added);
    return STATUS_OK;
}

static int read_options(const Arguments *arguments, Sim *sim) {
    double jobs = 0;
    if (!cli_number(arguments, "jobs", 1, 1024, true, &jobs) ||
        !cli_number(arguments, "every", 1, 1e9, false, &sim->interval))
        return STATUS_USAGE;
    sim->threads = (unsigned)jobs;
    FOR_EACH (const GivenOption, given, arguments->options)
        if (strcmp(given->option->name, "watch") == 0 && add_watch(sim, given->value) != STATUS_OK)
            return STATUS_USAGE;
    const char *csv = cli_value(arguments, "csv"), *svg = cli_value(arguments, "svg");
    if (csv && svg && fs_same_file(sim->arena, csv, svg))
        return console_error(STATUS_USAGE, "`--csv` and `--svg` both name `%s`", svg);
    if (!sim->watches.count && (csv || svg))
        return console_error(STATUS_USAGE, "`--csv` and `--svg` need a value to `--watch`");
    return read_seeds(arguments, sim);
}

/* One that is named wins over those that lie in the world's folders. NULL after saying that there are several. */
static const char *choose_scenario(const Arguments *arguments, const Inputs *found) {
    PathList named = {0};
    FOR_EACH (const char *, path, arguments->operands)
        if (path_has_ending(str_from(*path), SCENARIO_ENDING) && fs_kind(*path) != FILE_FOLDER)
            VEC_PUSH(arguments->arena, &named, *path);
    if (named.count == 1 || found->count == 1)
        return named.count ? named.items[0] : found->items[0].path;
    console_error(STATUS_USAGE, "name the one scenario to run, such as `%s`", found->items[0].path);
    return NULL;
}

static bool may_be_bound(const Sim *sim, const char *name) {
    FOR_EACH (const char *const, singleton, sim->content->singletons)
        if (strcmp(*singleton, name) == 0)
            return true;
    FOR_EACH (const ScenarioLine, line, sim->script)
        if (str_is(line->name.text, name) || (line->verb == VERB_NEW && names_is_handle(sim->content, str_from(name))))
            return true;
    return false;
}

static int check_count(const Sim *sim, Watched *watch) {
    Module *module = sim->module;
    Names anything = {.arena = sim->arena, .unknown = true};
    const Source *source =
        module_add_text(module, "--watch", str_from(str_format(sim->arena, "expect %s == 0", watch->text)));
    Script script = scenario_read_with(module, sim->content, source, &anything);
    if (module_has_errors(module))
        return console_error(STATUS_USAGE, "`--watch %s`: %s", watch->text, VEC_LAST(module->diags->list)->message);
    watch->counted = script.items[0];
    return STATUS_OK;
}

static int check_watch(const Sim *sim, Watched *watch) {
    if (!may_be_bound(sim, watch->object))
        return console_error(STATUS_USAGE, "`--watch %s`: the scenario calls nothing `%s`", watch->text, watch->object);
    if (!watch->property)
        return check_count(sim, watch);
    if (content_declares(sim->content, DECLARED_PROPERTY, str_from(watch->property)))
        return STATUS_OK;
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(watch->property));
    FOR_EACH (const Str, name, sim->content->declared[DECLARED_PROPERTY].names)
        nearest_offer(&nearest, *name);
    return console_error(STATUS_USAGE, "`--watch %s`: no type declares a property `%s`%s", watch->text, watch->property,
                         nearest_hint(sim->arena, &nearest));
}

static int write_results(const Arguments *arguments, const Sim *sim) {
    Staging staging = {.arena = sim->arena};
    Buf csv = {.arena = sim->arena}, svg = {.arena = sim->arena}, summary = {.arena = sim->arena};
    if (cli_value(arguments, "csv")) {
        buf_puts(&csv, cli_value(arguments, "bom") ? CSV_BYTE_ORDER_MARK : "");
        sim_write_csv(sim, &csv);
        output_stage(&staging, cli_value(arguments, "csv"), buf_str(&csv));
    }
    if (cli_value(arguments, "svg")) {
        sim_write_svg(sim, &svg);
        output_stage(&staging, cli_value(arguments, "svg"), buf_str(&svg));
    }
    (cli_is(arguments, "format", "json") ? sim_write_json : sim_write_text)(sim, &summary);
    console_write(stdout, &summary);
    if (output_commit(&staging) != STATUS_OK)
        return STATUS_FAILED;
    return sim->world_failed ? console_error(STATUS_FAILED, "the world itself failed in some runs (E_RUNTIME)")
                             : STATUS_OK;
}

static int simulate(const Arguments *arguments, Sim *sim, const char *path) {
    const Source *source = module_read(sim->module, path, str_copy(sim->arena, path_name(path)));
    sim->script = scenario_read(sim->module, sim->content, source);
    if (module_has_errors(sim->module)) {
        Report report = {.arena = sim->arena};
        report_add(&report, sim->module->diags);
        return console_report(&report, cli_is(arguments, "format", "json"), DIAGNOSTIC_CAP);
    }
    FOR_EACH (Watched, watch, sim->watches)
        if (check_watch(sim, watch) != STATUS_OK)
            return STATUS_USAGE;
    sim_run(sim);
    if (sim->progress)
        console_clear_progress();
    return write_results(arguments, sim);
}

static void show_progress(uint64_t done, uint64_t total) {
    enum { BAR_WIDTH = 30 };
    if (done * 100 / total == (done - 1) * 100 / total)
        return;
    char bar[BAR_WIDTH + 1] = {0};
    for (uint64_t i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / total ? '#' : '.';
    fprintf(stderr, "\r[%s] %u of %u seeds", bar, (unsigned)done, (unsigned)total);
}

static int run(Arguments *arguments) {
    Content content;
    Inputs scenarios = {0};
    Sim sim = {.arena = arguments->arena,
               .content = &content,
               .run_jobs = parallel_for,
               .progress = console_has_colour(stderr) ? show_progress : NULL};
    if (output_is_source(sim.arena, cli_value(arguments, "csv"), NULL) ||
        output_is_source(sim.arena, cli_value(arguments, "svg"), NULL))
        return STATUS_USAGE;
    int status = read_options(arguments, &sim);
    if (status == STATUS_OK)
        status = world_open(arguments, &content, &scenarios);
    if (status != STATUS_OK)
        return status;
    const char *path = choose_scenario(arguments, &scenarios);
    sim.module = scenario_module_new(arguments->arena, "sim", &system_host);
    status = path ? simulate(arguments, &sim, path) : STATUS_USAGE;
    sim_free(&sim);
    module_free(sim.module);
    content_close(&content);
    return status;
}

const Command command_sim = {
    .name = "sim",
    .operands = "PATH...",
    .summary = "Runs one scenario over many seeds, and reports how often each expectation held and how values went.",
    .example = "codexc sim world week.scenario --seeds 200 --watch keeper.fullness --svg fullness.svg",
    .options = (const Option[]){{"seeds", 0, "N", "run the seeds 1 to N, or a range such as 201..400", true},
                                {"watch", 0, "OBJ.PROP",
                                 "a value, or \"count KIND in PLACE\", to record; may be repeated", false},
                                {"every", 0, "MINUTES", "how often to record (default: each tick)", false},
                                {"csv", 0, "FILE", "write each run's values there", false},
                                BOM_OPTION,
                                {"svg", 0, "FILE", "draw the median and bands there", false},
                                {"jobs", 'j', "N", "the most threads to use (default: one a core)", false},
                                FORMAT_OPTION,
                                {0}},
    .run = run,
};

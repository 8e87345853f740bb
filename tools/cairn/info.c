#include "tools/cairn/info.h"

#include "support/utf8.h"
#include "tools/cairn/build.h"

static uint32_t write_labels(Buf *out, const EditionSurvey *survey, bool buildable) {
    uint32_t count = 0;
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        if (survey->targets[i].buildable == buildable)
            buf_printf(out, "%s%s", count++ ? ", " : "", survey->targets[i].target->label);
    return count;
}

static void write_targets(Buf *out, const EditionSurvey *survey) {
    uint32_t good = write_labels(out, survey, true);
    if (good == TARGETS_PER_EDITION)
        return;
    buf_puts(out, good ? " (" : "none (");
    uint32_t bad = write_labels(out, survey, false);
    buf_puts(out, !good ? " all refuse)" : bad == 1 ? " refuses)" : " refuse)");
}

static void write_rows(const Info *info, Buf *out) {
    buf_printf(out, "registry compatibility:  %.*s .. latest\nedition portability:  ", STR_ARG(info->floor));
    FOR_EACH (const EditionSurvey, it, info->editions)
        buf_printf(out, "   %s: portable: %u  degraded: %u  unsupported: %u", edition_titles[it->edition], it->portable,
                   it->degraded.count, it->unsupported.count);
    buf_puts(out, "\nbuildable targets:    ");
    FOR_EACH (const EditionSurvey, it, info->editions) {
        buf_printf(out, "   %s: ", edition_titles[it->edition]);
        write_targets(out, it);
    }
    buf_puts(out, "\nintended targets:        ");
    FOR_EACH (const Str, label, info->buildings->intended_targets)
        buf_printf(out, "%s%.*s", label == info->buildings->intended_targets.items ? "" : ", ", STR_ARG(*label));
    buf_puts(out, info->buildings->intended_targets.count ? "\n" : "(none declared)\n");
    buf_puts(out, "semantic-sensitive:      (none)\n");
}

static void explain_casualties(const EditionSurvey *survey, const Casualties *casualties, const char *fate) {
    Map told = {0};
    FOR_EACH (const Casualty, it, *casualties) {
        if (!map_add(survey->module->arena, &told, it->block->number))
            continue;
        const char *title = edition_titles[survey->edition];
        if (it->state)
            cairn_say("note: %s on %s: `%s`, for its `%.*s`", fate, title, it->block->text->text,
                      STR_ARG(it->state->name));
        else
            cairn_say("note: %s on %s: `%s`, which no target has", fate, title, it->block->text->text);
        if (it->suggestion.length)
            cairn_say("  did you mean `%.*s`?", STR_ARG(it->suggestion));
    }
}

static void explain_floors(const Module *module, const char *who, const VersionFloors *floors, const char *fault) {
    FOR_EACH (const VersionFloor *const, floor, *floors) {
        const Source *source = span_source(&module->sources, (*floor)->line);
        cairn_say("note: %s refuses: the floor `%s` at %s:%u %s", who, floor_text(module->arena, *floor), source->path,
                  source_line_of(source, (*floor)->line.start), fault);
    }
}

static void explain_target(const Module *module, const TargetSurvey *survey) {
    const char *who =
        str_format(module->arena, "%s %s", edition_titles[survey->target->edition], survey->target->label);
    explain_floors(module, who, &survey->too_high, "is above it");
    FOR_EACH (Diagnostic *const, it, survey->findings.list) {
        const Source *source = span_source(&module->sources, (*it)->span);
        Position at = source_position(source, (*it)->span.start, COLUMN_SCALARS);
        if ((*it)->severity == SEVERITY_ERROR)
            cairn_say("note: %s refuses: %s:%u:%u: error[%s]: %s", who, source->path, at.line, at.column,
                      diag_codes[(*it)->code].name, (*it)->message);
    }
}

static void explain(const EditionSurvey *survey) {
    const char *title = edition_titles[survey->edition];
    explain_casualties(survey, &survey->degraded, "degraded");
    explain_casualties(survey, &survey->unsupported, "unsupported");
    explain_floors(survey->module, title, &survey->unplaceable, "names none of its releases");
    FOR_EACH (const char *const, label, survey->lost)
        cairn_say("note: %s refuses: `%s` was not built, or is nothing but air", title, *label);
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        explain_target(survey->module, &survey->targets[i]);
}

static void print_info(const Arguments *arguments, Info *info) {
    const VersionFloor *floor = survey_common_floor(arguments->arena, info->buildings);
    info->floor = floor ? floor->label : STR("0.0");
    FOR_EACH (const EditionSurvey, survey, info->editions)
        explain(survey);
    Buf out = {.arena = arguments->arena};
    (cli_is(arguments, "format", "json") ? info_write_json : write_rows)(info, &out);
    console_write(stdout, &out);
}

/* Adds an empty survey for each edition in `--editions`, and returns their bits; 0 if an entry is no edition. */
static unsigned read_editions(const Arguments *arguments, Info *info) {
    const char *given = cli_value(arguments, "editions");
    unsigned bits = 0;
    for (Str rest = str_from(str_format(arguments->arena, "%s,", given ? given : "java,bedrock")); rest.length;) {
        Edition edition = edition_named(str_copy(arguments->arena, utf8_trim(str_cut(&rest, ','))));
        if (edition == NO_EDITION)
            return 0;
        if (!(bits & EDITION_BIT(edition)))
            VEC_PUSH(arguments->arena, &info->editions, (EditionSurvey){.edition = edition});
        bits |= EDITION_BIT(edition);
    }
    return bits;
}

static int run(Arguments *arguments) {
    Info info = {0};
    CairnRequest request = {.edition = NO_EDITION, .in_play = read_editions(arguments, &info)};
    if (!request.in_play)
        return console_error(STATUS_USAGE, "`--editions` takes `java`, `bedrock` or `java,bedrock`");
    int status;
    Module *module = cairn_open(arguments, &request, &status);
    if (!module)
        return status;
    Arena scratch = {.on_exhausted = arguments->arena->on_exhausted};
    minecraft_lower(&scratch, module, module->diags, (LowerOptions){.edition = NO_EDITION});
    arena_free(&scratch);

    /* The check stage's findings depend on the edition too, so the file is compiled again for each. */
    Report report = {.arena = arguments->arena};
    report_add(&report, module->diags);
    if (module_has_errors(module))
        info.editions.count = 0;
    FOR_EACH (EditionSurvey, survey, info.editions) {
        request.edition = survey->edition;
        request.again = module->sources.items[0];
        Module *again = cairn_compile(arguments->operands.items[0], &request);
        again->arena->on_exhausted = arguments->arena->on_exhausted;
        *survey = survey_edition(again, survey->edition);
        report_add(&report, survey->module->diags);
    }
    status = cairn_report(&report, cli_is(arguments, "format", "json"));
    info.buildings = module->buildings;
    if (status == STATUS_OK)
        print_info(arguments, &info);
    FOR_EACH (EditionSurvey, survey, info.editions)
        module_free(survey->module);
    module_free(module);
    return status;
}

const Command cairn_command_info = {
    .name = "info",
    .operands = "FILE",
    .summary = "Says which editions and versions a file can be built for.",
    .example = "cairn info house.crn",
    .options = (const Option[]){{"editions", 0, "LIST", "which editions to try (default: java,bedrock)", false},
                                FORMAT_OPTION,
                                {0}},
    .run = run,
};

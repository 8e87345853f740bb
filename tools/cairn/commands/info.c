#include "tools/cairn/commands/info.h"

#include "lint/buildings/min_version.h"
#include "support/text/utf8.h"
#include "tools/cairn/commands.h"
#include "tools/cairn/refusals.h"

const char *info_member_name(const Portability *portability, const Member *member) {
    Module *module = portability->module;
    Buf name = {.arena = module->arena};
    if (member_label(member, ARG_ID))
        utf8_add_on_one_line(&name, name_str(member_label(member, ARG_ID)));
    else
        buf_printf(&name, "%s on line %u", member->keyword->text, member_line_number(module, member));
    return buf_str(&name).data;
}

static uint32_t write_labels(Buf *out, const Portability *portability, bool buildable) {
    uint32_t count = 0;
    for (size_t i = 0; i < portability->target_count; i++)
        if (portability->targets[i].buildable == buildable)
            buf_printf(out, "%s%s", count++ ? ", " : "", portability->targets[i].target->label);
    return count;
}

static void write_targets(Buf *out, const Portability *portability) {
    uint32_t good = write_labels(out, portability, true);
    if (good == portability->target_count)
        return;
    buf_puts(out, good ? " (" : "none (");
    uint32_t bad = write_labels(out, portability, false);
    buf_puts(out, !good ? " all refuse)" : bad == 1 ? " refuses)" : " refuse)");
}

static void write_rows(const Info *info, Buf *out) {
    buf_printf(out, "registry compatibility:  %.*s .. latest\nedition portability:  ", STR_ARG(info->minimum));
    FOR_EACH (const Portability, it, info->editions)
        buf_printf(out, "   %s: portable: %u  degraded: %u  unsupported: %u", edition_titles[it->edition], it->portable,
                   it->degraded.count, it->unsupported.count);
    buf_puts(out, "\nbuildable targets:    ");
    FOR_EACH (const Portability, it, info->editions) {
        buf_printf(out, "   %s: ", edition_titles[it->edition]);
        write_targets(out, it);
    }
    buf_puts(out, "\nintended targets:        ");
    FOR_EACH (const Str, label, info->buildings->intended_targets)
        buf_printf(out, "%s%.*s", label == info->buildings->intended_targets.items ? "" : ", ", STR_ARG(*label));
    buf_puts(out, info->buildings->intended_targets.count ? "\n" : "(none declared)\n");
    buf_puts(out, "semantic-sensitive:      ");
    const Portability *first = info->first;
    FOR_EACH (const Sensitivity, it, first->sensitive)
        buf_printf(out, "%s%s (%s, Java %s)", it == first->sensitive.items ? "" : ", ",
                   info_member_name(first, it->member), it->reason, it->since);
    buf_puts(out, first->sensitive.count ? "\n" : "(none)\n");
    if (info->buildings->rules == RULES_LATER)
        info_write_later_rows(info, out);
}

static void explain_losses(const Portability *portability, const BlockLosses *losses, const char *fate) {
    Map told = {0};
    FOR_EACH (const BlockLoss, it, *losses) {
        if (!map_add(portability->module->arena, &told, it->block->number))
            continue;
        const char *title = edition_titles[portability->edition];
        if (it->state)
            cairn_say("note: %s on %s: `%s`, for its `%.*s`", fate, title, it->block->text->text,
                      STR_ARG(it->state->name));
        else
            cairn_say("note: %s on %s: `%s`, which no target has", fate, title, it->block->text->text);
        if (it->suggestion.length)
            cairn_say("  did you mean `%.*s`?", STR_ARG(it->suggestion));
    }
}

static void explain_min_versions(const Module *module, const char *who, const MinVersions *min_versions,
                                 const char *fault) {
    FOR_EACH (const MinVersion *const, minimum, *min_versions) {
        const Source *source = span_source(&module->sources, (*minimum)->line);
        cairn_say("note: %s refuses: the floor `%s` at %s:%u %s", who, min_version_text(module->arena, *minimum),
                  source->path, source_line_of(source, (*minimum)->line.start), fault);
    }
}

static void explain_errors(const Module *module, const char *who, const Diagnostics *findings) {
    FOR_EACH (Diagnostic *const, it, findings->list) {
        const Source *source = span_source(&module->sources, (*it)->span);
        Position at = source_position(source, (*it)->span.start, COLUMN_SCALARS);
        if ((*it)->severity == SEVERITY_ERROR)
            cairn_say("note: %s refuses: %s:%u:%u: error[%s]: %s", who, source->path, at.line, at.column,
                      diag_codes[(*it)->code].name, (*it)->message);
    }
}

static void explain_target(const Module *module, const TargetPortability *portability) {
    const char *who =
        str_format(module->arena, "%s %s", edition_titles[portability->target->edition], portability->target->label);
    explain_min_versions(module, who, &portability->too_high, "is above it");
    explain_errors(module, who, &portability->findings);
}

static void explain(const Portability *portability) {
    const char *title = edition_titles[portability->edition];
    explain_losses(portability, &portability->degraded, "degraded");
    explain_losses(portability, &portability->unsupported, "unsupported");
    explain_min_versions(portability->module, title, &portability->unplaceable, "names none of its releases");
    Module *module = portability->module;
    Diagnostics *conflicts = cairn_new_refusals(module->arena, &module->sources);
    min_version_report_conflict(module->buildings, &portability->tokens, portability->edition, conflicts);
    explain_errors(module, title, conflicts);
    FOR_EACH (const char *const, label, portability->unbuilt)
        cairn_say("note: %s refuses: `%s` was not built, or is nothing but air", title, *label);
    for (size_t i = 0; i < portability->target_count; i++)
        explain_target(portability->module, &portability->targets[i]);
}

static void print_info(const Arguments *arguments, Info *info) {
    const MinVersion *minimum = portability_common_min_version(arguments->arena, info->buildings);
    info->minimum = minimum ? minimum->label : STR("0.0");
    FOR_EACH (const Portability, portability, info->editions)
        explain(portability);
    Buf out = {.arena = arguments->arena};
    (cli_is(arguments, "format", "json") ? info_write_json : write_rows)(info, &out);
    console_write(stdout, &out);
}

/* Adds an empty Portability for each edition in `--editions`, and returns their bits; 0 if an entry is no edition. */
static unsigned read_editions(const Arguments *arguments, Info *info) {
    const char *given = cli_value(arguments, "editions");
    unsigned bits = 0;
    for (Str rest = str_from(str_format(arguments->arena, "%s,", given ? given : "java,bedrock")); rest.length;) {
        Edition edition = edition_named(str_copy(arguments->arena, utf8_trim(str_cut(&rest, ','))));
        if (edition == NO_EDITION)
            return 0;
        if (!(bits & EDITION_BIT(edition)))
            VEC_PUSH(arguments->arena, &info->editions, (Portability){.edition = edition});
        bits |= EDITION_BIT(edition);
    }
    return bits;
}

static int run(Arguments *arguments) {
    const char *lock = cli_value(arguments, "lock");
    Info info = {.lock = lock ? lock : str_format(arguments->arena, "%s.lock", arguments->operands.items[0])};
    BuildingOptions options = cairn_options(NO_EDITION);
    options.editions_in_play = read_editions(arguments, &info);
    options.keep_voxels = false;
    if (!options.editions_in_play)
        return console_error(STATUS_USAGE, "`--editions` takes `java`, `bedrock` or `java,bedrock`");
    int status;
    Module *module = cairn_open(arguments, &cairn_checks_and_voxels, options, &status).module;
    if (!module)
        return status;

    /* The check stage's findings depend on the edition too, so the file is compiled again for each. */
    Report report = {.arena = arguments->arena};
    report_add(&report, module->diags);
    if (module_has_errors(module))
        info.editions.count = 0;
    /* A pipe can be read only once, so the further compilations get the bytes of the first. */
    const Source *source = module->sources.items[0];
    building_options_set_language(&options, cli_value(arguments, "language"));
    FOR_EACH (Portability, portability, info.editions) {
        options.edition = portability->edition;
        Module *again =
            cairn_compile_text(arguments->arena, source->path, source->saved, &cairn_checks, options).module;
        *portability = portability_of(again, portability->edition);
        report_add(&report, portability->module->diags);
    }
    status = cairn_report(&report, cli_is(arguments, "format", "json"));
    info.buildings = module->buildings;
    info.first = info.editions.items;
    if (status == STATUS_OK && info.first)
        print_info(arguments, &info);
    FOR_EACH (Portability, portability, info.editions)
        module_free(portability->module);
    module_free(module);
    return status;
}

const Command cairn_command_info = {
    .name = "info",
    .operands = "FILE",
    .summary = "Says which editions and versions a file can be built for.",
    .example = "cairn info house.crn",
    .options = (const Option[]){{"editions", 0, "LIST", "which editions to try (default: java,bedrock)", false},
                                {"lock", 0, "PATH", "the lockfile to read (default: FILE.lock)", false},
                                FORMAT_OPTION,
                                LANGUAGE_OPTION,
                                {0}},
    .run = run,
};

#include "lint/proof/report.h"

static const struct {
    const char *word, *meaning;
} verdicts[] = {
    [VERDICT_INVALID] = {"invalid", "the story has errors, so its routes were not looked at"},
    [VERDICT_SOUND] = {"sound", "every route can come to an ending"},
    [VERDICT_LOCKED] = {"locked", "a reader can get stuck"},
    [VERDICT_NO_EXIT] = {"no_exit", "no reader gets stuck, but a pool is never left through its exit"},
    [VERDICT_FAILS] = {"fails", "a reader can meet an error, or never reach an ending"},
    [VERDICT_UNKNOWN] = {"unknown", "not every route could be settled"},
};

typedef struct SourceLine {
    const Source *source;
    uint32_t line;
} SourceLine;

typedef VEC(SourceLine) SourceLines;

static SourceLine locate_line(const Module *module, Span span) {
    const Source *source = span_source(&module->sources, span);
    return (SourceLine){source, source_line_of(source, span.start)};
}

static SourceLines list_never_shown(const Module *module, const RouteReport *report) {
    SourceLines list = {0};
    FOR_EACH (const StoryLine *const, line, report->never_shown) {
        SourceLine it = locate_line(module, (*line)->span);
        if (!list.count || VEC_LAST(list).source != it.source || VEC_LAST(list).line != it.line)
            VEC_PUSH(module->arena, &list, it);
    }
    return list;
}

static const Witness *first_witness(const RouteReport *report) {
    return report->failures.count ? &report->failures.items[0].witness : NULL;
}

/* ---- JSON ---- */

/* Writes the key, and opens its value if that is known. Otherwise the value is null. */
static bool open_list(const RouteReport *report, Json *json, const char *key, char bracket) {
    json_key(json, key);
    if (report->lists_are_exact)
        json_open(json, bracket);
    else
        json_nil(json);
    return report->lists_are_exact;
}

static void write_modules(const RouteReport *report, Json *json) {
    if (open_list(report, json, "never_eligible", '[')) {
        FOR_EACH (const char *const, name, report->never_eligible)
            json_text(json, *name);
        json_close(json, ']');
    }
}

static void write_routes_to_endings(const RouteReport *report, Json *json) {
    if (open_list(report, json, "witnesses", '{')) {
        FOR_EACH (const RouteEnding, ending, report->endings)
            witness_write_picks(ending->witness, json_key(json, ending->name));
        json_close(json, '}');
    }
    if (open_list(report, json, "needs", '{')) {
        FOR_EACH (const RouteEnding, ending, report->endings)
            if (witness_has_needs(ending->witness))
                witness_write_needs(ending->witness, json_key(json, ending->name));
        json_close(json, '}');
    }
}

static void write_lines(const Module *module, const RouteReport *report, Json *json) {
    if (!open_list(report, json, "never_shown", '['))
        return;
    SourceLines unseen = list_never_shown(module, report);
    FOR_EACH (const SourceLine, it, unseen) {
        json_open(json, '{');
        json_text(json_key(json, "file"), it->source->path);
        json_int(json_key(json, "line"), it->line);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void route_report_json(const Module *module, const RouteReport *report, const Report *diagnostics, Json *json) {
    json_open(json, '{');
    json_text(json_key(json, "verdict"), verdicts[report->verdict].word);
    report_json(diagnostics, json_key(json, "diagnostics"));
    if (open_list(report, json, "endings", '[')) {
        FOR_EACH (const RouteEnding, ending, report->endings)
            json_text(json, ending->name);
        json_close(json, ']');
    }
    if (report->is_declared) {
        write_modules(report, json);
    } else {
        write_routes_to_endings(report, json);
        write_lines(module, report, json);
    }
    witness_write_picks(first_witness(report), json_key(json, "witness"));
    witness_write_world(first_witness(report), json);
    if (!report->is_declared)
        witness_write_needs(first_witness(report), json_key(json, "witness_needs"));
    json_close(json, '}');
}

/* ---- Text ---- */

void route_report_doubt(const Module *module, const RouteReport *report, Buf *out) {
    static const char *const reasons[] = {
        [NO_DOUBT] = "",
        [DOUBT_TIME] = "time ran out; `--max-seconds` allows more",
        [DOUBT_SIZE] = "the variables can have too many values to follow",
        [DOUBT_CHANCE] = "the answer depends on `random()`",
        [DOUBT_MENU] = "the game may go on at any label after the `@ui_show` that waits",
        [DOUBT_WORLD] = "the story has roles, so its routes depend on the world that it is played in",
    };
    buf_puts(out, reasons[report->doubt]);
    if (report->doubt_span.file) {
        SourceLine it = locate_line(module, report->doubt_span);
        buf_printf(out, ", at %s:%u", it.source->path, it.line);
    }
}

static void add_declared_lists(const RouteReport *report, Buf *out) {
    buf_printf(out, "endings reached: %s", report->endings.count ? "" : "none");
    FOR_EACH (const RouteEnding, ending, report->endings)
        buf_printf(out, "%s%s", ending == report->endings.items ? "" : ", ", ending->name);
    buf_printf(out, "\nmodules never offered: %s", report->never_eligible.count ? "" : "none");
    FOR_EACH (const char *const, name, report->never_eligible)
        buf_printf(out, "%s%s", name == report->never_eligible.items ? "" : ", ", *name);
    buf_putc(out, '\n');
}

static void add_script_lists(const Module *module, const RouteReport *report, Buf *out) {
    buf_printf(out, "endings reached:%s\n", report->endings.count ? "" : " none");
    FOR_EACH (const RouteEnding, ending, report->endings) {
        buf_printf(out, "  %s: ", *ending->name ? ending->name : "(no label)");
        witness_add_command(ending->witness, report->path, "", out);
        buf_putc(out, '\n');
    }
    SourceLines unseen = list_never_shown(module, report);
    buf_printf(out, "lines never shown:%s\n", unseen.count ? "" : " none");
    FOR_EACH (const SourceLine, it, unseen)
        buf_printf(out, "  %s:%u\n", it->source->path, it->line);
}

void route_report_text(const Module *module, const RouteReport *report, Buf *out) {
    bool has_no_loops = report->is_declared && report->verdict == VERDICT_SOUND;
    buf_printf(out, "%s: %s\n", verdicts[report->verdict].word,
               has_no_loops ? "every route comes to an ending" : verdicts[report->verdict].meaning);
    if (report->doubt && !report->is_declared) {
        route_report_doubt(module, report, out);
        buf_putc(out, '\n');
    }
    if (report->lists_are_exact && report->is_declared)
        add_declared_lists(report, out);
    else if (report->lists_are_exact)
        add_script_lists(module, report, out);
    if (report->failures.count) {
        buf_puts(out, report->is_declared ? "to replay the lock: " : "to replay the failure: ");
        witness_add_command(first_witness(report), report->path, "", out);
        buf_putc(out, '\n');
    }
}

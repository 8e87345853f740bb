/* A script's proof as diagnostics, and as the report of `codexc verify`. */
#include "ir/operands.h"
#include "lint/replay.h"
#include "lint/scripts/proof.h"
#include "support/number.h"

#include <math.h>

/* ---- Routes ---- */

static bool has_needs(const ScriptRoute *route) {
    return route->victories.count || route->progress.length;
}

static const char *battle_word(bool won) {
    return won ? "win" : "lose";
}

static void write_picks(Json *json, const ScriptRoute *route) {
    json_open(json, '[');
    FOR_EACH (const uint32_t, pick, route->picks)
        json_int(json, *pick);
    json_close(json, ']');
}

static void write_needs(Json *json, const ScriptRoute *route) {
    json_open(json, '{');
    if (route->victories.count) {
        json_open(json_key(json, "battle"), '[');
        FOR_EACH (const bool, won, route->victories)
            json_text(json, battle_word(*won));
        json_close(json, ']');
    }
    if (route->progress.length)
        json_raw(json_key(json, "persist"), route->progress);
    json_close(json, '}');
}

/* The options of `play` that follow the route, each after a space. */
static void add_play_options(Buf *out, const ScriptRoute *route) {
    FOR_EACH (const uint32_t, pick, route->picks)
        buf_printf(out, "%s%u", pick == route->picks.items ? " --choose " : ",", *pick);
    FOR_EACH (const bool, won, route->victories)
        buf_printf(out, "%s%s", won == route->victories.items ? " --battle " : ",", battle_word(*won));
}

static void add_replay(Buf *out, const char *path, const ScriptRoute *route, const char *quote) {
    buf_puts(out, quote);
    replay_command_start(out, path);
    add_play_options(out, route);
    if (route->progress.length)
        buf_printf(out, " --persist FILE%s, where FILE holds %.*s", quote, STR_ARG(route->progress));
    else
        buf_puts(out, quote);
}

/* ---- Diagnostics ---- */

static void raise_failure(Module *module, const char *path, const ScriptFailure *failure) {
    const ScriptRoute *route = &failure->route;
    Diagnostic *diagnostic = failure->error ? diag(module->diags, W_FAILING_ROUTE, failure->span,
                                                   "a route stops here with an error: %s", failure->error)
                                            : diag(module->diags, W_FAILING_ROUTE, failure->span,
                                                   "a reader can come here and never reach an ending");
    Buf text = {.arena = module->arena}, data = text;
    add_replay(&text, path, route, "`");
    if (route->picks.count > MOST_PICKS_IN_A_NOTE)
        diag_note(diagnostic, NO_SPAN, "`codexc verify` prints the command that replays all %u picks",
                  route->picks.count);
    else
        diag_note(diagnostic, NO_SPAN, "to see it, run %s", buf_str(&text).data);
    Json json = {.out = &data};
    json_open(&json, '{');
    write_picks(json_key(&json, "witness"), route);
    write_needs(json_key(&json, "needs"), route);
    json_close(&json, '}');
    diagnostic->data = buf_str(&data);
}

static void note_bounds(Module *module, Diagnostic *diagnostic, CounterBounds bounds) {
    Buf range = {.arena = module->arena};
    if (isfinite(bounds.least) && bounds.least != bounds.most) {
        buf_puts(&range, "at least ");
        number_add(&range, bounds.least);
    }
    if (isfinite(bounds.most)) {
        buf_puts(&range, bounds.least == bounds.most ? "always " : range.length ? " and at most " : "at most ");
        number_add(&range, bounds.most);
    }
    if (range.length)
        diag_note(diagnostic, NO_SPAN, "`%s` is %s here", bounds.variable->name->text, buf_str(&range).data);
}

/* NULL for the way past an `if` that has no `else`, which nobody wrote. */
static Diagnostic *raise_dead_way(Module *module, const DeadWay *way) {
    Diagnostics *diags = module->diags;
    if (!(way->option ? way->option : way->fork)->span.file) /* it is inside a built-in function */
        return NULL;
    if (way->option)
        return diag(diags, W_DEAD_BRANCH, way->option->span, "no route is ever offered this option");
    if (way->block == branch_then(way->fork))
        return diag(diags, W_DEAD_BRANCH, way->fork->span, "no route takes this branch: its condition never holds");
    const Arm *arm = way->block->arm;
    if (!arm || !arm->keyword.file || arm->first != way->block)
        return NULL;
    Diagnostic *diagnostic = diag(diags, W_DEAD_BRANCH, arm->keyword, "no route takes this branch");
    diag_note(diagnostic, way->fork->span, "this condition holds on every route that comes to it");
    return diagnostic;
}

void script_diagnose(Module *module, const ScriptProof *proof) {
    FOR_EACH (const ScriptFailure, failure, proof->failures)
        raise_failure(module, proof->path, failure);
    FOR_EACH (const DeadWay, way, proof->dead_ways) {
        Diagnostic *diagnostic = raise_dead_way(module, way);
        for (uint32_t i = 0; diagnostic && i < way->counters.count; i++)
            note_bounds(module, diagnostic, way->counters.items[i]);
        if (diagnostic && way->counters.count > 1)
            diag_note(diagnostic, NO_SPAN, "each of these is the limit on some route, but perhaps not on the same one");
    }
}

/* ---- The report ---- */

bool script_is_sound(const ScriptProof *proof) {
    return proof && !proof->failures.count && !proof->doubt;
}

static const char *verdict_of(const ScriptProof *proof) {
    return !proof ? "invalid" : proof->failures.count ? "fails" : proof->doubt ? "unknown" : "sound";
}

typedef struct SourceLine {
    const Source *source;
    uint32_t line;
} SourceLine;

typedef VEC(SourceLine) SourceLines;

static SourceLine source_line_at(const Module *module, Span span) {
    const Source *source = span_source(&module->sources, span);
    return (SourceLine){source, source_line_of(source, span.start)};
}

static SourceLines list_never_shown(const Module *module, const ScriptProof *proof) {
    SourceLines list = {0};
    FOR_EACH (const StoryLine *const, line, proof->never_shown) {
        SourceLine it = source_line_at(module, (*line)->span);
        if (!list.count || VEC_LAST(list).source != it.source || VEC_LAST(list).line != it.line)
            VEC_PUSH(module->arena, &list, it);
    }
    return list;
}

static void write_lists(const Module *module, const ScriptProof *proof, Json *json) {
    json_open(json_key(json, "endings"), '[');
    FOR_EACH (const ScriptEnding, ending, proof->endings)
        json_text(json, ending->name);
    json_close(json, ']');
    json_open(json_key(json, "witnesses"), '{');
    FOR_EACH (const ScriptEnding, ending, proof->endings)
        write_picks(json_key(json, ending->name), &ending->route);
    json_close(json, '}');
    json_open(json_key(json, "needs"), '{');
    FOR_EACH (const ScriptEnding, ending, proof->endings)
        if (has_needs(&ending->route))
            write_needs(json_key(json, ending->name), &ending->route);
    json_close(json, '}');
    SourceLines unseen = list_never_shown(module, proof);
    json_open(json_key(json, "never_shown"), '[');
    FOR_EACH (const SourceLine, it, unseen) {
        json_open(json, '{');
        json_text(json_key(json, "file"), it->source->path);
        json_int(json_key(json, "line"), it->line);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void script_report_json(const Module *module, const ScriptProof *proof, const Report *report, Json *json) {
    static const char *const lists[] = {"endings", "witnesses", "needs", "never_shown"};
    json_open(json, '{');
    json_text(json_key(json, "verdict"), verdict_of(proof));
    report_json(report, json_key(json, "diagnostics"));
    if (proof && proof->lists_are_exact)
        write_lists(module, proof, json);
    else
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            json_nil(json_key(json, lists[i]));
    if (proof && proof->failures.count) {
        write_picks(json_key(json, "witness"), &proof->failures.items[0].route);
        write_needs(json_key(json, "witness_needs"), &proof->failures.items[0].route);
    } else {
        json_nil(json_key(json, "witness"));
        json_nil(json_key(json, "witness_needs"));
    }
    json_close(json, '}');
}

void script_describe_doubt(const Module *module, const ScriptProof *proof, Buf *out) {
    static const char *const reasons[] = {
        [NO_DOUBT] = "",
        [DOUBT_TIME] = "time ran out; `--max-seconds` allows more",
        [DOUBT_SIZE] = "the variables can have too many values to follow",
        [DOUBT_CHANCE] = "the answer depends on `random()`",
        [DOUBT_MENU] = "the game may go on at any label after the `@ui_show` that waits",
        [DOUBT_WORLD] = "the story has roles, so its routes depend on the world that it is played in",
    };
    buf_puts(out, reasons[proof->doubt]);
    if (proof->doubt_span.file) {
        SourceLine it = source_line_at(module, proof->doubt_span);
        buf_printf(out, ", at %s:%u", it.source->path, it.line);
    }
}

static void add_lists(const Module *module, const ScriptProof *proof, Buf *out) {
    buf_printf(out, "endings reached:%s\n", proof->endings.count ? "" : " none");
    FOR_EACH (const ScriptEnding, ending, proof->endings) {
        buf_printf(out, "  %s: ", *ending->name ? ending->name : "(no label)");
        add_replay(out, proof->path, &ending->route, "");
        buf_putc(out, '\n');
    }
    SourceLines unseen = list_never_shown(module, proof);
    buf_printf(out, "lines never shown:%s\n", unseen.count ? "" : " none");
    FOR_EACH (const SourceLine, it, unseen)
        buf_printf(out, "  %s:%u\n", it->source->path, it->line);
}

void script_report_text(const Module *module, const ScriptProof *proof, Buf *out) {
    buf_printf(out, "%s: %s\n", verdict_of(proof),
               !proof                  ? "the story has errors, so its routes were not looked at"
               : proof->failures.count ? "a reader can meet an error, or never reach an ending"
               : proof->doubt          ? "not every route could be settled"
                                       : "every route can come to an ending");
    if (!proof)
        return;
    if (proof->doubt) {
        script_describe_doubt(module, proof, out);
        buf_putc(out, '\n');
    }
    if (proof->lists_are_exact)
        add_lists(module, proof, out);
    if (proof->failures.count) {
        buf_puts(out, "to replay the failure: ");
        add_replay(out, proof->path, &proof->failures.items[0].route, "");
        buf_putc(out, '\n');
    }
}

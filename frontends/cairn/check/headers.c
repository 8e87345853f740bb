/* Headers and minimum versions. */
#include "frontends/cairn/check/checker.h"
#include "frontends/cairn/check/versions.h"
#include "frontends/common/text.h"

/* The scanner lets any character into these lines, and so has not named the full-width ones. */
static void offer_narrow_form(CairnChecker *checker, const CairnLine *line, Diagnostic *diagnostic) {
    Str narrow = utf8_narrowed(checker->arena, line->raw);
    if (str_equal(narrow, line->raw))
        return;
    diag_note(diagnostic, NO_SPAN, "it has full-width characters: write `%s`", narrow.data);
    diag_fix(diagnostic, span_of(span_source(&checker->module->sources, line->span), line->raw), narrow,
             "replace with `%s`", narrow.data);
}

static Diagnostic *report_fault(CairnChecker *checker, DiagCode code, const char *kind, const CairnLine *line,
                                VersionFault fault) {
    Diagnostic *diagnostic =
        diag(checker->diags, code, line->span, "`%.*s` cannot be read: %s", STR_ARG(line->raw), fault.explanation);
    Json *data = diag_data_start(checker->diags, kind);
    json_text(json_key(data, "reason"), fault.reason);
    json_str(json_key(data, "found"), fault.found);
    diag_data_finish(data, diagnostic);
    offer_narrow_form(checker, line, diagnostic);
    return diagnostic;
}

MinVersions cairn_read_min_versions(CairnChecker *checker, CairnLine *lines, const Symbol *declared_by) {
    MinVersions min_versions = {0};
    FOR_LINES (line, lines) {
        if (line->kind != LINE_REQUIRES)
            continue;
        MinVersion *minimum = NEW(checker->arena, MinVersion);
        *minimum = (MinVersion){.line = line->span, .declared_by = declared_by};
        VersionFault fault = min_version_read(line->raw, minimum);
        if (fault.reason)
            diag_note(report_fault(checker, E_INVALID_REQUIRES, "invalid_requires", line, fault), NO_SPAN,
                      "a floor is written `version>=1.21`, or for one edition `java version>=1.21.4`");
        else
            VEC_PUSH(checker->arena, &min_versions, minimum);
    }
    return min_versions;
}

static void check_language_version(CairnChecker *checker, const CairnLine *line) {
    VersionFault fault = language_version_fault(line->raw);
    if (fault.reason) {
        diag_note(report_fault(checker, W_INVALID_CAIRN_VERSION, "invalid_cairn_version", line, fault), NO_SPAN,
                  "a version of Cairn is a year, a month and perhaps a patch, such as " CAIRN_VERSION);
    } else if (language_version_is_later(line->raw, checker->rules)) {
        Json *data = diag_data_start(checker->diags, "future_cairn_version");
        json_str(json_key(data, "declared"), line->raw);
        json_text(json_key(data, "compiler"), cairn_version_of(checker->rules));
        diag_data_finish(data, diag(checker->diags, W_FUTURE_CAIRN_VERSION, line->span,
                                    "the file is written for Cairn %.*s, and this compiler knows %s",
                                    STR_ARG(line->raw), cairn_version_of(checker->rules)));
    }
}

static void keep_first(CairnChecker *checker, const CairnLine **first, const CairnLine *line, const char *name) {
    if (*first)
        diag_note(diag(checker->diags, E_DUPLICATE_HEADER, line->span, "a file has one `@%s` at most", name),
                  (*first)->span, "first given here");
    else
        *first = line;
}

void cairn_check_headers(CairnChecker *checker) {
    const CairnLine *version = NULL;
    FOR_LINES (line, checker->file->headers.first) {
        if (line->kind == LINE_CAIRN) {
            keep_first(checker, &version, line, "cairn");
            check_language_version(checker, line);
        } else if (line->kind == LINE_TARGETS) {
            keep_first(checker, &checker->targets, line, "intended_targets");
        }
    }
    if (checker->targets)
        FOR_EACH (const Literal, target, checker->targets->targets)
            VEC_PUSH(checker->arena, &checker->buildings->intended_targets, name_str(target->name));
    checker->file_min_versions = cairn_read_min_versions(checker, checker->file->headers.first, NULL);
}

static void hold_to(CairnChecker *checker, Edition edition, const MinVersions *min_versions) {
    FOR_EACH (const MinVersion *const, minimum, *min_versions)
        if (edition == NO_EDITION || (*minimum)->edition == NO_EDITION || (*minimum)->edition == edition)
            VEC_PUSH(checker->arena, &checker->buildings->min_versions[edition], *minimum);
}

static void gather_for(CairnChecker *checker, Edition edition) {
    const Buildings *buildings = checker->buildings;
    Map built = {0};
    const Theme *struct_theme = buildings->struct_themes[edition];
    if (struct_theme && buildings->bodies[BODY_STRUCT].count)
        map_put(checker->arena, &built, struct_theme->symbol->id, struct_theme);
    FOR_EACH (Placement *const, it, buildings->placements) {
        const Placement *placement = *it;
        if (placement->def)
            map_put(checker->arena, &built, body_as_written(placement->def)->symbol->id, placement);
        if (placement->themes[edition])
            map_put(checker->arena, &built, placement->themes[edition]->symbol->id, placement);
    }
    hold_to(checker, edition, &checker->file_min_versions);
    FOR_EACH (Body *const, def, buildings->bodies[BODY_DEF])
        if (map_get(&built, (*def)->symbol->id))
            hold_to(checker, edition, &(*def)->min_versions);
    FOR_EACH (Theme *const, theme, buildings->themes)
        if (map_get(&built, (*theme)->symbol->id))
            hold_to(checker, edition, &(*theme)->min_versions);
}

void cairn_gather_min_versions(CairnChecker *checker) {
    for (Edition edition = 0; edition <= NO_EDITION; edition++)
        gather_for(checker, edition);
}

/* `@intended_targets` as one edition sees it. */
typedef struct Weighing {
    Edition edition;
    Literals refused, unsupported;
    uint32_t admitted;
    const MinVersion *minimum; /* the first that refuses the first of `refused` */
} Weighing;

static const MinVersion *first_refusal(const Buildings *buildings, const GameTarget *target) {
    FOR_EACH (const MinVersion *const, minimum, buildings->min_versions[target->edition])
        if (min_version_judge(*minimum, target) == MIN_VERSION_TOO_HIGH)
            return *minimum;
    return NULL;
}

static Weighing weigh(CairnChecker *checker, Edition edition) {
    const MinVersion *refusals[TARGETS_PER_EDITION];
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        refusals[i] = first_refusal(checker->buildings, &game_targets[edition][i]);
    Weighing weighing = {.edition = edition};
    FOR_EACH (const Literal, listed, checker->targets->targets) {
        const GameTarget *target = target_labelled(edition, name_str(listed->name));
        target = target && target <= target_newest(edition, checker->rules == RULES_LATER) ? target : NULL;
        const MinVersion *minimum = target ? refusals[target - game_targets[edition]] : NULL;
        if (!target)
            VEC_PUSH(checker->arena, &weighing.unsupported, *listed);
        else if (minimum)
            VEC_PUSH(checker->arena, &weighing.refused, *listed);
        else
            weighing.admitted++;
        weighing.minimum = weighing.minimum ? weighing.minimum : minimum;
    }
    return weighing;
}

static void report_targets(CairnChecker *checker, DiagCode code, Edition edition, const Literals *targets,
                           const MinVersion *minimum) {
    Json *data = diag_data_start(checker->diags, "intended_targets");
    json_text(json_key(data, "edition"), edition_words[edition]);
    json_open(json_key(data, "targets"), '[');
    Buf list = {.arena = checker->arena};
    FOR_EACH (const Literal, target, *targets) {
        json_str(data, name_str(target->name));
        buf_printf(&list, "%s%s", list.length ? ", " : "", target->name->text);
    }
    json_close(data, ']');
    Diagnostic *diagnostic = diag(
        checker->diags, code, checker->targets->span, "the file is meant for %s, but %s on %s", buf_str(&list).data,
        minimum ? "its own version floor refuses that" : "that is no target", edition_titles[edition]);
    if (minimum) {
        json_text(json_key(data, "floor"), min_version_text(checker->arena, minimum));
        diag_note(diagnostic, minimum->line, "lower this floor, or list only versions from %.*s on",
                  STR_ARG(minimum->label));
    } else {
        list.length = 0;
        for (size_t i = 0; i < targets_counted(checker->rules == RULES_LATER); i++)
            buf_printf(&list, "%s%s", i ? ", " : "", game_targets[edition][i].label);
        diag_note(diagnostic, NO_SPAN, "the targets are %s", buf_str(&list).data);
    }
    diag_data_finish(data, diagnostic);
}

void cairn_weigh_targets(CairnChecker *checker) {
    unsigned in_play = checker->targets ? checker->options->in_play : 0;
    Weighing worst = {0};
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        if (!(in_play >> edition & 1))
            continue;
        Weighing weighing = weigh(checker, edition);
        if (weighing.minimum && (!worst.minimum || (worst.admitted && !weighing.admitted)))
            worst = weighing;
        if (in_play == 1U << edition && weighing.unsupported.count)
            report_targets(checker, W_INTENDED_TARGET_UNSUPPORTED, edition, &weighing.unsupported, NULL);
    }
    if (worst.minimum)
        report_targets(checker, worst.admitted ? W_INTENDED_TARGET_CAP : E_INTENDED_TARGET_CAP, worst.edition,
                       &worst.refused, worst.minimum);
}

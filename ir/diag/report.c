#include "ir/diag/report.h"

void report_add(Report *report, const Diagnostics *diags) {
    FOR_EACH (Diagnostic *, diagnostic, diags->list)
        VEC_PUSH(report->arena, &report->findings, (Finding){*diagnostic, diags->sources, report->findings.count});
}

static const char *path_of(const Finding *finding) {
    const Source *source = span_source(finding->sources, finding->diagnostic->span);
    return source ? source->path : "";
}

static int compare_places(const Finding *a, const Finding *b) {
    int order = strcmp(path_of(a), path_of(b));
    if (!order)
        order = COMPARE(a->diagnostic->span.start, b->diagnostic->span.start);
    return order ? order : COMPARE(a->diagnostic->span.end, b->diagnostic->span.end);
}

static int compare_findings(const void *left, const void *right) {
    const Finding *a = left, *b = right;
    int order = compare_places(a, b);
    return order ? order : COMPARE(a->sequence, b->sequence);
}

void report_sort(Report *report) {
    VEC_SORT(report->findings, compare_findings);
    Map seen = {0};
    uint32_t kept = 0, place = 0;
    report->errors = report->warnings = 0;
    FOR_EACH (Finding, finding, report->findings) {
        const Diagnostic *diagnostic = finding->diagnostic;
        place += kept && compare_places(finding, &report->findings.items[kept - 1]) != 0;
        uint64_t key = str_hash(str_from(diagnostic->message)) ^ key_of_pair(place, diagnostic->code);
        if (!map_add(report->arena, &seen, key))
            continue;
        report->findings.items[kept++] = *finding;
        ++*(diagnostic->severity == SEVERITY_ERROR ? &report->errors : &report->warnings);
    }
    report->findings.count = kept;
}

void finding_translate(Finding *finding, const Catalogue *catalogue, Arena *arena) {
    if (!catalogue)
        return;
    const Diagnostic *english = finding->diagnostic;
    Diagnostic *copy = NEW(arena, Diagnostic);
    *copy = (Diagnostic){.code = english->code,
                         .severity = english->severity,
                         .span = english->span,
                         .message = catalogue_translate(catalogue, arena, english->message),
                         .data = english->data,
                         .arena = arena};
    FOR_EACH (const Note, note, english->notes)
        VEC_PUSH(arena, &copy->notes, (Note){note->span, catalogue_translate(catalogue, arena, note->message)});
    FOR_EACH (Fix *const, it, english->fixes) {
        Fix *fix = arena_copy(arena, *it, sizeof *fix);
        fix->title = catalogue_translate(catalogue, arena, fix->title);
        VEC_PUSH(arena, &copy->fixes, fix);
    }
    finding->diagnostic = copy;
}

void report_translate(Report *report, const Catalogue *catalogue) {
    FOR_EACH (Finding, finding, report->findings)
        finding_translate(finding, catalogue, report->arena);
}

/* Diagnostics for people:
 *
 *     tools.yaml:12:18: error[E_UNKNOWN_PROP]: no type declares a property `durabilty`
 *        12 |         - {prop: durabilty, gt: 0}
 *           |                  ^^^^^^^^^
 *       note: did you mean `durability`?
 */
#include "ir/diag/report.h"

#include "support/text/unicode.h"
#include "support/text/utf8.h"

#include <stdio.h>

/* In characters, of which the widest take two cells. */
enum { CLIP_BEFORE = 40, CLIP_SPAN = 60, CLIP_AFTER = 30, UNCLIPPED_CELLS = 200, MESSAGE_LIMIT = 2000 };

static const char BOLD[] = "\033[1m", RED[] = "\033[1;31m", YELLOW[] = "\033[1;33m", CYAN[] = "\033[1;36m",
                  DIM[] = "\033[2m", PLAIN[] = "\033[0m";

static void paint(Buf *out, TextStyle style, const char *colour) {
    if (style.colour)
        buf_puts(out, colour);
}

/* Adds the user's text on one line, and returns its width in cells. */
static size_t add_on_one_line(Buf *out, Str text) {
    size_t start = out->length;
    utf8_add_on_one_line(out, text);
    return unicode_width(str_slice(buf_str(out), start, out->length));
}

static size_t add_head(Buf *out, Str text, size_t characters) {
    size_t end = utf8_offset(text, characters);
    size_t width = add_on_one_line(out, str_slice(text, 0, end));
    return end < text.length ? width + add_on_one_line(out, STR("...")) : width;
}

static size_t add_tail(Buf *out, Str text, size_t characters) {
    size_t start = text.length;
    while (start > 0 && characters > 0)
        characters -= !utf8_is_continuation(text.data[--start]);
    size_t width = start ? add_on_one_line(out, STR("...")) : 0;
    return width + add_on_one_line(out, str_slice(text, start, text.length));
}

static void add_excerpt(Buf *out, TextStyle style, const Source *source, Span span, const char *colour) {
    uint32_t number = source_line_of(source, span.start);
    Span line = source_line(source, number);
    if (!source->text.length)
        return;
    uint32_t start = MIN(span.start, line.end), end = MAX(start, MIN(span.end, line.end));
    Str whole = str_slice(source->text, line.start, line.end);
    bool clip = whole.length > 4 * UNCLIPPED_CELLS || unicode_width(whole) > UNCLIPPED_CELLS;

    paint(out, style, DIM);
    size_t before_gutter = out->length;
    buf_printf(out, "%5u", source->lines_before + number);
    size_t gutter = out->length - before_gutter;
    buf_puts(out, " | ");
    paint(out, style, PLAIN);
    size_t indent = add_tail(out, str_slice(source->text, line.start, start), clip ? CLIP_BEFORE : SIZE_MAX);
    size_t width = add_head(out, str_slice(source->text, start, end), clip ? CLIP_SPAN : SIZE_MAX);
    add_head(out, str_slice(source->text, end, line.end), clip ? CLIP_AFTER : SIZE_MAX);
    buf_putc(out, '\n');

    paint(out, style, DIM);
    buf_repeat(out, ' ', gutter);
    buf_puts(out, " | ");
    paint(out, style, PLAIN);
    buf_repeat(out, ' ', indent);
    paint(out, style, colour);
    buf_repeat(out, '^', MAX(width, 1));
    paint(out, style, PLAIN);
    buf_putc(out, '\n');
}

static void add_entry(Buf *out, TextStyle style, const Sources *sources, const Note *entry, const char *label,
                      const char *colour) {
    const Source *source = span_source(sources, entry->span);
    if (source) {
        Position at = source_position(source, entry->span.start, COLUMN_SCALARS);
        paint(out, style, BOLD);
        add_on_one_line(out, str_from(source->path));
        buf_printf(out, ":%u:%u: ", source->lines_before + at.line, at.column);
    }
    paint(out, style, colour);
    buf_printf(out, "%s: ", label);
    paint(out, style, PLAIN);
    add_head(out, str_from(entry->message), MESSAGE_LIMIT);
    buf_putc(out, '\n');
    if (source)
        add_excerpt(out, style, source, entry->span, colour);
}

void finding_text(const Finding *finding, TextStyle style, Buf *out) {
    Finding translated = *finding;
    finding_translate(&translated, style.catalogue, out->arena);
    const Diagnostic *diagnostic = translated.diagnostic;
    char label[96];
    snprintf(label, sizeof label, "%s[%s]", severity_word(diagnostic->severity), diag_codes[diagnostic->code].name);
    add_entry(out, style, finding->sources, &(Note){diagnostic->span, diagnostic->message}, label,
              diagnostic->severity == SEVERITY_ERROR ? RED : YELLOW);
    FOR_EACH (const Note, note, diagnostic->notes)
        add_entry(out, style, finding->sources, note, "  note", CYAN);
}

void report_text(const Report *report, TextStyle style, Buf *out) {
    uint32_t cap = style.cap ? style.cap : UINT32_MAX;
    uint32_t errors = MIN(report->errors, cap), warnings = MIN(report->warnings, cap - errors);
    uint32_t hidden = report->findings.count - errors - warnings;
    FOR_EACH (const Finding, finding, report->findings) {
        uint32_t *left = finding->diagnostic->severity == SEVERITY_ERROR ? &errors : &warnings;
        if (*left) {
            --*left;
            finding_text(finding, style, out);
        }
    }
    if (hidden) {
        const char *rest = str_format(out->arena, "... and %u more; `--format json` lists them all", hidden);
        buf_printf(out, "%s\n", catalogue_translate(style.catalogue, out->arena, rest));
    }
}

void finding_brief(const Finding *finding, Buf *out) {
    const Diagnostic *diagnostic = finding->diagnostic;
    const Source *source = span_source(finding->sources, diagnostic->span);
    buf_printf(out, "%s[%s]: ", severity_word(diagnostic->severity), diag_codes[diagnostic->code].name);
    if (source) {
        Position at = source_position(source, diagnostic->span.start, COLUMN_SCALARS);
        utf8_add_on_one_line(out, str_from(source->path));
        if (diagnostic->span.end)
            buf_printf(out, ":%u:%u", at.line, at.column);
        buf_puts(out, ": ");
    }
    utf8_add_on_one_line(out, str_from(diagnostic->message));
    FOR_EACH (const Note, note, diagnostic->notes) {
        buf_puts(out, "\n  note: ");
        utf8_add_on_one_line(out, str_from(note->message));
    }
    buf_putc(out, '\n');
}

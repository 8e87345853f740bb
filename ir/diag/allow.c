/* Comments that allow a warning on one line: `codexc: allow W_CODE`, after `;`, `//` or `#`. The comment ends that
 * line, or is among the comment lines just above it. */
#include "ir/diag/diag.h"

#include "support/text/ascii.h"
#include "support/text/utf8.h"

/* Only so much is searched, so that many warnings on one very long line take linear time. */
enum { LONGEST_COMMENT = 256, MOST_LINES_ABOVE = 8 };

static const char DIRECTIVE[] = "codexc: allow ";

static size_t opener_length(Str text) {
    return str_starts_with(text, "//") ? 2 : str_starts_with(text, ";") || str_starts_with(text, "#");
}

static bool comment_allows(Str comment, DiagCode code) {
    size_t opener = opener_length(comment);
    if (!opener)
        return false;
    Str rest = utf8_trim(str_slice(comment, opener, comment.length));
    if (!str_starts_with(rest, DIRECTIVE))
        return false;
    for (rest = utf8_trim(str_slice(rest, strlen(DIRECTIVE), rest.length)); rest.length;)
        if (str_is(leading_word(utf8_cut_word(&rest)), diag_codes[code].name))
            return true;
    return false;
}

bool diag_is_allowed(const Diagnostics *diags, DiagCode code, Span span) {
    const Source *source = span_source(diags->sources, span);
    if (!source || !source->readable || diag_codes[code].severity != SEVERITY_WARNING)
        return false;
    uint32_t number = source_line_of(source, span.start);
    Span line = source_line(source, number);
    for (uint32_t at = line.end - MIN(line.end - line.start, LONGEST_COMMENT); at < line.end; at++)
        if (strchr(";/#", source->text.data[at]) && comment_allows(str_slice(source->text, at, line.end), code))
            return true;
    for (uint32_t above = 1; above < number && above <= MOST_LINES_ABOVE; above++) {
        line = source_line(source, number - above);
        Str text = utf8_trim(str_slice(source->text, line.start, MIN(line.end, line.start + LONGEST_COMMENT)));
        if (!opener_length(text))
            break;
        if (comment_allows(text, code))
            return true;
    }
    return false;
}

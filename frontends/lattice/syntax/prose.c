/* What the layout of prose gives away: a missing `}`, mixed indentation, and lines that other tools left in it. */
#include "frontends/common/text.h"
#include "frontends/lattice/syntax/tokens.h"

Diagnostic *lattice_report_runaway_prose(LatticeReader *reader) {
    LatticeToken prose = reader->before;
    if (prose.kind != TOKEN_PROSE)
        return NULL;
    const Source *source = reader->source;
    Str rest = text_of(source, prose.span);
    size_t opener = indentation_at(source, prose.span.start).length;
    if (indentation_at(source, prose.span.end - 1).length >= opener || !text_has(rest, ";\n"))
        return NULL;
    Span brace = {source->id, prose.span.start, prose.span.start + 1};
    uint32_t end = prose.span.start + (uint32_t)text_find(rest, ";\n");
    reader->lost_brace = reader->depth > 0;
    Str inside = str_slice(source->text, brace.end, end);
    if (str_ends_with(inside, "}") && text_has(inside, "{")) {
        Span inner = span_of(source, str_slice(inside, text_find(inside, "{"), text_find(inside, "{") + 1));
        Diagnostic *diagnostic = never_closed(reader->module, E_SYNTAX, inner, "`{`", "`}`");
        diag_note(diagnostic, NO_SPAN, "a brace that is only text is written `\\{` or `\\}`");
        return diagnostic;
    }
    Diagnostic *diagnostic = never_closed(reader->module, E_SYNTAX, brace, "prose", "`}`");
    Span wide = {source->id, end - (uint32_t)strlen("｝"), end};
    if (str_ends_with(str_slice(source->text, 0, end), "｝")) {
        diag_note(diagnostic, wide, "%s", half_width_advice);
        diag_fix(diagnostic, wide, STR("}"), "replace with `%c`", '}');
    } else {
        diag_fix(diagnostic, (Span){source->id, end, end}, STR("}"), "add `}`");
    }
    return diagnostic;
}

void lattice_check_prose(LatticeReader *reader, Span prose) {
    Diagnostics *diags = reader->module->diags;
    Str rest = text_of(reader->source, (Span){prose.file, prose.start, prose.end - 1}), first = {0};
    str_cut(&rest, '\n');
    while (rest.length) {
        Str line = str_cut(&rest, '\n');
        const char *pasted = pasted_line_advice(line);
        if (pasted) {
            if (!diag_is_allowed(diags, W_LOOKS_LIKE_CODE, prose))
                diag(diags, W_LOOKS_LIKE_CODE, span_of(reader->source, line), "%s", pasted);
            return;
        }
        if (!utf8_trim(line).length || (line.data[0] != ' ' && line.data[0] != '\t'))
            continue;
        if (!first.data)
            first = line;
        if (first.data[0] != line.data[0] && !diag_is_allowed(diags, W_MIXED_INDENTATION, prose)) {
            diag_note(diag(diags, W_MIXED_INDENTATION, span_of(reader->source, line),
                           "this prose is indented with both tabs and spaces, so the reader sees the indentation"),
                      span_of(reader->source, first), "indent all its lines as this one is");
            return;
        }
    }
}

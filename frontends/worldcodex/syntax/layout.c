#include "frontends/worldcodex/syntax/layout.h"

#include "frontends/common/parsing.h"
#include "frontends/common/text.h"

/* Layout is looked at only for the first errors, which keeps a file full of them from taking quadratic time. */
enum { MOST_ERRORS = 100 };

/* The line after the one of `offset` that is neither blank nor a comment, trimmed; empty at the end of the file. */
static Str next_line(const Source *source, uint32_t offset) {
    Str rest = text_from(source->text, offset), line;
    str_cut(&rest, '\n');
    do
        line = utf8_trim(str_cut(&rest, '\n'));
    while (rest.length && (!line.length || line.data[0] == '#'));
    return line;
}

static size_t depth_of(const Source *source, Str line) {
    return line.length ? indentation_at(source, span_of(source, line).start).length : 0;
}

/* The step by which the file indents, as its first indented line shows. */
static size_t step_of(const Source *source) {
    Str line = next_line(source, 0);
    while (line.length && !depth_of(source, line))
        line = next_line(source, span_of(source, line).start);
    return depth_of(source, line);
}

Span wc_rest_of_mapping(const Module *module, Span key) {
    const Source *source = span_source(&module->sources, key);
    size_t depth = indentation_at(source, key.start).length;
    for (Str line; module->diags->errors <= MOST_ERRORS && (line = next_line(source, key.end)).length &&
                   depth_of(source, line) >= depth;)
        key.end = span_of(source, line).end;
    return key;
}

bool wc_note_layout(Module *module, Diagnostic *diagnostic, const Yaml *value) {
    if (!value->keyed || module->diags->errors > MOST_ERRORS)
        return false;
    Span key = yaml_place(value);
    const Source *source = span_source(&module->sources, key);
    Str line = trimmed_line_at(source, key.start), next = next_line(source, key.start);
    size_t own = depth_of(source, line), below = depth_of(source, next), step = step_of(source);
    if (line.data != text_of(source, key).data || !next.length)
        return false;
    if (value->kind == YAML_NULL && below == own) {
        diag_note(diagnostic, span_of(source, next),
                  "this line is not indented further than `%s`, so it does not belong to it", yaml_name(value)->text);
        diagnostic->misread = wc_rest_of_mapping(module, key);
        return true;
    }
    if (value->kind != YAML_MAP || value->flow || below <= own + step)
        return false;
    diag_note(diagnostic, NO_SPAN, "to judge by the lines under it, this line is indented too little");
    diagnostic->misread = wc_rest_of_mapping(module, key);
    return true;
}

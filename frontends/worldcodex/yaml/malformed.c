#include "frontends/worldcodex/yaml/malformed.h"

#include "frontends/common/parsing.h"
#include "frontends/common/text.h"
#include "frontends/worldcodex/syntax/typing.h"

typedef enum Where {
    ANYWHERE,
    FIRST_ON_LINE, /* the row fits only if nothing but indentation stands before the place */
    FIRST_COLON,   /* only if the place is the first `:` of its line */
    AT_CONTEXT,    /* the fault is at the start of what was being read */
} Where;

typedef struct Cause {
    const char *problem; /* part of libyaml's text */
    Where where;
    const char *message, *advice;
    const char *context; /* a note for the start of what was being read; or NULL */
} Cause;

static const char KEYLESS[] = "this line has no key";
static const char QUOTE_IT[] = "if this is text, put all of it between quotes";

/* The first row that fits is taken. */
static const Cause causes[] = {
    {"expected key", FIRST_ON_LINE, "the indentation of this line matches nothing above it",
     "indent it like the keys beside it; if it belongs under a key such as `props:`, that line may be missing",
     "the mapping starts here"},
    {"expected key", ANYWHERE, "this stands after a value that has already ended", QUOTE_IT, NULL},
    {"'-' indicator", FIRST_ON_LINE, "this line is indented like an element of a list, but is not one",
     "start it with `- `, or indent it under the element that it belongs to", "the list starts here"},
    {"'-' indicator", ANYWHERE, "this stands after a value that has already ended", QUOTE_IT, NULL},
    {"mapping values", FIRST_COLON, "this key is indented under a line that has a value already",
     "indent it like the line above, or end that line with `:`", NULL},
    {"mapping values", ANYWHERE, "this line has a second `:`",
     "put text that has `: ` in it between quotes, and several keys on one line between `{` and `}`", NULL},
    {"expected ':'", AT_CONTEXT, "this line has no key", NULL, NULL},
    {"',' or ']'", ANYWHERE, "a `,` or the closing `]` is missing before this", NULL, "the list starts here"},
    {"',' or '}'", ANYWHERE, "a `,` or the closing `}` is missing before this", NULL, "the mapping starts here"},
    {"node content", ANYWHERE, "a value is missing before this", QUOTE_IT, NULL},
    {"cannot start any token", ANYWHERE, "an unquoted value cannot start with this character", QUOTE_IT, NULL},
    {"unexpected end of stream", AT_CONTEXT, "this string is not closed", "end it with the quote that opens it", NULL},
    {"document indicator", AT_CONTEXT, "this string is not closed", "end it with the quote that opens it", NULL},
    {"Unicode character escape", ANYWHERE, "this escape is half of a surrogate pair, or no character at all",
     "write the character itself, or all of it as one escape, such as `\\U0001F525`", NULL},
    {"escape character", ANYWHERE, "this backslash starts no escape", "write `\\\\`, or use single quotes", NULL},
    {"hexdecimal", ANYWHERE, "this escape lacks its hexadecimal digits", "write `\\\\`, or use single quotes", NULL},
    {"alphabetic or numeric", AT_CONTEXT, "the name of an anchor has only ASCII letters, digits, `_` and `-`", QUOTE_IT,
     NULL},
    {"sequence entries", ANYWHERE, "an element of a list cannot start here", "give each `- ` a line of its own", NULL},
    {"comment or line break", ANYWHERE, "the text of a `|` or `>` starts on the next line", QUOTE_IT, NULL},
    {"control characters", ANYWHERE, "YAML cannot hold this control character", "remove it", NULL},
    {"<document start>", ANYWHERE, "this stands outside the file's mapping",
     "the first key of a file is not indented, and nothing follows its closing bracket", NULL},
    {"", ANYWHERE, "this is not valid YAML", QUOTE_IT, NULL},
};

static const Cause *find_cause(const char *problem, Str before) {
    const Cause *cause = causes;
    while (!strstr(problem, cause->problem) || (cause->where == FIRST_ON_LINE && utf8_trim(before).length) ||
           (cause->where == FIRST_COLON && text_has(before, ":")))
        cause++;
    return cause;
}

/* Whether libyaml wanted a `,` or a closing bracket. */
static bool is_in_brackets(const Cause *cause) {
    return str_starts_with(str_from(cause->problem), "','");
}

/* Why a line that should have had a key has none. */
static const Cause *explain_keyless(Str line) {
    static const Cause comment = {"", ANYWHERE, "a comment starts with `#`", NULL, NULL};
    static const Cause dash = {"", ANYWHERE, "an element of a list starts with `-` and a space", NULL, NULL};
    static const Cause no_key = {"", ANYWHERE, KEYLESS, "a key is followed by `:` and a space", NULL};
    static const Cause prose = {"", ANYWHERE, KEYLESS,
                                "a key is followed by `:` and a space, and a comment starts with `#`", NULL};
    if (!text_has_any(line, (const char *const[]){":", "：", "=", ";", "-", "/", "・", NULL}) &&
        (text_has(line, " ") || (line.length && line.data[0] & 0x80)))
        return &prose;
    if (str_starts_with(line, "//") || str_starts_with(line, ";") || str_starts_with(line, "/*"))
        return &comment;
    return line.length && (strchr("{-*", line.data[0]) || str_starts_with(line, "・") || str_starts_with(line, "ー"))
               ? &dash
               : &no_key;
}

static bool has_key(Str line) {
    return text_has(line, ": ") || str_ends_with(line, ":");
}

/* For a fault that the character at its place, or the one before, explains. */
static const Cause *explain_character(const Source *source, const Cause *cause, uint32_t at) {
    static const Cause surplus = {"", ANYWHERE, "this bracket closes nothing", "remove it, or open one before it",
                                  NULL};
    static const Cause comma = {"", ANYWHERE, "no `,` or `;` ends a line", "remove it", NULL};
    static const Cause colon = {"", ANYWHERE, "this `:` stands in the middle of a value",
                                "put a `,` before the next key, or put text that has `: ` in it between quotes", NULL};
    static const Cause mismatch = {"", ANYWHERE, "this bracket does not match the one that is open",
                                   "`{` ends with `}`, and `[` with `]`", NULL};
    static const Cause element = {"", ANYWHERE, "this element of a list stands among the keys of a mapping",
                                  "indent it like the other elements; a key has no `- ` before it", NULL};
    const char *text = source->text.data + at;
    Str line = trimmed_line_at(source, at);
    if (str_starts_with(line, "・"))
        return explain_keyless(str_slice(line, 0, strlen("・")));
    if (is_in_brackets(cause))
        return text[0] == ':' ? &colon : text[0] == ']' || text[0] == '}' ? &mismatch : cause;
    if (text == line.data && str_starts_with(line, "- ") && cause->where == FIRST_ON_LINE)
        return &element;
    if (text[0] == '}' || text[0] == ']')
        return &surplus;
    if ((text[0] == ',' || text[0] == ';') && text + 1 == line.data + line.length)
        return &comma;
    return text == line.data &&
                   (text[0] == '-' ? !text_has(str_slice(line, 0, MIN(line.length, 2)), "- ") : text[0] == '/')
               ? explain_keyless(line)
               : cause;
}

/* libyaml stops at the line after a slip. Where the layout shows that the slip is higher up, this moves `*at` there. */
static const Cause *blame_earlier_line(const Source *source, const Cause *cause, Span *at, Span context) {
    static const Cause open_bracket = {"", ANYWHERE, "this bracket is not closed", NULL, NULL};
    static const Cause odd = {"", ANYWHERE, "this line is indented differently from those around it",
                              "indent it like the keys beside it", NULL};
    uint32_t line = source_line_of(source, at->start);
    size_t indentation = indentation_at(source, at->start).length;
    if (is_in_brackets(cause) && source_line_of(source, context.start) < line &&
        indentation <= indentation_at(source, context.start).length) {
        *at = context;
        return &open_bracket;
    }
    /* Indentation is seldom odd, so of two lines that disagree, the odd one is at fault. */
    Str previous = trimmed_line_at(source, source_line(source, MAX(line - 1, 1)).start);
    if ((cause->where == FIRST_ON_LINE || cause->where == FIRST_COLON) && indentation % 2 == 0 && previous.length &&
        previous.data[0] != '#' && indentation_at(source, span_of(source, previous).start).length % 2) {
        *at = span_of(source, previous);
        return &odd;
    }
    if (strcmp(cause->message, KEYLESS) == 0) {
        *at = context;
        return explain_keyless(trimmed_line_at(source, context.start));
    }
    Str above = utf8_trim(text_of(source, source_line(source, MAX(line - 1, 1))));
    if (cause->where != FIRST_COLON || !above.length || has_key(above) || above.data[0] == '#' ||
        str_starts_with(above, "- "))
        return explain_character(source, cause, at->start);
    *at = span_of(source, above);
    return explain_keyless(above);
}

void wc_refuse_malformed(Module *module, const char *problem, Span at, Span context) {
    const Source *source = span_source(&module->sources, at);
    if (source->text.data[at.start] == '\t') {
        diag_note(diag(module->diags, E_YAML_SYNTAX, at, "a tab cannot indent in YAML"), NO_SPAN, "use spaces");
        return;
    }
    /* A slip is noticed on its own line, on the next, or where what it left open goes wrong. */
    uint32_t line = source_line_of(source, at.start);
    const uint32_t suspects[] = {line, MAX(line - 1, 1), source_line_of(source, context.start)};
    for (size_t i = COUNT_OF(suspects); i--;)
        if (wc_refuse_wide_indentation(module, source, suspects[i]) ||
            refuse_pasted_line(module, E_YAML_SYNTAX, source_line(source, suspects[i])))
            return;
    const Cause *cause = find_cause(problem, str_slice(source->text, source_line(source, line).start, at.start));
    cause = blame_earlier_line(source, cause, &at, context);
    Diagnostic *diagnostic =
        diag(module->diags, E_YAML_SYNTAX, cause->where == AT_CONTEXT ? context : at, "%s", cause->message);
    if (cause->context && source_line_of(source, context.start) != line)
        diag_note(diagnostic, context, "%s", cause->context);
    Str above = trimmed_line_at(source, source_line(source, suspects[1]).start);
    if (cause->where == FIRST_COLON && above.length && above.data[0] != '#')
        diag_note(diagnostic, span_of(source, above), "or this line is indented wrongly, or lacks its `- `");
    for (size_t i = 0; i < COUNT_OF(suspects); i++)
        if (wc_note_wide_sign(module, diagnostic, source_line(source, suspects[i])))
            return;
    if (cause->advice || source->text.data[at.start] == '?')
        diag_note(diagnostic, NO_SPAN, "%s", cause->advice ? cause->advice : QUOTE_IT);
}

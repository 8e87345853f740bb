#include "frontends/worldcodex/syntax/typing.h"

#include "frontends/common/habits.h"
#include "support/text/ascii.h"
#include "support/text/unicode.h"
#include "support/text/utf8.h"

enum { IDEOGRAPHIC_SPACE = 0x3000 };

/* The ASCII character that was probably meant, or 0. */
static char narrow_form(uint32_t scalar) {
    return scalar >= 0x80 && utf8_is_space(scalar) ? ' ' : utf8_narrow_form(scalar);
}

static Span part_of(Span whole, size_t start, size_t end) {
    return (Span){whole.file, whole.start + (uint32_t)start, whole.start + (uint32_t)end};
}

/* An ideographic space is as wide as two, but one is often typed for one. Indentation is seldom odd, which tells. */
static size_t depth_meant(Str indentation) {
    size_t cells = unicode_width(indentation), characters = utf8_count(indentation);
    return cells % 2 && characters % 2 == 0 ? characters : cells;
}

static bool refuse_line(Module *module, Span line) {
    Str text = module_text(module, line);
    size_t end = 0;
    uint32_t wide = 0;
    for (size_t next = 0; end < text.length; end = next) {
        uint32_t scalar = utf8_next(text, &next);
        if (!utf8_is_space(scalar))
            break;
        wide = !wide && scalar >= 0x80 ? scalar : wide;
    }
    bool is_blank = end == text.length;
    if (!wide || (!is_blank && (unsigned char)text.data[end] >= 0x80))
        return false;
    Span span = part_of(line, 0, end);
    Diagnostic *diagnostic =
        wide == IDEOGRAPHIC_SPACE
            ? diag(module->diags, E_YAML_SYNTAX, span, "a full-width space cannot indent in YAML")
            : diag(module->diags, E_YAML_SYNTAX, span, "the space U+%04X cannot indent in YAML", wide);
    diag_note(diagnostic, NO_SPAN, "YAML takes it for text: use ordinary spaces");
    Buf spaces = {.arena = module->arena};
    buf_repeat(&spaces, ' ', is_blank ? 0 : depth_meant(str_slice(text, 0, end)));
    diag_fix(diagnostic, span, buf_str(&spaces), "%s", is_blank ? "remove it" : "indent with ordinary spaces");
    return true;
}

bool wc_refuse_wide_indentation(Module *module, const Source *source, uint32_t line) {
    if (!refuse_line(module, source_line(source, line)))
        return false;
    while (line++ < source->line_count)
        refuse_line(module, source_line(source, line));
    return true;
}

static void note_character(Module *module, Diagnostic *diagnostic, Span span) {
    Str text = module_text(module, span);
    uint32_t scalar = utf8_next(text, &(size_t){0});
    char narrow = narrow_form(scalar);
    if (narrow != ' ')
        diag_note(diagnostic, span, "`%.*s` is full-width, which YAML takes for text: use `%c`", STR_ARG(text), narrow);
    else if (scalar == IDEOGRAPHIC_SPACE)
        diag_note(diagnostic, span, "this space is full-width, which YAML takes for text: use an ordinary one");
    else
        diag_note(diagnostic, span, "this is the character U+%04X, which is no space to YAML", scalar);
}

/* Adds what a character stands for. A `:` ends a key only before a space, which the full-width one seems to have. */
static void add_narrow(Buf *out, char narrow, Str rest) {
    buf_putc(out, narrow);
    if (narrow == ':' && rest.length && !utf8_is_space(utf8_next(rest, &(size_t){0})))
        buf_putc(out, ' ');
}

bool wc_note_wide_sign(Module *module, Diagnostic *diagnostic, Span line) {
    Str text = module_text(module, line);
    for (size_t start = 0, end = 0; end < text.length && text.data[end] != '#'; start = end) {
        char narrow = narrow_form(utf8_next(text, &end));
        if (!narrow || !strchr(" :,-#{}[]\"'", narrow))
            continue;
        Buf meant = {.arena = module->arena};
        add_narrow(&meant, narrow, str_slice(text, end, text.length));
        note_character(module, diagnostic, part_of(line, start, end));
        diag_fix(diagnostic, part_of(line, start, end), buf_str(&meant), "replace with `%s`", buf_str(&meant).data);
        return true;
    }
    return false;
}

static void suppress_words(Reader *reader, Str text) {
    for (size_t at = 0, length; at < text.length; at += length + 1) {
        length = strspn(text.data + at, NAME_CHARACTERS);
        wc_scalar(reader, module_intern(reader->module, str_slice(text, at, at + length)))->suppressed = true;
    }
}

/* Narrows the text as far as it is code: after a `#`, or the `:` of a key whose value is not ASCII, it is prose. Gives
 * the first character that was changed, or NO_SPAN. */
static Span narrow_code(Str text, Span span, Buf *out) {
    Span first = NO_SPAN;
    size_t end = 0;
    bool after_key = false;
    for (size_t start = 0; end < text.length; start = end) {
        uint32_t scalar = utf8_next(text, &end);
        char narrow = narrow_form(scalar);
        after_key |= narrow == ':' || scalar == ':';
        if (narrow) {
            first = first.file ? first : part_of(span, start, end);
            add_narrow(out, narrow, str_slice(text, end, text.length));
        } else {
            buf_add(out, str_slice(text, start, end));
        }
        if (narrow == '#' || scalar == '#' || (!narrow && scalar >= 0x80 && after_key))
            break;
    }
    buf_add(out, str_slice(text, end, text.length));
    return first;
}

static bool note_wide_scalar(Reader *reader, Diagnostic *diagnostic, Span span) {
    Buf narrowed = {.arena = reader->arena};
    Span first = narrow_code(module_text(reader->module, span), span, &narrowed);
    if (!first.file)
        return false;
    Str meant = str_from(str_copy(reader->arena, utf8_trim(buf_str(&narrowed))));
    note_character(reader->module, diagnostic, first);
    /* One word or number leaves the structure as it is. With signs, a person should look at the result. */
    bool is_one_word = meant.length && strspn(meant.data, NAME_CHARACTERS ".+-") == meant.length && !str_is(meant, "-");
    diag_fix(diagnostic, span, meant, "write it in half-width characters")->certain = is_one_word;
    suppress_words(reader, meant);
    return true;
}

static bool note_missing_space(Reader *reader, Diagnostic *diagnostic, Span span) {
    Str text = module_text(reader->module, span);
    const char *colon = memchr(text.data, ':', text.length);
    if (!colon || is_ascii_digit(text.data[0]))
        return false;
    size_t after = (size_t)(colon - text.data) + 1;
    diag_note(diagnostic, NO_SPAN, "a `:` ends a key only if a space follows it");
    diag_fix(diagnostic, part_of(span, after, after), STR(" "), "add the space");
    suppress_words(reader, str_from(str_copy(reader->arena, text)));
    return true;
}

static bool is_among_digits(Reader *reader, const Yaml *node) {
    if (node->span.start < 2)
        return false;
    Str text = module_text(reader->module, (Span){node->span.file, node->span.start - 2, node->span.end});
    return text.length > 2 && is_ascii_digit(text.data[0]) && text.data[1] == ',' && is_ascii_digit(text.data[2]);
}

static bool note_habit(Reader *reader, Diagnostic *diagnostic, const Yaml *node) {
    static const Habit habits[] = {
        {"//", "#", "a comment starts with `#`"},
        {"==", NULL, "a condition is written `{prop: NAME, eq: VALUE}`, with `eq`, `neq`, `lt`, `lte`, `gt` or `gte`"},
        {">", NULL, "a condition is written `{prop: NAME, eq: VALUE}`, with `eq`, `neq`, `lt`, `lte`, `gt` or `gte`"},
        {"<", NULL, "a condition is written `{prop: NAME, eq: VALUE}`, with `eq`, `neq`, `lt`, `lte`, `gt` or `gte`"},
        {"=", NULL, "a key is followed by `:` and a space"},
        {";", NULL, "a `,` separates in brackets, and nothing ends a line"},
        {0}};
    Str text = name_str(node->text);
    if (is_among_digits(reader, node))
        diag_note(diagnostic, NO_SPAN, "a number has no `,` in it, and its decimal point is `.`");
    else if (str_starts_with(text, "ー") && is_ascii_digit(text.data[strlen("ー")]))
        advise_on_habit(reader->module, diagnostic, node->span, (const Habit[]){{"ー", "-", NULL}, {0}});
    else if (str_ends_with(text, ","))
        diag_note(diagnostic, NO_SPAN, "a `,` separates in brackets, and nothing ends a line");
    else if (!advise_on_habit(reader->module, diagnostic, node->span, habits))
        return false;
    suppress_words(reader, text);
    return true;
}

bool wc_note_typing(Reader *reader, Diagnostic *diagnostic, const Yaml *node) {
    if (node->kind != YAML_SCALAR || node->text->length > YAML_WORD_LIMIT)
        return false;
    return note_wide_scalar(reader, diagnostic, node->span) ||
           (!node->flow &&
            (note_missing_space(reader, diagnostic, node->span) || note_habit(reader, diagnostic, node)));
}

/* Lines that are shown as text, but were probably meant as code. Prose is full of full-width signs, so a line that has
 * them is warned about only if it would be code without them. */
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/narrow.h"
#include "support/text/unicode.h"

static Diagnostic *warn(KsLowering *lowering, Str line, const char *advice) {
    Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_CODE, ks_span(lowering, line),
                                  "this line looks like code, but is shown as text");
    diag_note(diagnostic, NO_SPAN, "%s", advice);
    diagnostic->misread = diagnostic->span;
    return diagnostic;
}

/* The length of the `=`, `+=` or `-=` that the text starts with, or 0. */
static size_t assigning_sign(Str text) {
    return str_starts_with(text, "=") ? 1 : str_starts_with(text, "+=") || str_starts_with(text, "-=") ? 2 : 0;
}

/* `$flag = 1`, `f.trust += 1` or `好感度 += 1` */
static bool assigns_to_no_name(Str line) {
    size_t start = str_starts_with(line, "$"), end = start;
    for (size_t next = end; end < line.length; end = next) {
        uint32_t scalar = utf8_next(line, &next);
        if (scalar < 0x80 ? !is_word_byte((char)scalar) && (scalar != '.' || end == start) : !unicode_is_word(scalar))
            break;
    }
    Str rest = utf8_trim(text_from(line, end));
    return end > start && assigning_sign(rest) &&
           (rest.length > assigning_sign(rest) || end == leading_word(line).length);
}

/* `trust += 1`, but not `E=mc2` or `1=1`. */
static bool is_assignment(Str line) {
    Str name = leading_word(line), rest = utf8_trim(text_from(line, name.length));
    return name.length && !is_ascii_digit(name.data[0]) && assigning_sign(rest) &&
           ks_is_literal(utf8_trim(text_from(rest, assigning_sign(rest))));
}

static bool opens_block(Str line) {
    Str word = leading_word(line);
    return str_ends_with(line, "{") && (str_is(word, "if") || str_is(word, "choice") || strchr("}\"", line.data[0]));
}

/* A quick test that most prose fails. Every full-width sign of code starts with the byte EF. */
static bool may_be_code(Str line) {
    char first = line.data[0], last = line.data[line.length - 1];
    return first == '@' || first == '}' || first == '\xEF' || last == '{' || last == "｛"[2] ||
           memchr(line.data, '=', line.length) || text_find(line, "＝") < line.length;
}

/* The part of the line that is code in full-width characters; empty if there is none. */
static Str wide_code(KsLowering *lowering, Str line) {
    Str narrow = utf8_narrowed(lowering->module->arena, line);
    if (narrow.length == line.length)
        return STR("");
    if (narrow.data[0] == '@' && ks_tag_find(text_from(utf8_cut_word(&(Str){narrow.data, narrow.length}), 1)))
        return utf8_cut_word(&line);
    return str_is(narrow, "}") || opens_block(narrow) || is_assignment(narrow) ? line : STR("");
}

/* A character that nobody can see keeps the line from starting with the sign after it. */
static bool check_invisible_start(KsLowering *lowering, Str line) {
    size_t size = 0;
    if (!unicode_invisible_name(utf8_next(line, &size)))
        return false;
    Str rest = utf8_trim(text_from(line, size)), first = str_slice(line, 0, size);
    if (!rest.length || !(strchr("@#*;}", rest.data[0]) || opens_block(rest) || is_assignment(rest)))
        return false;
    Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_CODE, ks_span(lowering, line),
                                  "this line is shown as text, because it starts with `%.*s`", STR_ARG(first));
    diag_fix(diagnostic, ks_span(lowering, first), STR(""), "remove the invisible character");
    diagnostic->misread = diagnostic->span;
    return true;
}

static bool is_declared(KsLowering *lowering, SymbolKind kind, const Symbol *scope, Str word) {
    Name name = intern_find(&lowering->module->names, word);
    return name && symbol_find(lowering->module, kind, scope, name);
}

/* `bg pier` or `jump dawn`. A name that is an English word counts only before what no sentence has. */
static bool lacks_at_sign(KsLowering *lowering, Str line) {
    static const char *const unlike_words[] = {"bg", "bgm", "se", "ch", NULL};
    Str word = leading_word(line), rest = utf8_trim(text_from(line, word.length));
    if (!word.length || !ks_tag_find(word) || text_has(line, "@") ||
        (rest.length && rest.data == line.data + word.length))
        return false;
    return str_index_in(word, unlike_words) != NO_INDEX || text_has(line, "_") || str_is(line, "return") ||
           ks_is_number(rest) || str_ends_with(rest, ".ks") ||
           is_declared(lowering, SYM_LABEL, lowering->page->symbol, rest);
}

/* `se("knock")`, as KSC has it. */
static bool is_call(Str line) {
    Str word = leading_word(text_from(line, line.data[0] == '@'));
    return word.length > 1 && ks_tag_find(word) && word.data[word.length] == '(' &&
           (str_ends_with(line, ")") || str_ends_with(line, ");"));
}

/* `trust++` or `trust + 1` */
static bool is_arithmetic(KsLowering *lowering, Str line) {
    Str name = leading_word(line), rest = utf8_trim(text_from(line, name.length));
    return name.length && rest.length &&
           (str_is(rest, "++") || (strchr("+-*/:", rest.data[0]) && is_declared(lowering, SYM_VARIABLE, NULL, name) &&
                                   (str_is(rest, "--") || ks_is_number(utf8_trim(text_from(rest, 1))) ||
                                    (text_has(rest, "=") && rest.length < 10))));
}

/* `var trust = 0` */
static bool is_declaration(Str line) {
    static const char *const words[] = {"var", "let", "const", "set", "int", "$", NULL};
    return str_index_in(utf8_cut_word(&line), words) != NO_INDEX && is_assignment(line);
}

/* `dawn:` or `Nagi:` */
static bool is_name_with_colon(Str line) {
    return !is_ascii_digit(line.data[0]) && line.length > 1 && leading_word(line).length + 1 == line.length &&
           str_ends_with(line, ":");
}

/* What to say of a line that starts as code does in another language; or NULL. */
static const char *advice_for_foreign(KsLowering *lowering, Str line) {
    static const char *const comments[] = {"/*", "<!--", ": ", "/ ", "-- "};
    for (size_t i = 0; i < COUNT_OF(comments); i++)
        if (str_starts_with(line, comments[i]))
            return "a comment starts with a half-width `;`";
    if (line.data[0] & 0x80)
        return NULL;
    if ((str_starts_with(line, "@ ") && ks_tag_find(leading_word(utf8_trim(text_from(line, 1))))) ||
        str_starts_with(line, "@@"))
        return "a tag is one `@` and its name, with no space between them";
    if (is_call(line))
        return "a tag has no brackets or quotes, as in `@bg room`";
    if (lacks_at_sign(lowering, line))
        return "a tag starts with `@`";
    if (is_arithmetic(lowering, line))
        return "a variable is changed with `+=` or `-=`, as in `trust += 1`";
    if (is_declaration(line))
        return "a variable needs no declaration: write only `name = value`";
    return is_name_with_colon(line) ? "a label is written `*name`, and a speaker `#name`" : NULL;
}

/* `＊dawn`. Prose starts with this sign too, so only an ASCII name counts. */
static bool is_wide_label(Str line) {
    return str_starts_with(line, "＊") && utf8_count(line) > 1 &&
           leading_word(text_from(line, strlen("＊"))).length + strlen("＊") == line.length;
}

static void check_start(KsLowering *lowering, Str line) {
    const char *advice = pasted_line_advice(line);
    advice = advice ? advice : advice_for_foreign(lowering, line);
    if (advice) {
        warn(lowering, line, advice);
    } else if (str_starts_with(line, "；") || str_starts_with(line, "／／")) {
        diag_fix(warn(lowering, line, "a comment starts with a half-width `;`"),
                 ks_span(lowering, str_slice(line, 0, strlen("；"))), STR(";"), "replace with `%c`", ';');
    } else if (is_wide_label(line)) {
        diag_fix(warn(lowering, line, "a label starts with a half-width `*`"),
                 ks_span(lowering, str_slice(line, 0, strlen("＊"))), STR("*"), "replace with `%c`", '*');
    } else if (!check_invisible_start(lowering, line)) {
        ks_check_inline(lowering, line);
    }
}

/* False if the line as a whole is not like code. */
static bool check_whole_line(KsLowering *lowering, Str line) {
    const Source *source = lowering->page->source;
    Str code = wide_code(lowering, line);
    if (str_starts_with(line, "＠") || str_starts_with(line, "＃")) {
        char sign = utf8_narrow_form(utf8_next(line, &(size_t){0}));
        diag_fix(warn(lowering, line, "a tag or a speaker starts with a half-width `@` or `#`"),
                 span_of(source, str_slice(line, 0, strlen("＠"))), (Str){&sign, 1}, "replace with `%c`", sign);
    } else if (code.length) {
        kaede_offer_narrow(warn(lowering, line, half_width_advice), source, code, "");
    } else if (line.data[0] == '}' || (str_is(leading_word(line), "else") && str_ends_with(line, "{"))) {
        warn(lowering, line, "a line that closes a block is `}`, `} else {` or `} else if (x) {`");
    } else if (str_ends_with(line, "{")) {
        warn(lowering, line, "a block opens with `if (x) {`, `choice {` or `\"text\" {`");
    } else if (assigns_to_no_name(line)) {
        warn(lowering, line,
             str_ends_with(line, "=") ? "an assignment needs a value after its `=`"
                                      : "a variable's name has only ASCII letters, digits and `_`");
    } else {
        return false;
    }
    return true;
}

void ks_check_lookalike(KsLowering *lowering, Str line) {
    if (!may_be_code(line) || !check_whole_line(lowering, line))
        check_start(lowering, line);
}

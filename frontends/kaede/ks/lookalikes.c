/* Lines that are shown as text, but were probably meant as code. Prose is full of full-width signs, so a line that has
 * them is warned about only if it would be code without them. */
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/narrow.h"
#include "support/unicode.h"

static Diagnostic *warn(KsLowering *lowering, Str line, const char *advice) {
    Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_CODE, ks_span(lowering, line),
                                  "this line looks like code, but is shown as text");
    diag_note(diagnostic, NO_SPAN, "%s", advice);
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
    return true;
}

/* `@ bgm night`, or `bg pier`. Without an `@`, only a name that is no English word counts. */
static bool is_miswritten_tag(Str line) {
    static const char *const unlike_words[] = {"bg", "bgm", "se", "ch", NULL};
    if (line.data[0] == '@')
        return ks_tag_find(leading_word(utf8_trim(text_from(line, 1)))) && !leading_word(text_from(line, 1)).length;
    Str word = leading_word(line);
    return word.length < line.length && line.data[word.length] == ' ' && ks_tag_find(word) &&
           (str_index_in(word, unlike_words) != NO_INDEX || text_has(word, "_")) && !text_has(line, "@");
}

/* `trust++` */
static bool is_increment(Str line) {
    Str name = leading_word(line), rest = utf8_trim(text_from(line, name.length));
    return name.length && str_is(rest, "++");
}

static void check_start(KsLowering *lowering, Str line) {
    const char *pasted = pasted_line_advice(line);
    if (pasted) {
        warn(lowering, line, pasted);
    } else if (str_starts_with(line, "；") || str_starts_with(line, "／／")) {
        diag_fix(warn(lowering, line, "a comment starts with a half-width `;`"),
                 ks_span(lowering, str_slice(line, 0, strlen("；"))), STR(";"), "replace with `%c`", ';');
    } else if (str_starts_with(line, "/*") || str_starts_with(line, "<!--")) {
        warn(lowering, line, "a comment starts with a half-width `;`");
    } else if (str_starts_with(line, "＊") && utf8_count(line) > 1 &&
               leading_word(text_from(line, strlen("＊"))).length + strlen("＊") == line.length) {
        diag_fix(warn(lowering, line, "a label starts with a half-width `*`"),
                 ks_span(lowering, str_slice(line, 0, strlen("＊"))), STR("*"), "replace with `%c`", '*');
    } else if (is_miswritten_tag(line)) {
        warn(lowering, line, "a tag is `@` and its name, with no space between them");
    } else if (is_increment(line)) {
        warn(lowering, line, "there is no `++`; write `+= 1`");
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
        kaede_offer_narrow(warn(lowering, line, "code is written in half-width characters"), source, code, "");
    } else if (line.data[0] == '}') {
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

/* Parts of a line of text that were probably meant as code, and that the reader would see or lose. */
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/narrow.h"

enum { LONGEST_BRACKET_TAG = 200 };

static Diagnostic *warn(KsLowering *lowering, Str piece) {
    return diag(lowering->module->diags, W_LOOKS_LIKE_CODE, ks_span(lowering, piece), "`%.*s` is shown as text",
                STR_ARG(piece));
}

static void offer_inline_tag(KsLowering *lowering, Diagnostic *diagnostic, Str piece, char letter) {
    diag_fix(diagnostic, ks_span(lowering, piece), (Str){(char[]){'@', letter}, 2}, "replace with `@%c`", letter);
}

static bool is_inline_letter(char letter) {
    return letter == 'l' || letter == 'p' || letter == 'r';
}

/* The ASCII character that the text starts with, or that its first stands for; `*length` grows by its size. */
static char narrow_first(Str text, size_t *length) {
    size_t size = 0;
    uint32_t scalar = text.length ? utf8_next(text, &size) : 0;
    *length += size;
    return ascii_form(scalar);
}

/* `＠ｐ`, `@ｐ` or `@P`. `sign` is the size of the at sign. */
static bool check_miswritten_wait(KsLowering *lowering, Str rest, size_t sign) {
    size_t length = sign;
    char letter = (char)(narrow_first(text_from(rest, sign), &length) | 0x20);
    if (!is_inline_letter(letter) || is_word_byte(narrow_first(text_from(rest, length), &(size_t){0})))
        return false;
    Str piece = str_slice(rest, 0, length);
    Diagnostic *diagnostic = warn(lowering, piece);
    diag_note(diagnostic, NO_SPAN, "`@l`, `@p` and `@r` are written in small half-width letters");
    offer_inline_tag(lowering, diagnostic, piece, letter);
    return true;
}

/* Each of these gets the line from its sign on, and gives whether it has warned. */
static bool check_at_sign(KsLowering *lowering, Str rest) {
    Str word = leading_word(text_from(rest, 1)), piece = str_slice(rest, 0, 1 + word.length);
    if (word.length > 1 && ks_tag_find(word)) {
        Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_CODE, ks_span(lowering, piece),
                                      "`%.*s` does not run in a line of text", STR_ARG(piece));
        diag_note(diagnostic, NO_SPAN, "a tag needs a line of its own, with a space after its name");
        diagnostic->misread = ks_span(lowering, rest);
        return true;
    }
    if (rest.length <= 3 && !is_inline_letter(rest.data[1] | 0x20)) {
        diag_note(warn(lowering, rest), NO_SPAN, "the tags that can end a line of text are `@l`, `@p` and `@r`");
        return true;
    }
    if (!word.length || !is_inline_letter(word.data[0]))
        return check_miswritten_wait(lowering, rest, 1);
    if (word.length > 1 && word.data[1] >= 'a') {
        Diagnostic *diagnostic =
            diag(lowering->module->diags, W_LOOKS_LIKE_TEXT, ks_span(lowering, piece),
                 "the start of `%.*s` is read as the tag `@%c`, and is not shown", STR_ARG(piece), word.data[0]);
        diag_note(diagnostic, NO_SPAN, "an at sign that is only text is written `＠`");
        diag_fix(diagnostic, ks_span(lowering, str_slice(rest, 0, 1)), STR("＠"), "replace with `%s`", "＠");
        return true;
    }
    Str after = utf8_trim(text_from(rest, 2));
    if (!str_starts_with(after, ";") && !str_starts_with(after, "//") && !str_starts_with(after, "；"))
        return false;
    diag_note(warn(lowering, after), NO_SPAN, "%s", ks_comment_advice);
    return true;
}

/* `[p]` or `[bg storage=room]`, as KAG and TyranoScript write their tags. */
static bool check_bracket(KsLowering *lowering, Str rest) {
    static const char *const foreign[] = {"cm", "er", "ct", "s", "lr", "endif", "else", "endlink", NULL};
    size_t end = text_find(str_slice(rest, 0, MIN(rest.length, LONGEST_BRACKET_TAG)), "]");
    Str inside = str_slice(rest, 1, MAX(end, 1)), word = leading_word(inside), piece = str_slice(rest, 0, end + 1);
    if (end == rest.length || end == LONGEST_BRACKET_TAG || !word.length)
        return false;
    bool bare = word.length == inside.length, waits = bare && word.length == 1 && is_inline_letter(word.data[0]);
    if (bare ? !waits && str_index_in(word, foreign) == NO_INDEX
             : inside.data[word.length] != ' ' || !(ks_tag_find(word) || text_has(inside, "=")))
        return false;
    Diagnostic *diagnostic = warn(lowering, piece);
    diag_note(diagnostic, NO_SPAN, "KS has no tags in square brackets: a tag starts with `@`");
    if (waits)
        offer_inline_tag(lowering, diagnostic, piece, word.data[0]);
    return true;
}

static bool check_brace(KsLowering *lowering, Str rest) {
    Str name = leading_word(text_from(rest, 1));
    Name known = name.length ? intern_find(&lowering->module->names, name) : NULL;
    if (!known || !symbol_find(lowering->module, SYM_VARIABLE, NULL, known) ||
        !str_starts_with(text_from(rest, 1 + name.length), "}"))
        return false;
    diag_note(warn(lowering, str_slice(rest, 0, name.length + 2)), NO_SPAN,
              "KS does not put variables into text; only the dialogue of KSC does");
    return true;
}

/* `<br>` or `\n` */
static bool check_line_break(KsLowering *lowering, Str rest) {
    static const char *const breaks[] = {"<br>", "<br/>", "<br />", "\\n"};
    for (size_t i = 0; i < COUNT_OF(breaks); i++) {
        if (!str_starts_with(rest, breaks[i]))
            continue;
        Str piece = str_slice(rest, 0, strlen(breaks[i]));
        Diagnostic *diagnostic = warn(lowering, piece);
        diag_note(diagnostic, NO_SPAN, "a line is broken with `@r`");
        offer_inline_tag(lowering, diagnostic, piece, 'r');
        return true;
    }
    return false;
}

/* `。p` at the end of a line */
static void check_bare_letter(KsLowering *lowering, Str line) {
    static const char *const stops[] = {"。", "！", "？", "」", "…"};
    if (!line.length || !is_inline_letter(line.data[line.length - 1]))
        return;
    Str letter = text_from(line, line.length - 1);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        if (!str_ends_with(str_slice(line, 0, line.length - 1), stops[i]))
            continue;
        Diagnostic *diagnostic = warn(lowering, letter);
        diag_note(diagnostic, NO_SPAN, "a tag starts with `@`");
        offer_inline_tag(lowering, diagnostic, letter, letter.data[0]);
    }
}

/* Where the next byte is that can start one of those pieces. EF starts `＠`. */
static size_t find_sign(Str line, size_t at) {
    static const bool is_sign[UINT8_MAX + 1] = {['@'] = 1, ['['] = 1, ['{'] = 1, ['<'] = 1, ['\\'] = 1, [0xEF] = 1};
    while (at < line.length && !is_sign[(uint8_t)line.data[at]])
        at++;
    return at;
}

void ks_check_inline(KsLowering *lowering, Str line) {
    check_bare_letter(lowering, line);
    for (size_t at = find_sign(line, 0); at < line.length; at = find_sign(line, at + 1)) {
        char byte = line.data[at];
        Str rest = text_from(line, at);
        if (byte == '@'       ? check_at_sign(lowering, rest)
            : byte == '['     ? check_bracket(lowering, rest)
            : byte == '{'     ? check_brace(lowering, rest)
            : byte != "＠"[0] ? check_line_break(lowering, rest)
                              : str_starts_with(rest, "＠") && check_miswritten_wait(lowering, rest, strlen("＠")))
            return;
    }
}

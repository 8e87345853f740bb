/* Prose that KS reads as a name, so that the reader loses it, and speakers that were not meant. The tests are for what
 * no name has, since names are free text: `？？？` and `Old man` are speakers like any other. */
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/narrow.h"

enum { LONGEST_NAME = 32, MOST_SPACES_IN_NAME = 3 };

static bool is_sentence(Str name) {
    static const char *const signs[] = {"。", "、", "「", "『", "を", "@p", "@l", "@r", NULL};
    uint32_t spaces = 0;
    for (size_t i = 0; i < name.length; i++)
        spaces += name.data[i] == ' ';
    return spaces > MOST_SPACES_IN_NAME || (spaces && strchr(".!", name.data[name.length - 1]) && spaces > 1) ||
           (name.length > LONGEST_NAME && utf8_count(name) > LONGEST_NAME && !leading_word(name).length) ||
           text_has_any(name, signs);
}

static bool is_any_digit(Str text, size_t at) {
    uint32_t scalar = at < text.length ? utf8_next(text, &at) : 0;
    return is_ascii_digit(ascii_form(scalar));
}

void ks_check_colon(KsLowering *lowering, Str line, size_t colon) {
    Str name = utf8_trim(str_slice(line, 0, colon));
    size_t after = colon + strlen("："), count = utf8_count(name);
    if (!count)
        return;
    bool in_number = is_any_digit(name, utf8_offset(name, count - 1)) && is_any_digit(line, after);
    bool after_particle = count > 4 && (str_ends_with(name, "は") || str_ends_with(name, "が"));
    if (!in_number && !after_particle && !is_sentence(name))
        return;
    Span span = ks_span(lowering, str_slice(line, colon, after));
    Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_TEXT, span,
                                  "this `：` makes `%.*s` the name of a speaker", STR_ARG(name));
    diag_note(diagnostic, NO_SPAN, "a half-width `:` is only text");
    diag_fix(diagnostic, span, STR(":"), "replace with `%c`", ':');
}

void ks_check_name_line(KsLowering *lowering, Span span) {
    Diagnostics *diags = lowering->module->diags;
    Str line = ks_text(lowering, span), name = utf8_trim(text_from(line, 1));
    bool is_label = line.data[0] == '*';
    if (!is_label && intern_find(&lowering->checked_speakers, name))
        return;
    size_t comment = MIN(text_find(name, ";"), text_find(name, "//"));
    if (comment < name.length) {
        diag_note(diag(diags, W_LOOKS_LIKE_CODE, ks_span(lowering, text_from(name, comment)),
                       "this comment becomes part of the name"),
                  NO_SPAN, "%s", ks_comment_advice);
    } else if (is_sentence(name) || text_has(name, is_label ? "*" : "#")) {
        Diagnostic *diagnostic = diag(diags, W_LOOKS_LIKE_TEXT, span,
                                      is_label ? "this line is a label, so it is never shown"
                                               : "this line names a speaker, so it is not shown as text");
        if (!is_label && name.data == line.data + 1 && (text_has(name, " ") || text_has(name, "　")))
            diag_note(diagnostic, NO_SPAN, "the text starts on the line after `#speaker`");
        diag_note(diagnostic, NO_SPAN, "a line of text cannot start with `%c`; a comment starts with `;`",
                  line.data[0]);
        diag_fix(diagnostic, ks_span(lowering, str_slice(line, 0, 1)), is_label ? STR("＊") : STR("♯"),
                 "replace with `%s`", is_label ? "＊" : "♯");
    } else if (text_has(name, " ") && name.data[0] >= 'a' && leading_word(name).length > 1 &&
               ks_tag_find(leading_word(name))) {
        Diagnostic *diagnostic = diag(diags, W_SUSPECT_VALUE, span, "this looks like a tag, but is read as a name");
        diag_fix(diagnostic, ks_span(lowering, str_slice(line, 0, 1)), STR("@"), "replace with `%c`", '@');
        diag_note(diagnostic, NO_SPAN, "a tag starts with `@`");
        diagnostic->misread = span;
    } else if (!is_label) {
        intern(lowering->module->arena, &lowering->checked_speakers, name);
    }
}

void ks_check_speaker(KsLowering *lowering, const Node *speaker, Span line) {
    if (!speaker || speaker != lowering->stale_speaker)
        return;
    lowering->stale_speaker = NULL;
    Diagnostic *diagnostic =
        diag(lowering->module->diags, W_INHERITED_SPEAKER, line,
             "`%.*s` says this, because an earlier file ends with that speaker", STR_ARG(node_text(speaker)));
    diag_note(diagnostic, speaker->span, "named here; start this page with `#name`, or with `#` for narration");
    diag_fix(diagnostic, (Span){line.file, line.start, line.start}, STR("#\n"), "make it narration");
}

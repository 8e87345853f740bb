/* Lines that start with the name of a speaker, but not in a way that makes it one: `ナギ:…`, `ナギ；…` or `【ナギ】`.
 * Prose may start so too, which is why the name must be a speaker elsewhere in the work. */
#include "frontends/kaede/ks/lower.h"

enum { LONGEST_NAME = 48 }; /* in bytes */

typedef struct Suspect {
    Str name;
    Span line, sign; /* the sign is NO_SPAN if the name has the line to itself */
} Suspect;

typedef struct Speakers {
    Module *module;
    VEC(Suspect) suspects;
    Interner names;
} Speakers;

typedef void LineVisitor(Speakers *speakers, const KsLine *line, Str text);

static void visit(Speakers *speakers, const KsLine *first, LineVisitor *visitor) {
    for (const KsLine *line = first; line; line = line->next) {
        if (line->kind == LINE_TEXT || line->kind == LINE_SPEAKER)
            visitor(speakers, line, module_text(speakers->module, line->span));
        else if (line->kind != LINE_LABEL && line->body)
            visit(speakers, line->body, visitor);
    }
}

static void find_suspect(Speakers *speakers, const KsLine *line, Str text) {
    if (line->kind != LINE_TEXT)
        return;
    Str start = str_slice(text, 0, MIN(text.length, LONGEST_NAME));
    size_t at = MIN(MIN(text_find(start, ":"), text_find(start, ";")), text_find(start, "；"));
    if ((at == start.length && text.length > at) || text_has(start, "："))
        return;
    Suspect suspect = {utf8_trim(str_slice(text, 0, at)), line->span, NO_SPAN};
    size_t end = at;
    if (at < text.length) {
        utf8_next(text, &end);
        suspect.sign = (Span){line->span.file, line->span.start + (uint32_t)at, line->span.start + (uint32_t)end};
    } else if (str_starts_with(text, "【") && str_ends_with(text, "】")) {
        suspect.name = str_slice(text, strlen("【"), text.length - strlen("】"));
    } else if (text_has(text, "@") || str_ends_with(text, "。") || str_ends_with(text, ".")) {
        return;
    }
    /* lookalikes.c warns of an ASCII word and a colon, whatever the word. */
    if (suspect.name.length && !(leading_word(text).length == at && str_is(text_from(text, at), ":")))
        VEC_PUSH(speakers->module->arena, &speakers->suspects, suspect);
}

static void find_speaker(Speakers *speakers, const KsLine *line, Str text) {
    size_t colon = text_find(text, "：");
    if (line->kind == LINE_SPEAKER || colon < text.length)
        intern(speakers->module->arena, &speakers->names,
               utf8_trim(line->kind == LINE_SPEAKER ? text_from(text, 1) : str_slice(text, 0, colon)));
}

static void report(Module *module, const Suspect *suspect) {
    Diagnostic *diagnostic = diag(module->diags, W_LOOKS_LIKE_CODE, suspect->line,
                                  "`%.*s` is shown as text, and not as the speaker", STR_ARG(suspect->name));
    diag_note(diagnostic, NO_SPAN, "a speaker stands before a full-width `：`, or on a line of its own after `#`");
    diagnostic->misread = suspect->line;
    if (suspect->sign.file)
        diag_fix(diagnostic, suspect->sign, STR("："), "replace with `%s`", "：");
}

void ks_check_lost_speakers(Module *module, const KsPage *pages, uint32_t count) {
    Speakers speakers = {.module = module};
    for (uint32_t i = 0; i < count; i++)
        visit(&speakers, pages[i].lines, find_suspect);
    for (uint32_t i = 0; speakers.suspects.count && i < count; i++)
        visit(&speakers, pages[i].lines, find_speaker);
    FOR_EACH (const Suspect, suspect, speakers.suspects)
        if (intern_find(&speakers.names, suspect->name))
            report(module, suspect);
}

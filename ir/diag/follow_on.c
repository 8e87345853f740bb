#include "ir/diag/follow_on.h"

#include "support/text/unicode.h"
#include "support/text/utf8.h"

/* The first bounds the work. Past the second, the places of a repeated name are mended but not listed. */
enum { MOST_CAUSES = 64, MOST_NOTES = 20 };

typedef struct Causes {
    VEC(Diagnostic *) list; /* those with misread text */
    Map by_word;            /* from the hash of each word in that text */
    Map suggested;          /* the hash of each name that was suggested */
} Causes;

/* Copying a declaration and forgetting to rename it gives both diagnostics of a pair. */
static const DiagCode copy_pairs[][2] = {{W_DUPLICATE_LABEL, E_UNKNOWN_LABEL},
                                         {E_DUPLICATE_FUNCTION, E_UNKNOWN_FUNCTION},
                                         {E_DUPLICATE_KEY, E_UNKNOWN_OBJECT},
                                         {E_DUPLICATE_KEY, E_UNKNOWN_PROP},
                                         {E_DUPLICATE_ID, E_UNKNOWN_BLOCK},
                                         {E_DUPLICATE_ID, E_UNKNOWN_STATE},
                                         {E_DUPLICATE_ID, E_UNKNOWN_ENTITY},
                                         {E_DUPLICATE_SLOT, E_UNRESOLVED_SLOT},
                                         {E_DUPLICATE_PLACE_ID, E_UNRESOLVED_PLACE_REF}};

static bool is_about_whole_program(DiagCode code) {
    static const DiagCode codes[] = {
        W_UNREACHABLE,  W_FALLTHROUGH,       W_CALL_NEVER_RETURNS, W_ENDLESS_LOOP,      W_NEVER_ON_STAGE,
        W_UNTRANSLATED, W_STALE_TRANSLATION, E_MISSING_FLOW,       E_UNREACHABLE_BLOCK, W_UNREACHABLE_BLOCK,
        E_NO_ENDING,    E_POOL_NOT_ENTERED,  E_SOFT_LOCK,          E_POOL_NO_EXIT,      W_MODULE_NEVER_ELIGIBLE};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if (codes[i] == code)
            return true;
    return false;
}

static bool depends_on_game(const Module *module, DiagCode code) {
    return (module->world || module->cast) &&
           (code == W_STALE_TEXT || code == W_NEVER_GIVEN || code == W_NEVER_STARTED || code == W_UNREACHABLE);
}

/* These warnings wait until there are no errors, as they would too often be wrong. */
static bool needs_sound_program(DiagCode code) {
    return code == W_UNREACHABLE || code == W_UNTRANSLATED || code == W_STALE_TRANSLATION;
}

static void index_words(Module *module, Causes *causes, Diagnostic *cause) {
    Str text = module_text(module, cause->misread);
    for (size_t start = 0, at = 0, next = 0; at <= text.length; at = next) {
        uint32_t scalar = at < text.length ? utf8_next(text, &next) : 0;
        next = MAX(next, at + 1);
        if (scalar == '_' || unicode_is_word(scalar))
            continue;
        if (at > start)
            map_put(module->arena, &causes->by_word, str_hash(str_slice(text, start, at)), cause);
        start = next;
    }
    map_put(module->arena, &causes->by_word, str_hash(text), cause);
}

static Causes find_causes(Module *module) {
    Causes causes = {0};
    FOR_EACH (Diagnostic *const, it, module->diags->list) {
        if ((*it)->meant)
            map_put(module->arena, &causes.suggested, str_hash(name_str((*it)->meant->name)), *it);
        if ((*it)->misread.file && causes.list.count < MOST_CAUSES) {
            VEC_PUSH(module->arena, &causes.list, *it);
            index_words(module, &causes, *it);
        }
    }
    return causes;
}

static bool starts_in(Span span, Span outer) {
    return span.file == outer.file && span.start >= outer.start && span.start < outer.end;
}

/* NULL if the diagnostic stands on its own. One that is a cause itself gives way only to an earlier error, so no two
 * drop each other and some error is always left. */
static Diagnostic *cause_of(const Causes *causes, const Diagnostic *effect) {
    FOR_EACH (Diagnostic *const, it, causes->list)
        if (starts_in(effect->span, (*it)->misread) &&
            (!effect->misread.file || ((*it)->span.start < effect->span.start && (*it)->severity == SEVERITY_ERROR)))
            return *it;
    if (effect->misread.file)
        return NULL;
    if (causes->list.count && is_about_whole_program(effect->code))
        return causes->list.items[0];

    if (!effect->name.length)
        return NULL;
    Diagnostic *cause = map_get(&causes->by_word, str_hash(effect->name));
    if (!cause && effect->meant)
        cause = map_get(&causes->by_word, str_hash(name_str(effect->meant->name)));
    if (!cause && !effect->meant && effect->severity == SEVERITY_WARNING)
        cause = map_get(&causes->suggested, str_hash(effect->name));
    return cause;
}

static void promote(Diagnostic *cause, const Diagnostic *error) {
    if (cause->severity == SEVERITY_WARNING) {
        cause->code = error->code;
        cause->severity = SEVERITY_ERROR;
        cause->data = error->data;
    }
    diag_note(cause, error->span, "this probably follows from it: %s", error->message);
}

static void merge_repeat(Diagnostic *first, const Diagnostic *repeat) {
    Span other = repeat->span;
    if (other.file == first->span.file && other.start < first->span.start) {
        other = first->span;
        first->span = repeat->span;
    }
    if (first->notes.count < MOST_NOTES)
        diag_note(first, other, "the same holds here");
    if (repeat->span.file != first->span.file || repeat->fixes.count != first->fixes.count)
        return;
    for (uint32_t i = 0; i < first->fixes.count; i++)
        FOR_EACH (const Edit, edit, repeat->fixes.items[i]->edits)
            fix_also(first->fixes.items[i], edit->span, edit->text);
}

/* If the suggested name has no use at all, the slip is as likely to be in its declaration. */
static void note_unused_suggestions(Module *module) {
    bool *used = NEW_ARRAY(module->arena, bool, module->symbols.count);
    FOR_EACH (const Reference, reference, module->symbols.references)
        used[reference->symbol->id] |= reference->use != USE_DECLARE;
    FOR_EACH (Diagnostic *const, it, module->diags->list) {
        const Symbol *meant = (*it)->meant;
        if (meant && meant->kind != SYM_MEMBER && !used[meant->id] && meant->span.start < meant->span.end)
            diag_note(*it, meant->span, "`%s` is declared here, and nothing uses it by that spelling",
                      meant->name->text);
    }
}

static bool is_certain(const Diagnostic *diagnostic) {
    return diagnostic->fixes.count == 1 && diagnostic->fixes.items[0]->certain;
}

/* An input method that was left on gives a slip for every sign of a line. One fix then mends them all. */
static bool merge_typing(const Module *module, Diagnostic *first, const Diagnostic *next) {
    if (first->code != E_SYNTAX || next->code != E_SYNTAX || !is_certain(first) || !is_certain(next) ||
        first->span.file != next->span.file || next->span.start < VEC_LAST(first->fixes.items[0]->edits).span.end)
        return false;
    const Source *source = span_source(&module->sources, first->span);
    if (source_line_of(source, first->span.start) != source_line_of(source, next->span.start))
        return false;
    merge_repeat(first, next);
    return true;
}

/* Only where the pair is all that is wrong, since otherwise the two may well have nothing to do with each other. */
static void merge_copy_pair(Diagnostics *diags) {
    for (size_t i = 0; diags->list.count == 2 && i < 2 * COUNT_OF(copy_pairs); i++) {
        Diagnostic *duplicate = diags->list.items[i % 2], *unknown = diags->list.items[1 - i % 2];
        if (duplicate->code != copy_pairs[i / 2][0] || unknown->code != copy_pairs[i / 2][1])
            continue;
        promote(duplicate, unknown);
        diags->list.items[0] = duplicate;
        diags->list.count = 1;
    }
}

static bool is_withheld(const Module *module, const Diagnostic *diagnostic, bool game_has_errors) {
    return diagnostic->is_symptom || (game_has_errors && depends_on_game(module, diagnostic->code)) ||
           (module_has_errors(module) && needs_sound_program(diagnostic->code));
}

void drop_follow_ons(Module *module, bool game_has_errors) {
    Diagnostics *diags = module->diags;
    Causes causes = find_causes(module);
    if (causes.suggested.count)
        note_unused_suggestions(module);
    Map firsts = {0}; /* by message, among those that have a name */
    uint32_t kept = 0;
    FOR_EACH (Diagnostic *const, it, diags->list) {
        Diagnostic *diagnostic = *it, *cause = cause_of(&causes, diagnostic);
        if (cause && cause->severity == SEVERITY_WARNING && diagnostic->severity == SEVERITY_ERROR)
            promote(cause, diagnostic);
        if (cause || is_withheld(module, diagnostic, game_has_errors) ||
            (kept && merge_typing(module, diags->list.items[kept - 1], diagnostic)))
            continue;
        uint64_t key = str_hash(str_from(diagnostic->message));
        Diagnostic *first = diagnostic->name.length ? map_get(&firsts, key) : NULL;
        if (first && first->code == diagnostic->code) {
            merge_repeat(first, diagnostic);
            continue;
        }
        if (diagnostic->name.length)
            map_put(module->arena, &firsts, key, diagnostic);
        diags->list.items[kept++] = diagnostic;
    }
    diags->list.count = kept;
    merge_copy_pair(diags);
}

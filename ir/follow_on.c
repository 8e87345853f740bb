#include "ir/follow_on.h"

#include "support/unicode.h"
#include "support/utf8.h"

/* The first bounds the work. Past the second, the places of a repeated name are mended but not listed. */
enum { MOST_CAUSES = 64, MOST_NOTES = 20 };

typedef struct Causes {
    VEC(Diagnostic *) list; /* those with misread text */
    Map by_word;            /* from the hash of each word in that text */
    Map suggested;          /* the hash of each name that was suggested */
} Causes;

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

static void promote(Diagnostic *warning, const Diagnostic *error) {
    warning->code = error->code;
    warning->severity = SEVERITY_ERROR;
    warning->data = error->data;
    diag_note(warning, error->span, "this probably follows from it: %s", error->message);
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

void drop_follow_ons(Module *module) {
    Diagnostics *diags = module->diags;
    Causes causes = find_causes(module);
    if (causes.suggested.count)
        note_unused_suggestions(module);
    Map firsts = {0};
    uint32_t kept = 0;
    FOR_EACH (Diagnostic *const, it, diags->list) {
        if ((*it)->is_symptom)
            continue;
        Diagnostic *diagnostic = *it, *cause = cause_of(&causes, diagnostic);
        uint64_t key = diagnostic->name.length ? str_hash(str_from(diagnostic->message)) : 0;
        Diagnostic *first = key ? map_get(&firsts, key) : NULL;
        if (cause && cause->severity == SEVERITY_WARNING && diagnostic->severity == SEVERITY_ERROR)
            promote(cause, diagnostic);
        else if (!cause && first && first->code == diagnostic->code)
            merge_repeat(first, diagnostic);
        else if (!cause)
            diags->list.items[kept++] = diagnostic;
        if (!cause && key && !first)
            map_put(module->arena, &firsts, key, diagnostic);
    }
    diags->list.count = kept;
}

/* What is said of a tag's words that do not fit its parameters: those that are unreadable, missing or spare. */
#include "frontends/kaede/arguments.h"
#include "frontends/kaede/ks/words.h"
#include "ir/names/suggest.h"

static void add_usage(const TagWords *words, Diagnostic *diagnostic) {
    Buf signature = {.arena = words->lowering->module->arena};
    ks_tag_add_signature(&signature, words->tag, NULL);
    diag_note(diagnostic, NO_SPAN, "the tag is `%s`", buf_str(&signature).data);
}

/* Whether the word, in half-width characters, would start with one of the tag's keys. */
static bool hides_key(const TagWords *words, Str word) {
    Str value, typed = split_key(word, &value), narrow = utf8_narrowed(words->lowering->module->arena, typed);
    Str key = split_key(narrow, &value);
    return narrow.length < typed.length && (ks_parameter_find(words->tag->parameters, key, BY_KEY | BY_NAME) ||
                                            ks_parameter_find(words->tag->pairs, key, BY_PAIR));
}

void ks_report_unreadable(TagWords *words, const TagParameter *parameter, Str text, Str word) {
    KsLowering *lowering = words->lowering;
    Module *module = lowering->module;
    Span span = ks_span(lowering, text);
    bool fatal = parameter->place & TAG_REQUIRED || parameter->reading == TAG_READ_POSITION;
    words->failed |= fatal;
    if (parameter->reading == TAG_READ_POSITION) {
        kaede_bad_argument(module, span, ARGUMENT_POSITION, text);
    } else if (fatal && parameter->choices) {
        kaede_bad_word(module, span, text, parameter->name, parameter->choices);
    } else {
        const char *problem = str_format(module->arena, "the `%s` of `@%s` %s", parameter->name, words->tag->name,
                                         parameter->choices ? "cannot be that" : "must be a number");
        Diagnostic *diagnostic =
            fatal ? diag(module->diags, E_BAD_ARGUMENT, span, "%s, not `%.*s`", problem, STR_ARG(text))
                  : ks_ignore(lowering, word, problem);
        if (ks_is_number(utf8_narrowed(module->arena, text)) || hides_key(words, text))
            ks_offer_narrow(lowering, diagnostic, text);
        if (!text.length || text.data[0] == '=') {
            diag_note(diagnostic, NO_SPAN, "write `%s=VALUE`, without spaces", parameter->name);
            diagnostic->misread = ks_rest_of_line(lowering, text);
        } else {
            add_usage(words, diagnostic);
        }
    }
}

void ks_report_missing(TagWords *words, const char *what) {
    if (!words->failed)
        add_usage(words, diag(words->lowering->module->diags, E_BAD_ARGUMENT, words->name, "`@%s` needs its `%s`",
                              words->tag->name, what));
    words->failed = true;
}

void ks_warn_of_pair_as_name(const TagWords *words, const TagParameter *parameter, Str word) {
    KsLowering *lowering = words->lowering;
    Diagnostic *diagnostic = diag(lowering->module->diags, W_SUSPECT_VALUE, ks_span(lowering, word),
                                  "`%.*s` is read as the `%s` of `@%s`, which seems to be missing", STR_ARG(word),
                                  parameter->name, words->tag->name);
    add_usage(words, diagnostic);
    diagnostic->misread = ks_rest_of_line(lowering, word);
}

/* `@bg lamp room`: the key comes straight after the tag's only name, and has no number. */
static bool goes_on_with_name(const TagWords *words, Str word, Str key) {
    const TagParameter *first = words->tag->parameters;
    const KsLowering *lowering = words->lowering;
    return first->name && !first[1].name && first->reading == TAG_READ_STRING && !has_equals(word) &&
           !ks_is_number(utf8_trim(text_from(word, key.length))) && lowering->words.count > 1 &&
           lowering->words.items[1].data == key.data;
}

/* What to say of a spare word whose shape shows what it was meant to be; or NULL. */
static const char *advice_for_spare(const TagWords *words, Str key, const TagParameter *keys) {
    Arena *arena = words->lowering->module->arena;
    Str letters = leading_word(key), line = ks_text(words->lowering, ks_rest_of_line(words->lowering, key));
    if (ks_parameter_find(keys, key, BY_KEY) ||
        (letters.length < key.length && ks_parameter_find(keys, letters, BY_KEY | BY_PAIR)))
        return str_format(arena, "write `%.*s=VALUE`, without spaces", STR_ARG(letters));
    while (letters.length && is_ascii_digit(letters.data[letters.length - 1]))
        letters.length--;
    if (letters.length < key.length && ks_parameter_find(keys, letters, BY_PAIR))
        return str_format(arena, "is a space missing after `%.*s`?", STR_ARG(letters));
    if (ks_is_number(key) && ks_parameter_find(keys, STR("fade"), BY_PAIR))
        return str_format(arena, "a number follows its name, as in `fade %.*s`", STR_ARG(key));
    if (str_starts_with(key, ";") || str_starts_with(key, "//") || str_starts_with(key, "；") || str_is(key, "#"))
        return ks_comment_advice;
    if (str_starts_with(key, "@"))
        return "a tag needs a line of its own, with a space after its name";
    return text_has_any(line, (const char *const[]){"。", "@p", "@l", NULL}) ? "text cannot share a line with this tag"
                                                                             : NULL;
}

void ks_warn_of_spare(TagWords *words, Str word, Str key, const TagParameter *keys) {
    KsLowering *lowering = words->lowering;
    if (words->failed || words->is_astray || lowering->has_comma)
        return;
    Diagnostic *diagnostic =
        ks_ignore(lowering, word, str_format(lowering->module->arena, "`@%s` has no place for it", words->tag->name));
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, key);
    for (const TagParameter *parameter = keys; parameter->name; parameter++)
        if (parameter->place & (BY_KEY | BY_NAME | BY_PAIR))
            suggest_offer(&suggestion, str_from(parameter->name));
    const char *advice = advice_for_spare(words, key, keys);
    /* Unless it is a misspelt name with its value, the words after it pair up wrongly or go on with a comment. */
    words->is_astray = advice || !suggestion.nearest.count;
    if (hides_key(words, key))
        ks_offer_narrow(lowering, diagnostic, word);
    else if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
    else if (!suggestion.nearest.count && goes_on_with_name(words, word, key))
        diag_note(diagnostic, NO_SPAN,
                  "a name ends at a space: if `%.*s` is part of the one before, join them with `_`", STR_ARG(key));
    else if (!suggest_finish(&suggestion, diagnostic, ks_span(lowering, key)).length)
        add_usage(words, diagnostic);
}

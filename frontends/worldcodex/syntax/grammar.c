#include "frontends/worldcodex/syntax/grammar.h"

#include "support/tables/world.h"

#define NAMES(symbol_kind) .names_symbol = true, .kind = SYM_##symbol_kind
#define WORDS(...) .words = ((const char *const[]){__VA_ARGS__, NULL})
#define SUBJECT_WORDS "self", "parent", "ancestor", "agent", "instrument", "patient", "child", "picked"
#define MAPS(key_form, value_form) .key = FORM_##key_form, .value = FORM_##value_form
#define OR(form) .scalar = FORM_##form
#define EXTENDS(form) .extends = FORM_##form
#define RECORD .record = true

const FormInfo wc_forms[FORM_TOTAL] = {
#define FORM(name, phrase, ...) [FORM_##name] = {.id = #name, .noun = phrase, __VA_ARGS__},
#include "frontends/worldcodex/syntax/forms.def"
#undef FORM
};

const KeyInfo wc_keys[KEY_TOTAL] = {
#define KEY(record, word, many, form, flag, meaning)                                                                   \
    [K_##record##_##word] = {#word, meaning, FORM_##record, FORM_##form, many, flag},
#include "frontends/worldcodex/syntax/keys.def"
#undef KEY
};

const char *wc_key_sentence(Arena *arena, Key key) {
    const KeyInfo *info = &wc_keys[key];
    return str_format(arena, "`%s` is %s%s.", info->word, info->flag == RETIRED ? "retired: " : "", info->meaning);
}

#include "frontends/common/assist.h"

#include "frontends/worldcodex/assist/assist.h"
#include "frontends/worldcodex/worldcodex.h"

static WorldCursor cursor_of(const Assist *assist) {
    return worldcodex_cursor(str_slice(assist->source->text, 0, assist->word.start),
                             worldcodex_file_form(assist->source->name));
}

static void offer_scalars(Assist *assist, const FormInfo *form, Str property) {
    if (form->words)
        assist_offer_words(assist, COMPLETE_VALUE, form->words);
    if (form->reading == READ_BOOL)
        assist_offer_words(assist, COMPLETE_VALUE, (const char *const[]){"true", "false", NULL});
    if (form->names_symbol)
        assist_offer_symbols(assist, form->kind, form->kind == SYM_STAGE ? property : STR(""));
}

static void complete(Assist *assist) {
    WorldCursor cursor = cursor_of(assist);
    if (!cursor.form)
        return;
    for (Key key = NO_KEY + 1; cursor.takes_key && key < KEY_TOTAL; key++)
        if (wc_record_has(cursor.form, key) && wc_keys[key].flag != RETIRED)
            assist_offer(assist, COMPLETE_KEY, str_from(wc_keys[key].word), wc_keys[key].meaning);
    if (cursor.takes_key)
        offer_scalars(assist, &wc_forms[wc_forms[cursor.form].key], STR(""));
    if (cursor.takes_scalar)
        offer_scalars(assist, wc_scalar_form(cursor.form), cursor.property);
}

static void hover(Assist *assist, const Symbol *symbol, Buf *markdown) {
    if (symbol && symbol->kind == SYM_TYPE && assist->module->syntax && !module_has_errors(assist->module)) {
        buf_puts(markdown, "```yaml\n");
        worldcodex_show(assist->module, symbol, markdown);
        buf_puts(markdown, "```\n");
        return;
    }
    WorldCursor cursor = cursor_of(assist);
    bool is_key = cursor.form && cursor.takes_key && assist->source->text.data[assist->word.end] == ':';
    Key key = is_key ? worldcodex_key(cursor.form, module_text(assist->module, assist->word)) : NO_KEY;
    if (key)
        buf_printf(markdown, "%s%s", wc_key_sentence(assist->arena, key),
                   wc_keys[key].flag == REQUIRED ? " It is required." : "");
}

const Assistant worldcodex_assistant = {.complete = complete, .hover = hover};

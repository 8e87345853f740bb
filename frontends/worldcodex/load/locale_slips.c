/* Texts of a locale file that the player would not see as they were written. */
#include "frontends/common/text.h"
#include "frontends/worldcodex/load/codex.h"
#include "ir/names/suggest.h"

/* The texts that are formats: those of a key, or with `of_children` all those under it. */
static const struct Format {
    Key key;
    bool of_children;
    const char *fields[3], *list;
} formats[] = {
    {K_TYPE_TEXTS_variation_names, true, {"base", "value"}, "`{base}` and `{value}`"},
    {K_SLOT_TEXTS_display_name_with_owner, false, {"owner", "slot"}, "`{owner}` and `{slot}`"},
    {K_LOCATION_TEXTS_ordinal_suffix, false, {"n"}, "`{n}`"},
};

static void check_fields(Module *module, const Yaml *node, const struct Format *format) {
    for (Str rest = name_str(node->text); text_has(rest, "{");) {
        str_cut(&rest, '{');
        Str field = leading_word(rest);
        if (!field.length || !str_starts_with(text_from(rest, field.length), "}") ||
            str_index_in(field, format->fields) != NO_INDEX)
            continue;
        Diagnostic *diagnostic =
            diag(module->diags, W_SUSPECT_VALUE, node->span, "`{%.*s}` is shown as text", STR_ARG(field));
        diag_note(diagnostic, NO_SPAN, "this format fills in only %s", format->list);
        suggest_from(module, diagnostic, node->span, field, format->fields);
        return;
    }
}

/* `Key to cabin #12`. A comment that was meant has a space after its `#`, or two before it. */
static void check_cut(Module *module, const Yaml *node) {
    const Source *source = span_source(&module->sources, node->span);
    Str after = text_from(source->text, node->span.end);
    if (node->flow || !str_starts_with(after, " #") || !is_word_byte(after.data[2]))
        return;
    Span lost = span_of(source, utf8_trim(str_cut(&after, '\n')));
    Diagnostic *diagnostic =
        diag(module->diags, W_SUSPECT_VALUE, lost, "this is a comment, so the text ends before it");
    Str whole = text_of(source, span_join(node->span, lost));
    if (!text_has_any(whole, (const char *const[]){"\"", "\\", "\n", NULL}))
        fix_also(diag_fix(diagnostic, (Span){lost.file, node->span.start, node->span.start}, STR("\""),
                          "put the text between quotes"),
                 (Span){lost.file, lost.end, lost.end}, STR("\""));
}

static void check_texts(Reader *reader, const Yaml *map, unsigned depth) {
    FOR_VALUES (node, map) {
        if (node->kind == YAML_MAP && depth < DEEPEST_TEXT)
            check_texts(reader, node, depth + 1);
        if (node->kind != YAML_SCALAR)
            continue;
        check_cut(reader->module, node);
        for (const struct Format *format = formats; format < formats + COUNT_OF(formats); format++) {
            const Yaml *named = format->of_children ? map : node;
            if (named->keyed && yaml_name(named) == reader->words[format->key])
                check_fields(reader->module, node, format);
        }
    }
}

void wc_check_locale_texts(Reader *reader, const Yaml *root) {
    check_texts(reader, root, 1);
}

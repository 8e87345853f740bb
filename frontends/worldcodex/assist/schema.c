/* The tables of forms and keys as a JSON Schema: one definition for each form. */
#include "frontends/worldcodex/assist/assist.h"

#include "support/notations/json.h"

static void open_key(Json *json, const char *key, char bracket) {
    json_open(json_key(json, key), bracket);
}

static void add_ref(Json *json, Form form) {
    json_text(json_key(json, "$ref"), str_format(json->out->arena, "#/$defs/%s", wc_forms[form].id));
}

static void write_ref(Json *json, Form form) {
    json_open(json, '{');
    add_ref(json, form);
    json_close(json, '}');
}

/* Adds to the open object. */
static void add_many(Json *json, Many many, Form form) {
    if (many == ONE) {
        add_ref(json, form);
    } else if (many == MANY) {
        open_key(json, "anyOf", '[');
        write_ref(json, form);
        json_open(json, '{');
        add_many(json, LIST, form);
        json_close(json, '}');
        json_close(json, ']');
    } else {
        json_text(json_key(json, "type"), "array");
        write_ref(json_key(json, "items"), form);
        if (many == SOME)
            json_int(json_key(json, "minItems"), 1);
    }
}

static void add_words(Json *json, const char *key, const char *const *words) {
    open_key(json, key, '[');
    for (; *words; words++)
        json_text(json, *words);
    json_close(json, ']');
}

#define NAME "[a-z][a-z0-9_]*"
#define NUMBER "[+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|0x[0-9a-fA-F]+|0o[0-7]+"
#define BOOL "[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]"

/* Quoting changes nothing, so whatever is not text may also be a string that reads as it. */
static void add_scalar(Json *json, const FormInfo *form) {
    static const struct {
        const char *types[4], *pattern;
    } readings[] = {
        [READ_TEXT] = {{"string", "number", "boolean"}, NULL},
        [READ_BOOL] = {{"string", "boolean"}, "^(" BOOL ")$"},
        [READ_LITERAL] = {{"string", "number", "boolean"}, "^(" NAME "|" NUMBER "|" BOOL ")$"},
        [READ_NUMBER] = {{"string", "number"}, "^(" NUMBER ")$"},
        [READ_INT] = {{"string", "integer"}, "^(" NUMBER ")$"},
        [READ_NAME] = {{"string"}, "^" NAME "$"},
    };
    if (form->words) {
        add_words(json, "enum", form->words);
        return;
    }
    add_words(json, "type",
              form->nullable ? (const char *const[]){"string", "number", "null", NULL} : readings[form->reading].types);
    if (readings[form->reading].pattern)
        json_text(json_key(json, "pattern"), readings[form->reading].pattern);
    if (form->bounds)
        json_int(json_key(json, form->bounds == ABOVE_ZERO   ? "exclusiveMinimum"
                                : form->bounds == BELOW_ZERO ? "exclusiveMaximum"
                                                             : "minimum"),
                 0);
    if (form->bounds == ZERO_TO_ONE)
        json_int(json_key(json, "maximum"), 1);
}

static void add_keys(Json *json, Form form) {
    const char *required[KEY_TOTAL] = {0};
    size_t count = 0;
    open_key(json, "properties", '{');
    for (Key key = NO_KEY + 1; key < KEY_TOTAL; key++) {
        const KeyInfo *info = &wc_keys[key];
        if (!wc_record_has(form, key) || info->flag == RETIRED)
            continue;
        open_key(json, info->word, '{');
        json_text(json_key(json, "description"), wc_key_sentence(json->out->arena, key));
        add_many(json, info->many, info->form);
        json_close(json, '}');
        if (info->flag == REQUIRED && !wc_forms[form].merged)
            required[count++] = info->word;
    }
    json_close(json, '}');
    if (count)
        add_words(json, "required", required);
}

static void add_mapping(Json *json, Form form) {
    const FormInfo *info = &wc_forms[form];
    json_text(json_key(json, "type"), "object");
    if (info->record)
        add_keys(json, form);
    if (!info->key) {
        json_bool(json_key(json, "additionalProperties"), false);
        return;
    }
    write_ref(json_key(json, "propertyNames"), info->key);
    open_key(json, "additionalProperties", '{');
    add_many(json, info->value_many, info->value);
    json_close(json, '}');
}

static void add_form(Json *json, Form form) {
    const FormInfo *info = &wc_forms[form];
    json_text(json_key(json, "description"), info->noun);
    if (info->scalar) {
        open_key(json, "anyOf", '[');
        write_ref(json, info->scalar);
        json_open(json, '{');
        add_mapping(json, form);
        json_close(json, '}');
        json_close(json, ']');
    } else if (!info->reading) {
        add_mapping(json, form);
    } else if (info->reading != READ_ANYTHING) {
        add_scalar(json, info);
    }
}

void worldcodex_schema(Buf *out) {
    Json json = {.out = out, .indent = 2};
    json_open(&json, '{');
    json_text(json_key(&json, "$schema"), "https://json-schema.org/draft/2020-12/schema");
    json_text(json_key(&json, "title"), "WorldCodex");
    open_key(&json, "anyOf", '[');
    write_ref(&json, FORM_ROOT);
    write_ref(&json, FORM_LOCALE);
    write_ref(&json, FORM_MANIFEST);
    json_close(&json, ']');
    open_key(&json, "$defs", '{');
    for (Form form = NO_FORM + 1; form < FORM_TOTAL; form++) {
        open_key(&json, wc_forms[form].id, '{');
        add_form(&json, form);
        json_close(&json, '}');
    }
    json_close(&json, '}');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

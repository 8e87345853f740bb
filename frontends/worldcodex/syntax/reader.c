#include "frontends/worldcodex/syntax/reader.h"

#include "frontends/worldcodex/syntax/complaints.h"
#include "frontends/worldcodex/syntax/retired.h"
#include "ir/names/world_names.h"
#include "support/text/number.h"

#include <math.h>

void wc_start_reader(Reader *reader, Module *module) {
    *reader = (Reader){.module = module, .arena = module->arena};
    for (Key key = KEY_TOTAL - 1; key > NO_KEY; key--) {
        Name word = reader->words[key] = module_intern(module, str_from(wc_keys[key].word));
        reader->next_spelt[key] = reader->first_spelt[word->id];
        reader->first_spelt[word->id] = key;
        reader->required[wc_keys[key].record] += wc_keys[key].flag == REQUIRED;
    }
}

static bool is_word_in_any_case(Str text, const char *word) {
    size_t at = 0;
    while (at < text.length && word[at] && (text.data[at] | 0x20) == word[at])
        at++;
    return at == text.length && !word[at];
}

static bool read_number(Name text, double *value) {
    bool hexadecimal = str_starts_with(name_str(text), "0x");
    if (!hexadecimal && !str_starts_with(name_str(text), "0o"))
        return text->length && number_scan(name_str(text), value) == text->length;
    size_t digits = strspn(text->text + 2, hexadecimal ? "0123456789abcdefABCDEF" : "01234567");
    *value = (double)strtoull(text->text + 2, NULL, hexadecimal ? 16 : 8);
    return digits && digits + 2 == text->length;
}

static void classify(Scalar *scalar, Name text) {
    scalar->known = true;
    scalar->is_name = is_world_name(name_str(text));
    scalar->is_number = read_number(text, &scalar->number);
    if (!scalar->is_number) {
        scalar->number = is_word_in_any_case(name_str(text), "true");
        scalar->is_bool = scalar->number != 0 || is_word_in_any_case(name_str(text), "false");
    }
}

Scalar *wc_scalar(Reader *reader, Name text) {
    while (reader->scalars.count <= text->id)
        VEC_PUSH(reader->arena, &reader->scalars, (Scalar){0});
    Scalar *scalar = &reader->scalars.items[text->id];
    if (!scalar->known)
        classify(scalar, text);
    return scalar;
}

void wc_add_keys_to_set(Reader *reader, const Yaml *map, uint32_t visited) {
    FOR_VALUES (value, map)
        wc_add_to_set(reader, yaml_name(value), visited);
}

Key wc_key(const Reader *reader, Form record, Name word) {
    Key key = word->id < KEY_TOTAL ? reader->first_spelt[word->id] : NO_KEY;
    while (key && !wc_record_has(record, key))
        key = reader->next_spelt[key];
    return key;
}

void wc_suppress(Reader *reader, const Yaml *node) {
    if (node->kind == YAML_SCALAR)
        wc_scalar(reader, node->text)->suppressed = true;
    for (uint32_t at = 0; at < node->count; at++)
        wc_suppress(reader, &node->items[at]);
}

static bool is_within(double number, Bounds bounds) {
    switch (bounds) {
    case ABOVE_ZERO: return number > 0 && number <= INT32_MAX;
    case BELOW_ZERO: return number < 0 && number >= INT32_MIN;
    case FROM_ZERO: return number >= 0 && number <= INT32_MAX;
    case ZERO_TO_ONE: return number >= 0 && number <= 1;
    case UNBOUNDED: break;
    }
    return number >= INT32_MIN && number <= INT32_MAX;
}

static bool reads_as(Reader *reader, const Yaml *node, const FormInfo *form) {
    if (node->kind == YAML_NULL)
        return form->nullable;
    const Scalar *scalar = wc_scalar(reader, node->text);
    bool is_number = scalar->is_number && is_within(scalar->number, form->bounds);
    switch (form->reading) {
    case READ_BOOL: return scalar->is_bool;
    case READ_LITERAL: return is_number || scalar->is_bool || scalar->is_name;
    case READ_NUMBER: return is_number;
    case READ_INT: return is_number && scalar->number == trunc(scalar->number);
    case READ_NAME: return scalar->is_name;
    case READ_CHOICE: return str_index_in(name_str(node->text), form->words) != NO_INDEX;
    case READ_NOTHING:
    case READ_ANYTHING:
    case READ_TEXT:
    case READ_SUBJECT: break;
    }
    return true;
}

static void check_many(Reader *reader, Yaml *node, Many many, Form form);

static void check_entry(Reader *reader, Yaml *value, const FormInfo *map) {
    wc_check(reader, yaml_key(value), map->key);
    check_many(reader, value, map->value_many, map->value);
}

bool wc_check(Reader *reader, Yaml *node, Form form) {
    const FormInfo *info = &wc_forms[form], *scalar = wc_scalar_form(form);
    reader->work++;
    if (node->faulty || info->reading == READ_ANYTHING)
        return !node->faulty;
    if (node->kind <= YAML_SCALAR && scalar->reading) {
        if (node->kind == YAML_SCALAR && node->text->length > YAML_WORD_LIMIT && scalar->reading != READ_TEXT) {
            wc_refuse_long_word(reader->module, node);
            node->faulty = true;
        } else if (!reads_as(reader, node, scalar)) {
            wc_refuse_scalar(reader, node, form);
        }
    } else if (node->kind != YAML_MAP || info->reading) {
        wc_refuse_kind(reader, node, ONE, form);
    } else if (!info->record) {
        FOR_VALUES (value, node)
            check_entry(reader, value, info);
    }
    return !node->faulty;
}

static void check_many(Reader *reader, Yaml *node, Many many, Form form) {
    if (node->faulty)
        return;
    if (many == ONE || (many == MANY && node->kind != YAML_LIST)) {
        wc_check(reader, node, form);
    } else if (node->kind != YAML_LIST) {
        wc_refuse_kind(reader, node, many, form);
    } else if (many == SOME && !node->count) {
        diag(reader->module->diags, E_BAD_VALUE, node->span, "`%s` needs at least one element", yaml_name(node)->text);
        node->faulty = true;
    } else {
        for (uint32_t at = 0; at < node->count; at++)
            wc_check(reader, &node->items[at], form);
    }
}

Fields wc_fields_of(Reader *reader, Yaml *node, Form form, bool lenient) {
    if (!yaml_is(node, YAML_MAP) || node->faulty)
        return (Fields){reader, NULL, form, true};
    const FormInfo *info = &wc_forms[form];
    Fields fields = {reader, node, form, lenient || node->old};
    uint32_t required = 0;
    arena_prefetch_after(node->items);
    FOR_VALUES (value, node) {
        Key key = wc_key(reader, form, yaml_name(value));
        if (key) {
            check_many(reader, value, wc_keys[key].many, wc_keys[key].form);
            required += wc_keys[key].flag == REQUIRED;
        } else if (info->key) {
            check_entry(reader, value, info);
        } else {
            wc_refuse_key(reader, value, form);
            fields.lenient = true;
        }
        if (wc_keys[key].flag == RETIRED) {
            wc_refuse_retired_key(&fields, value, key);
            fields.lenient = true;
        }
    }
    if (required < (uint32_t)reader->required[form] + reader->required[info->extends])
        for (Key key = NO_KEY + 1; key < KEY_TOTAL; key++)
            if (wc_keys[key].flag == REQUIRED && wc_record_has(form, key))
                wc_require(&fields, key);
    return fields;
}

uint32_t wc_count(const Fields *fields, Key key, uint32_t otherwise, uint32_t limit) {
    uint32_t count = (uint32_t)wc_number(fields, key, otherwise);
    if (count > limit)
        diag(fields->reader->module->diags, E_LIMIT, wc_field(fields, key)->span, "`%s` can be at most %u here",
             wc_keys[key].word, limit);
    return count;
}

int wc_choice(const Fields *fields, Key key) {
    const Yaml *value = wc_field(fields, key);
    if (!yaml_is(value, YAML_SCALAR))
        return -1;
    uint32_t index = str_index_in(name_str(value->text), wc_scalar_form(wc_keys[key].form)->words);
    return index == NO_INDEX ? -1 : (int)index;
}

void wc_conflict(Reader *reader, const Yaml *value, const Yaml *earlier) {
    Diagnostic *diagnostic = diag(reader->module->diags, E_CONFLICTING_KEYS, yaml_place(value),
                                  "`%s` cannot go with `%s`", yaml_name(value)->text, yaml_name(earlier)->text);
    diag_note(diagnostic, yaml_place(earlier), "`%s` is here; keep one of the two", yaml_name(earlier)->text);
}

Key wc_at_most_one(const Fields *fields, const Key *keys) {
    Key found = NO_KEY;
    for (; *keys; keys++) {
        const Yaml *value = wc_given(fields, *keys), *other = value && found ? wc_given(fields, found) : NULL;
        if (other)
            wc_conflict(fields->reader, MAX(value, other), MIN(value, other));
        else if (value)
            found = *keys;
    }
    return found;
}

Key wc_exactly_one(const Fields *fields, const Key *keys) {
    Key found = wc_at_most_one(fields, keys);
    if (!found && !fields->lenient) {
        Buf list = {.arena = fields->reader->arena};
        for (const Key *key = keys; *key; key++)
            buf_printf(&list, "%s`%s`", before_alternative(key == keys, !key[1]), wc_keys[*key].word);
        diag(fields->reader->module->diags, E_MISSING_KEY, yaml_place(fields->node), "%s needs %s",
             wc_forms[fields->form].noun, buf_str(&list).data);
    }
    return found;
}

void wc_require(const Fields *fields, Key key) {
    if (fields->lenient || wc_given(fields, key))
        return;
    const Yaml *node = fields->node;
    const FormInfo *form = &wc_forms[fields->form];
    Diagnostics *diags = fields->reader->module->diags;
    Diagnostic *diagnostic =
        form->merged && node->keyed
            ? diag(diags, E_MISSING_KEY, yaml_place(node), "`%s` has no `%s`", yaml_name(node)->text, wc_keys[key].word)
            : diag(diags, E_MISSING_KEY, yaml_place(node), "%s needs `%s`", form->noun, wc_keys[key].word);
    diag_note(diagnostic, NO_SPAN, "`%s` is %s", wc_keys[key].word, wc_keys[key].meaning);
}

void wc_needs(const Fields *fields, Key key, Key needed) {
    const Yaml *value = wc_given(fields, key);
    if (!value || fields->lenient || wc_given(fields, needed))
        return;
    Diagnostic *diagnostic = diag(fields->reader->module->diags, E_MISSING_KEY, yaml_place(fields->node),
                                  "`%s` needs `%s` beside it", wc_keys[key].word, wc_keys[needed].word);
    diag_note(diagnostic, yaml_place(value), "`%s` is here", wc_keys[key].word);
}

void wc_interval(const Fields *fields, Key min_key, double *min, double *max) {
    const Yaml *low = wc_field(fields, min_key), *high = wc_field(fields, min_key + 1);
    *min = wc_number_in(fields->reader, low, *min);
    *max = wc_number_in(fields->reader, high, *max);
    if (low && high && *min > *max)
        diag(fields->reader->module->diags, E_BAD_VALUE, low->span, "`min` is %s, which is above the `max` of %s",
             low->text->text, high->text->text);
}

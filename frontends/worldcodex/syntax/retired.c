#include "frontends/worldcodex/syntax/retired.h"

#include "frontends/worldcodex/syntax/rewrite.h"

static bool says(const Yaml *node, const char *word) {
    return yaml_is(node, YAML_SCALAR) && str_is(name_str(node->text), word);
}

static bool is_bool(Reader *reader, const Yaml *node, bool value) {
    return yaml_is(node, YAML_SCALAR) && wc_scalar(reader, node->text)->is_bool &&
           (wc_number_in(reader, node, 0) != 0) == value;
}

static void rewrite_drag(Rewrite *rewrite, const Fields *fields, const Yaml *with) {
    Reader *reader = rewrite->reader;
    const Yaml *multiple = wc_given(fields, K_INTERACTION_allow_multiple);
    const char *flag = !multiple                         ? ""
                       : is_bool(reader, multiple, true) ? "allow_multiple: true"
                                                         : "allow_multiple: false";
    Span key = wc_outer_span(rewrite, yaml_key(with));
    if (with->kind != YAML_MAP || (multiple && multiple->faulty)) {
        rewrite->impossible = true;
    } else if (with->flow) {
        wc_replace(rewrite, key, "trigger");
        wc_insert(rewrite, with->span, with->span.start, "{drag: ");
        wc_insert(rewrite, with->span, with->span.end, str_format(reader->arena, "%s%s}", multiple ? ", " : "", flag));
    } else {
        /* The match stays where it is, so `drag` goes between its column and that of `trigger`. */
        int column = wc_column(rewrite, key) + 1;
        rewrite->impossible |= column >= wc_column(rewrite, with->span);
        const char *line = multiple ? str_format(reader->arena, "%*s%s\n", column, "", flag) : "";
        wc_replace(rewrite, key, str_format(reader->arena, "trigger:\n%s%*sdrag", line, column, ""));
    }
    if (multiple)
        wc_remove_entry(rewrite, fields->node, multiple);
}

/* False if the interaction says nothing of how it starts. */
static bool rewrite_trigger(Rewrite *rewrite, const Fields *fields) {
    const Yaml *with = wc_given(fields, K_INTERACTION_with), *menu = wc_given(fields, K_INTERACTION_showMenu);
    bool has_trigger = wc_given(fields, K_INTERACTION_trigger);
    if (with && !menu && !has_trigger)
        rewrite_drag(rewrite, fields, with);
    else if (!with && !has_trigger && (says(menu, "always") || says(menu, "never")))
        wc_replace_entry(rewrite, menu, says(menu, "never") ? "trigger: tick" : "trigger: menu");
    else if (with || menu)
        rewrite->impossible = true;
    return with || menu || has_trigger;
}

static void rewrite_condition(Rewrite *rewrite, const Fields *fields) {
    const Yaml *object = wc_given(fields, K_CONDITION_object), *op = wc_given(fields, K_CONDITION_op),
               *value = wc_given(fields, K_CONDITION_value);
    Key test = yaml_is(op, YAML_SCALAR) ? wc_key(rewrite->reader, FORM_CONDITION, op->text) : NO_KEY;
    rewrite->impossible = !wc_given(fields, K_CONDITION_prop) || (object && wc_given(fields, K_CONDITION_subject));
    if (object)
        wc_replace(rewrite, yaml_place(object), "subject");
    if (op && value && test >= K_CONDITION_lt && test <= K_CONDITION_not_in && !wc_given(fields, test)) {
        wc_remove_entry(rewrite, fields->node, op);
        wc_replace(rewrite, yaml_place(value), op->text->text);
    } else if (op || value) {
        rewrite->impossible = true;
    }
}

/* For a key that held a bool: one of its values becomes `entry`, and the other was the default. */
static void rewrite_switch(Rewrite *rewrite, const Fields *fields, const Yaml *value, bool setting, Key current,
                           const char *entry) {
    if (is_bool(rewrite->reader, value, !setting))
        wc_remove_entry(rewrite, fields->node, value);
    else if (is_bool(rewrite->reader, value, setting) && !wc_given(fields, current))
        wc_replace_entry(rewrite, value, entry);
}

static void rewrite_key(Rewrite *rewrite, const Fields *fields, const Yaml *value, Key key) {
    if (key == K_INTERACTION_showMenu || key == K_INTERACTION_with) {
        rewrite_trigger(rewrite, fields);
    } else if (key == K_PROPERTY_inherit) {
        rewrite_switch(rewrite, fields, value, true, K_PROPERTY_base, "base: {subject: ancestor}");
    } else if (key == K_SLOT_auto_placement) {
        rewrite_switch(rewrite, fields, value, false, K_SLOT_placement, "placement: [manual]");
    } else if (key == K_CONDITION_object || key == K_CONDITION_op || key == K_CONDITION_value) {
        rewrite_condition(rewrite, fields);
    } else if (key == K_RECIPE_icon) {
        wc_remove_entry(rewrite, fields->node, value);
    } else if (key == K_TIMED_accumulate) {
        if (!wc_given(fields, K_TIMED_add))
            wc_replace(rewrite, yaml_place(value), "add");
    } else if (key == K_SLOT_unit_capacity) {
        if (!wc_given(fields, K_SLOT_cell_count) && !wc_given(fields, K_SLOT_cells))
            wc_replace(rewrite, yaml_place(value), "cell_count");
    } else if (key == K_SLOT_fixed_positions) {
        if (wc_given(fields, K_SLOT_cell_count))
            wc_remove_entry(rewrite, fields->node, value);
    }
}

/* Whether the message for another key says all that there is to say of this one. */
static bool is_told_elsewhere(const Fields *fields, const Yaml *value, Key key) {
    if (key == K_TRAIT_actions || key == K_TRAIT_combinations || fields->node->old)
        return true;
    if (key == K_INTERACTION_allow_multiple)
        return wc_given(fields, K_INTERACTION_with);
    for (Key other = K_CONDITION_object; wc_keys[key].record == FORM_CONDITION && other <= K_CONDITION_value; other++)
        if (wc_given(fields, other) && wc_given(fields, other) < value)
            return true;
    return false;
}

static Diagnostic *refuse(Reader *reader, const Yaml *value, Key key) {
    return diag(reader->module->diags, E_OLD_SPELLING, yaml_place(value), "`%s` is an older spelling: %s",
                wc_keys[key].word, wc_keys[key].meaning);
}

void wc_refuse_retired_key(const Fields *fields, Yaml *value, Key key) {
    if (is_told_elsewhere(fields, value, key))
        return;
    Rewrite rewrite = {.reader = fields->reader};
    rewrite_key(&rewrite, fields, value, key);
    wc_offer(&rewrite, refuse(fields->reader, value, key), "rewrite in the current form");
}

void wc_refuse_retired_word(Reader *reader, Span span, Str old, const char *current) {
    Diagnostic *diagnostic = diag(reader->module->diags, E_OLD_SPELLING, span,
                                  "`%.*s` is an older spelling: write `%s`", STR_ARG(old), current);
    if (str_equal(module_text(reader->module, span), old))
        diag_fix(diagnostic, span, str_from(current), "replace with `%s`", current)->certain = true;
}

/* Gives the set of the interactions that the traits have. */
static uint32_t inherited_set(Reader *reader, const YamlList *traits) {
    uint32_t visited = wc_new_set(reader);
    FOR_EACH (Yaml *const, trait, *traits)
        for (Key key = K_TRAIT_interactions; key <= K_TRAIT_combinations; key++)
            wc_add_keys_to_set(reader, yaml_find(*trait, reader->words[key]), visited);
    return visited;
}

static void rewrite_entries(Rewrite *rewrite, Yaml *section, Key key, const YamlList *traits) {
    uint32_t inherited = inherited_set(rewrite->reader, traits);
    FOR_VALUES (entry, section) {
        Fields fields = {rewrite->reader, entry, FORM_INTERACTION, true};
        entry->old = true;
        if (entry->kind != YAML_MAP)
            rewrite->impossible = true;
        else if (!rewrite_trigger(rewrite, &fields) && key == K_TRAIT_actions &&
                 !wc_in_set(rewrite->reader, yaml_name(entry), inherited))
            wc_prepend_entry(rewrite, entry, "trigger: menu");
    }
}

/* A section that has to join another is fixed in two rounds: its entries are rewritten where they are, then moved. */
static void refuse_section(const Fields *declaration, Key key, const Yaml *other, const YamlList *traits) {
    Reader *reader = declaration->reader;
    Yaml *section = wc_given(declaration, key);
    Rewrite rewrite = {.reader = reader};
    rewrite_entries(&rewrite, section, key, traits);
    if (!wc_is_one_text(section) || (other && !wc_is_one_text(other)))
        rewrite.impossible = true;
    else if (!other)
        wc_replace(&rewrite, yaml_place(section), "interactions");
    else if (!rewrite.edits.count && yaml_name(other) == reader->words[K_TRAIT_interactions])
        wc_join_mappings(&rewrite, declaration->node, MIN(other, section), MAX(other, section), "interactions");
    wc_offer(&rewrite, refuse(reader, section, key), "rewrite in the current form");
}

void wc_refuse_retired_sections(const Fields *declaration, const YamlList *traits) {
    const Yaml *home = wc_given(declaration, K_TRAIT_interactions);
    FOR_VALUES (section, declaration->node) {
        Key key = wc_key(declaration->reader, FORM_TRAIT, yaml_name(section));
        if (key == K_TRAIT_actions || key == K_TRAIT_combinations) {
            refuse_section(declaration, key, home, traits);
            home = home ? home : section;
        }
    }
}

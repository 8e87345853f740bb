#include "frontends/worldcodex/syntax/retired.h"

#include "support/utf8.h"

/* The edits of one fix. It is dropped if any part of it cannot be made safely. */
typedef struct Rewrite {
    Reader *reader;
    VEC(Edit) edits;
    bool impossible;
} Rewrite;

static const Source *source_of(const Rewrite *rewrite, Span span) {
    return span_source(&rewrite->reader->module->sources, span);
}

static void replace(Rewrite *rewrite, Span span, const char *text) {
    VEC_PUSH(rewrite->reader->arena, &rewrite->edits, (Edit){span, str_from(text)});
}

static void insert(Rewrite *rewrite, Span beside, uint32_t offset, const char *text) {
    replace(rewrite, (Span){beside.file, offset, offset}, text);
}

/* With its quotes. */
static Span outer_span(const Rewrite *rewrite, const Yaml *node) {
    Span span = node->span;
    const char *text = source_of(rewrite, span)->text.data;
    bool quoted = node->kind == YAML_SCALAR && node->flow && text[span.start] != '"' && text[span.start] != '\'';
    return (Span){span.file, span.start - quoted, span.end + quoted};
}

static Span line_of(const Rewrite *rewrite, Span beside, uint32_t offset) {
    const Source *source = source_of(rewrite, beside);
    return source_line(source, source_line_of(source, offset));
}

static int column_of(const Rewrite *rewrite, Span span) {
    return (int)(span.start - line_of(rewrite, span, span.start).start);
}

/* An entry's key and value. One that an alias or a patch has put together is not one stretch of text. */
static Span entry_span(Rewrite *rewrite, const Yaml *value) {
    Span key = outer_span(rewrite, yaml_key(value)), end = outer_span(rewrite, value);
    if (key.file == end.file && key.end <= end.start)
        return span_join(key, end);
    rewrite->impossible = true;
    return key;
}

static void replace_entry(Rewrite *rewrite, const Yaml *value, const char *text) {
    replace(rewrite, entry_span(rewrite, value), text);
}

/* A comment after the entry stays, on a line of its own. */
static void remove_entry(Rewrite *rewrite, const Yaml *mapping, const Yaml *value) {
    Span span = entry_span(rewrite, value);
    Str text = source_of(rewrite, span)->text;
    uint32_t after = span.end + (uint32_t)strspn(text.data + span.end, " ");
    uint32_t line_start = line_of(rewrite, span, span.start).start;
    if (mapping->count == 2 && !mapping->flow) {
        replace(rewrite, span, "{}");
        return;
    }
    if (mapping->flow && text.data[after] == ',') {
        after += 1 + (uint32_t)strspn(text.data + after + 1, " ");
    } else if (mapping->flow && mapping->count > 2) {
        uint32_t before = span.start;
        while (before > line_start && text.data[before - 1] == ' ')
            before--;
        span.start = before > line_start && text.data[before - 1] == ',' ? before - 1 : span.start;
        after = span.end;
    }
    bool whole_line = line_start + strspn(text.data + line_start, " ") == span.start &&
                      (after == text.length || text.data[after] == '\n');
    replace(rewrite,
            whole_line ? (Span){span.file, line_start, MIN(after + 1, (uint32_t)text.length)}
                       : (Span){span.file, span.start, after},
            "");
}

static void prepend_entry(Rewrite *rewrite, const Yaml *mapping, const char *entry) {
    Arena *arena = rewrite->reader->arena;
    if (!mapping->count) {
        rewrite->impossible |= module_text(rewrite->reader->module, mapping->span).data[0] != '{';
        insert(rewrite, mapping->span, mapping->span.start + 1, entry);
        return;
    }
    Span first = outer_span(rewrite, &mapping->items[0]);
    rewrite->impossible |= first.file != mapping->span.file || first.start < mapping->span.start;
    if (mapping->flow) {
        insert(rewrite, first, first.start, str_format(arena, "%s, ", entry));
        return;
    }
    int column = column_of(rewrite, first);
    Span holder = mapping->keyed ? line_of(rewrite, yaml_place(mapping), yaml_place(mapping).start) : NO_SPAN;
    /* Straight after the mapping's own key, so that a comment above the first entry stays with that entry. */
    if (holder.file == first.file && holder.end < first.start)
        insert(rewrite, first, holder.end + 1, str_format(arena, "%*s%s\n", column, "", entry));
    else
        insert(rewrite, first, first.start, str_format(arena, "%s\n%*s", entry, column, ""));
}

static void offer(const Rewrite *rewrite, Diagnostic *diagnostic, const char *title) {
    Fix *fix = NULL;
    FOR_EACH (const Edit, edit, rewrite->edits)
        if (rewrite->impossible || edit->span.file != diagnostic->span.file)
            return;
    FOR_EACH (const Edit, edit, rewrite->edits) {
        if (fix)
            fix_also(fix, edit->span, edit->text);
        else
            fix = diag_fix(diagnostic, edit->span, edit->text, "%s", title);
        fix->certain = true;
    }
}

void wc_fix_by_adding(Reader *reader, Diagnostic *diagnostic, const Yaml *mapping, const char *entry) {
    Rewrite rewrite = {.reader = reader};
    prepend_entry(&rewrite, mapping, entry);
    offer(&rewrite, diagnostic, str_format(reader->arena, "add `%s`", entry));
}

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
    Span key = yaml_place(with);
    if (with->kind != YAML_MAP || (multiple && multiple->faulty)) {
        rewrite->impossible = true;
    } else if (with->flow) {
        replace(rewrite, key, "trigger");
        insert(rewrite, with->span, with->span.start, "{drag: ");
        insert(rewrite, with->span, with->span.end, str_format(reader->arena, "%s%s}", multiple ? ", " : "", flag));
    } else {
        /* The match stays where it is, so `drag` goes between its column and that of `trigger`. */
        int column = column_of(rewrite, key) + 1;
        rewrite->impossible |= column >= column_of(rewrite, with->span);
        const char *line = multiple ? str_format(reader->arena, "%*s%s\n", column, "", flag) : "";
        replace(rewrite, key, str_format(reader->arena, "trigger:\n%s%*sdrag", line, column, ""));
    }
    if (multiple)
        remove_entry(rewrite, fields->node, multiple);
}

/* False if the interaction says nothing of how it starts. */
static bool rewrite_trigger(Rewrite *rewrite, const Fields *fields) {
    const Yaml *with = wc_given(fields, K_INTERACTION_with), *menu = wc_given(fields, K_INTERACTION_showMenu);
    bool has_trigger = wc_given(fields, K_INTERACTION_trigger);
    if (with && !menu && !has_trigger)
        rewrite_drag(rewrite, fields, with);
    else if (!with && !has_trigger && (says(menu, "always") || says(menu, "never")))
        replace_entry(rewrite, menu, says(menu, "never") ? "trigger: tick" : "trigger: menu");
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
        replace(rewrite, yaml_place(object), "subject");
    if (op && value && test >= K_CONDITION_lt && test <= K_CONDITION_not_in && !wc_given(fields, test)) {
        remove_entry(rewrite, fields->node, op);
        replace(rewrite, yaml_place(value), op->text->text);
    } else if (op || value) {
        rewrite->impossible = true;
    }
}

/* For a key that held a bool: one of its values becomes `entry`, and the other was the default. */
static void rewrite_switch(Rewrite *rewrite, const Fields *fields, const Yaml *value, bool setting, Key current,
                           const char *entry) {
    if (is_bool(rewrite->reader, value, !setting))
        remove_entry(rewrite, fields->node, value);
    else if (is_bool(rewrite->reader, value, setting) && !wc_given(fields, current))
        replace_entry(rewrite, value, entry);
}

static void rewrite_key(Rewrite *rewrite, const Fields *fields, const Yaml *value, Key key) {
    switch (key) {
    case K_INTERACTION_showMenu:
    case K_INTERACTION_with: rewrite_trigger(rewrite, fields); break;
    case K_PROPERTY_inherit:
        rewrite_switch(rewrite, fields, value, true, K_PROPERTY_base, "base: {subject: ancestor}");
        break;
    case K_SLOT_auto_placement:
        rewrite_switch(rewrite, fields, value, false, K_SLOT_placement, "placement: [manual]");
        break;
    case K_CONDITION_object:
    case K_CONDITION_op:
    case K_CONDITION_value: rewrite_condition(rewrite, fields); break;
    case K_RECIPE_icon: remove_entry(rewrite, fields->node, value); break;
    case K_TIMED_accumulate:
        if (!wc_given(fields, K_TIMED_add))
            replace(rewrite, yaml_place(value), "add");
        break;
    case K_SLOT_unit_capacity:
        if (!wc_given(fields, K_SLOT_cell_count) && !wc_given(fields, K_SLOT_cells))
            replace(rewrite, yaml_place(value), "cell_count");
        break;
    case K_SLOT_fixed_positions:
        if (wc_given(fields, K_SLOT_cell_count))
            remove_entry(rewrite, fields->node, value);
        break;
    default: break;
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
    offer(&rewrite, refuse(fields->reader, value, key), "rewrite in the current form");
}

void wc_refuse_retired_word(Reader *reader, Span span, Str old, const char *current) {
    Diagnostic *diagnostic = diag(reader->module->diags, E_OLD_SPELLING, span,
                                  "`%.*s` is an older spelling: write `%s`", STR_ARG(old), current);
    if (str_equal(module_text(reader->module, span), old))
        diag_fix(diagnostic, span, str_from(current), "replace with `%s`", current)->certain = true;
}

static bool is_inherited(Reader *reader, const YamlList *traits, Name name) {
    FOR_EACH (Yaml *const, trait, *traits)
        for (Key key = K_TRAIT_interactions; key <= K_TRAIT_combinations; key++)
            if (yaml_find(yaml_find(*trait, reader->words[key]), name))
                return true;
    return false;
}

static void rewrite_entries(Rewrite *rewrite, Yaml *section, Key key, const YamlList *traits) {
    FOR_VALUES (entry, section) {
        Fields fields = {rewrite->reader, entry, FORM_INTERACTION, true};
        entry->old = true;
        if (entry->kind != YAML_MAP)
            rewrite->impossible = true;
        else if (!rewrite_trigger(rewrite, &fields) && key == K_TRAIT_actions &&
                 !is_inherited(rewrite->reader, traits, yaml_name(entry)))
            prepend_entry(rewrite, entry, "trigger: menu");
    }
}

/* The lines of a block mapping, from the one after its key to its last. */
static Span body_lines(const Rewrite *rewrite, const Yaml *section) {
    Span span = section->span, key = yaml_place(section);
    return (Span){span.file, line_of(rewrite, key, key.start).end, line_of(rewrite, span, span.end).end};
}

static void add_reindented(Buf *out, Str lines, int shift) {
    for (str_cut(&lines, '\n'); lines.length;) {
        Str line = str_cut(&lines, '\n');
        size_t indent = 0;
        while (indent < line.length && line.data[indent] == ' ')
            indent++;
        buf_putc(out, '\n');
        buf_repeat(out, ' ', indent == line.length ? indent : (size_t)MAX((int)indent + shift, 0));
        buf_add(out, str_slice(line, indent, line.length));
    }
}

static bool has_only_comments(Str lines) {
    while (lines.length) {
        Str line = utf8_trim(str_cut(&lines, '\n'));
        if (line.length && line.data[0] != '#')
            return false;
    }
    return true;
}

/* Makes one `interactions` of two sections, by moving the entries of `later` to the end of `first`. */
static void join_sections(Rewrite *rewrite, const Yaml *declaration, const Yaml *first, const Yaml *later) {
    Module *module = rewrite->reader->module;
    FOR_VALUES (entry, later)
        rewrite->impossible |= yaml_find(first, yaml_name(entry)) != NULL;
    replace(rewrite, yaml_place(later->count && !first->count ? later : first), "interactions");
    Buf moved = {.arena = module->arena};
    if (!later->count || !first->count) {
        remove_entry(rewrite, declaration, later->count ? first : later);
    } else if (first->flow && later->flow) {
        Span inside =
            span_join(outer_span(rewrite, &later->items[0]), outer_span(rewrite, &later->items[later->count - 1]));
        buf_printf(&moved, ", %.*s", STR_ARG(module_text(module, inside)));
        insert(rewrite, first->span, entry_span(rewrite, &first->items[first->count - 1]).end, buf_str(&moved).data);
        remove_entry(rewrite, declaration, later);
    } else if (first->flow || later->flow) {
        rewrite->impossible = true;
    } else {
        Span key = yaml_place(later), key_line = line_of(rewrite, key, key.start), body = body_lines(rewrite, later);
        Str header = module_text(module, key_line);
        const char *comment = memchr(header.data, '#', header.length);
        int column = column_of(rewrite, first->span);
        if (comment)
            buf_printf(&moved, "\n%*s%.*s", column, "", (int)(header.data + header.length - comment), comment);
        add_reindented(&moved, module_text(module, body), column - column_of(rewrite, later->span));
        /* Between neighbours the lines stay where they are, below any comment that led up to them. */
        Span between = {key.file, body_lines(rewrite, first).end, key_line.start};
        bool neighbours = between.start <= between.end && has_only_comments(module_text(module, between));
        replace(rewrite, (Span){key.file, key_line.start - 1, body.end}, neighbours ? buf_str(&moved).data : "");
        if (!neighbours)
            insert(rewrite, first->span, body_lines(rewrite, first).end, buf_str(&moved).data);
    }
}

static bool is_one_text(const Yaml *section) {
    Span span = section->span;
    for (uint32_t at = 0; at < section->count; at++)
        if (section->items[at].span.file != span.file || section->items[at].span.start < span.start ||
            section->items[at].span.end > span.end)
            return false;
    return section->kind == YAML_MAP && yaml_place(section).file == span.file;
}

/* A section that has to join another is fixed in two rounds: its entries are rewritten where they are, then moved. */
static void refuse_section(const Fields *declaration, Key key, const Yaml *other, const YamlList *traits) {
    Reader *reader = declaration->reader;
    Yaml *section = wc_given(declaration, key);
    Rewrite rewrite = {.reader = reader};
    rewrite_entries(&rewrite, section, key, traits);
    if (!is_one_text(section) || (other && !is_one_text(other)))
        rewrite.impossible = true;
    else if (!other)
        replace(&rewrite, yaml_place(section), "interactions");
    else if (!rewrite.edits.count && yaml_name(other) == reader->words[K_TRAIT_interactions])
        join_sections(&rewrite, declaration->node, MIN(other, section), MAX(other, section));
    offer(&rewrite, refuse(reader, section, key), "rewrite in the current form");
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

#include "frontends/worldcodex/syntax/rewrite.h"

#include "support/text/ascii.h"
#include "support/text/utf8.h"

static const Source *source_of(const Rewrite *rewrite, Span span) {
    return span_source(&rewrite->reader->module->sources, span);
}

/* Whether the text seems to have an anchor (`&`) or an alias (`*`). */
static bool has_mark(const Rewrite *rewrite, Span span, char sign) {
    Str text = module_text(rewrite->reader->module, span);
    for (size_t at = 1; at + 1 < text.length; at++)
        if (text.data[at] == sign && strchr(" \n[{,", text.data[at - 1]) && is_word_byte(text.data[at + 1]))
            return true;
    return false;
}

/* A block scalar takes its last line end with it, so what ends in one does not end on its last line. */
static bool ends_in_block_scalar(const Rewrite *rewrite, Span span) {
    return str_ends_with(module_text(rewrite->reader->module, span), "\n");
}

void wc_replace(Rewrite *rewrite, Span span, const char *text) {
    VEC_PUSH(rewrite->reader->arena, &rewrite->edits, (Edit){span, str_from(text)});
}

void wc_insert(Rewrite *rewrite, Span beside, uint32_t offset, const char *text) {
    wc_replace(rewrite, (Span){beside.file, offset, offset}, text);
}

Span wc_outer_span(const Rewrite *rewrite, const Yaml *node) {
    Span span = node->span;
    const char *text = source_of(rewrite, span)->text.data;
    bool quoted = node->kind == YAML_SCALAR && node->flow && text[span.start] != '"' && text[span.start] != '\'';
    return (Span){span.file, span.start - quoted, span.end + quoted};
}

static Span line_of(const Rewrite *rewrite, Span beside, uint32_t offset) {
    const Source *source = source_of(rewrite, beside);
    return source_line_at(source, offset);
}

int wc_column(const Rewrite *rewrite, Span span) {
    return (int)(span.start - line_of(rewrite, span, span.start).start);
}

/* An entry's key and value. One that an alias or a patch has put together is not one stretch of text. */
static Span entry_span(Rewrite *rewrite, const Yaml *value) {
    Span key = wc_outer_span(rewrite, yaml_key(value)), end = wc_outer_span(rewrite, value);
    if (key.file == end.file && key.end <= end.start && !ends_in_block_scalar(rewrite, end))
        return span_join(key, end);
    rewrite->impossible = true;
    return key;
}

/* The same for an entry that is to go, which an alias elsewhere must not need. */
static Span doomed_span(Rewrite *rewrite, const Yaml *value) {
    Span span = entry_span(rewrite, value);
    rewrite->impossible |= has_mark(rewrite, span, '&');
    return span;
}

void wc_replace_entry(Rewrite *rewrite, const Yaml *value, const char *text) {
    wc_replace(rewrite, doomed_span(rewrite, value), text);
}

void wc_remove_entry(Rewrite *rewrite, const Yaml *mapping, const Yaml *value) {
    Span span = doomed_span(rewrite, value);
    Str text = source_of(rewrite, span)->text;
    uint32_t after = span.end + (uint32_t)strspn(text.data + span.end, " ");
    uint32_t line_start = line_of(rewrite, span, span.start).start;
    if (mapping->count == 2 && !mapping->flow) {
        wc_replace(rewrite, span, "{}");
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
    wc_replace(rewrite,
               whole_line ? (Span){span.file, line_start, MIN(after + 1, (uint32_t)text.length)}
                          : (Span){span.file, span.start, after},
               "");
}

void wc_prepend_entry(Rewrite *rewrite, const Yaml *mapping, const char *entry) {
    Arena *arena = rewrite->reader->arena;
    if (!mapping->count) {
        rewrite->impossible |= module_text(rewrite->reader->module, mapping->span).data[0] != '{';
        wc_insert(rewrite, mapping->span, mapping->span.start + 1, entry);
        return;
    }
    Span first = wc_outer_span(rewrite, &mapping->items[0]);
    rewrite->impossible |= first.file != mapping->span.file || first.start < mapping->span.start;
    if (mapping->flow) {
        wc_insert(rewrite, first, first.start, str_format(arena, "%s, ", entry));
        return;
    }
    int column = wc_column(rewrite, first);
    Span holder = mapping->keyed ? line_of(rewrite, yaml_place(mapping), yaml_place(mapping).start) : NO_SPAN;
    /* Straight after the mapping's own key, so that a comment above the first entry stays with that entry. */
    if (holder.file == first.file && holder.end < first.start)
        wc_insert(rewrite, first, holder.end + 1, str_format(arena, "%*s%s\n", column, "", entry));
    else
        wc_insert(rewrite, first, first.start, str_format(arena, "%s\n%*s", entry, column, ""));
}

void wc_offer(const Rewrite *rewrite, Diagnostic *diagnostic, const char *title) {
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
    wc_prepend_entry(&rewrite, mapping, entry);
    wc_offer(&rewrite, diagnostic, str_format(reader->arena, "add `%s`", entry));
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

void wc_join_mappings(Rewrite *rewrite, const Yaml *holder, const Yaml *first, const Yaml *later,
                      const char *key_text) {
    Module *module = rewrite->reader->module;
    uint32_t visited = wc_new_set(rewrite->reader);
    wc_add_keys_to_set(rewrite->reader, first, visited);
    FOR_VALUES (entry, later)
        rewrite->impossible |= wc_in_set(rewrite->reader, yaml_name(entry), visited);
    rewrite->impossible |= ends_in_block_scalar(rewrite, first->span) || ends_in_block_scalar(rewrite, later->span);
    /* An alias must not come to stand before its anchor. */
    Span passed = {first->span.file, first->span.end, later->span.start};
    rewrite->impossible |=
        passed.start > passed.end || (has_mark(rewrite, later->span, '*') && has_mark(rewrite, passed, '&'));
    wc_replace(rewrite, yaml_place(later->count && !first->count ? later : first), key_text);
    Buf moved = {.arena = module->arena};
    if (!later->count || !first->count) {
        wc_remove_entry(rewrite, holder, later->count ? first : later);
    } else if (first->flow && later->flow) {
        Span inside = span_join(wc_outer_span(rewrite, &later->items[0]),
                                wc_outer_span(rewrite, &later->items[later->count - 1]));
        buf_printf(&moved, ", %.*s", STR_ARG(module_text(module, inside)));
        wc_insert(rewrite, first->span, entry_span(rewrite, &first->items[first->count - 1]).end, buf_str(&moved).data);
        wc_remove_entry(rewrite, holder, later);
    } else if (first->flow || later->flow) {
        rewrite->impossible = true;
    } else {
        Span key = yaml_place(later), key_line = line_of(rewrite, key, key.start), body = body_lines(rewrite, later);
        Str header = module_text(module, key_line);
        const char *comment = memchr(header.data, '#', header.length);
        int column = wc_column(rewrite, first->span);
        if (comment)
            buf_printf(&moved, "\n%*s%.*s", column, "", (int)(header.data + header.length - comment), comment);
        add_reindented(&moved, module_text(module, body), column - wc_column(rewrite, later->span));
        /* Between neighbours the lines stay where they are, below any comment that led up to them. */
        Span between = {key.file, body_lines(rewrite, first).end, key_line.start};
        bool neighbours = between.start <= between.end && has_only_comments(module_text(module, between));
        wc_replace(rewrite, (Span){key.file, key_line.start - 1, body.end}, neighbours ? buf_str(&moved).data : "");
        if (!neighbours)
            wc_insert(rewrite, first->span, body_lines(rewrite, first).end, buf_str(&moved).data);
    }
}

bool wc_is_one_text(const Yaml *section) {
    Span span = section->span;
    for (uint32_t at = 0; at < section->count; at++)
        if (section->items[at].span.file != span.file || section->items[at].span.start < span.start ||
            section->items[at].span.end > span.end)
            return false;
    return section->kind == YAML_MAP && yaml_place(section).file == span.file;
}

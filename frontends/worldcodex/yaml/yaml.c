#include "frontends/worldcodex/yaml/yaml.h"

#include "frontends/common/parsing.h"
#include "frontends/worldcodex/syntax/typing.h"
#include "frontends/worldcodex/yaml/abridge.h"
#include "frontends/worldcodex/yaml/adapt.h"
#include "frontends/worldcodex/yaml/malformed.h"
#include "support/text/utf8.h"

#include <yaml.h>

enum {
    SMALL_MAPPING = 32,
    POOLED_DEPTH = 3, /* the root, a section and an entry of it are never pooled */
};

typedef struct Anchor {
    Yaml node;
    uint64_t size;   /* in nodes, with its own aliases expanded */
    uint32_t height; /* how many collections deep it is */
    bool complete;
} Anchor;

typedef struct Frame {
    Yaml node;
    uint32_t first; /* its first child in the loader's `open` */
    uint32_t height;
    uint64_t nodes_before;
    Anchor *anchor;
    bool may_pool;       /* it stands under the pooled key, and in no anchor */
    size_t least_column; /* where the lines of a collection in brackets may start, if it is or stands in this one */
} Frame;

typedef struct Parser {
    YamlLoader *loader;
    Module *module;
    const Source *source;
    YamlInput input;
    yaml_parser_t yaml;
    yaml_event_t event;
    Map anchors;
    Name pooled_key;
    bool has_document;
    uint32_t depth;
    Frame *frames; /* YAML_DEPTH_LIMIT of them */
} Parser;

static uint32_t offset_of(Parser *parser, yaml_mark_t mark) {
    return yaml_offset_of_mark(&parser->input, mark.index);
}

static Span event_span(Parser *parser) {
    uint32_t start = offset_of(parser, parser->event.start_mark);
    return (Span){parser->source->id, start, offset_of(parser, parser->event.end_mark)};
}

static Span character_at(const Source *source, size_t offset) {
    size_t end = offset;
    if (offset < source->text.length)
        utf8_next(source->text, &end);
    return (Span){source->id, (uint32_t)offset, (uint32_t)end};
}

static void report_malformed(Parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    const Source *source = parser->source;
    Module *module = parser->module;
    if (yaml->error == YAML_MEMORY_ERROR)
        arena_exhausted(module->arena);
    uint32_t offset = yaml->error == YAML_READER_ERROR ? yaml_offset_of_byte(&parser->input, yaml->problem_offset)
                                                       : offset_of(parser, yaml->problem_mark);
    Span span = character_at(source, offset);
    wc_refuse_malformed(module, yaml->problem, span,
                        yaml->context ? character_at(source, offset_of(parser, yaml->context_mark)) : span);
}

/* libyaml lets two things pass that YAML forbids, and that the game's own parser refuses. */
static void check_portable(Parser *parser, Span span, bool closes) {
    Diagnostics *diags = parser->module->diags;
    const char *after = parser->source->text.data + span.end;
    const Frame *frame = parser->depth ? &parser->frames[parser->depth - 1] : NULL;
    if (span.start == span.end)
        return;
    if (after[after[0] == ','] == '#' && after[-1] != '\n') {
        uint32_t at = span.end + (after[0] == ',');
        Diagnostic *diagnostic = diag(diags, W_YAML_PORTABILITY, (Span){span.file, at, at + 1},
                                      "other YAML parsers refuse a comment without a space before its `#`");
        diag_fix(diagnostic, (Span){span.file, at, at}, STR(" "), "add a space")->certain = true;
    }
    size_t column = parser->event.start_mark.column;
    if (frame && frame->node.flow && column + closes < frame->least_column) {
        Diagnostic *diagnostic =
            diag(diags, W_YAML_PORTABILITY, span,
                 "other YAML parsers refuse this line, unless it is indented further than its key");
        Buf spaces = {.arena = parser->module->arena};
        buf_repeat(&spaces, ' ', MIN(frame->least_column + 1 - column, YAML_DEPTH_LIMIT));
        diag_fix(diagnostic, (Span){span.file, span.start, span.start}, buf_str(&spaces), "indent it");
    }
}

/* A block collection's event ends at its first key or `-`, or just after the `-` of a list that is not indented. */
static size_t least_column_in(const Parser *parser, Span span, bool flow) {
    if (flow)
        return parser->depth ? parser->frames[parser->depth - 1].least_column : 0;
    return parser->event.end_mark.column + (!span.end || parser->source->text.data[span.end - 1] != '-');
}

static bool refuse(Parser *parser, Span span, const char *message, const char *advice) {
    diag_note(diag(parser->module->diags, E_YAML_SYNTAX, span, "%s", message), NO_SPAN, "%s", advice);
    return false;
}

static bool refuse_tag(Parser *parser, Span span) {
    return refuse(parser, span, "WorldCodex has no YAML tags", "remove the word that starts with `!`");
}

static bool refuse_depth(Parser *parser, Span span) {
    nested_too_deep(parser->module, E_LIMIT, span, YAML_DEPTH_LIMIT);
    return false;
}

void wc_refuse_long_word(Module *module, const Yaml *node) {
    diag(module->diags, E_LIMIT, node->span, "this is longer than the %d bytes that a key, name or number may have",
         YAML_WORD_LIMIT);
}

/* The size of all that has been read, as aliases count it. */
static uint64_t size_so_far(const YamlLoader *loader) {
    return loader->tally.written + loader->tally.long_texts + loader->tally.copied;
}

/* A space that is not ASCII joins the key after it, which then belongs to some outer mapping. */
static bool is_misplaced(Parser *parser, const Yaml *key) {
    const Source *source = parser->source;
    return (unsigned char)key->text->text[0] >= 0x80 && !key->flow &&
           utf8_is_space(utf8_next(name_str(key->text), &(size_t){0})) &&
           wc_refuse_wide_indentation(parser->module, source, source_line_of(source, key->span.start));
}

static bool accept_key(Parser *parser, Yaml *key) {
    if (key->kind > YAML_SCALAR)
        return refuse(parser, key->span, "a key cannot be a list or a mapping", "write a name before the `:`");
    if (!key->flow && str_equal(name_str(key->text), STR("<<")))
        return refuse(parser, key->span, "YAML 1.2 has no merge key `<<`",
                      "put what is shared in a trait, and list it under `traits`");
    if (is_misplaced(parser, key))
        return false;
    if (key->text->length > YAML_WORD_LIMIT) {
        wc_refuse_long_word(parser->module, key);
        return false;
    }
    if (key->kind == YAML_NULL)
        key->kind = YAML_SCALAR;
    return true;
}

/* Whether the next node is the value of a mapping's entry. */
static bool is_at_value(const Parser *parser) {
    const Frame *frame = parser->depth ? &parser->frames[parser->depth - 1] : NULL;
    return frame && frame->node.kind == YAML_MAP && (parser->loader->open.count - frame->first) % 2;
}

/* Makes the node that was last pushed a child of the collection that is open. */
static bool adopt(Parser *parser, uint32_t height) {
    if (!parser->depth)
        return true;
    Frame *frame = &parser->frames[parser->depth - 1];
    Yaml *node = &VEC_LAST(parser->loader->open);
    frame->height = MAX(frame->height, height + 1);
    return frame->node.kind != YAML_MAP || node->keyed || accept_key(parser, node);
}

static Anchor *new_anchor(Parser *parser, const yaml_char_t *name) {
    Module *module = parser->module;
    Anchor *anchor = NEW(module->arena, Anchor);
    map_put(module->arena, &parser->anchors, module_intern(module, str_from((const char *)name))->id, anchor);
    return anchor;
}

static bool is_null(Str text) {
    return !text.length || str_equal(text, STR("~")) || str_equal(text, STR("null")) || str_equal(text, STR("Null")) ||
           str_equal(text, STR("NULL"));
}

static bool read_scalar(Parser *parser) {
    const yaml_event_t *event = &parser->event;
    Str text = {(const char *)event->data.scalar.value, event->data.scalar.length};
    yaml_scalar_style_t style = event->data.scalar.style;
    if (parser->input.copy->has_stand_ins)
        yaml_restore_separators((char *)event->data.scalar.value, text.length);
    Span span = event_span(parser);
    if (style != YAML_PLAIN_SCALAR_STYLE && parser->input.copy == &parser->loader->abridged &&
        yaml_may_be_cut(module_text(parser->module, span)))
        return false;
    Name name = module_intern(parser->module, text);
    if (event->data.scalar.tag)
        return refuse_tag(parser, span);
    check_portable(parser, span, false);
    YamlKind kind = style == YAML_PLAIN_SCALAR_STYLE && is_null(text) ? YAML_NULL : YAML_SCALAR;
    bool quoted = style == YAML_SINGLE_QUOTED_SCALAR_STYLE || style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    if (quoted || event->data.scalar.anchor) {
        uint32_t end = span.end - quoted, length = (uint32_t)text.length;
        if (length <= end && str_equal(str_slice(parser->source->text, end - length, end), text))
            span = (Span){span.file, end - length, end};
    }
    VEC_PUSH(parser->module->arena, &parser->loader->open,
             (Yaml){.span = span, .kind = kind, .keyed = is_at_value(parser), .flow = quoted, .text = name});
    if (event->data.scalar.anchor)
        *new_anchor(parser, event->data.scalar.anchor) = (Anchor){
            .node = VEC_LAST(parser->loader->open), .size = 1 + text.length / YAML_BYTES_PER_NODE, .complete = true};
    parser->loader->tally.long_texts += text.length / YAML_BYTES_PER_NODE;
    parser->loader->tally.written++;
    return adopt(parser, 0);
}

static bool read_alias(Parser *parser) {
    Module *module = parser->module;
    Span span = event_span(parser);
    Name name = module_intern(module, str_from((const char *)parser->event.data.alias.anchor));
    const Anchor *anchor = map_get(&parser->anchors, name->id);
    if (!anchor)
        return refuse(parser, span, str_format(module->arena, "there is no anchor `&%s`", name->text),
                      "an anchor comes before its aliases, in the same file");
    if (!anchor->complete)
        return refuse(parser, span, "this alias stands inside its own anchor", "a node cannot contain itself");
    if (parser->depth + anchor->height > YAML_DEPTH_LIMIT)
        return refuse_depth(parser, span);
    if (parser->loader->tally.copied + anchor->size > YAML_ALIAS_LIMIT) {
        diag(module->diags, E_LIMIT, span, "the aliases stand for more than %d nodes", YAML_ALIAS_LIMIT);
        return false;
    }
    parser->loader->tally.copied += anchor->size;
    Yaml node = anchor->node;
    if (node.kind > YAML_SCALAR)
        node.span = span;
    node.keyed = is_at_value(parser);
    VEC_PUSH(module->arena, &parser->loader->open, node);
    return adopt(parser, anchor->height);
}

/* Whether the collection that is about to open stands where nodes may be pooled. */
static bool is_in_pooled_section(const Parser *parser) {
    const YamlLoader *loader = parser->loader;
    if (parser->depth != 1)
        return parser->depth && parser->frames[parser->depth - 1].may_pool;
    return is_at_value(parser) && !parser->frames[0].anchor && VEC_LAST(loader->open).text == parser->pooled_key;
}

static bool open_collection(Parser *parser, YamlKind kind, bool flow, const yaml_char_t *anchor, bool tagged) {
    YamlLoader *loader = parser->loader;
    Span span = event_span(parser);
    if (tagged)
        return refuse_tag(parser, span);
    if (parser->depth == YAML_DEPTH_LIMIT)
        return refuse_depth(parser, span);
    if (flow)
        check_portable(parser, span, false);
    size_t least_column = least_column_in(parser, span, flow);
    bool may_pool = !anchor && is_in_pooled_section(parser);
    parser->frames[parser->depth++] = (Frame){.node = {.span = span, .kind = kind, .flow = flow},
                                              .may_pool = may_pool,
                                              .least_column = least_column,
                                              .first = loader->open.count,
                                              .height = 1,
                                              .nodes_before = size_so_far(loader),
                                              .anchor = anchor ? new_anchor(parser, anchor) : NULL};
    loader->tally.written++;
    return true;
}

/* Returns how many of a mapping's children are left. */
static uint32_t drop_repeats(Parser *parser, Yaml *items, uint32_t count) {
    Module *module = parser->module;
    Yaml kept = {.kind = YAML_MAP, .items = items};
    Map seen = {0};
    for (uint32_t at = 0; at < count; at += 2) {
        Name name = items[at].text;
        const Yaml *earlier = count > SMALL_MAPPING ? map_get(&seen, name->id) : yaml_find(&kept, name);
        if (earlier) {
            Diagnostic *diagnostic =
                diag(module->diags, E_DUPLICATE_KEY, items[at].span, "the key `%s` is given twice", name->text);
            diag_note(diagnostic, yaml_place(earlier), "first given here");
            if (at + 2 < count && count <= SMALL_MAPPING && yaml_find(&kept, items[at + 2].text)) {
                diag_note(diagnostic, NO_SPAN,
                          "so is the next: if another entry starts here, the line with its name is missing");
                diagnostic->misread = span_join(items[at].span, items[count - 1].span);
            }
            VEC_PUSH(module->arena, &parser->loader->dropped, arena_copy(module->arena, &items[at + 1], sizeof(Yaml)));
            continue;
        }
        if (kept.count < at)
            memcpy(&items[kept.count], &items[at], 2 * sizeof *items);
        if (count > SMALL_MAPPING)
            map_put(module->arena, &seen, name->id, &items[kept.count + 1]);
        kept.count += 2;
    }
    return kept.count;
}

static Yaml *store_children(Parser *parser, const Frame *frame, const Yaml *children, uint32_t count) {
    size_t size = count * sizeof *children;
    Yaml *pooled = frame->may_pool && parser->depth >= POOLED_DEPTH
                       ? yaml_pool_add(parser->loader->pool, size, frame->node.span)
                       : NULL;
    if (!pooled)
        return arena_copy(parser->module->arena, children, size);
    for (uint32_t at = 0; at < count; at++) {
        pooled[at] = children[at];
        pooled[at].pooled = true;
    }
    return pooled;
}

/* A block collection ends with its last child, and that child's closing quote. */
static uint32_t end_of_block(const Yaml *last) {
    return last->span.end + (last->kind == YAML_SCALAR && last->flow);
}

static bool close_collection(Parser *parser) {
    YamlLoader *loader = parser->loader;
    const Frame *frame = &parser->frames[parser->depth - 1];
    uint32_t count = loader->open.count - frame->first;
    Span span = frame->node.span;
    if (frame->node.flow) {
        Span bracket = event_span(parser);
        check_portable(parser, bracket, true);
        span.end = MAX(span.end, bracket.end);
    } else if (count) {
        span.end = MAX(span.end, end_of_block(&VEC_LAST(loader->open)));
    }
    parser->depth--;
    Yaml *items = NULL;
    if (count) {
        Yaml *children = loader->open.items + frame->first;
        count = frame->node.kind == YAML_MAP ? drop_repeats(parser, children, count) : count;
        items = store_children(parser, frame, children, count);
    }
    loader->open.count = frame->first;
    VEC_PUSH(parser->module->arena, &loader->open,
             (Yaml){.span = span,
                    .kind = frame->node.kind,
                    .keyed = is_at_value(parser),
                    .flow = frame->node.flow,
                    .count = count,
                    .items = items});
    if (frame->anchor)
        *frame->anchor =
            (Anchor){VEC_LAST(loader->open), size_so_far(loader) - frame->nodes_before, frame->height, true};
    return adopt(parser, frame->height);
}

static bool read_event(Parser *parser) {
    const yaml_event_t *event = &parser->event;
    switch (event->type) {
    case YAML_SCALAR_EVENT: return read_scalar(parser);
    case YAML_ALIAS_EVENT: return read_alias(parser);
    case YAML_SEQUENCE_START_EVENT:
        return open_collection(parser, YAML_LIST, event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
                               event->data.sequence_start.anchor, event->data.sequence_start.tag);
    case YAML_MAPPING_START_EVENT:
        return open_collection(parser, YAML_MAP, event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                               event->data.mapping_start.anchor, event->data.mapping_start.tag);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT: return close_collection(parser);
    case YAML_DOCUMENT_START_EVENT:
        if (parser->has_document)
            return refuse(parser, event_span(parser), "a second document starts here", "give each a file of its own");
        parser->has_document = true;
        return true;
    case YAML_NO_EVENT:
    case YAML_STREAM_START_EVENT:
    case YAML_STREAM_END_EVENT:
    case YAML_DOCUMENT_END_EVENT: break;
    }
    return true;
}

static bool read_events(Parser *parser) {
    while (yaml_parser_parse(&parser->yaml, &parser->event)) {
        if (parser->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (!read_event(parser))
            return false;
        yaml_event_delete(&parser->event);
    }
    report_malformed(parser);
    return false;
}

typedef enum Outcome { PARSED, REFUSED_BY_LIBYAML, REFUSED_BY_US } Outcome;

static void delete_libyaml_parts(void *object) {
    Parser *parser = object;
    yaml_event_delete(&parser->event);
    yaml_parser_delete(&parser->yaml);
}

/* `copy` is NULL for the source itself. */
static Outcome parse(YamlLoader *loader, const Source *source, Name pooled_key, YamlCopy *copy) {
    Frame frames[YAML_DEPTH_LIMIT];
    Parser *parser = arena_alloc_with_finaliser(loader->module->arena, sizeof *parser, delete_libyaml_parts);
    *parser = (Parser){.loader = loader,
                       .module = loader->module,
                       .source = source,
                       .input = yaml_input(source->text, copy),
                       .pooled_key = pooled_key,
                       .frames = frames};
    if (!yaml_parser_initialize(&parser->yaml))
        arena_exhausted(loader->module->arena);
    Str text = parser->input.text;
    yaml_parser_set_input_string(&parser->yaml, (const unsigned char *)text.data, text.length);
    loader->open.count = 0;
    Outcome outcome = read_events(parser) ? PARSED : parser->yaml.error ? REFUSED_BY_LIBYAML : REFUSED_BY_US;
    arena_finalise(parser);
    return outcome;
}

/* What a failed attempt at a file has to take back. */
typedef struct Checkpoint {
    uint32_t diagnostics, errors, dropped;
    YamlTally tally;
} Checkpoint;

static void roll_back(YamlLoader *loader, const Checkpoint *to) {
    diag_withdraw(loader->module->diags, to->diagnostics, to->errors);
    loader->dropped.count = to->dropped;
    loader->tally = to->tally;
}

/* Tries the file abridged, then as it is, then adapted. Nearly every file is read at the first attempt. */
static Outcome parse_somehow(YamlLoader *loader, const Source *source, Name pooled_key) {
    const Diagnostics *diags = loader->module->diags;
    Checkpoint start = {diags->list.count, diags->errors, loader->dropped.count, loader->tally};
    if (!yaml_has_separators(source->text)) {
        loader->abridged.text.arena = loader->module->arena;
        if (yaml_abridge(source->text, &loader->abridged) &&
            parse(loader, source, pooled_key, &loader->abridged) == PARSED)
            return PARSED;
        roll_back(loader, &start);
        Outcome outcome = parse(loader, source, pooled_key, NULL);
        if (outcome != REFUSED_BY_LIBYAML)
            return outcome;
        roll_back(loader, &start);
    }
    YamlCopy adapted = yaml_adapt(loader->module->arena, source->text);
    return parse(loader, source, pooled_key, &adapted);
}

Yaml *wc_parse_yaml(YamlLoader *loader, const Source *source, Name pooled_key) {
    Arena *arena = loader->module->arena;
    if (parse_somehow(loader, source, pooled_key) != PARSED)
        return NULL;
    return loader->open.count ? arena_copy(arena, loader->open.items, sizeof(Yaml)) : NEW(arena, Yaml);
}

/* A patch may have moved any of a collection's children in among others that were never pooled. */
void wc_unpool(Arena *arena, Yaml *node) {
    bool has_pooled = false;
    for (uint32_t at = 0; at < node->count; at++)
        has_pooled |= node->items[at].pooled;
    if (has_pooled)
        node->items = arena_copy(arena, node->items, node->count * sizeof *node->items);
    for (uint32_t at = 0; at < node->count; at++) {
        node->items[at].pooled = false;
        wc_unpool(arena, &node->items[at]);
    }
}

/* A merged type as YAML. A comment gives the origin of each key, unless that is the same as its parent's. */
#include "frontends/worldcodex/assist/assist.h"

#include "frontends/worldcodex/load/codex.h"
#include "ir/declarations/world.h"
#include "support/notations/json.h"

typedef struct Shower {
    Codex *codex;
    const Declaration *type;
    Buf *out;
} Shower;

static bool holds(Span outer, Span inner) {
    return outer.file == inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

/* Traits are declared in the order of their places, so the last that starts before a span is the one to hold it. */
static const Declaration *trait_around(const Codex *codex, Span span) {
    uint32_t low = 0, high = codex->traits.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        Span start = codex->traits.items[middle].symbol->span;
        if (key_of_pair(start.file, start.start) <= key_of_pair(span.file, span.start))
            low = middle + 1;
        else
            high = middle;
    }
    return low && holds(codex->traits.items[low - 1].node->span, span) ? &codex->traits.items[low - 1] : NULL;
}

static const char *origin_of(const Shower *shower, Span span) {
    Reader *reader = &shower->codex->reader;
    if (holds(span_join(yaml_place(shower->type->node), shower->type->node->span), span))
        return "";
    const Declaration *trait = trait_around(shower->codex, span);
    if (trait)
        return str_format(reader->arena, "trait %s, ", trait->symbol->name->text);
    FOR_EACH (const YamlDocument, document, shower->codex->documents) {
        const Yaml *patches = wc_field(&document->root, K_ROOT_patch_object_defs);
        if (patches && holds(patches->span, span))
            return "patch, ";
    }
    return "anchor, ";
}

static void end_line(const Shower *shower, Span span, bool with_origin) {
    const Source *source = span_source(&shower->codex->reader.module->sources, span);
    if (with_origin)
        buf_printf(shower->out, "  # %s%s:%u", origin_of(shower, span), source->name,
                   source_line_of(source, span.start));
    buf_putc(shower->out, '\n');
}

/* Whether it is written in one piece, in flow style or as a scalar. */
static bool is_inline(const Yaml *node) {
    for (uint32_t at = 0; at < node->count; at++)
        if (!node->flow || !holds(node->span, node->items[at].span) || !is_inline(&node->items[at]))
            return false;
    return true;
}

static void add_inline(Buf *out, const Yaml *node) {
    if (node->kind == YAML_SCALAR && (node->flow || strpbrk(node->text->text, "\n,{}[]:#"))) {
        json_quote(out, name_str(node->text));
    } else if (node->kind <= YAML_SCALAR) {
        buf_puts(out, node->kind == YAML_NULL ? "null" : node->text->text);
    } else {
        buf_putc(out, node->kind == YAML_MAP ? '{' : '[');
        for (uint32_t at = 0; at < node->count; at++) {
            buf_puts(out, node->items[at].keyed ? ": " : at ? ", " : "");
            add_inline(out, &node->items[at]);
        }
        buf_putc(out, node->kind == YAML_MAP ? '}' : ']');
    }
}

/* Adds a mapping's entry or a list's element. `parent` is the span of what holds it. */
static void add_node(const Shower *shower, const Yaml *node, int depth, Span parent) {
    Span place = yaml_place(node);
    bool in_one_line = is_inline(node);
    buf_printf(shower->out, "%*s%s%s%s", depth * 2, "", node->keyed ? yaml_name(node)->text : "",
               node->keyed ? ":" : "-", in_one_line ? " " : "");
    if (in_one_line)
        add_inline(shower->out, node);
    end_line(shower, place, !holds(parent, place));
    uint32_t step = node->kind == YAML_MAP ? 2 : 1;
    for (uint32_t at = step - 1; !in_one_line && at < node->count; at += step)
        add_node(shower, &node->items[at], depth + 1, node->span);
}

void worldcodex_show(Module *module, const Symbol *symbol, Buf *out) {
    Codex *codex = module->syntax;
    const ObjectType *type = symbol->declaration;
    const ObjectType *base = type->base ? type->base : type;
    const ObjectType *value = type->value_type;
    if (type->base && !value) {
        wc_show_in_progress(module, type, out);
        return;
    }
    Shower shower = {codex, &codex->types.items[base->index], out};
    Merged merged = {0};
    wc_merge(codex, shower.type, value ? &codex->types.items[value->index].traits : NULL, &merged);
    buf_printf(out, "%s:", symbol->name->text);
    end_line(&shower, base->span, true);
    for (Key key = K_TRAIT_tags; key <= K_TRAIT_interactions; key++) {
        const YamlList *part = wc_part(&merged, key);
        bool gathered = wc_keys[key].flag <= UNION;
        if (key == K_TRAIT_remove_slots || !part->count)
            continue;
        if (gathered)
            buf_printf(out, "  %s:\n", wc_keys[key].word);
        FOR_EACH (Yaml *const, node, *part)
            add_node(&shower, *node, gathered ? 2 : 1, NO_SPAN);
    }
    for (Key key = K_TYPE_singleton; key <= (value ? K_TYPE_singleton : K_TYPE_variation_axes); key++)
        if (wc_field(&shower.type->fields, key))
            add_node(&shower, wc_field(&shower.type->fields, key), 1, NO_SPAN);
}

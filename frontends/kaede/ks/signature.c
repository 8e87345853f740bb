/* Tags described for people. */
#include "frontends/kaede/ks/tags.h"
#include "support/text/number.h"

static void add_value(Buf *out, const TagParameter *parameter) {
    static const char *const words[] = {
        [TAG_READ_STRING] = "word",  [TAG_READ_INT] = "int",       [TAG_READ_NUM] = "num",
        [TAG_READ_SECONDS] = "num",  [TAG_READ_BOOL] = "bool",     [TAG_READ_TRUE] = "bool",
        [TAG_READ_POSITION] = "pos", [TAG_READ_COLOUR] = "colour", [TAG_READ_EFFECT] = "int",
        [TAG_READ_LABEL] = "label"};
    for (size_t i = 0; parameter->choices && parameter->choices[i]; i++)
        buf_printf(out, "%s%s", i ? "/" : "", parameter->choices[i]);
    if (!parameter->choices)
        buf_puts(out, words[parameter->reading]);
}

static void add_parameter(Buf *out, const TagParameter *parameter) {
    bool optional = !(parameter->place & TAG_REQUIRED), placed = parameter->place & (BY_POSITION | BY_NAME | BY_REST);
    bool plain =
        !parameter->choices && (parameter->reading == TAG_READ_STRING || parameter->reading == TAG_READ_POSITION);
    buf_puts(out, optional ? " [" : " ");
    if (parameter->place & BY_KEY)
        buf_printf(out, placed ? "(%s=)" : "%s=", parameter->name);
    else
        buf_printf(out, "%s%s", parameter->name, !placed ? " " : parameter->place & BY_REST ? "..." : plain ? "" : ":");
    if (parameter->place & BY_KEY || !placed || !plain)
        add_value(out, parameter);
    buf_puts(out, optional ? "]" : "");
}

static void add_parameters(Buf *out, const TagParameter *parameters) {
    for (const TagParameter *parameter = parameters; parameter->name; parameter++)
        add_parameter(out, parameter);
}

void ks_tag_add_signature(Buf *out, const Tag *tag, const char *usual_pairs) {
    buf_printf(out, "@%s%s", tag->name, tag->traits & TAG_TO_PAGE ? " [page.ks]" : "");
    add_parameters(out, tag->parameters);
    buf_puts(out, tag->traits & TAG_FILTER ? " [tiling] [option=value...]" : "");
    buf_puts(out, tag->traits & TAG_LAYERS ? " filter intensity..." : "");
    if (usual_pairs && tag->pairs == ks_usual_pairs)
        buf_printf(out, " %s", usual_pairs);
    else
        add_parameters(out, tag->pairs);
}

void ks_tag_add_sentence(Buf *out, const Tag *tag) {
    buf_printf(out, "`@%s` %s", tag->name, tag->op->meaning);
    if (tag->remark)
        buf_printf(out, "; %s", tag->remark);
    buf_putc(out, '.');
}

void ks_parameter_add_sentence(Buf *out, const TagParameter *parameter) {
    CommandValue fallback = parameter->fallback;
    buf_printf(out, "`%s` is %s.", parameter->name, parameter->meaning);
    if (fallback.type == TYPE_STRING)
        buf_printf(out, " By default it is `\"%.*s\"`.", STR_ARG(fallback.text));
    else if (fallback.type)
        buf_printf(out, " By default it is %s.", number_format((char[NUMBER_TEXT_SIZE]){0}, fallback.number).data);
}

static void add_paragraph(Buf *out, const TagParameter *parameter) {
    buf_puts(out, "\n\n");
    ks_parameter_add_sentence(out, parameter);
}

void ks_tag_add_argument_sentences(Buf *out, const Tag *tag) {
    for (const TagParameter *parameter = tag->parameters; parameter->name; parameter++)
        add_paragraph(out, parameter);
    for (const TraitWord *it = ks_trait_words; it->trait; it++)
        if (tag->traits & it->trait)
            add_paragraph(out, &it->word);
    for (const TagParameter *parameter = tag->pairs; parameter->name; parameter++)
        add_paragraph(out, parameter);
}

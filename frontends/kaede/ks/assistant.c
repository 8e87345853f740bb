/* Completion and hover in KS: tags, their arguments, labels, pages, and the variables in a condition. */
#include "frontends/common/assist.h"
#include "frontends/common/text.h"
#include "frontends/kaede/ks/tags.h"
#include "frontends/kaede/work/complete.h"
#include "support/files/path.h"

/* The line before the cursor's word, without its indentation. */
static Str line_so_far(const Assist *assist) {
    Str line = assist_line_before(assist), trimmed = utf8_trim(line);
    return trimmed.length ? text_from(line, (size_t)(trimmed.data - line.data)) : trimmed;
}

/* The words of a tag's line, up to the cursor's. */
typedef struct TagLine {
    const Tag *tag;
    Str page;            /* a page that is named among them */
    Str first;           /* the first whole word */
    Str previous;        /* the last whole word */
    Str partial;         /* what stands of the cursor's word before the part that is replaced */
    uint32_t positional; /* how many have no `=` */
} TagLine;

static TagLine read_tag_line(Str line) {
    TagLine read = {0};
    if (!str_starts_with(line, "@"))
        return read;
    const char *end = line.data + line.length;
    Str name = utf8_cut_word(&line);
    read.tag = name.data + name.length < end ? ks_tag_find(text_from(name, 1)) : NULL;
    while (line.length) {
        Str word = utf8_cut_word(&line);
        read.first = read.first.length ? read.first : word;
        if (word.data + word.length == end)
            read.partial = word;
        else if (path_has_ending(word, ".ks") || path_has_ending(word, ".ksc"))
            read.page = word;
        else
            read.positional += text_find(read.previous = word, "=") == word.length;
    }
    return read;
}

static const TagParameter *parameter_named(const Tag *tag, Str name, uint8_t place) {
    const TagParameter *found = ks_parameter_find(tag->parameters, name, place);
    return found ? found : ks_parameter_find(tag->pairs, name, place);
}

static Str own_page(const Assist *assist) {
    FOR_EACH (Symbol *const, page, assist->module->symbols.of_kind[SYM_PAGE])
        if ((*page)->span.file == assist->source->id)
            return name_str((*page)->name);
    return STR("");
}

static void offer_values(Assist *assist, const TagLine *line, const TagParameter *parameter) {
    if (parameter->choices)
        assist_offer_words(assist, COMPLETE_VALUE, parameter->choices);
    else if (parameter->reading == TAG_READ_POSITION)
        assist_offer_words(assist, COMPLETE_VALUE, script_positions);
    else if (parameter->reading == TAG_READ_BOOL || parameter->reading == TAG_READ_TRUE)
        assist_offer_words(assist, COMPLETE_VALUE, (const char *const[]){"true", "false", NULL});
    else if (parameter->reading == TAG_READ_LABEL)
        assist_offer_symbols(assist, SYM_LABEL, line->page.length ? line->page : own_page(assist));
    else
        assets_complete(assist, line->tag->op->name, ks_parameter_field(parameter), line->first);
}

static void offer_keys(Assist *assist, const TagParameter *parameters) {
    for (const TagParameter *parameter = parameters; parameter->name; parameter++) {
        if (parameter->place & (BY_KEY | BY_PAIR))
            assist_offer(assist, COMPLETE_KEY, str_from(str_format(assist->arena, "%s=", parameter->name)),
                         parameter->meaning);
        else if (parameter->place & BY_NAME)
            assist_offer(assist, COMPLETE_KEY, str_from(parameter->name), parameter->meaning);
    }
}

static void complete_arguments(Assist *assist, const TagLine *line) {
    const Tag *tag = line->tag;
    bool after_equals = str_ends_with(line->partial, "=");
    const TagParameter *keyed =
        after_equals ? parameter_named(tag, str_slice(line->partial, 0, line->partial.length - 1), BY_KEY | BY_PAIR)
                     : parameter_named(tag, line->previous, BY_PAIR);
    if (keyed)
        offer_values(assist, line, keyed);
    if (keyed || after_equals)
        return;
    assist->word.start -= (uint32_t)line->partial.length;
    if (tag->traits & TAG_TO_PAGE && !line->page.length && !line->positional)
        assist_offer_symbols(assist, SYM_PAGE, STR(""));
    uint32_t position = 0;
    for (const TagParameter *parameter = tag->parameters; parameter->name; parameter++) {
        if (!(parameter->place & BY_POSITION) || position++ != line->positional)
            continue;
        offer_values(assist, line, parameter);
        if (parameter->place & TAG_REQUIRED)
            return;
    }
    offer_keys(assist, tag->parameters);
    offer_keys(assist, tag->pairs);
}

static void complete(Assist *assist) {
    Str before = line_so_far(assist);
    TagLine line = read_tag_line(before);
    if (line.tag) {
        complete_arguments(assist, &line);
    } else if (str_ends_with(before, "@")) {
        for (const Tag *tag = ks_tags; tag < ks_tags + ks_tag_count; tag++)
            if (before.length == 1 || strlen(tag->name) == 1)
                assist_offer(assist, COMPLETE_FUNCTION, str_from(tag->name), tag->op->meaning);
    } else if (!before.length) {
        assist_offer_words(assist, COMPLETE_KEYWORD, (const char *const[]){"if", "choice", NULL});
        assist_offer_symbols(assist, SYM_VARIABLE, STR(""));
    } else if (str_starts_with(before, "if") || str_starts_with(before, "}")) {
        if (text_find(before, "(") < before.length)
            assist_offer_symbols(assist, SYM_VARIABLE, STR(""));
    }
}

static void hover(Assist *assist, const Symbol *symbol, Buf *markdown) {
    Str before = line_so_far(assist), word = text_of(assist->source, assist->word);
    const Tag *tag = str_is(before, "@") ? ks_tag_find(word) : read_tag_line(before).tag;
    if (symbol || !tag)
        return;
    buf_puts(markdown, "```\n");
    ks_tag_add_signature(markdown, tag, NULL);
    buf_puts(markdown, "\n```\n\n");
    ks_tag_add_sentence(markdown, tag);
    buf_printf(markdown, " Its op is `%s`.", tag->op->name);
    ks_tag_add_argument_sentences(markdown, tag);
}

const Assistant ks_assistant = {.complete = complete, .hover = hover};

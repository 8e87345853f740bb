/* Which rules a file is read by.
 *
 * The later grammar takes all that the old one does, so a file is first read by that, in silence. If it asks for the
 * later rules, or has a new form (something that the old rules refused and the later ones give a meaning), those are
 * its rules. It is read a second time only if it has faults to report, or if the old grammar would have found some. */
#include "frontends/cairn/check/versions.h"
#include "frontends/cairn/syntax/parsing.h"

void cairn_note_new_form(CairnParser *parser, Span span) {
    parser->has_later_syntax = true;
    if (!parser->first_new_form.file)
        parser->first_new_form = span;
}

typedef struct Search {
    Arena *arena;
    uint32_t end;          /* nothing after this counts */
    uint8_t *kinds, *keys; /* by a name's id: its MemberKind and ArgKey, each plus one; 0 until looked up */
    Map coined;            /* the pairs of a keyword and a key that a theme selects on */
} Search;

static MemberKind kind_of(Search *search, Name keyword) {
    if (!search->kinds[keyword->id])
        search->kinds[keyword->id] = 1 + member_kind_named(name_str(keyword));
    return search->kinds[keyword->id] - 1;
}

static ArgKey key_of(Search *search, Name key) {
    if (!search->keys[key->id])
        search->keys[key->id] = 1 + arg_key_named(name_str(key));
    return search->keys[key->id] - 1;
}

static bool is_new_kind(MemberKind kind) {
    return member_kind_exists(RULES_LATER, kind) && !member_kind_exists(RULES_OLD, kind);
}

static bool is_new_argument(Search *search, const CairnLine *line, const MemberArg *arg, ItemKind within) {
    MemberKind kind = kind_of(search, line->keyword);
    ArgKey key = key_of(search, arg->name);
    if (kind == MEMBER_PLACE && key == ARG_AT)
        return arg->value.kind == LITERAL_CELL || (within != ITEM_SITE && arg->value.kind == LITERAL_PATH &&
                                                   str_starts_with(name_str(arg->value.name), "inside."));
    return !arg_rule(RULES_OLD, kind, key) && arg_rule(RULES_LATER, kind, key) &&
           map_get_index(&search->coined, key_of_pair(line->keyword->id, arg->name->id)) == NO_INDEX;
}

static bool lines_have_new_form(Search *search, CairnLine *lines, ItemKind within) {
    FOR_LINES (line, lines) {
        if (line->span.start > search->end)
            break;
        if (line->kind != LINE_MEMBER && line->kind != LINE_SELECTOR)
            continue;
        if (is_new_kind(kind_of(search, line->keyword)))
            return true;
        FOR_EACH (const MemberArg, arg, line->args)
            if (line->kind == LINE_MEMBER && is_new_argument(search, line, arg, within))
                return true;
        if (lines_have_new_form(search, line->children, within))
            return true;
    }
    return false;
}

static bool item_has_new_form(Search *search, const Item *item) {
    FOR_EACH (const MemberArg, arg, item->args)
        if (arg->start <= search->end &&
            (key_of(search, arg->name) == ARG_PLAN || key_of(search, arg->name) == ARG_HEIGHT))
            return item->kind != ITEM_THEME;
    return lines_have_new_form(search, item->lines, item->kind);
}

static void coin_keys(Search *search, const Item *theme) {
    FOR_LINES (line, theme->lines)
        if (line->kind == LINE_SELECTOR)
            FOR_EACH (const MemberArg, attribute, *line->selector)
                map_put_index(search->arena, &search->coined, key_of_pair(line->keyword->id, attribute->name->id), 0);
}

/* The line with the first fault is missing from the tree, so its keyword is read from the text. */
static bool faulty_line_has_new_keyword(const CairnParser *parser) {
    const Source *source = parser->source;
    const char *line = source->text.data + source_line(source, source_line_of(source, parser->fault_line_end)).start;
    size_t margin = strspn(line, " ");
    return margin && is_new_kind(member_kind_named((Str){line + margin, strcspn(line + margin, " [#\n")}));
}

static bool asks_for_later_rules(const CairnParser *parser) {
    const CairnFile *file = parser->file;
    FOR_LINES (header, file->headers.first)
        if (header->kind == LINE_CAIRN && !language_version_fault(header->raw).reason &&
            version_compare(header->raw, STR(CAIRN_LATER_VERSION)) >= 0)
            return true;
    Arena *arena = parser->module->arena;
    Search search = {.arena = arena,
                     .end = file->damaged ? parser->fault_line_end : UINT32_MAX,
                     .kinds = NEW_ARRAY(arena, uint8_t, parser->module->names.count),
                     .keys = NEW_ARRAY(arena, uint8_t, parser->module->names.count)};
    if ((parser->first_new_form.file && parser->first_new_form.start <= search.end) ||
        (file->damaged && faulty_line_has_new_keyword(parser)))
        return true;
    FOR_EACH (const Item, item, file->items)
        if (item->kind == ITEM_THEME)
            coin_keys(&search, item);
    FOR_EACH (const Item, item, file->items)
        if (item_has_new_form(&search, item))
            return true;
    return false;
}

CairnFile *cairn_parse_as_written(Module *module, const Source *source, bool recover) {
    Diagnostics *heard = module->diags, unheard = {.arena = module->arena, .sources = &module->sources};
    CairnParser trial = {.module = module, .source = source, .recover = recover};
    module->diags = &unheard;
    cairn_run_parser(&trial, RULES_LATER);
    module->diags = heard;
    CairnRules rules = asks_for_later_rules(&trial) ? RULES_LATER : RULES_OLD;
    if (unheard.list.count || (rules == RULES_OLD && trial.has_later_syntax))
        return cairn_parse(module, source, recover, rules);
    trial.file->rules = rules;
    return trial.file;
}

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

/* The search for the new forms that only the table of members can tell. Each function gives NO_SPAN if it finds none.
 */
typedef struct Search {
    Arena *arena;
    uint32_t end; /* nothing after this counts */
    Map coined;   /* the pairs of a keyword and a key that a theme selects on */
} Search;

static bool is_new_kind(MemberKind kind) {
    return member_kind_exists(RULES_LATER, kind) && !member_kind_exists(RULES_OLD, kind);
}

static bool is_new_argument(const Search *search, const CairnLine *line, const MemberArg *arg, ItemKind within) {
    if (line->member == MEMBER_PLACE && arg->key == ARG_AT)
        return arg->value.kind == LITERAL_CELL || (within != ITEM_SITE && arg->value.kind == LITERAL_PATH &&
                                                   str_starts_with(name_str(arg->value.name), "inside."));
    return !arg_rule(RULES_OLD, line->member, arg->key) && arg_rule(RULES_LATER, line->member, arg->key) &&
           map_get_index(&search->coined, key_of_pair(line->keyword->id, arg->name->id)) == NO_INDEX;
}

static Span new_form_in_lines(const Search *search, CairnLine *lines, ItemKind within) {
    FOR_LINES (line, lines) {
        if (line->span.start > search->end)
            break;
        if (line->kind != LINE_MEMBER && line->kind != LINE_SELECTOR)
            continue;
        if (is_new_kind(line->member))
            return line->span;
        FOR_EACH (const MemberArg, arg, line->args)
            if (line->kind == LINE_MEMBER && is_new_argument(search, line, arg, within))
                return arg_span(arg);
        Span below = new_form_in_lines(search, line->extras->children, within);
        if (below.file)
            return below;
    }
    return NO_SPAN;
}

static Span new_form_in_item(const Search *search, const Item *item) {
    FOR_EACH (const MemberArg, arg, item->args)
        if (arg->start <= search->end && (arg->key == ARG_PLAN || arg->key == ARG_HEIGHT))
            return arg_span(arg);
    return new_form_in_lines(search, item->lines, item->kind);
}

static void coin_keys(Search *search, const Item *theme) {
    FOR_LINES (line, theme->lines)
        if (line->kind == LINE_SELECTOR)
            FOR_EACH (const MemberArg, attribute, *line->extras->selector)
                map_put_index(search->arena, &search->coined, key_of_pair(line->keyword->id, attribute->name->id), 0);
}

/* The line with the first fault is missing from the tree, so its keyword is read from the text. */
static Span new_form_in_faulty_line(const CairnParser *parser) {
    const Source *source = parser->source;
    Span line = source_line_at(source, parser->fault_line_end);
    const char *text = source->text.data + line.start;
    size_t margin = strspn(text, " ");
    Str keyword = {text + margin, strcspn(text + margin, " [#\n")};
    return margin && is_new_kind(member_kind_named(keyword)) ? line : NO_SPAN;
}

static Span find_new_form(const CairnParser *parser) {
    const CairnFile *file = parser->file;
    Search search = {.arena = parser->module->arena, .end = file->damaged ? parser->fault_line_end : UINT32_MAX};
    if (parser->first_new_form.file && parser->first_new_form.start <= search.end)
        return parser->first_new_form;
    FOR_EACH (const Item, item, file->items)
        if (item->kind == ITEM_THEME)
            coin_keys(&search, item);
    Span found = file->damaged ? new_form_in_faulty_line(parser) : NO_SPAN;
    FOR_EACH (const Item, item, file->items)
        found = found.file ? found : new_form_in_item(&search, item);
    return found;
}

/* The latest rules that a valid `@cairn` line names; RULES_COUNT if there is no such line. */
static CairnRules rules_of_header(const CairnFile *file) {
    CairnRules rules = RULES_COUNT;
    FOR_LINES (header, file->headers.first) {
        if (header->kind != LINE_CAIRN || language_version_fault(header->raw).reason)
            continue;
        if (version_compare(header->raw, STR(CAIRN_LATER_VERSION)) >= 0)
            return RULES_LATER;
        rules = RULES_OLD;
    }
    return rules;
}

CairnFile *cairn_parse_as_written(Module *module, const Source *source, bool recover) {
    Diagnostics *reported = module->diags, muted = {.arena = module->arena, .sources = &module->sources};
    CairnParser trial = {.module = module, .source = source, .recover = recover};
    module->diags = &muted;
    cairn_run_parser(&trial, RULES_LATER);
    module->diags = reported;
    CairnRules declared = rules_of_header(trial.file);
    Span new_form = declared == RULES_LATER ? NO_SPAN : find_new_form(&trial);
    CairnRules rules = declared == RULES_LATER || new_form.file ? RULES_LATER : RULES_OLD;
    bool trial_serves = !muted.list.count && (rules == RULES_LATER || !trial.has_later_syntax);
    CairnFile *file = trial_serves ? trial.file : cairn_parse(module, source, recover, rules);
    file->rules = rules;
    file->new_form = declared == RULES_OLD ? new_form : NO_SPAN;
    return file;
}

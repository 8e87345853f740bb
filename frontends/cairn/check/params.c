/* Parameters. A def that has any is kept as a template. The def itself is its lines with the defaults put in, and each
 * different set of values that a `place` gives makes one more copy, which is checked as if it were written so. */
#include "frontends/cairn/check/checker.h"

typedef struct DefTemplate {
    Item item;
    Map defaults; /* a Literal by the id of the parameter's name */
    VEC(Name) names;
    Symbol *symbol; /* the scope of its parameters; NULL without any */
} DefTemplate;

static const char *param_fault(const DefTemplate *def, const MemberArg *name, const MemberArg *value) {
    if (!name || name->value.kind != LITERAL_WORD || !value || value->value.kind == LITERAL_PARAM)
        return "it is written `param name=NAME default=VALUE`";
    if (arg_rule(RULES_LATER, MEMBER_PLACE, arg_key_named(name_str(name->value.name))))
        return "`place` has a key of that name already";
    return map_get(&def->defaults, name->value.name->id) ? "an earlier one has that name" : NULL;
}

static bool is_param_line(const CairnLine *line) {
    return line->kind == LINE_MEMBER && line->member == MEMBER_PARAM;
}

static void declare_param(CairnChecker *checker, DefTemplate *def, const CairnLine *line) {
    const MemberArg *name = args_find(&line->args, ARG_NAME), *value = args_find(&line->args, ARG_DEFAULT);
    const char *fault = param_fault(def, name, value);
    if (fault) {
        diag(checker->diags, E_INVALID_PARAM, line->span, "this parameter cannot be used: %s", fault);
        return;
    }
    map_put(checker->arena, &def->defaults, name->value.name->id, &value->value);
    VEC_PUSH(checker->arena, &def->names, name->value.name);
    def->symbol = symbol_mention(checker->module, SYM_DEF, NULL, def->item.name.name, NO_SPAN, USE_READ);
    symbol_mention(checker->module, SYM_PARAM, def->symbol, name->value.name, name->value.span, USE_DECLARE);
}

static void report_unknown(CairnChecker *checker, const DefTemplate *def, const Literal *use) {
    Diagnostic *error = diag(checker->diags, E_UNKNOWN_PARAM, use->span, "`$%s` is no parameter that can be read here",
                             use->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(use->name));
    FOR_EACH (const Name, name, def->names)
        if (!suggest_offer(&suggestion, name_str(*name)))
            break;
    if (!suggest_finish(&suggestion, error, use->span).length)
        diag_note(error, NO_SPAN, "a def declares it with `param name=%s default=VALUE`, for any key but `id`",
                  use->name->text);
}

/* A value takes the place of its `$name`, span and all. One that is unknown stays, and keeps its line from building. */
static void substitute(CairnChecker *checker, const DefTemplate *def, CairnLine *lines, const Map *given) {
    FOR_LINES (line, lines) {
        if (line->kind != LINE_MEMBER || is_param_line(line))
            continue;
        FOR_EACH (MemberArg, arg, line->args) {
            if (arg->value.kind != LITERAL_PARAM)
                continue;
            const Literal *value = map_get(given, arg->value.name->id);
            value = value ? value : map_get(&def->defaults, arg->value.name->id);
            if (!value || arg->key == ARG_ID) {
                report_unknown(checker, def, &arg->value);
                continue;
            }
            Span span = arg->value.span;
            symbol_mention(checker->module, SYM_PARAM, def->symbol, arg->value.name,
                           (Span){span.file, span.start + 1, span.end}, USE_READ);
            map_put(checker->arena, &checker->param_values, key_of_pointer(arg), value);
            arg->value = *value;
            arg->value.span = span;
            arg->substituted = true;
        }
        substitute(checker, def, line->extras->children, given);
    }
}

void cairn_declare_params(CairnChecker *checker, Item *item) {
    DefTemplate *def = NEW(checker->arena, DefTemplate);
    def->item = *item;
    FOR_LINES (line, item->lines)
        if (item->kind == ITEM_DEF && is_param_line(line))
            declare_param(checker, def, line);
    if (item->kind == ITEM_DEF && !map_get(&checker->templates, item->name.name->id))
        map_put(checker->arena, &checker->templates, item->name.name->id, def);
    if (def->names.count)
        item->lines = cairn_copy_lines(checker, item->lines, item->name.span);
    substitute(checker, def, item->lines, &(Map){0});
}

bool cairn_is_param(CairnChecker *checker, const Member *row, Name key) {
    const MemberArg *use = row->kind == MEMBER_PLACE ? args_find(&row->args, ARG_USE) : NULL;
    const DefTemplate *def =
        use && literal_label(&use->value) ? map_get(&checker->templates, use->value.name->id) : NULL;
    return def && map_get(&def->defaults, key->id);
}

static Body *instantiate(CairnChecker *checker, const DefTemplate *def, const Member *row, const Map *given) {
    Item item = def->item;
    item.lines = cairn_copy_lines(checker, item.lines, row->line);
    substitute(checker, def, item.lines, given);
    uint32_t known = checker->diags->list.count;
    Body *body = cairn_check_copy(checker, &item);
    for (uint32_t i = known; i < checker->diags->list.count; i++)
        diag_note(checker->diags->list.items[i], row->line, "with the values that this place gives");
    const MemberArg *size = member_usable(row, ARG_SIZE);
    if (size) {
        body->size = size->value.size;
        body->size_given = true;
    }
    body->copied_for = row->line;
    return body;
}

const Body *cairn_instance_for(CairnChecker *checker, const Body *def, const Member *row) {
    const DefTemplate *template = map_get(&checker->templates, def->name->id);
    Map given = {0};
    Buf values = {.arena = checker->arena};
    FOR_EACH (const MemberArg, arg, row->args) {
        if (!template || (arg->key != ARG_SIZE && !map_get(&template->defaults, arg->name->id)))
            continue;
        if (arg->key != ARG_SIZE)
            symbol_mention(checker->module, SYM_PARAM, template->symbol, arg->name, arg_key_span(arg), USE_WRITE);
        map_put(checker->arena, &given, arg->name->id, &arg->value);
        buf_printf(&values, "%s=", arg->name->text);
        literal_spell(&values, &arg->value);
        buf_putc(&values, '\n');
    }
    if (!values.length)
        return def;
    uint64_t key = key_of_pair(def->name->id, module_intern(checker->module, buf_str(&values))->id);
    Body *body = map_get(&checker->instances, key);
    if (!body) {
        body = instantiate(checker, template, row, &given);
        body->original = def;
        map_put(checker->arena, &checker->instances, key, body);
    }
    return body;
}

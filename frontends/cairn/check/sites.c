/* The `place` and `connect` rows of a site. */
#include "frontends/cairn/check/checker.h"

#include "support/text/utf8.h"

/* Places */

static bool is_valid_id(Name id) {
    Str text = name_str(id);
    for (size_t at = 0; at < text.length;) {
        uint32_t scalar = utf8_next(text, &at);
        bool is_control = scalar < ' ' || (scalar >= 0x7F && scalar < 0xA0);
        if (is_control || utf8_is_space(scalar) || (scalar < 0x80 && strchr(".:/\\*|?<>", (int)scalar)))
            return false;
    }
    return text.length > 0;
}

static void report_missing_keys(CairnChecker *checker, const Member *row) {
    Json *data = NULL;
    Buf keys = {.arena = checker->arena};
    FOR_ARG_RULES (rule, checker->rules, MEMBER_PLACE) {
        if (!rule->required || args_find(&row->args, rule->key))
            continue;
        if (!data) {
            data = diag_data_start(checker->diags, "incomplete_place");
            json_open(json_key(data, "missing"), '[');
        }
        json_text(data, arg_keys[rule->key]);
        buf_printf(&keys, "%s`%s=`", keys.length ? " and no " : "", arg_keys[rule->key]);
    }
    if (!data)
        return;
    Diagnostic *diagnostic =
        diag(checker->diags, E_INCOMPLETE_PLACE, row->line, "this place has no %s", buf_str(&keys).data);
    diag_note(diagnostic, NO_SPAN, "a whole row is `place id=NAME use=DEF theme=THEME at=origin`");
    json_close(data, ']');
    diag_data_finish(data, diagnostic);
}

/* NULL for an id that can be the name of a file. */
static const char *id_fault(const CairnChecker *checker, Name id) {
    if (!is_valid_id(id))
        return "it becomes a file name, so it is not empty and has no space and none of . : / \\ * | ? < >";
    return cairn_is_device_name(checker, id) ? "it becomes a file name, and Windows keeps that one for a device" : NULL;
}

static bool check_id(CairnChecker *checker, const Placement *placement) {
    const char *id = placement->id->text, *fault = id_fault(checker, placement->id);
    if (fault) {
        diag_note(
            diag(checker->diags, E_INVALID_PLACE_ID, placement->row->line, "`%s` cannot be the id of a place", id),
            NO_SPAN, "%s", fault);
        return false;
    }
    const Symbol *earlier = symbol_find(checker->module, SYM_PLACE, placement->site->symbol, placement->id);
    if (earlier)
        diag_note(diag(checker->diags, E_DUPLICATE_PLACE_ID, placement->row->line,
                       "another place in this site has the id `%s`", id),
                  earlier->span, "first used here");
    return !earlier;
}

/* Places are declared as their rows are read, so only earlier ones are found. */
static const Placement *earlier_place(CairnChecker *checker, const Body *site, Name name, Span name_span, Span span) {
    Module *module = checker->module;
    Symbol *symbol = symbol_find(module, SYM_PLACE, site->symbol, name);
    if (symbol) {
        symbol_refer(module, symbol, name_span, USE_READ);
        return symbol->declaration;
    }
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNRESOLVED_PLACE_REF, span, "no earlier place in this site has the id `%s`", name->text);
    const Symbol *later = symbol_find(module, SYM_MEMBER, site->symbol, name);
    const Member *row = later ? later->declaration : NULL;
    if (row && row->line.start > span.start)
        diag_note(diagnostic, row->line, "this row comes later; move it up");
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(name));
    suggest_symbols(&suggestion, SYM_PLACE, site->symbol);
    suggest_finish(&suggestion, diagnostic, name_span);
    return NULL;
}

static bool check_neighbour(CairnChecker *checker, Placement *placement, const MemberArg *arg) {
    const Literal *value = &arg->value;
    if (!literal_label(value)) {
        diag(checker->diags, E_INVALID_PLACE_ORIGIN, value->span, "`%s=` takes the id of an earlier place",
             arg->name->text);
        return false;
    }
    placement->anchoring = arg->key == ARG_EAST_OF    ? EAST_OF
                           : arg->key == ARG_NORTH_OF ? NORTH_OF
                           : arg->key == ARG_WEST_OF  ? WEST_OF
                                                      : SOUTH_OF;
    placement->neighbour = earlier_place(checker, placement->site, value->name, label_span(value), value->span);
    if (!placement->neighbour || is_valid_id(value->name))
        return placement->neighbour != NULL;
    diag_note(diag(checker->diags, W_DEFERRED_PLACE, value->span, "this place is not built, since `%s` is not",
                   value->name->text),
              placement->neighbour->row->line, "its id was refused");
    return false;
}

static bool check_origin(CairnChecker *checker, Placement *placement) {
    static const ArgKey keys[] = {ARG_AT, ARG_EAST_OF, ARG_NORTH_OF, ARG_WEST_OF, ARG_SOUTH_OF};
    bool later = checker->rules == RULES_LATER;
    const MemberArg *origin = NULL;
    unsigned count = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const MemberArg *arg = member_rule(placement->row, keys[i]) ? args_find(&placement->row->args, keys[i]) : NULL;
        origin = arg ? arg : origin;
        count += arg != NULL;
    }
    if (!origin || count > 1) {
        diag_note(diag(checker->diags, E_INVALID_PLACE_ORIGIN, placement->row->line, "this place %s",
                       origin ? "is put in more than one way" : "does not say where it stands"),
                  NO_SPAN,
                  later ? "give exactly one of `at=`, `east_of=`, `west_of=`, `north_of=` and `south_of=`"
                        : "give exactly one of `at=origin`, `east_of=ID` and `north_of=ID`");
        return false;
    }
    if (origin->key != ARG_AT)
        return check_neighbour(checker, placement, origin);
    if (origin->state != ARG_USABLE)
        diag_note(diag(checker->diags, E_INVALID_PLACE_ORIGIN, origin->value.span,
                       "a place's `at=` takes only `origin`%s", later ? " or a cell" : ""),
                  NO_SPAN, "put it beside another with `east_of=ID` or `north_of=ID`");
    return origin->state == ARG_USABLE;
}

static bool check_def(CairnChecker *checker, Placement *placement, const Literal *use) {
    Module *module = checker->module;
    Symbol *def = symbol_find(module, SYM_DEF, NULL, use->name);
    if (def) {
        symbol_refer(module, def, label_span(use), USE_READ);
        placement->def = cairn_instance_for(checker, def->declaration, placement->row);
        return true;
    }
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNRESOLVED_PLACE_REF, placement->row->line, "there is no def `%s`", use->name->text);
    const Symbol *other = symbol_find(module, SYM_STRUCT, NULL, use->name);
    if (other)
        diag_note(diagnostic, other->span, "this is a `struct`, and only a `def` can be placed");
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(use->name));
    suggest_symbols(&suggestion, SYM_DEF, NULL);
    suggest_finish(&suggestion, diagnostic, use->span);
    return false;
}

static bool judge_place(CairnChecker *checker, Placement *placement) {
    const MemberArg *use = member_usable(placement->row, ARG_USE), *theme = member_usable(placement->row, ARG_THEME);
    report_missing_keys(checker, placement->row);
    if ((placement->id && !check_id(checker, placement)) || !check_origin(checker, placement) || !placement->id)
        return false;
    const MemberArg *inside = member_usable(placement->row, ARG_INSIDE);
    if (inside) {
        const Literal *value = &inside->value;
        placement->enclosure = earlier_place(checker, placement->site, value->name, label_span(value), value->span);
        if (!placement->enclosure)
            return false;
    }
    return use && check_def(checker, placement, &use->value) && theme &&
           cairn_bind_placement(checker, placement, &theme->value);
}

static void check_place(CairnChecker *checker, const Body *site, const Member *row) {
    Buildings *buildings = checker->buildings;
    Placement *placement = NEW(checker->arena, Placement);
    *placement =
        (Placement){.index = buildings->placements.count, .site = site, .row = row, .id = member_label(row, ARG_ID)};
    placement->faulty = !judge_place(checker, placement);
    VEC_PUSH(checker->arena, &buildings->placements, placement);
    if (placement->id && !symbol_find(checker->module, SYM_PLACE, site->symbol, placement->id)) {
        Span span = label_span(&member_usable(row, ARG_ID)->value);
        symbol_mention(checker->module, SYM_PLACE, site->symbol, placement->id, span, USE_DECLARE)->declaration =
            placement;
    }
}

/* Walkways */

static bool report_arity(CairnChecker *checker, Span span, const char *message) {
    diag_note(diag(checker->diags, E_CONNECT_ARITY, span, "%s", message), NO_SPAN,
              "a whole row is `connect PLACE.PORT to PLACE.PORT path=@BLOCK`");
    return false;
}

static bool check_end(CairnChecker *checker, const Literal *end) {
    bool good = end->kind == LITERAL_PATH && strchr(end->name->text, '.') == strrchr(end->name->text, '.');
    return good || report_arity(checker, end->span, "an end is a place's id, a dot, and the id of its door or window");
}

static bool check_arity(CairnChecker *checker, const CairnLine *line) {
    const Literals *values = line->extras->positional;
    if (!values)
        return report_arity(checker, line->span, "this `connect` does not say what it connects");
    const Literal *value = values->items;
    Span last = VEC_LAST(*values).span;
    if (values->count > 1 && (value[1].kind != LITERAL_WORD || !str_is(name_str(value[1].name), "to")))
        return report_arity(checker, value[1].span, "the word `to` stands between the two ends");
    if (line->extras->binding && values->count == 1) {
        Diagnostic *diagnostic =
            diag(checker->diags, E_CONNECT_ARITY, last, "the word `to` stands between the two ends");
        diag_note(diagnostic, NO_SPAN, "a whole row is `connect PLACE.PORT to PLACE.PORT path=@BLOCK`");
        diagnostic->misread = line->span;
        return false;
    }
    if (values->count < 3)
        return report_arity(checker, (Span){last.file, last.end, last.end}, "this `connect` has only one end");
    bool good = check_end(checker, &value[0]) && check_end(checker, &value[2]);
    return values->count > 3 ? report_arity(checker, span_join(value[3].span, last), "a `connect` has only two ends")
                             : good;
}

/* The one of that id among a def's direct members and, by the later rules, the openings under its levels. */
static Symbol *find_member(CairnChecker *checker, const Body *def, Name id, bool *ambiguous) {
    Symbol *found = symbol_find(checker->module, SYM_MEMBER, def->symbol, id);
    FOR_EACH (const Member, level, def->members) {
        if (checker->rules == RULES_OLD)
            break;
        FOR_EACH (const Member, member, level->extras->children) {
            if ((member->kind != MEMBER_DOOR && member->kind != MEMBER_WINDOW) || !member->symbol ||
                member->symbol->name != id)
                continue;
            *ambiguous |= found != NULL;
            found = found ? found : member->symbol;
        }
    }
    return found;
}

static const Member *find_port(CairnChecker *checker, const Port *port) {
    Module *module = checker->module;
    const Body *def = port->placement->def;
    Span name_span = {port->span.file, port->span.end - port->name->length, port->span.end};
    bool ambiguous = false;
    Symbol *symbol = find_member(checker, def, port->name, &ambiguous);
    if (symbol && (ambiguous || map_get(&checker->ambiguous, symbol->id))) {
        diag_note(diag(checker->diags, E_AMBIGUOUS_PORT, port->span, "several members of `%s` have the id `%s`",
                       def->name->text, port->name->text),
                  symbol->span, "this is the first; give the others ids of their own");
        return NULL;
    }
    if (symbol) {
        symbol_refer(module, symbol, name_span, USE_READ);
        return symbol->declaration;
    }
    Diagnostic *diagnostic = diag(checker->diags, E_UNRESOLVED_PORT, port->span,
                                  "the def `%s` has no member with the id `%s`", def->name->text, port->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(port->name));
    suggest_symbols(&suggestion, SYM_MEMBER, def->symbol);
    if (!suggest_finish(&suggestion, diagnostic, name_span).length)
        diag_note(diagnostic, def->header, "give `id=%s` to a door or window of this def%s", port->name->text,
                  checker->rules == RULES_OLD ? ", outside any `level`" : "");
    return NULL;
}

static Port resolve_port(CairnChecker *checker, const Body *site, const Literal *end) {
    Str rest = name_str(end->name);
    Port port = {.span = end->span, .place = module_intern(checker->module, str_cut(&rest, '.'))};
    port.name = module_intern(checker->module, rest);
    Span place_span = {end->span.file, end->span.start, end->span.start + port.place->length};
    port.placement = earlier_place(checker, site, port.place, place_span, end->span);
    if (port.placement && port.placement->faulty) {
        Diagnostic *diagnostic = diag(checker->diags, W_DEFERRED_CONNECT, end->span,
                                      "no walkway is laid, since the place `%s` is not built", port.place->text);
        diag_note(diagnostic, port.placement->row->line, "this row was refused");
        diagnostic->is_symptom = true;
    } else if (port.placement) {
        port.member = find_port(checker, &port);
    }
    return port;
}

static const MaterialToken *check_path(CairnChecker *checker, const Member *row) {
    const MemberArg *path = args_find(&row->args, ARG_PATH);
    if (path && path->state == ARG_USABLE)
        return path->value.token;
    diag_note(diag(checker->diags, E_MISSING_PATH_MATERIAL, path ? path->value.span : row->line,
                   "this walkway has no material"),
              NO_SPAN, "give it a block with its `@`, as in `path=@gravel`");
    return NULL;
}

static void check_connect(CairnChecker *checker, const Body *site, const CairnLine *line, const Member *row) {
    if (!check_arity(checker, line))
        return;
    Connection connection = {.site = site, .row = row};
    connection.from = resolve_port(checker, site, &line->extras->positional->items[0]);
    connection.to = resolve_port(checker, site, &line->extras->positional->items[2]);
    connection.path = check_path(checker, row);
    connection.faulty = !connection.from.member || !connection.to.member || !connection.path;
    VEC_PUSH(checker->arena, &checker->buildings->connections, connection);
}

void cairn_check_site(CairnChecker *checker, const Item *item, const Body *site) {
    const Member *row = site->members.items;
    FOR_LINES (line, item->lines) {
        if (line->kind != LINE_MEMBER)
            continue;
        if (row->kind == MEMBER_PLACE)
            check_place(checker, site, row);
        else if (row->kind == MEMBER_CONNECT)
            check_connect(checker, site, line, row);
        row++;
    }
}

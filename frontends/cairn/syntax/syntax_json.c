/* The syntax tree as JSON, for `cairn parse`. */
#include "frontends/cairn/syntax/syntax.h"

static void open_node(Json *json, const char *kind) {
    json_open(json, '{');
    json_text(json_key(json, "kind"), kind);
}

static void write_literal(Json *json, const Literal *literal);

static void write_literals(Json *json, const Literals *list) {
    json_open(json, '[');
    FOR_EACH (const Literal, item, *list)
        write_literal(json, item);
    json_close(json, ']');
}

static void write_literal(Json *json, const Literal *literal) {
    static const char *const kinds[] = {
        [LITERAL_WORD] = "Ident",  [LITERAL_STRING] = "Str",       [LITERAL_PATH] = "DotRef",
        [LITERAL_BOOL] = "Bool",   [LITERAL_INT] = "Int",          [LITERAL_SIZE] = "Size",
        [LITERAL_TOKEN] = "Token", [LITERAL_LIST] = "List",        [LITERAL_DECIMAL] = "Decimal",
        [LITERAL_CELL] = "Coord",  [LITERAL_BLOCK_ID] = "BlockId", [LITERAL_COMPOUND] = "Nbt",
        [LITERAL_PARAM] = "Param"};
    open_node(json, kinds[literal->kind]);
    json_key(json, "value");
    switch (literal->kind) {
    case LITERAL_WORD:
    case LITERAL_PARAM:
    case LITERAL_STRING: json_str(json, name_str(literal->name)); break;
    case LITERAL_PATH: signal_json(json, literal->name); break;
    case LITERAL_BOOL: json_bool(json, literal->number); break;
    case LITERAL_INT: json_int(json, literal->number); break;
    case LITERAL_TOKEN: json_str(json, name_str(literal->token->text)); break;
    case LITERAL_LIST: write_literals(json, literal->list); break;
    case LITERAL_COMPOUND: json_str(json, literal->compound->text); break;
    case LITERAL_DECIMAL: json_number(json, literal->real); break;
    case LITERAL_BLOCK_ID:
        json_text(json, str_format(json->out->arena, BLOCK_NAMESPACE "%s", literal->token->text->text));
        break;
    case LITERAL_CELL: point_json_object(json, *literal->cell); break;
    case LITERAL_SIZE:
        json_open(json, '{');
        json_int(json_key(json, "w"), literal->size.w);
        json_int(json_key(json, "h"), literal->size.h);
        json_close(json, '}');
        break;
    }
    json_close(json, '}');
}

static void write_args(Json *json, const MemberArgs *args) {
    json_open(json, '[');
    FOR_EACH (const MemberArg, arg, *args) {
        json_open(json, '{');
        json_str(json_key(json, "key"), name_str(arg->name));
        write_literal(json_key(json, "value"), &arg->value);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_expression(Json *json, const LogicExpr *expression) {
    uint32_t count = logic_operand_count(expression);
    open_node(json, count ? gate_kinds[expression->gate].node : "Ref");
    json_key(json, "value");
    if (!count) {
        signal_json(json, expression->signal.name);
    } else if (count == 1) {
        write_expression(json, expression->operands[0]);
    } else {
        json_open(json, '[');
        for (uint32_t i = 0; i < count; i++)
            write_expression(json, expression->operands[i]);
        json_close(json, ']');
    }
    if (expression->number)
        json_int(json_key(json, "n"), expression->number);
    json_close(json, '}');
}

static void write_table(Json *json, const CairnLine *line) {
    json_open(json_key(json, "inputs"), '[');
    FOR_EACH (const CairnWord, input, line->assertion->inputs)
        signal_json(json, input->name);
    json_close(json, ']');
    signal_json(json_key(json, "output"), line->assertion->output.name);
    json_open(json_key(json, "rows"), '[');
    FOR_EACH (const TruthRow, row, line->assertion->rows) {
        json_open(json, '{');
        json_str(json_key(json, "inputs"), (Str){row->pattern, line->assertion->inputs.count});
        if (row->output == '-')
            json_nil(json_key(json, "output"));
        else
            json_bool(json_key(json, "output"), row->output == '1');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_lines(Json *json, CairnLine *first, bool with_min_versions, const Map *addresses);

static void write_member(Json *json, const CairnLine *line, const Map *addresses) {
    json_str(json_key(json, "keyword"), name_str(line->keyword));
    if (cairn_address_at(addresses, line->span))
        json_text(json_key(json, "address"), cairn_address_at(addresses, line->span));
    if (line->extras->selector)
        write_args(json_key(json, "selector"), line->extras->selector);
    if (line->extras->positional)
        write_literals(json_key(json, "positional"), line->extras->positional);
    write_args(json_key(json, "args"), &line->args);
    if (line->extras->binding)
        write_literal(json_key(json, "binding"), line->extras->binding);
    if (line->extras->children)
        write_lines(json_key(json, "children"), line->extras->children, false, addresses);
}

static void write_line(Json *json, const CairnLine *line, const Map *addresses) {
    static const char *const kinds[] = {[LINE_CAIRN] = "Cairn",
                                        [LINE_REQUIRES] = "Requires",
                                        [LINE_TARGETS] = "IntendedTargets",
                                        [LINE_SLOT] = "Slot",
                                        [LINE_SELECTOR] = "Selector",
                                        [LINE_MEMBER] = "Generic",
                                        [LINE_LOGIC] = "Logic",
                                        [LINE_TRUTH] = "AssertTruth",
                                        [LINE_ALWAYS] = "AssertAlways",
                                        [LINE_LATENCY] = "AssertLatency",
                                        [LINE_IMPORT] = "Import"};
    open_node(json, kinds[line->kind]);
    if (line->guard != NO_EDITION)
        json_text(json_key(json, "edition"), edition_words[line->guard]);
    switch ((CairnLineKind)line->kind) {
    case LINE_CAIRN: json_str(json_key(json, "version"), line->raw); break;
    case LINE_REQUIRES: json_str(json_key(json, "requirement"), line->raw); break;
    case LINE_IMPORT: json_str(json_key(json, "path"), line->raw); break;
    case LINE_TARGETS:
        json_open(json_key(json, "targets"), '[');
        FOR_EACH (const Literal, target, line->targets)
            json_str(json, name_str(target->name));
        json_close(json, ']');
        break;
    case LINE_SLOT:
        json_str(json_key(json, "slot"), name_str(line->slot->name.name));
        write_literal(json_key(json, "value"), &line->slot->value);
        if (line->slot->args.count)
            write_args(json_key(json, "args"), &line->slot->args);
        break;
    case LINE_SELECTOR:
        json_str(json_key(json, "keyword"), name_str(line->keyword));
        write_args(json_key(json, "attrs"), line->extras->selector);
        write_args(json_key(json, "bindings"), &line->args);
        break;
    case LINE_MEMBER: write_member(json, line, addresses); break;
    case LINE_LOGIC:
        signal_json(json_key(json, "lhs"), line->logic.signal.name);
        write_expression(json_key(json, "rhs"), line->logic.value);
        break;
    case LINE_TRUTH: write_table(json, line); break;
    case LINE_ALWAYS:
    case LINE_LATENCY:
        signal_json(json_key(json, "antecedent"), line->assertion->inputs.items[0].name);
        signal_json(json_key(json, "consequent"), line->assertion->output.name);
        json_int(json_key(json, "within"), line->assertion->within);
        break;
    }
    json_close(json, '}');
}

static void write_lines(Json *json, CairnLine *first, bool with_min_versions, const Map *addresses) {
    json_open(json, '[');
    FOR_LINES (line, first)
        if (with_min_versions || line->kind != LINE_REQUIRES)
            write_line(json, line, addresses);
    json_close(json, ']');
}

static void write_min_versions(Json *json, const Item *item) {
    bool any = false;
    FOR_LINES (line, item->lines) {
        if (line->kind != LINE_REQUIRES)
            continue;
        if (!any)
            json_open(json_key(json, "requires"), '[');
        any = true;
        json_open(json, '{');
        json_str(json_key(json, "requirement"), line->raw);
        json_close(json, '}');
    }
    if (any)
        json_close(json, ']');
}

static void write_edit(Json *json, const CairnEdit *edit) {
    open_node(json, "Edit");
    json_open(json_key(json, "target"), '[');
    FOR_EACH (const EditStep, step, edit->steps) {
        json_open(json, '{');
        json_str(json_key(json, "keyword"), name_str(step->keyword.name));
        if (step->wall)
            json_str(json_key(json, "wall"), name_str(step->wall));
        if (step->selector)
            write_args(json_key(json, "selector"), step->selector);
        else
            json_int(json_key(json, "index"), step->index);
        json_close(json, '}');
    }
    json_close(json, ']');
    write_args(json_key(json, "args"), &edit->args);
    json_close(json, '}');
}

void cairn_syntax_json(const CairnFile *file, Json *json) {
    static const char *const kinds[] = {
        [ITEM_STRUCT] = "Struct", [ITEM_DEF] = "Def", [ITEM_SITE] = "Site", [ITEM_THEME] = "Theme"};
    Map addresses = file->rules == RULES_LATER ? cairn_all_addresses(json->out->arena, file) : (Map){0};
    json_open(json, '{');
    write_lines(json_key(json, "headers"), file->headers.first, true, &addresses);
    json_open(json_key(json, "items"), '[');
    FOR_EACH (const Item, item, file->items) {
        open_node(json, kinds[item->kind]);
        json_str(json_key(json, "name"), name_str(item->name.name));
        if (item->kind == ITEM_STRUCT || item->kind == ITEM_DEF || item->args.count)
            write_args(json_key(json, "args"), &item->args);
        write_min_versions(json, item);
        write_lines(json_key(json, "body"), item->lines, false, &addresses);
        json_close(json, '}');
    }
    FOR_EACH (const CairnEdit, edit, file->edits)
        write_edit(json, edit);
    json_close(json, ']');
    json_close(json, '}');
}

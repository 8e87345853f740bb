/* A line that is a tag. */
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ks/lower.h"
#include "support/files/path.h"
#include "support/text/unicode.h"

static void split_words(KsLowering *lowering, Str text) {
    lowering->words.count = 0;
    for (Str rest = utf8_trim(text); rest.length;)
        VEC_PUSH(lowering->module->arena, &lowering->words, utf8_cut_word(&rest));
}

static void report_unknown_tag(KsLowering *lowering, Str name, Span line) {
    Diagnostic *diagnostic = diag(lowering->module->diags, E_UNKNOWN_COMMAND, ks_span(lowering, name),
                                  "there is no tag `@%.*s`", STR_ARG(name));
    diagnostic->misread = line;
    ks_advise_on_tag(lowering, diagnostic, name);
}

/* A label that does not exist is left as its name, which the lints take to reach any label. */
static Node *label_operand(KsLowering *lowering, Symbol *page, Node *name) {
    Module *module = lowering->module;
    Name word = module_intern(module, node_text(name));
    const Symbol *episode = map_get(&lowering->pages_by_id, word->id);
    if ((episode || lowering->incomplete) && !symbol_find(module, SYM_LABEL, page, word))
        return episode ? ir_target(module, name->span, episode->declaration) : name;
    Symbol *label = symbol_find(module, SYM_LABEL, page, word);
    if (!label) {
        ks_advise_on_label(lowering, symbol_unknown(module, SYM_LABEL, page, word, name->span, E_UNKNOWN_LABEL), word);
        return name;
    }
    symbol_refer(module, label, name->span, USE_READ);
    return ir_target(module, name->span, label->declaration);
}

static bool names_script(KsLowering *lowering, const Tag *tag, Str word) {
    Symbol *page = lowering->page->symbol;
    return tag->op->flow == COMMAND_CALL && page && path_has_ending(word, ".ksc") &&
           !symbol_find(lowering->module, SYM_LABEL, page, module_intern(lowering->module, word));
}

/* Takes the first word away if it names a page or a script, and gives it; otherwise an empty Str. */
static Str take_page(KsLowering *lowering, const Tag *tag) {
    bool is_script = lowering->words.count && names_script(lowering, tag, lowering->words.items[0]);
    if (is_script && !lowering->story->script_call.file)
        lowering->story->script_call = ks_span(lowering, lowering->words.items[0]);
    if (!lowering->words.count || !(is_script || path_has_ending(lowering->words.items[0], ".ks")))
        return STR("");
    Str path = lowering->words.items[0];
    memmove(lowering->words.items, lowering->words.items + 1, --lowering->words.count * sizeof path);
    return ks_page_path(path);
}

static Symbol *resolve_page(KsLowering *lowering, Str path) {
    Module *module = lowering->module;
    Span span = ks_span(lowering, path);
    if (lowering->page->symbol) {
        Name name = module_intern(module, unicode_compose(module->arena, path));
        if (symbol_find(module, SYM_PAGE, NULL, name) || !str_starts_with(path, "scenario/"))
            return symbol_resolve(module, SYM_PAGE, NULL, name, span, E_UNKNOWN_PAGE);
        diag_note(symbol_unknown(module, SYM_PAGE, NULL, name, span, E_UNKNOWN_PAGE), NO_SPAN,
                  "the name of a page starts inside the folder `scenario`");
        return NULL;
    }
    diag_note(diag(module->diags, E_UNKNOWN_PAGE, span, "a single file has no page `%.*s`", STR_ARG(path)), NO_SPAN,
              "if this file is a page of a work, name the folder that holds `scenario`");
    return NULL;
}

static Node *destination(KsLowering *lowering, const Tag *tag, Span name) {
    Module *module = lowering->module;
    Str path = take_page(lowering, tag);
    Symbol *page = path.length ? resolve_page(lowering, path) : lowering->page->symbol;
    if (path.length && !page)
        return ir_string(module, name, path);
    if (path.length && !lowering->words.count)
        return ir_target(module, ks_span(lowering, path), page->declaration);
    if (!ks_read_fields(lowering, tag, name))
        return ir_string(module, name, STR(""));
    return label_operand(lowering, page, ks_field(lowering, "target")->value);
}

/* The player looks these up in `labels`, so in a work the name of another page's label serves too. */
static Node *battle_label(KsLowering *lowering, const char *key) {
    Module *module = lowering->module;
    const TagField *field = ks_field(lowering, key);
    if (!field || !node_text(field->value).length)
        return NULL;
    Name name = module_intern(module, node_text(field->value));
    Block *elsewhere = map_get(&lowering->qualified, name->id);
    if (elsewhere && !symbol_find(module, SYM_LABEL, lowering->page->symbol, name))
        return ir_target(module, field->value->span, elsewhere);
    return label_operand(lowering, lowering->page->symbol, field->value);
}

static void lower_battle(KsLowering *lowering, Span line) {
    Module *module = lowering->module;
    Block *after = ir_block(module);
    Node *win = battle_label(lowering, "onWin"), *lose = battle_label(lowering, "onLose");
    layout_statement(&lowering->builder, IR(module, IR_BATTLE, line, ks_field(lowering, "troopId")->value, win, lose,
                                            ir_target(module, line, after)));
    ir_start_block(&lowering->builder, after);
}

static Node *present(KsLowering *lowering, const Tag *tag, Span line) {
    Module *module = lowering->module;
    for (const CommandField *constant = tag->op->constants; constant && constant->name; constant++)
        VEC_PUSH(module->arena, &lowering->fields,
                 (TagField){.name = constant->name, .value = layout_constant(module, line, constant->value)});
    Node *node = ir_with_text(ir_node(module, IR_PRESENT, line, NULL, lowering->fields.count), str_from(tag->op->name));
    node->count = 0;
    FOR_EACH (const TagField, field, lowering->fields)
        if (field->value)
            node->operands[node->count++] = layout_field(module, line, str_from(field->name), field->value);
    const TagField *shown = tag->traits & TAG_SHOWS_TEXT ? ks_field(lowering, "text") : NULL;
    if (shown && shown->value)
        shown->value->flags |= NODE_PROSE;
    if (lowering->line_ended)
        node->flags |= NODE_STARTS_LINE;
    const TagField *wait = tag->traits & TAG_ANY_LABEL ? ks_field(lowering, "wait") : NULL;
    if (wait && wait->value->index)
        node->flags |= NODE_ANY_LABEL;
    return node;
}

void ks_lower_tag(KsLowering *lowering, Span line) {
    Module *module = lowering->module;
    Builder *builder = &lowering->builder;
    Str text = text_from(ks_text(lowering, line), 1), name = leading_word(text);
    Span span = ks_span(lowering, name);
    const Tag *tag = ks_tag_find(name);
    split_words(lowering, text_from(text, name.length));
    if (!tag && ks_lower_role_tag(lowering, name, line))
        return;
    if (!tag)
        report_unknown_tag(lowering, name, line);
    else
        ks_check_split_tag(lowering, name, line);
    if (tag && tag->traits & TAG_TO_PAGE)
        layout_statement(builder, IR(module, tag->op->flow == COMMAND_JUMP ? IR_JUMP : IR_GOSUB, line,
                                     destination(lowering, tag, span)));
    else if (tag && tag->traits & TAG_CLEARS_BARE && !lowering->words.count)
        layout_statement(builder, ir_with_text(ir_node(module, IR_PRESENT, line, NULL, 0),
                                               str_from(script_ops[SCRIPT_BG_CLEAR].name)));
    else if (!tag || !ks_read_fields(lowering, tag, span))
        layout_statement(builder, ir_node(module, IR_FAIL, line, NULL, 0));
    else if (tag->op->flow == COMMAND_RETURN)
        layout_statement(builder, ir_with_index(ir_node(module, IR_RESUME, line, NULL, 0), 1));
    else if (tag->op->flow == COMMAND_BATTLE)
        lower_battle(lowering, line);
    else
        layout_statement(builder, present(lowering, tag, line));
}

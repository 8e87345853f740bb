/* Text, assignments and blocks. */
#include "frontends/kaede/condition.h"
#include "frontends/kaede/habits.h"
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ks/lower.h"
#include "ir/names/suggest.h"

Variable *ks_variable(KsLowering *lowering, Str name, Use use) {
    Module *module = lowering->module;
    Name word = module_intern(module, name);
    const Symbol *earlier = symbol_find(module, SYM_VARIABLE, NULL, word);
    if (use == USE_WRITE && !(earlier && earlier->declared))
        use = USE_DECLARE;
    Symbol *symbol = symbol_mention(module, SYM_VARIABLE, NULL, word, ks_span(lowering, name), use);
    if (!symbol->declaration) {
        Variable *variable = symbol->declaration = ir_global(module, word, STORAGE_GLOBAL);
        variable->symbol = symbol;
        variable->allowed = TYPE_ANY;
        variable->loose = true;
    }
    return layout_view(module, symbol->declaration, true);
}

/* Where the first `@l`, `@p` or `@r` stands, or the text's length. */
static size_t find_inline_tag(Str text) {
    for (size_t at = text_find(text, "@"); at + 1 < text.length; at += 1 + text_find(text_from(text, at + 1), "@"))
        if (strchr("lpr", text.data[at + 1]))
            return at;
    return text.length;
}

static void emit_in_line(KsLowering *lowering, Node *node, uint8_t flags) {
    ir_emit(&lowering->builder, node)->flags = flags | (lowering->line_ended ? NODE_STARTS_LINE : 0);
    lowering->line_ended = false;
}

static void lower_text(KsLowering *lowering, Span line) {
    Module *module = lowering->module;
    Str text = ks_text(lowering, line);
    ks_check_lookalike(lowering, text);
    Node *speaker = lowering->speaker;
    size_t colon = text_find(text, "：");
    bool names_speaker = colon < text.length;
    lowering->line_ended |= names_speaker;
    if (names_speaker) {
        ks_check_colon(lowering, text, colon);
        Str name = utf8_trim(str_slice(text, 0, colon));
        speaker = name.length ? ir_string(module, ks_span(lowering, name), name) : NULL;
        text = text_from(text, colon + strlen("："));
    }
    if (find_inline_tag(text))
        ks_check_speaker(lowering, speaker, line);
    for (uint8_t flags = NODE_STATEMENT; text.length; flags = 0) {
        size_t length = find_inline_tag(text);
        Str piece = str_slice(text, 0, length ? length : 2);
        Node *node = length ? IR(module, IR_SAY, line, speaker, ir_string(module, ks_span(lowering, piece), piece))
                            : ir_with_text(ir_node(module, IR_PRESENT, line, NULL, 0),
                                           str_from(ks_tag_find(text_from(piece, 1))->op->name));
        emit_in_line(lowering, node, flags);
        text = text_from(text, piece.length);
    }
    lowering->line_ended |= names_speaker;
}

/* NULL if the text is no value. */
static Node *read_constant(KsLowering *lowering, Str text, bool only_numbers) {
    Module *module = lowering->module;
    Span span = ks_span(lowering, text);
    double number;
    if (ks_read_number(lowering, text, &number))
        return ir_number(module, span, number);
    if (only_numbers)
        return NULL;
    if (ks_is_boolean(text))
        return ir_boolean(module, span, str_is(text, "true"));
    return ks_is_string(text) ? ir_string(module, span, str_slice(text, 1, text.length - 1)) : NULL;
}

static void lower_assignment(KsLowering *lowering, Span line) {
    Module *module = lowering->module;
    Str text = ks_text(lowering, line), name = leading_word(text), rest = utf8_trim(text_from(text, name.length));
    Op op = rest.data[0] == '+' ? IR_ADD : rest.data[0] == '-' ? IR_SUBTRACT : IR_STORE;
    Str written = utf8_trim(text_from(rest, op == IR_STORE ? 1 : 2));
    Symbol *symbol = symbol_find(module, SYM_VARIABLE, NULL, module_intern(module, name));
    Node *value = read_constant(lowering, written, op != IR_STORE);
    if (!value) {
        Diagnostic *diagnostic = diag(module->diags, E_SYNTAX, written.length ? ks_span(lowering, written) : line,
                                      op == IR_STORE ? "expected a number, a quoted string, `true` or `false` after `=`"
                                                     : "expected a number to add or subtract");
        ks_advise_on_value(lowering, diagnostic, name, written);
        value = ir_number(module, line, 0);
    } else if (op == IR_STORE) {
        kaede_check_reversed_update(module, value->span);
    }
    symbol->type |= value->type;
    layout_statement(&lowering->builder, op == IR_STORE ? ir_store(module, line, symbol->declaration, value)
                                                        : ir_update(module, line, symbol->declaration, op, value));
}

static Node *read_unchecked(void *context, Span span) {
    KsLowering *lowering = context;
    return ir_load(lowering->module, span, ks_variable(lowering, ks_text(lowering, span), USE_READ));
}

static Node *read_variable(void *context, Span span) {
    KsLowering *lowering = context;
    Node *load = read_unchecked(lowering, span);
    Name name = load->variable->name;
    if (load->variable->symbol->declared || lowering->incomplete)
        return load;
    Diagnostic *diagnostic = diag(lowering->module->diags, W_UNSET_VARIABLE, span,
                                  "nothing writes the variable `%s`, so it is always 0", name->text);
    if (ks_is_boolean(name_str(name)))
        diag_note(diagnostic, NO_SPAN, "in a condition this is only a name; write 1 or 0");
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name_str(name));
    suggest_symbols(&suggestion, SYM_VARIABLE, NULL);
    suggest_finish(&suggestion, diagnostic, span);
    return load;
}

static Node *lower_condition(KsLowering *lowering, Str text) {
    Diagnostics *diags = lowering->module->diags;
    Span span = ks_span(lowering, text);
    OpCondition read = op_condition_read(lowering->module, lowering->page->source, text, read_variable, lowering);
    if (read.too_deep) {
        nested_too_deep(lowering->module, E_LIMIT, span, KAEDE_NESTING_LIMIT);
    } else if (read.unbalanced) {
        ks_offer_narrow(
            lowering,
            diag(diags, W_BAD_CONDITION, span, "this condition never holds: a bracket is missing or out of place"),
            text);
    } else if (read.misfit.file) {
        Diagnostic *diagnostic = diag(diags, W_BAD_CONDITION, read.misfit, "this part of the condition never holds");
        ks_advise_on_condition(lowering, diagnostic, text, read.misfit);
    }
    Node *condition = ir_condition(lowering->module, read.test, text);
    condition->flags |= NODE_VERBATIM;
    return condition;
}

/* Reads a line that opens a block, from after any label. Gives its condition, whose `data` is NULL if it has none. */
static Str read_opener(KsLowering *lowering, Str text) {
    size_t open = text_find(text, "("), brace = text_find(text, "{");
    Str condition = {0};
    /* The condition ends at the first `)` that a `{` follows. A line that was reported as miswritten may have none. */
    for (size_t from = open < brace ? open : text.length; !condition.data && from < text.length; from = brace + 1) {
        brace = from + text_find(text_from(text, from), "{");
        Str before = utf8_trim(str_slice(text, from, brace));
        if (str_ends_with(before, ")"))
            condition = utf8_trim(str_slice(text, open + 1, (size_t)(before.data - text.data) + before.length - 1));
    }
    Str rest = utf8_trim(text_from(text, MIN(brace + 1, text.length)));
    if (rest.length && !str_starts_with(rest, ";") && !str_starts_with(rest, "//"))
        diag_note(diag(lowering->module->diags, E_SYNTAX, ks_span(lowering, rest), "only a comment can follow `{`"),
                  NO_SPAN, "the block's contents and its `}` each need a line of their own");
    return condition;
}

static void lower_block(KsLowering *lowering, const KsLine *opener) {
    Node *outer = lowering->speaker;
    lowering->speaker = NULL;
    ks_lower_lines(lowering, opener->body);
    lowering->speaker = outer;
}

static void lower_chain(KsLowering *lowering, const KsLine *line) {
    Chain chain = chain_start(&lowering->builder, line->span);
    for (const KsLine *branch = line->body; branch; branch = branch->next) {
        Str condition = read_opener(lowering, ks_text(lowering, branch->span));
        if (branch->kind == LINE_BRANCH)
            chain_open(&chain, branch->span, lower_condition(lowering, condition));
        else
            chain_else(&chain, branch->span);
        lower_block(lowering, branch);
        if (branch->kind == LINE_BRANCH)
            chain_close(&chain);
    }
    chain_finish(&chain);
}

static void lower_option(KsLowering *lowering, Menu *menu, const KsLine *option) {
    Str rest = ks_text(lowering, option->span);
    str_cut(&rest, '"');
    Str label = str_cut(&rest, '"');
    ks_check_inline(lowering, label);
    Str condition = read_opener(lowering, rest);
    if (condition.data) {
        Span span = ks_span(lowering, condition);
        op_condition_read(lowering->module, lowering->page->source, condition, read_unchecked, lowering);
        diag_note(
            diag(lowering->module->diags, W_OPTION_CONDITION, span, "this option is shown whatever its condition"),
            NO_SPAN, "Op[] has no conditions on options; put two choices in an `if` and its `else`");
    }
    menu_option(menu, option->span, label, NULL);
    lower_block(lowering, option);
}

static void lower_choice(KsLowering *lowering, const KsLine *line) {
    uint32_t count = 0;
    for (const KsLine *option = line->body; option; option = option->next)
        count++;
    if (str_starts_with(ks_text(lowering, line->span), "choice"))
        read_opener(lowering, ks_text(lowering, line->span));
    Menu menu = menu_start(&lowering->builder, line->span, count);
    for (const KsLine *option = line->body; option; option = option->next)
        lower_option(lowering, &menu, option);
    menu_finish(&menu);
}

static void lower_speaker(KsLowering *lowering, Span line) {
    Str name = utf8_trim(text_from(ks_text(lowering, line), 1));
    lowering->speaker = name.length ? ir_string(lowering->module, line, name) : NULL;
    lowering->line_ended = true;
}

void ks_lower_lines(KsLowering *lowering, const KsLine *first) {
    for (const KsLine *line = first; line; line = line->next) {
        if (line->kind == LINE_LABEL || line->kind == LINE_SPEAKER)
            ks_check_name_line(lowering, line->span);
        switch (line->kind) {
        case LINE_LABEL: layout_label(&lowering->builder, lowering->story, line->label); break;
        case LINE_SPEAKER: lower_speaker(lowering, line->span); break;
        case LINE_ASSIGNMENT: lower_assignment(lowering, line->span); break;
        case LINE_TAG: ks_lower_tag(lowering, line->span); break;
        case LINE_CHOICE: lower_choice(lowering, line); break;
        case LINE_CHAIN: lower_chain(lowering, line); break;
        case LINE_TEXT:
        case LINE_OPTION:
        case LINE_BRANCH:
        case LINE_ELSE: lower_text(lowering, line->span); break;
        }
    }
}

#include "ir/print.h"

#include "ir/declarations/buildings.h"
#include "ir/declarations/routes.h"
#include "ir/declarations/world_print.h"
#include "support/notations/json.h"
#include "support/tables/faults.h"
#include "support/tables/story/roles.h"
#include "support/tables/story/utilities.h"
#include "support/tables/world.h"
#include "support/text/number.h"

static void print_payload(const Node *node, Buf *out) {
    switch (ir_ops[node->op].payload) {
    case PAYLOAD_NUMBER: number_add(out, node->number); break;
    case PAYLOAD_TEXT: json_quote(out, node_text(node)); break;
    case PAYLOAD_SYMBOL: buf_printf(out, "@%s", node->symbol->name->text); break;
    case PAYLOAD_FUNCTION: buf_printf(out, "f%u", node->function->index); break;
    case PAYLOAD_BLOCK: buf_printf(out, "b%u", node->block->index); break;
    case PAYLOAD_VARIABLE:
        buf_printf(out, "%s%s", node->variable->storage == STORAGE_PERSISTENT ? "%p." : "%",
                   node->variable->name->text);
        break;
    case PAYLOAD_NONE:
    case PAYLOAD_INDEX: break;
    }
}

/* What an `index` of 1 means, for the instructions where that is a flag. */
static const char *const flag_words[IR_OP_COUNT] = {
    [IR_SAY] = "paragraph", [IR_RESUME] = "or_end",           [IR_IN_STAGE] = "or_above",
    [IR_MATCH] = "not",     [IR_TRANSFER] = "allow_overflow",
};

/* For those where it picks from a list. */
static const char *const *const index_words[IR_OP_COUNT] = {
    [IR_BOOLEAN] = (const char *const[]){"false", "true"},
    [IR_BOUND] = (const char *const[]){"min", "max"},
    [IR_FAIL] = fault_words,
    [IR_SUBJECT] = subject_words,
    [IR_SPAWN] = spawn_place_words,
    [IR_ROLE] = role_action_words,
};

/* What `index` means, in a word, or NULL if it says nothing. */
static const char *index_word(const Node *node) {
    if (index_words[node->op])
        return index_words[node->op][node->index];
    if (node->op == IR_UTILITY)
        return utilities[node->index].name;
    if (!node->index)
        return NULL;
    return node->op == IR_UPDATE || node->op == IR_STORE_ELEMENT ? ir_ops[node->index].name : flag_words[node->op];
}

static void print_node(const Node *node, Buf *out) {
    if (!node) {
        buf_putc(out, '_');
        return;
    }
    const char *word = index_word(node);
    Payload payload = ir_ops[node->op].payload;
    if (node->op == IR_NULL || node->op == IR_BOOLEAN || node->op == IR_SUBJECT) {
        buf_puts(out, word ? word : "null");
        return;
    }
    if (node->op == IR_NUMBER || node->op == IR_STRING || node->op == IR_LOAD || node->op == IR_REF ||
        node->op == IR_NAMED || node->op == IR_TARGET) {
        print_payload(node, out);
        return;
    }
    buf_printf(out, "(%s", ir_ops[node->op].name);
    if (word)
        buf_printf(out, " %s", word);
    if (payload != PAYLOAD_NONE && payload != PAYLOAD_INDEX && (payload != PAYLOAD_TEXT || node_text(node).length)) {
        buf_putc(out, ' ');
        print_payload(node, out);
    }
    FOR_OPERANDS (operand, node) {
        buf_putc(out, ' ');
        print_node(*operand, out);
    }
    buf_putc(out, ')');
}

static void print_statement(const Node *node, Buf *out) {
    buf_puts(out, "    ");
    print_node(node, out);
    buf_putc(out, '\n');
}

static void print_function(const Module *module, const Function *function, Buf *out) {
    buf_printf(out, "\nfunction f%u %s(", function->index, function->name);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        buf_printf(out, "%s%%%s", i ? ", " : "", function->locals.items[i]->name->text);
    buf_puts(out, "): ");
    type_add(out, function->result);
    const Source *source = span_source(&module->sources, function->span);
    if (source)
        buf_printf(out, "  ; %s:%u", source->name, source_line_of(source, function->span.start));
    buf_putc(out, '\n');
    FOR_BLOCKS (it, function) {
        const Block *block = *it;
        buf_printf(out, "  b%u:%s%s\n", block->index, block->label ? " *" : "",
                   block->label ? block->label->name->text : "");
        FOR_STATEMENTS (statement, block)
            print_statement(*statement, out);
        print_statement(block->exit, out);
    }
}

static void print_symbols(const Module *module, Buf *out) {
    for (SymbolKind kind = 0; kind < SYMBOL_KIND_COUNT; kind++) {
        if (!module->symbols.of_kind[kind].count)
            continue;
        buf_printf(out, "symbols %s:", symbol_kinds[kind].name);
        FOR_EACH (Symbol *const, it, module->symbols.of_kind[kind]) {
            const Symbol *scope = (*it)->scope;
            buf_printf(out, " %s%s%s", scope ? scope->name->text : "", scope ? "." : "", (*it)->name->text);
        }
        buf_putc(out, '\n');
    }
}

void ir_print(const Module *module, Buf *out) {
    buf_printf(out, "module %s (%s)\n", module->name, module->language->name);
    print_symbols(module, out);
    if (module->routes)
        routes_print(module->routes, out);
    if (module->world)
        world_print(module->world, out);
    if (module->buildings)
        buildings_print(module->buildings, out);
    FOR_EACH (Function *const, function, module->functions)
        print_function(module, *function, out);
}

#include "ir/print.h"

#include "ir/declarations/buildings.h"
#include "ir/declarations/routes.h"
#include "ir/declarations/world_print.h"
#include "support/json.h"
#include "support/number.h"
#include "support/tables/faults.h"
#include "support/tables/utilities.h"
#include "support/tables/world.h"

static void print_payload(const Node *node, Buf *out) {
    switch (ir_ops[node->op].payload) {
    case PAYLOAD_NUMBER: number_add(out, node->number); break;
    case PAYLOAD_TEXT: json_quote(out, node->text); break;
    case PAYLOAD_SYMBOL: buf_printf(out, "@%s", node->symbol->name->text); break;
    case PAYLOAD_FUNCTION: buf_printf(out, "f%u", node->function->index); break;
    case PAYLOAD_BLOCK: buf_printf(out, "b%u", node->block->index); break;
    case PAYLOAD_VARIABLE:
        buf_printf(out, "%s%s", node->variable->storage == STORAGE_PERSISTENT ? "%p." : "%",
                   node->variable->name->text);
        break;
    default: break;
    }
}

/* What `index` means, in a word, or NULL if it says nothing. */
static const char *index_word(const Node *node) {
    switch (node->op) {
    case IR_BOOLEAN: return node->index ? "true" : "false";
    case IR_UPDATE:
    case IR_STORE_ELEMENT: return node->index ? ir_ops[node->index].name : NULL;
    case IR_UTILITY: return utilities[node->index].name;
    case IR_FAIL: return fault_words[node->index];
    case IR_SUBJECT: return subject_words[node->index];
    case IR_SPAWN: return spawn_place_words[node->index];
    case IR_BOUND: return node->index ? "max" : "min";
    case IR_SAY: return node->index ? "paragraph" : NULL;
    case IR_RESUME: return node->index ? "or_end" : NULL;
    case IR_IN_STAGE: return node->index ? "or_above" : NULL;
    case IR_MATCH: return node->index ? "not" : NULL;
    case IR_TRANSFER: return node->index ? "allow_overflow" : NULL;
    default: return NULL;
    }
}

static void print_node(const Node *node, Buf *out) {
    if (!node) {
        buf_putc(out, '_');
        return;
    }
    const char *word = index_word(node);
    Payload payload = ir_ops[node->op].payload;
    switch (node->op) {
    case IR_NULL: buf_puts(out, "null"); return;
    case IR_BOOLEAN:
    case IR_SUBJECT: buf_puts(out, word); return;
    case IR_NUMBER:
    case IR_STRING:
    case IR_LOAD:
    case IR_REF:
    case IR_NAMED:
    case IR_TARGET: print_payload(node, out); return;
    default: break;
    }
    buf_printf(out, "(%s", ir_ops[node->op].name);
    if (word)
        buf_printf(out, " %s", word);
    if (payload != PAYLOAD_NONE && payload != PAYLOAD_INDEX && (payload != PAYLOAD_TEXT || node->text.length)) {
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
    FOR_EACH (Block *const, it, function->blocks) {
        const Block *block = *it;
        buf_printf(out, "  b%u:%s%s\n", block->index, block->label ? " *" : "",
                   block->label ? block->label->name->text : "");
        FOR_EACH (Node *const, statement, block->statements)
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

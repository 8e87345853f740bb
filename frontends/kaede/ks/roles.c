/* The tags through which KS uses a world. They give no op of Op[], so they are not rows of tags.c. */
#include "frontends/kaede/ks/lower.h"
#include "ir/declarations/scenes.h"
#include "ir/names/world_names.h"
#include "support/text/number.h"
#include <math.h>

const char *const ks_role_tags[] = {"cast", "read", "put", "add", "signal", NULL};

static Node *name_node(KsLowering *lowering, Str word) {
    return is_world_name(word) ? ir_string(lowering->module, ks_span(lowering, word), word) : NULL;
}

/* Reads `role.property`. */
static bool read_property(KsLowering *lowering, Str word, Node **role, Node **property) {
    *role = name_node(lowering, str_cut(&word, '.'));
    *property = name_node(lowering, word);
    return *role && *property;
}

/* A number, a truth value, or a symbol with or without quotes. NULL for anything else. */
static Node *literal_node(KsLowering *lowering, Str word) {
    Span span = ks_span(lowering, word);
    double number;
    if (ks_is_boolean(word))
        return ir_number(lowering->module, span, str_is(word, "true"));
    if (ks_is_string(word))
        return name_node(lowering, str_slice(word, 1, word.length - 1));
    if (number_scan(word, &number) == word.length && isfinite(number))
        return ir_number(lowering->module, span, number);
    return name_node(lowering, word);
}

static bool is_variable(Str word) {
    return word.length && leading_word(word).length == word.length && !is_ascii_digit(word.data[0]);
}

/* Each of these is given the tag's words, and is false if they have the wrong shape. */

static bool lower_cast(KsLowering *lowering, const Str *words, uint32_t count, Span line) {
    bool is_tag = count == 2 && str_starts_with(words[1], "tag:");
    const Node *role = count == 2 ? name_node(lowering, words[0]) : NULL;
    const Node *kind = role ? name_node(lowering, text_from(words[1], is_tag ? strlen("tag:") : 0)) : NULL;
    if (!kind)
        return false;
    if (lowering->builder.arm)
        diag_note(diag(lowering->module->diags, E_MISPLACED, line, "`@cast` cannot stand in a block"), NO_SPAN,
                  "a role holds for the whole story: move this to the top");
    cast_declare(lowering->module, role, kind, is_tag);
    return true;
}

static Node *test_node(KsLowering *lowering, Node *role, Node *property, const Str *words, Span line) {
    Module *module = lowering->module;
    bool is_stage = str_is(words[0], "is");
    Node *operand = (is_stage ? name_node : literal_node)(lowering, words[1]);
    Op comparison = cast_comparison(words[0]);
    if (!operand || (!is_stage && comparison == IR_NULL))
        return NULL;
    Node *test = is_stage ? cast_use(module, line, ROLE_IN_STAGE, role, property, operand, TYPE_STRING)
                          : cast_test(module, line, role, property, comparison, operand);
    return IR(module, IR_MULTIPLY, line, test, ir_number(module, line, 1)); /* KS counts in 1 and 0 */
}

static bool lower_read(KsLowering *lowering, const Str *words, uint32_t count, Span line) {
    Module *module = lowering->module;
    Node *role, *property;
    if ((count != 2 && count != 4) || !is_variable(words[0]) || !read_property(lowering, words[1], &role, &property))
        return false;
    Node *value = count == 4
                      ? test_node(lowering, role, property, words + 2, line)
                      : cast_use(module, line, ROLE_READ, role, property, ir_number(module, line, 0), TYPE_NUMBER);
    const Symbol *variable = symbol_find_text(module, SYM_VARIABLE, NULL, words[0]);
    if (value)
        layout_statement(&lowering->builder, ir_store(module, line, variable->declaration, value));
    return value != NULL;
}

static bool lower_write(KsLowering *lowering, RoleAction action, const Str *words, uint32_t count, Span line) {
    Node *role, *property, *value = count == 2 ? literal_node(lowering, words[1]) : NULL;
    if (!value || !read_property(lowering, words[0], &role, &property))
        return false;
    layout_statement(&lowering->builder, cast_use(lowering->module, line, action, role, property, value, value->type));
    return true;
}

static bool lower_put(KsLowering *lowering, const Str *words, uint32_t count, Span line) {
    return lower_write(lowering, ROLE_SET, words, count, line);
}

static bool lower_add(KsLowering *lowering, const Str *words, uint32_t count, Span line) {
    return lower_write(lowering, ROLE_ADD, words, count, line);
}

static bool lower_signal(KsLowering *lowering, const Str *words, uint32_t count, Span line) {
    Module *module = lowering->module;
    Node *role = count == 2 ? name_node(lowering, words[0]) : NULL,
         *signal = role ? name_node(lowering, words[1]) : NULL;
    if (signal)
        layout_statement(&lowering->builder,
                         cast_use(module, line, ROLE_SIGNAL, role, signal, ir_null(module, line), TYPE_NULL));
    return signal != NULL;
}

/* In the order of ks_role_tags. */
static const struct {
    bool (*lower)(KsLowering *lowering, const Str *words, uint32_t count, Span line);
    const char *form;
} ROLE_TAGS[] = {
    {lower_cast, "`@cast ROLE TYPE` or `@cast ROLE tag:TAG`"},
    {lower_read, "`@read VARIABLE ROLE.PROPERTY`, perhaps followed by a test such as `is starving` or `== lit`"},
    {lower_put, "`@put ROLE.PROPERTY VALUE`, with a number, `true`, `false` or a symbol"},
    {lower_add, "`@add ROLE.PROPERTY NUMBER`"},
    {lower_signal, "`@signal ROLE SIGNAL`"},
};

bool ks_lower_role_tag(KsLowering *lowering, Str name, Span line) {
    uint32_t index = str_index_in(name, ks_role_tags);
    if (index >= COUNT_OF(ROLE_TAGS))
        return false;
    if (ROLE_TAGS[index].lower(lowering, lowering->words.items, lowering->words.count, line))
        return true;
    Diagnostic *error =
        diag(lowering->module->diags, E_BAD_ARGUMENT, line, "these are not the arguments of `@%.*s`", STR_ARG(name));
    if (!ks_offer_narrow(lowering, error, ks_text(lowering, line)))
        diag_note(error, NO_SPAN, "it is written %s", ROLE_TAGS[index].form);
    return true;
}

void ks_declare_role_tag(KsLowering *lowering, Str line) {
    if (!str_starts_with(line, "@read") || !str_is(utf8_cut_word(&line), "@read"))
        return;
    Str variable = utf8_cut_word(&line);
    if (is_variable(variable))
        ks_variable(lowering, variable, USE_WRITE);
}

/* What a story has to do with a world. The code is built here, and not when the story is lowered, so that the names in
 * it are checked against the world even if the story has other errors. */
#include "frontends/lattice/checker.h"
#include "ir/build.h"
#include "ir/declarations/scenes.h"
#include "ir/names/world_names.h"
#include "support/text/number.h"
#include <math.h>

static Node *word_node(Module *module, LatticeWord word) {
    return ir_string(module, word.span, name_str(word.name));
}

static void refuse(Module *module, Span span, const char *message, const char *form) {
    diag_note(diag(module->diags, E_SYNTAX, span, "%s", message), NO_SPAN, "it is written %s", form);
}

/* NULL after reporting that it is no value of a world. */
static Node *literal_node(Module *module, const Term *value) {
    Str text = value->kind == TERM_STRING ? value->text : module_text(module, value->span);
    double number;
    if (value->kind == TERM_ID && (str_is(text, "true") || str_is(text, "false")))
        return ir_number(module, value->span, str_is(text, "true"));
    if (value->kind == TERM_LITERAL && number_scan(text, &number) == text.length && isfinite(number))
        return ir_number(module, value->span, number);
    if ((value->kind == TERM_ID || value->kind == TERM_STRING) && is_world_name(text))
        return ir_string(module, value->span, text);
    diag(module->diags, E_BAD_VALUE, value->span, "expected a number, `true`, `false` or the name of a symbol");
    return NULL;
}

/* After an error it gives a stand-in, so that the state still counts as a world state. */
static Node *test_node(Module *module, const Clause *use) {
    Node *role = word_node(module, use->id), *property = word_node(module, use->sort);
    Str sign = name_str(use->target.name);
    if (str_is(sign, "is") && use->value->kind == TERM_ID)
        return cast_use(module, use->keyword, ROLE_IN_STAGE, role, property,
                        word_node(module, (LatticeWord){use->value->name, use->value->span}), TYPE_STRING);
    Op comparison = cast_comparison(sign);
    Node *literal = comparison == IR_NULL ? NULL : literal_node(module, use->value);
    if (comparison == IR_NULL)
        refuse(module, use->target.span, "this is not a test",
               "`$lamp.oil > 0`, `$lamp.flame == lit` or `$keeper.fullness is starving`");
    return literal ? cast_test(module, use->keyword, role, property, comparison, literal)
                   : ir_boolean(module, use->keyword, false);
}

/* NULL after an error. */
static Node *write_node(Module *module, const Clause *use) {
    static const char *const signs[] = {"=", "+=", "-=", NULL};
    Node *role = word_node(module, use->id), *member = word_node(module, use->sort);
    if (!use->value)
        return cast_use(module, use->keyword, ROLE_SIGNAL, role, member, ir_null(module, use->keyword), TYPE_NULL);
    uint32_t sign = str_index_in(name_str(use->target.name), signs);
    if (sign == NO_INDEX) {
        refuse(module, use->target.span, "this changes nothing in the world", "with `=`, `+=` or `-=`");
        return NULL;
    }
    Node *value = literal_node(module, use->value);
    return value ? cast_use(module, use->keyword, (RoleAction)(ROLE_SET + sign), role, member, value, value->type)
                 : NULL;
}

static void check_cast(Module *module, const Clause *cast) {
    if (cast->sort.name && !str_is(name_str(cast->sort.name), "tag"))
        refuse(module, cast->sort.span, "a role has one type or one tag",
               "`cast $lamp: TYPE;` or `cast $keeper: tag TAG;`");
    cast_declare(module, word_node(module, cast->id), word_node(module, cast->target), cast->sort.name != NULL);
}

static void check_world_state(Module *module, const Clause *clause, State *state) {
    if (!str_is(name_str(clause->sort.name), "world"))
        refuse(module, clause->sort.span, "only a `world` state tests a role",
               "`state has_oil: world { $lamp.oil > 0 };`");
    state->test = test_node(module, clause->children.first);
}

static void check_writes(Module *module, const Clause *flow, Passage *passage) {
    for (const Clause *use = flow->children.first; use && use->kind == CLAUSE_ROLE_USE; use = use->next) {
        Node *write = write_node(module, use);
        if (write)
            VEC_PUSH(module->arena, &passage->writes, write);
    }
}

void lattice_check_roles(LatticeChecker *checker) {
    Module *module = checker->module;
    FOR_EACH (const Declared, cast, checker->declared[CLAUSE_CAST])
        check_cast(module, cast->clause);
    FOR_EACH (const Declared, state, checker->declared[CLAUSE_STATE])
        if (state->clause->children.first)
            check_world_state(module, state->clause, state->symbol->declaration);
    FOR_EACH (const Declared, block, checker->declared[CLAUSE_BLOCK])
        for (const Clause *flow = block->clause->children.first; flow; flow = flow->next)
            check_writes(module, flow, block->symbol->declaration);
}

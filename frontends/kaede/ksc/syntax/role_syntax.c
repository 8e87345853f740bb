/* The nodes of KSC's `$` forms. Their words `cast`, `tag`, `is`, `do` and `signal` are not reserved, so the grammar
 * takes any name in those places and they are told apart here. */
#include "frontends/common/text.h"
#include "frontends/kaede/ksc/syntax/parse.h"
#include "ir/declarations/scenes.h"
#include "ir/names/world_names.h"

static void refuse(KscParser *parser, Span span, const char *message, const char *form) {
    diag_note(diag(parser->module->diags, E_SYNTAX, span, "%s", message), NO_SPAN, "it is written %s", form);
}

static bool is_word(const KscParser *parser, Span span, const char *word) {
    return str_is(text_of(parser->source, span), word);
}

static Expr *role_name(KscParser *parser, Span role) {
    return ksc_word(parser, EXPR_STRING, (Span){role.file, role.start + 1, role.end});
}

static Expr *with_argument(Expr *use, Span span, RoleAction action, Expr *argument) {
    use->span = span;
    use->op = (uint8_t)action;
    if (argument)
        use->operands = ksc_add_expr(use->operands, argument);
    return use;
}

Stmt *ksc_cast(KscParser *parser, Span keyword, Span role, Span tag, Span kind) {
    static const char form[] = "`cast $lamp: TYPE` or `cast $keeper: tag TAG`";
    if (!is_word(parser, keyword, "cast"))
        refuse(parser, keyword, "a role is declared with `cast`", form);
    else if (tag.file && !is_word(parser, tag, "tag"))
        refuse(parser, tag, "a role has one type or one tag", form);
    Stmt *stmt = ksc_stmt(parser, STMT_CAST, span_join(keyword, kind), (Stmts){0});
    stmt->cast.role = role_name(parser, role);
    stmt->cast.kind = ksc_word(parser, EXPR_STRING, kind);
    stmt->cast.is_tag = tag.file != 0;
    return stmt;
}

Expr *ksc_role_read(KscParser *parser, Span role, Span property) {
    Exprs names =
        ksc_add_expr(ksc_add_expr((Exprs){0}, role_name(parser, role)), ksc_word(parser, EXPR_STRING, property));
    return with_argument(ksc_expr(parser, EXPR_ROLE, role, names), span_join(role, property), ROLE_READ, NULL);
}

Expr *ksc_role_test(KscParser *parser, Expr *read, Span keyword, Span stage) {
    if (!is_word(parser, keyword, "is"))
        refuse(parser, keyword, "a stage is tested with `is`", "`$keeper.fullness is starving`");
    return with_argument(read, span_join(read->span, stage), ROLE_IN_STAGE, ksc_word(parser, EXPR_STRING, stage));
}

Expr *ksc_role_call(KscParser *parser, Span span, Expr *read, Span name, Span agent) {
    Expr *member = read->operands.last;
    if (!str_is(member->text, agent.file ? "do" : "signal"))
        refuse(parser, member->span, "a role has two calls, `do` and `signal`",
               "`$lamp.do(\"refill\", $keeper)` or `$lamp.signal(\"watched\")`");
    member->text = ksc_string_literal(parser, name)->text;
    member->span = (Span){name.file, name.start + 1, name.end - 1};
    if (!is_world_name(member->text))
        refuse(parser, name, "this is not a name of the world", "in lower-case letters, digits and `_`");
    return with_argument(read, span, agent.file ? ROLE_DO : ROLE_SIGNAL, agent.file ? role_name(parser, agent) : NULL);
}

Expr *ksc_role_value(KscParser *parser, Expr *call) {
    if (call->op == ROLE_SIGNAL)
        refuse(parser, call->span, "`signal` gives no value", "as a statement of its own");
    return call;
}

Stmt *ksc_role_write(KscParser *parser, Span span, Expr *read, Span sign, Expr *value) {
    RoleAction action = is_word(parser, sign, "+=") ? ROLE_ADD : is_word(parser, sign, "-=") ? ROLE_SUBTRACT : ROLE_SET;
    if (action == ROLE_SET && !is_word(parser, sign, "="))
        refuse(parser, sign, "a property of the world takes only `=`, `+=` and `-=`", "`$lamp.oil = $lamp.oil * 2`");
    Stmt *stmt = ksc_stmt(parser, STMT_CALL, span, (Stmts){0});
    stmt->value = with_argument(read, span, action, value);
    return stmt;
}

#include "frontends/lattice/syntax/tokens.h"

#include "frontends/common/habits.h"
#include "frontends/common/text.h"
#include "frontends/lattice/syntax/lookahead.h"
#include "ir/names/suggest.h"

/* In the order of their tokens, from TOKEN_IMPORT. */
static const char *const keywords[] = {"import", "story", "entity", "predicate", "state", "pool",     "module", "scene",
                                       "block",  "next",  "choice", "option",    "enter", "complete", "end",    NULL};
_Static_assert(COUNT_OF(keywords) == TOKEN_END - TOKEN_IMPORT + 2, "each keyword of parser.y is spelt here");

int lattice_keyword(const LatticeReader *reader, LatticeToken word) {
    Str text = module_text(reader->module, word.span);
    for (int i = 0; keywords[i]; i++)
        if (keywords[i][0] == text.data[0] && str_is(text, keywords[i]))
            return TOKEN_IMPORT + i;
    return TOKEN_ID;
}

/* ---- Unknown declarations ---- */

static Diagnostic *warn_unknown(LatticeReader *reader, LatticeToken word) {
    static const Habit habits[] = {{"goto", "next ->", NULL},
                                   {"jump", "next ->", NULL},
                                   {"return", "complete", NULL},
                                   {"group", "state group", NULL},
                                   {"character", "entity character", NULL},
                                   {"item", "entity item", NULL},
                                   {"location", "entity location", NULL},
                                   {"flag", "state", NULL},
                                   {"include", "import", NULL},
                                   {"text", NULL, "a field is written `name: value`"},
                                   {0}};
    Module *module = reader->module;
    Str text = module_text(module, word.span);
    Diagnostic *diagnostic = diag(module->diags, W_UNKNOWN_DECLARATION, word.span,
                                  "`%.*s` starts nothing that is known here, so it is skipped", STR_ARG(text));
    if (peek(reader).kind == ':')
        diag_note(diagnostic, NO_SPAN, "only a scene or a block has fields in its body; others have them in `( )`");
    else if (str_is(text, "then"))
        diag_note(diagnostic, NO_SPAN, "`then { ... }` stands before the `;` of `end` or of `complete`");
    else if (!advise_on_habit(module, diagnostic, word.span, habits) &&
             !suggest_from(module, diagnostic, word.span, text, keywords).length && context_of(reader) == TOKEN_BLOCK)
        diag_note(diagnostic, NO_SPAN,
                  "a block holds `text: { ... };` and one of `next`, `choice`, `enter`, `complete` and `end`");
    return diagnostic;
}

static void skip_unknown(LatticeReader *reader, LatticeToken word) {
    for (uint32_t brackets = 0;;) {
        LatticeToken token = take(reader);
        switch (token.kind) {
        case '(':
        case '[': brackets++; break;
        case ')':
        case ']': brackets -= brackets > 0; break;
        case ';':
            if (!brackets)
                return;
            break;
        case '{':
            if (lattice_scan_prose(reader, token.span).kind == TOKEN_PROSE && brackets)
                break;
            take_if(reader, ';');
            return;
        case '}':
        case LATTICE_EOF:
            diag_note(diag(reader->module->diags, E_SYNTAX, token.span, "expected `%s` before this",
                           brackets ? ")` or `]" : ";"),
                      word.span, "to end what starts here");
            put_back(reader, token);
            return;
        default: break;
        }
    }
}

/* ---- Keeping track ---- */

static void close_body(LatticeReader *reader) {
    bool was_choice = context_of(reader) == TOKEN_CHOICE;
    lattice_check_closer(reader, reader->last.span);
    reader->depth--;
    Span semicolon = peek(reader).span;
    if (take_if(reader, ';') && was_choice) {
        Diagnostic *diagnostic =
            diag(reader->module->diags, E_CHOICE_SEMICOLON, semicolon, "no `;` follows the closing brace of a choice");
        diag_fix(diagnostic, semicolon, STR(""), "remove the `;`")->certain = true;
    }
}

/* The parser has taken the last token. */
static void accept(LatticeReader *reader) {
    LatticeToken token = reader->last;
    if (lattice_at_statement(reader))
        reader->head = token;
    reader->before = token;
    if (token.kind >= TOKEN_IMPORT && token.kind <= TOKEN_SCENE && !reader->depth &&
        !indentation_at(reader->source, token.span.start).length) {
        reader->has_failed = false;
        reader->early_brace = NO_SPAN;
    }
    switch (token.kind) {
    case '(':
    case '[': reader->brackets++; break;
    case ')':
    case ']': reader->brackets--; break;
    case ':': reader->in_value |= !reader->brackets; break;
    case '{': reader->bodies[reader->depth++] = (OpenBody){reader->head.kind, reader->head.span, token.span}; break;
    case '}': close_body(reader); break;
    default: break;
    }
    if (lattice_at_statement(reader)) {
        reader->brackets = 0;
        reader->in_value = false;
    }
}

/* The words that have to do with roles are keywords only beside them. 0 for any other word. */
static int role_keyword(LatticeReader *reader, LatticeToken word) {
    Str text = module_text(reader->module, word.span);
    int head = reader->head.kind, context = context_of(reader);
    if (!lattice_at_statement(reader))
        return (head == TOKEN_END || head == TOKEN_COMPLETE) && !reader->brackets && str_is(text, "then") ? TOKEN_THEN
                                                                                                          : 0;
    if (context == TOKEN_END || context == TOKEN_COMPLETE)
        return str_is(text, "signal") ? TOKEN_SIGNAL : TOKEN_ID;
    return str_is(text, "cast") && peek(reader).kind == TOKEN_ROLE ? TOKEN_CAST : 0;
}

/* What a word is where it stands; 0 if it started an unknown declaration, which is now skipped. */
static int classify(LatticeReader *reader, LatticeToken word) {
    int context = context_of(reader), of_roles = role_keyword(reader, word);
    if (of_roles)
        return of_roles;
    if (reader->before.kind == TOKEN_STATE)
        return str_is(module_text(reader->module, word.span), "group") && peek(reader).kind == TOKEN_ID ? TOKEN_GROUP
                                                                                                        : TOKEN_ID;
    if (!lattice_at_statement(reader) || context == TOKEN_STATE ||
        ((context == TOKEN_SCENE || context == TOKEN_BLOCK) && peek(reader).kind == ':'))
        return TOKEN_ID;
    int keyword = lattice_keyword(reader, word);
    if (keyword != TOKEN_ID || context == TOKEN_CHOICE)
        return keyword;
    uint32_t errors = reader->module->diags->errors;
    bool lacks_keyword = context == TOKEN_SCENE && peek(reader).kind == '{';
    Diagnostic *warning = warn_unknown(reader, word);
    if (lacks_keyword)
        diag_note(warning, NO_SPAN, "this is written %s", "`block NAME { ... }`");
    skip_unknown(reader, word);
    /* Any other is taken to be a declaration for some other tool. */
    if (warning->fixes.count || lacks_keyword || reader->module->diags->errors > errors ||
        (context == TOKEN_BLOCK && peek(reader).kind == '}'))
        warning->misread = (Span){word.span.file, word.span.start, peek(reader).span.start};
    return 0;
}

static LatticeToken next_token(LatticeReader *reader) {
    for (;;) {
        LatticeToken token = take_after(reader, reader->before.kind);
        if (token.kind == TOKEN_ID && lattice_lacks_opener(reader, token)) {
            put_back(reader, token);
            return (LatticeToken){'{', reader->before.span};
        }
        /* The brackets around a declaration's fields are not a value's. */
        if ((token.kind == '(' || token.kind == '[') && reader->brackets + reader->in_value > LATTICE_NESTING_LIMIT) {
            nested_too_deep(reader->module, E_LIMIT, token.span, LATTICE_NESTING_LIMIT);
            token.kind = LATTICE_error;
        }
        if (token.kind != TOKEN_ID)
            return token;
        token.kind = classify(reader, token);
        if (token.kind)
            return token;
    }
}

int lattice_lex(LATTICE_STYPE *value, Span *span, LatticeReader *reader) {
    Module *module = reader->module;
    if (diag_is_full(module->diags))
        return LATTICE_YYEOF;
    if (reader->after_error)
        lattice_recover(reader);
    else
        accept(reader);
    LatticeToken token = reader->last = next_token(reader);
    Str text = module_text(module, token.span);
    *span = token.span;
    if (token.kind == TOKEN_PROSE)
        lattice_check_prose(reader, token.span);
    if (token.kind == TOKEN_ID || token.kind == TOKEN_SIGN)
        value->word = (LatticeWord){module_intern(module, text), token.span};
    else if (token.kind == TOKEN_ROLE)
        value->word = (LatticeWord){module_intern(module, str_slice(text, 1, text.length)),
                                    {token.span.file, token.span.start + 1, token.span.end}};
    else if (token.kind == TOKEN_STRING)
        value->text = lattice_decode_string(module->arena, str_slice(text, 1, text.length - 1));
    else if (token.kind == TOKEN_PROSE)
        value->text = lattice_decode_prose(module->arena, str_slice(text, 1, text.length - 1));
    else if (token.kind == LATTICE_error)
        lattice_start_recovery(reader);
    return token.kind;
}

ClauseList lattice_parse(Module *module, const Source *source) {
    LatticeReader reader = {.module = module, .source = source, .last = {';', {source->id, 0, 0}}};
    if (source->readable) {
        lattice_scan_start(&reader);
        lattice_yyparse(&reader);
    }
    return reader.clauses;
}

/* Advice for the mistakes that other languages and input methods lead to. */
#include "frontends/common/habits.h"
#include "frontends/common/text.h"
#include "frontends/lattice/syntax/lookahead.h"

#define COMMENTS "a comment starts with `//`"
#define FIELDS "a field is written `name: value`"
#define TEXT "text goes between `\"` and `\"`, or between `{` and `}`"
#define GUARDS                                                                                                         \
    "list states with `,`; `forbids` lists those that must be off, and `requires_any` those of which one will do"

static const Habit habits[] = {
    {"#", "//", COMMENTS},
    {"-->", "->", NULL},
    {"--", "//", COMMENTS},
    {"/", NULL, COMMENTS},
    {"<!--", NULL, COMMENTS},
    {"※", NULL, COMMENTS},
    {"- >", "->", NULL},
    {"-", "_", "a name has letters, digits and `_`, but no `-`"},
    {">", "->", NULL},
    {"=", ":", FIELDS},
    {"'", NULL, TEXT},
    {"「", NULL, "text goes between `{` and `}`, as in `{ 「…」 }`"},
    {"!", NULL, GUARDS},
    {"&", NULL, GUARDS},
    {"|", NULL, GUARDS},
    {"。", ";", NULL},
    {"・", ",", NULL},
    {".", NULL, "a `,` separates, and a `;` ends a statement; a block is named without its scene"},
    {0}};

void lattice_advise_on_stray(LatticeReader *reader, Diagnostic *diagnostic) {
    Str line = trimmed_line_at(reader->source, diagnostic->span.start);
    if (str_is(module_text(reader->module, diagnostic->span), ".") &&
        (text_has(line, "world") || text_has(line, "then")))
        diag_note(diagnostic, NO_SPAN, "a role is named with `$`, as in `$%s`", "keeper");
    else if (!diagnostic->fixes.count)
        advise_on_habit(reader->module, diagnostic, diagnostic->span, habits);
}

/* How the statement that a keyword starts is written; or NULL. */
static const char *form_of(int keyword) {
    switch (keyword) {
    case TOKEN_IMPORT: return "`import \"FILE.lattice\";`";
    case TOKEN_STORY: return "`story NAME (title: \"...\", entry: BLOCK);`";
    case TOKEN_ENTITY: return "`entity KIND NAME (name: \"...\");`";
    case TOKEN_PREDICATE: return "`predicate NAME (subject: KIND);`";
    case TOKEN_STATE: return "`state NAME (title: \"...\"): event { predicate: NAME, subject: NAME };`";
    case TOKEN_POOL: return "`pool NAME (exit_requires: [STATE]);`";
    case TOKEN_MODULE: return "`module NAME (pool: POOL, entry: BLOCK) { ... }`";
    case TOKEN_SCENE: return "`scene NAME { ... }`";
    case TOKEN_BLOCK: return "`block NAME { ... }`";
    case TOKEN_NEXT: return "`next -> BLOCK;`";
    case TOKEN_CHOICE: return "`choice { option NAME: { ... } -> BLOCK; ... }`";
    case TOKEN_OPTION: return "`option NAME: { ... } -> BLOCK;`";
    case TOKEN_ENTER: return "`enter POOL -> BLOCK;`";
    case TOKEN_COMPLETE: return "`complete (add: [STATE]);`";
    case TOKEN_END: return "`end;`";
    default: return NULL;
    }
}

/* The keyword of the statement that the refused token is in, or should have started. */
static int statement_of(const LatticeReader *reader) {
    int context = context_of(reader);
    if (context == TOKEN_STATE)
        return TOKEN_STATE;
    if (!lattice_at_statement(reader))
        return reader->head.kind;
    return context == TOKEN_CHOICE ? TOKEN_OPTION : reader->last.kind == TOKEN_ARROW ? TOKEN_NEXT : 0;
}

/* What belongs around a keyword that stands in the wrong body. */
static const char *home_of(int keyword) {
    if (keyword == TOKEN_BLOCK)
        return "a block stands inside a `scene NAME { ... }`";
    if (keyword == TOKEN_OPTION)
        return "an option stands inside a `choice { ... }`";
    return keyword >= TOKEN_NEXT && keyword <= TOKEN_END ? "this stands inside a `block NAME { ... }`" : NULL;
}

/* Whether the token before is a word that is the whole value of a field so far. */
static bool follows_bare_word(const LatticeReader *reader) {
    Str before = str_slice(reader->source->text, 0, reader->before.span.start);
    return reader->before.kind == TOKEN_ID && (str_ends_with(before, ": ") || str_ends_with(before, ":"));
}

static const char *advice_for(LatticeReader *reader, Phrases expected) {
    int found = reader->last.kind, before = reader->before.kind;
    bool is_word = found == TOKEN_ID || found == TOKEN_STRING;
    if (lattice_at_statement(reader) && home_of(found))
        return home_of(found);
    if (lattice_at_statement(reader) && context_of(reader) == TOKEN_BLOCK && (found == '{' || found == TOKEN_STRING))
        return "what the reader sees is written `text: { ... };`";
    if (found == TOKEN_ID && follows_bare_word(reader) && peek(reader).kind != ':')
        return TEXT;
    if (is_word && phrases_have(expected, "`,`"))
        return "a `,` is missing before this";
    if (found == ';' && context_of(reader) == TOKEN_STATE)
        return "the fields of a tuple are separated by `,`, and it ends with `}`";
    if (!lattice_at_statement(reader) && str_is(module_text(reader->module, reader->head.span), "text"))
        return "what the reader sees is written `text: { ... };`";
    if (phrases_have(expected, "`]`") && found != ',')
        return "a `]` is missing before this";
    if (phrases_have(expected, "`)`") && (found == ';' || found == '{' || found == ':'))
        return "a `)` is missing before this";
    if (phrases_have(expected, "`:`") && before == TOKEN_ID && reader->brackets)
        return FIELDS;
    return NULL;
}

void lattice_advise(LatticeReader *reader, Diagnostic *diagnostic, Phrases expected) {
    if (diagnostic->notes.count || note_quote_before(reader->module, diagnostic, reader->last.span))
        return;
    const char *advice = advice_for(reader, expected), *form = form_of(statement_of(reader));
    if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
    else if (form)
        diag_note(diagnostic, NO_SPAN, "this is written %s", form);
    else if (reader->last.kind == ';' && str_starts_with(trimmed_line_at(reader->source, reader->last.span.start), ";"))
        diag_note(diagnostic, NO_SPAN, COMMENTS);
}

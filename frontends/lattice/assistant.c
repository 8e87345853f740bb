/* Completion and hover for Lattice. The cursor's place is found by scanning the text before it. */
#include "frontends/common/assist.h"
#include "frontends/common/text.h"
#include "frontends/lattice/fields.h"
#include "frontends/lattice/syntax/tokens.h"

typedef struct Cursor {
    Str bodies[LATTICE_MOST_BODIES]; /* the first words of the statements whose braces are open */
    uint32_t depth;
    Str module;    /* the name of the module that it is in */
    Str head;      /* the statement's first word; empty at its start */
    Str key;       /* the field whose value it is in, if any */
    Str last_text; /* the token before it */
    int last;
    uint32_t brackets;
    bool in_text; /* it is in a string, prose or a comment */
} Cursor;

static void pass_token(Cursor *cursor, int kind, Str text) {
    if (kind == '{' && cursor->depth < LATTICE_MOST_BODIES)
        cursor->bodies[cursor->depth++] = cursor->head;
    cursor->depth -= kind == '}' && cursor->depth;
    cursor->brackets += kind == '(' || kind == '[';
    cursor->brackets -= (kind == ')' || kind == ']') && cursor->brackets;
    if (kind == ':')
        cursor->key = cursor->last_text;
    else if (kind == ',' && cursor->brackets == (cursor->depth && str_is(cursor->bodies[0], "state") ? 0U : 1U))
        cursor->key = STR("");
    if (kind == TOKEN_ID && !cursor->depth && !cursor->brackets && str_is(cursor->last_text, "module"))
        cursor->module = text;
    if (kind == TOKEN_ID && (!cursor->head.length || (str_is(cursor->last_text, "state") && str_is(text, "group"))))
        cursor->head = text;
    if (kind == ';' || kind == '{' || kind == '}') {
        cursor->head = cursor->key = STR("");
        cursor->brackets = 0;
        cursor->module = cursor->depth ? cursor->module : STR("");
    }
    cursor->last = kind;
    cursor->last_text = text;
}

/* `gap` has no token in it. */
static bool ends_in_comment(Str gap) {
    while (gap.length && memchr(gap.data, '\n', gap.length))
        str_cut(&gap, '\n');
    return text_find(gap, "//") < gap.length;
}

/* What the scanner has to say about the cut text goes to a module of no account, on the request's arena. */
static Cursor find_cursor(const Assist *assist) {
    Diagnostics unheard = {.arena = assist->arena, .sources = &assist->module->sources};
    Module scratch = {.arena = assist->arena, .diags = &unheard, .sources = assist->module->sources};
    Source before = *assist->source;
    before.text.length = assist->word.start;
    LatticeReader reader = {.module = &scratch, .source = &before, .skipping = true};
    Cursor cursor = {0};
    uint32_t end = 0;
    lattice_scan_start(&reader);
    for (LatticeToken token = lattice_scan(&reader); token.kind != LATTICE_EOF; token = lattice_scan(&reader)) {
        if (token.kind == '{' && cursor.last == ':')
            token = lattice_scan_prose(&reader, token.span);
        end = token.span.end;
        cursor.in_text = token.kind == LATTICE_error && end == before.text.length;
        pass_token(&cursor, token.kind, text_of(&before, token.span));
    }
    cursor.in_text |= ends_in_comment(text_from(before.text, end));
    return cursor;
}

/* The first word of the declaration whose fields may stand at the cursor, or of the body that it is in. */
static Str holder_of(const Cursor *cursor) {
    bool in_body_field = str_equal(cursor->head, cursor->key);
    if (cursor->brackets && !in_body_field)
        return cursor->head;
    return cursor->depth ? cursor->bodies[cursor->depth - 1] : STR("");
}

static bool stands_here(const Cursor *cursor, const FieldRule *rule) {
    static const char *const holders[] = {
        [IN_STORY] = "story", [IN_ENTITY] = "entity", [IN_PREDICATE] = "predicate", [IN_STATE] = "state",
        [IN_TUPLE] = "state", [IN_GROUP] = "group",   [IN_POOL] = "pool",           [IN_MODULE] = "module",
        [IN_SCENE] = "scene", [IN_BLOCK] = "block",   [IN_COMPLETE] = "complete"};
    bool fits_body = rule->place == IN_SCENE || rule->place == IN_BLOCK;
    return str_is(holder_of(cursor), holders[rule->place]) &&
           (fits_body || (rule->place == IN_TUPLE) == !cursor->brackets);
}

static const FieldRule *rule_named(const Cursor *cursor, Str name) {
    for (const FieldRule *rule = lattice_fields; rule < lattice_fields + LATTICE_FIELD_COUNT; rule++)
        if (str_is(name, rule->name) && stands_here(cursor, rule))
            return rule;
    return NULL;
}

static void offer_values(Assist *assist, const Cursor *cursor, const FieldRule *rule) {
    FieldId id = (FieldId)(rule - lattice_fields);
    if (rule->names != SYM_STORY)
        assist_offer_symbols(assist, rule->names, rule->names == SYM_BLOCK ? cursor->module : STR(""));
    else if (rule->place == IN_PREDICATE)
        assist_offer_words(assist, COMPLETE_VALUE, lattice_entity_kinds);
    else if (id == STORY_FORMAT || id == ENTITY_ROLE)
        assist_offer_words(assist, COMPLETE_VALUE, id == STORY_FORMAT ? lattice_formats : lattice_character_roles);
    else if (id == BLOCK_PURPOSE)
        assist_offer_words(assist, COMPLETE_VALUE, lattice_purposes);
}

static void offer_keywords(Assist *assist, Str body) {
    static const struct {
        const char *body, *words[9];
    } table[] = {{"", {"import", "story", "entity", "predicate", "state", "pool", "module", "scene"}},
                 {"module", {"scene"}},
                 {"scene", {"block"}},
                 {"block", {"next", "choice", "enter", "complete", "end"}},
                 {"choice", {"option"}}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (str_is(body, table[i].body))
            assist_offer_words(assist, COMPLETE_KEYWORD, table[i].words);
}

static void complete(Assist *assist) {
    Cursor cursor = find_cursor(assist);
    const FieldRule *field = rule_named(&cursor, cursor.key);
    if (cursor.in_text)
        return;
    if (cursor.last == TOKEN_ARROW) {
        assist_offer_symbols(assist, SYM_BLOCK, cursor.module);
    } else if (field) {
        offer_values(assist, &cursor, field);
    } else if (str_is(cursor.last_text, "enter")) {
        assist_offer_symbols(assist, SYM_POOL, STR(""));
    } else if (str_is(cursor.last_text, "entity")) {
        assist_offer_words(assist, COMPLETE_VALUE, lattice_entity_kinds);
    } else if (!cursor.key.length && (!cursor.head.length || cursor.last == '(' || cursor.last == ',')) {
        if (!cursor.head.length)
            offer_keywords(assist, holder_of(&cursor));
        for (const FieldRule *rule = lattice_fields; rule < lattice_fields + LATTICE_FIELD_COUNT; rule++)
            if (stands_here(&cursor, rule))
                assist_offer(assist, COMPLETE_KEY, str_from(rule->name), rule->meaning);
    }
}

const char *lattice_field_sentence(Arena *arena, const FieldRule *rule) {
    return str_format(arena, "`%s` is %s.", rule->name, rule->meaning);
}

static void hover(Assist *assist, const Symbol *symbol, Buf *markdown) {
    if (symbol)
        return;
    Cursor cursor = find_cursor(assist);
    const FieldRule *rule = rule_named(&cursor, module_text(assist->module, assist->word));
    if (rule && !cursor.in_text && !cursor.key.length)
        buf_printf(markdown, "%s%s", lattice_field_sentence(assist->arena, rule),
                   rule->required ? " It is required." : "");
}

const Assistant lattice_assistant = {.complete = complete, .hover = hover};

/* Completion and hover for Cairn, from the table of members, the block tables and the lines that did parse. */
#include "frontends/cairn/assist/cursor.h"
#include "frontends/cairn/assist/words.h"
#include "frontends/cairn/syntax/syntax.h"
#include "frontends/common/assist.h"
#include "support/tables/minecraft/blocks.h"
#include "support/tables/minecraft/materials.h"

/* Where the cursor is, in the terms of words.h. */
static unsigned surroundings(const CairnCursor *cursor) {
    bool in_def = str_is(cursor->item_keyword, "def");
    switch (cursor->spot) {
    case SPOT_ITEM: return IN_FILE;
    case SPOT_HEADER: return IN_HEADER;
    case SPOT_KEYWORD: return str_is(cursor->item_keyword, "theme") ? IN_THEME : IN_BODY | (in_def ? IN_DEF : 0);
    case SPOT_NONE: return 0;
    case SPOT_KEY:
    case SPOT_VALUE:
    case SPOT_AFTER_ARROW:
    case SPOT_MATERIAL:
    case SPOT_STATE:
    case SPOT_STATE_VALUE: break;
    }
    if (!cursor->indented)
        return cursor->spot == SPOT_KEY && (in_def || str_is(cursor->keyword, "struct")) ? IN_TITLE : 0;
    return str_is(cursor->keyword, "logic") ? IN_LOGIC : str_is(cursor->keyword, "assert") ? IN_ASSERT : 0;
}

static const GameTarget *newest_java(void) {
    return target_newest(EDITION_JAVA, true);
}

/* Editors are offered all that the later rules know, since using any of it brings those rules with it. */
static MemberKind kind_at(const CairnCursor *cursor, Str keyword) {
    MemberKind kind = member_kind_named(keyword);
    return kind == MEMBER_PLACE && !str_is(cursor->item_keyword, "site") ? MEMBER_FURNITURE : kind;
}

static const ArgRule *rule_at(const CairnCursor *cursor, Str key) {
    MemberKind kind = kind_at(cursor, cursor->keyword);
    return cursor->indented && kind != MEMBER_UNKNOWN ? arg_rule(RULES_LATER, kind, arg_key_named(key)) : NULL;
}

/* Names that the lines of the cursor's item declare */

static CairnLine *item_lines(const Assist *assist, const CairnCursor *cursor) {
    const CairnFile *file = assist->module->syntax;
    if (file)
        FOR_EACH (const Item, item, file->items)
            if (item->kind != ITEM_THEME && str_is(cursor->item_keyword, body_keywords[item->kind]) &&
                str_equal(name_str(item->name.name), cursor->item_name))
                return item->lines;
    return NULL;
}

static void offer_signals_of(Assist *assist, CairnLine *lines) {
    FOR_LINES (line, lines) {
        const Literal *signal = line->kind == LINE_LOGIC    ? &line->logic.signal
                                : line->kind == LINE_MEMBER ? line->extras->binding
                                                            : NULL;
        if (signal && signal->kind == LITERAL_PATH)
            assist_offer(assist, COMPLETE_NAME, name_str(signal->name), "signal");
        if (line->kind == LINE_MEMBER)
            offer_signals_of(assist, line->extras->children);
    }
}

static Name label_of(const CairnLine *line, ArgKey key) {
    const MemberArg *arg = args_find(&line->args, key);
    return arg ? literal_label(&arg->value) : NULL;
}

/* The earlier places; or after `place.`, the members of its def. */
static void offer_places(Assist *assist, const CairnCursor *cursor) {
    FOR_LINES (line, item_lines(assist, cursor)) {
        Name id = line->kind == LINE_MEMBER && line->span.end < cursor->dotted.start ? label_of(line, ARG_ID) : NULL;
        Name def = id ? label_of(line, ARG_USE) : NULL;
        if (id && !cursor->qualifier.length)
            assist_offer(assist, COMPLETE_NAME, name_str(id), "place");
        else if (def && str_equal(name_str(id), cursor->qualifier))
            assist_offer_symbols(assist, SYM_MEMBER, name_str(def));
    }
}

/* Completion */

static void offer_materials(Assist *assist) {
    for (const AbstractMaterial *it = abstract_materials; it->token; it++)
        assist_offer(assist, COMPLETE_VALUE, str_from(it->token), it->block);
    for (const AbstractMaterial *it = later_abstract_materials; it->token; it++)
        assist_offer(assist, COMPLETE_VALUE, str_from(it->token), it->block);
    uint32_t cursor = 0;
    for (const char *block; (block = blocks_next(newest_java(), &cursor)) != NULL;)
        assist_offer(assist, COMPLETE_VALUE, str_from(block), "block");
}

static void offer_states(Assist *assist, const CairnCursor *cursor) {
    BlockProperty property;
    Str properties;
    if (cursor->spot == SPOT_STATE_VALUE) {
        for (Str rest = block_property(newest_java(), cursor->block, cursor->key, &property) ? property.values
                                                                                             : STR("");
             rest.length;)
            assist_offer(assist, COMPLETE_VALUE, str_cut(&rest, ','), NULL);
    } else if (blocks_properties(newest_java(), cursor->block, &properties)) {
        while (blocks_next_property(&properties, &property))
            assist_offer(assist, COMPLETE_KEY, property.name, str_copy(assist->arena, property.values));
    }
}

static void offer_values(Assist *assist, const CairnCursor *cursor, const ArgRule *rule) {
    if (rule->words)
        assist_offer_words(assist, COMPLETE_VALUE, rule->words);
    for (const ReadyPiece *piece = ready_pieces;
         rule->member == MEMBER_FURNITURE && rule->key == ARG_USE && piece->name; piece++)
        assist_offer(assist, COMPLETE_VALUE, str_from(piece->name), "furniture");
    if (rule->type == TAKES_BOOL)
        assist_offer_words(assist, COMPLETE_VALUE, (const char *[]){"true", "false", NULL});
    else if (rule->type == TAKES_SIGNAL)
        offer_signals_of(assist, item_lines(assist, cursor));
    else if (rule->key == ARG_EAST_OF || rule->key == ARG_NORTH_OF || rule->key == ARG_WEST_OF ||
             rule->key == ARG_SOUTH_OF || rule->key == ARG_INSIDE)
        offer_places(assist, cursor);
    else if (arg_key_is_slot(rule->key))
        assist_offer_symbols(assist, SYM_SLOT, STR(""));
    else if (rule->key == ARG_USE)
        assist_offer_symbols(assist, SYM_DEF, STR(""));
    else if (rule->key == ARG_THEME)
        assist_offer_symbols(assist, SYM_THEME, STR(""));
}

static void offer_keywords(Assist *assist, const CairnCursor *cursor) {
    MemberHome home = str_is(cursor->item_keyword, "site") ? HOME_SITE : HOME_BUILDING;
    for (const MemberInfo *info = member_kinds; info < member_kinds + MEMBER_KIND_COUNT; info++)
        if (info->home == home)
            assist_offer(assist, COMPLETE_KEYWORD, str_from(info->keyword), info->meaning);
}

static void offer_keys(Assist *assist, const CairnCursor *cursor, MemberKind kind) {
    if (kind == MEMBER_CONNECT) {
        offer_places(assist, cursor);
        if (cursor->qualifier.length)
            return;
        assist_offer(assist, COMPLETE_KEYWORD, STR("to"), NULL);
    }
    FOR_ARG_RULES (rule, RULES_LATER, kind)
        if (rule->type != TAKES_RESERVED)
            assist_offer(assist, COMPLETE_KEY, str_from(arg_keys[rule->key]), rule->meaning);
}

static void complete(Assist *assist) {
    CairnCursor cursor = cairn_cursor(assist->source, assist->word);
    MemberKind kind = cursor.indented ? kind_at(&cursor, cursor.keyword) : MEMBER_UNKNOWN;
    unsigned where = surroundings(&cursor);
    if (kind != MEMBER_CONNECT || cursor.spot != SPOT_KEY)
        assist->word = cursor.dotted;
    for (size_t i = 0; i < cairn_own_word_count && !cursor.qualifier.length; i++)
        if (cairn_own_words[i].where & where)
            assist_offer(assist, where == IN_TITLE ? COMPLETE_KEY : COMPLETE_KEYWORD, str_from(cairn_own_words[i].word),
                         cairn_own_words[i].meaning);

    const ArgRule *rule = cursor.spot == SPOT_VALUE ? rule_at(&cursor, cursor.key) : NULL;
    if (where & (IN_LOGIC | IN_ASSERT))
        offer_signals_of(assist, item_lines(assist, &cursor));
    else if (cursor.spot == SPOT_KEYWORD)
        offer_keywords(assist, &cursor);
    else if (cursor.spot == SPOT_KEY && kind != MEMBER_UNKNOWN)
        offer_keys(assist, &cursor, kind);
    else if (cursor.spot == SPOT_MATERIAL)
        offer_materials(assist);
    else if (cursor.spot == SPOT_STATE || cursor.spot == SPOT_STATE_VALUE)
        offer_states(assist, &cursor);
    else if (rule)
        offer_values(assist, &cursor, rule);
}

/* Hover */

static void describe_property(BlockProperty property, Buf *markdown) {
    buf_printf(markdown, "`%.*s`: `%.*s`; left out, it is `%.*s`\n", STR_ARG(property.name), STR_ARG(property.values),
               STR_ARG(property.usual));
}

static void describe_material(Str name, Buf *markdown) {
    const char *block = abstract_material_block(abstract_materials, name);
    block = block ? block : abstract_material_block(later_abstract_materials, name);
    name = block ? str_from(block) : name;
    Buf versions = {.arena = markdown->arena};
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        if (blocks_has(&game_targets[EDITION_JAVA][i], name))
            buf_printf(&versions, "%s%s", versions.length ? ", " : "", game_targets[EDITION_JAVA][i].label);
    Str properties;
    if (!blocks_properties(newest_java(), name, &properties))
        return;
    buf_printf(markdown, "`minecraft:%.*s`, in Java %s\n\n", STR_ARG(name), buf_str(&versions).data);
    for (BlockProperty property; blocks_next_property(&properties, &property);) {
        buf_puts(markdown, "- ");
        describe_property(property, markdown);
    }
}

static void describe_symbol(const Symbol *symbol, Buf *markdown) {
    const ThemeSlot *slot = symbol->kind == SYM_SLOT ? symbol->declaration : NULL;
    const Body *body = symbol->kind == SYM_DEF || symbol->kind == SYM_STRUCT ? symbol->declaration : NULL;
    if (slot && slot->token)
        buf_printf(markdown, "`@%s` in the theme `%s`\n", slot->token->text->text, symbol->scope->name->text);
    else if (body && body->size.w)
        buf_printf(markdown, "%u wide and %u deep\n", body->size.w, body->size.h);
}

static void hover(Assist *assist, const Symbol *symbol, Buf *markdown) {
    if (symbol) {
        describe_symbol(symbol, markdown);
        return;
    }
    CairnCursor cursor = cairn_cursor(assist->source, assist->word);
    Str word = module_text(assist->module, cursor.dotted);
    const ArgRule *rule = cursor.spot == SPOT_KEY || cursor.spot == SPOT_VALUE
                              ? rule_at(&cursor, cursor.spot == SPOT_KEY ? word : cursor.key)
                              : NULL;
    BlockProperty property;
    if (cursor.spot == SPOT_KEYWORD && member_kind_named(word) != MEMBER_UNKNOWN)
        cairn_describe_member(kind_at(&cursor, word), markdown);
    else if (cursor.spot == SPOT_MATERIAL)
        describe_material(word, markdown);
    else if (cursor.block.length &&
             block_property(newest_java(), cursor.block, cursor.spot == SPOT_STATE ? word : cursor.key, &property))
        describe_property(property, markdown);
    else if (rule)
        cairn_describe_rule(rule, markdown);
    for (size_t i = 0; i < cairn_own_word_count; i++)
        if ((cairn_own_words[i].where & surroundings(&cursor)) && str_is(word, cairn_own_words[i].word))
            buf_printf(markdown, "**%s**: %s.\n", cairn_own_words[i].word, cairn_own_words[i].meaning);
}

const Assistant cairn_assistant = {.complete = complete, .hover = hover};

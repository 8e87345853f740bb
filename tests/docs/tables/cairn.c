/* Cairn's members in the table `cairn`, and their arguments in `cairn-arguments`, grouped by member; then its other
 * words, its ready furniture, its abstract materials and the game's paintings. */
#include "frontends/cairn/assist/words.h"
#include "ir/declarations/buildings.h"
#include "support/tables/minecraft/materials.h"
#include "support/tables/minecraft/paintings.h"
#include "tests/docs/tables/entries.h"

#define VALUE "(?:\"[^\"]*\"|\\{.*\\}|\\[.*?\\]|\\S+)"

/* The manual gives the largest number, and the eight faces of the walls, once for all. */
static const char *takes(Arena *arena, const ArgRule *rule) {
    if (rule->type == TAKES_INT || rule->type == TAKES_POSITIVE)
        return rule->type == TAKES_INT ? "a whole number" : "a whole number from 1";
    if (rule->words != arg_rule(RULES_LATER, MEMBER_PLATE, ARG_AT)->words)
        return arg_rule_wants(arena, rule);
    return rule->type == TAKES_CELL ? "a cell, `inside.SIDE` or `SIDE.outside`" : "`inside.SIDE` or `SIDE.outside`";
}

static void add_argument(Entries *entries, const char *group, const char *keyword, const ArgRule *rule) {
    Arena *arena = entries->arena;
    const char *key = arg_keys[rule->key];
    entries_add(entries, (Entry){"cairn-arguments",
                                 group,
                                 str_format(arena, "%s.%s", group, key),
                                 "Argument",
                                 arg_rule_sentence(arena, rule),
                                 str_format(arena, "^ *%s\\b.*? (%s=" VALUE ")", keyword, key),
                                 {{"Takes", takes(arena, rule)}, {"Required", rule->required ? "yes" : ""}}});
}

static void add_members(Entries *entries) {
    Arena *arena = entries->arena;
    FOR_ARG_RULES (rule, RULES_LATER, MEMBER_FLOOR)
        if (rule->member == MEMBER_ANY)
            add_argument(entries, "any", "\\w+", rule);
    for (MemberKind member = 0; member < MEMBER_KIND_COUNT; member++) {
        const char *keyword = member_kinds[member].keyword, *group = member == MEMBER_FURNITURE ? "furniture" : keyword;
        entries_add(entries, (Entry){.table = "cairn",
                                     .group = group,
                                     .name = group,
                                     .kind = "Member",
                                     .sentence = member_sentence(arena, member),
                                     .use = str_format(arena, "^ *(%s\\b.*)", keyword)});
        FOR_ARG_RULES (rule, RULES_LATER, member)
            if (rule->member == member && rule->type != TAKES_RESERVED)
                add_argument(entries, group, keyword, rule);
    }
}

static void add_words(Entries *entries) {
    static const struct {
        unsigned where;
        const char *group, *kind, *sign;
        const char *before, *after; /* the word, in the pattern that finds its example */
    } homes[] = {
        {IN_HEADER, "header", "Header", "@", "^(@", " .*)"},
        {IN_FILE, "item", "Item", "", "^(", " .*)"},
        {IN_TITLE, "title", "Argument", "", "^struct .* (", "=\\S+)"},
        {IN_THEME, "rule", "Line", "", "^ +(", " .*)"},
    };
    for (const OwnWord *word = cairn_own_words; word < cairn_own_words + cairn_own_word_count; word++) {
        size_t at = 0;
        while (at < COUNT_OF(homes) && !(homes[at].where & word->where))
            at++;
        if (at == COUNT_OF(homes))
            continue;
        entries_add(
            entries,
            (Entry){.table = "cairn-words",
                    .group = homes[at].group,
                    .name = word->word,
                    .kind = homes[at].kind,
                    .sentence = str_format(entries->arena, "`%s%s` %s.", homes[at].sign, word->word, word->meaning),
                    .use = str_format(entries->arena, "%s%s%s", homes[at].before, word->word, homes[at].after)});
    }
}

static void add_piece(Entries *entries, const ReadyPiece *piece) {
    Arena *arena = entries->arena;
    Buf slots = {.arena = arena};
    unsigned height = 0;
    for (const struct ReadyBox *box = piece->boxes; box < piece->boxes + COUNT_OF(piece->boxes) && box->slot; box++) {
        height = MAX(height, box->high + 1U);
        if (box == piece->boxes || strcmp(box[-1].slot, box->slot) != 0)
            buf_printf(&slots, "%s`%s -> @%s%s%s%s`", slots.length ? ", " : "", box->slot, box->block,
                       *box->states ? "[" : "", box->states, *box->states ? "]" : "");
    }
    entries_add(entries, (Entry){.table = "cairn-furniture",
                                 .group = "ready",
                                 .name = piece->name,
                                 .kind = "Piece",
                                 .sentence = str_format(arena, "`%s` is %u wide and %u high.", piece->name,
                                                        piece->width, height),
                                 .columns = {{"Its slots, unless the theme binds them", buf_str(&slots).data}}});
}

static void add_materials(Entries *entries, const AbstractMaterial *materials) {
    for (const AbstractMaterial *it = materials; it->token; it++)
        entries_add(entries, (Entry){.table = "cairn-materials",
                                     .group = "abstract",
                                     .name = it->token,
                                     .kind = "Material",
                                     .sentence = str_format(entries->arena, "`@%s`", it->token),
                                     .columns = {{"Block", str_format(entries->arena, "`%s`", it->block)}}});
}

/* One row for each size that there is. */
static void add_paintings(Entries *entries) {
    enum { LONGEST_SIDE = 4 };
    for (int size = 0; size < LONGEST_SIDE * LONGEST_SIDE; size++) {
        int width = 1 + size / LONGEST_SIDE, height = 1 + size % LONGEST_SIDE;
        Buf names[2] = {{.arena = entries->arena}, {.arena = entries->arena}};
        for (const Painting *it = paintings; it->name; it++) {
            Buf *list = &names[it->since > 0];
            if (it->width == width && it->height == height)
                buf_printf(list, "%s`%s`", list->length ? ", " : "", it->name);
        }
        const char *name = str_format(entries->arena, "%dx%d", width, height);
        if (names[0].length || names[1].length)
            entries_add(entries, (Entry){.table = "cairn-paintings",
                                         .group = "sizes",
                                         .name = name,
                                         .kind = "Width and height",
                                         .sentence = name,
                                         .columns = {{"On every target", buf_str(&names[0]).data},
                                                     {"On newer targets only", buf_str(&names[1]).data}}});
    }
}

void list_cairn(Entries *entries) {
    add_members(entries);
    add_words(entries);
    for (const ReadyPiece *piece = ready_pieces; piece->name; piece++)
        add_piece(entries, piece);
    add_materials(entries, abstract_materials);
    add_materials(entries, later_abstract_materials);
    add_paintings(entries);
}

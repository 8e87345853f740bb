/* Addresses, which name a member by where it stands in the building and so survive the reordering of lines. */
#include "frontends/cairn/syntax/syntax.h"

enum { RANK_COUNT = 8 };

typedef struct Ranked {
    LineAddress address;
    int64_t ranks[RANK_COUNT]; /* column, row, and the low and high corners by y, z, x */
    Str pairs;
} Ranked;

static const Literal *value_of(const CairnLine *line, ArgKey key) {
    const MemberArg *arg = args_find(&line->args, key);
    return arg ? &arg->value : NULL;
}

static int64_t rank_of_number(const Literal *value) {
    return !value ? 0 : value->kind == LITERAL_INT ? value->number : INT64_MAX;
}

/* A door's `at=` is ranked without knowing the wall's length: first, last, or after every offset. */
static int64_t rank_of_column(const CairnLine *line) {
    const Literal *at = value_of(line, ARG_AT);
    if (!at || at->kind != LITERAL_WORD)
        return rank_of_number(value_of(line, ARG_OFFSET));
    uint32_t anchor = str_index_in(name_str(at->name), (const char *const[]){"left", "center", "right", NULL});
    return anchor == 0 ? 0 : (INT64_C(1) << 32) + anchor;
}

static Point corner_of(const Literal *value) {
    return !value ? (Point){0} : value->kind == LITERAL_CELL ? *value->cell : (Point){INT64_MAX, INT64_MAX, INT64_MAX};
}

static int compare_texts(const void *a, const void *b) {
    return str_compare(*(const Str *)a, *(const Str *)b);
}

static Str sorted_pairs(Arena *arena, const CairnLine *line) {
    VEC(Str) pairs = {0};
    FOR_EACH (const MemberArg, arg, line->args) {
        if (arg->key == ARG_ID || arg->key == ARG_CLASS)
            continue;
        Buf pair = {.arena = arena};
        buf_printf(&pair, "%s=", arg->name->text);
        literal_spell(&pair, &arg->value);
        VEC_PUSH(arena, &pairs, buf_str(&pair));
    }
    VEC_SORT(pairs, compare_texts);
    Buf text = {.arena = arena};
    FOR_EACH (const Str, pair, pairs)
        buf_printf(&text, "%.*s ", STR_ARG(*pair));
    return buf_str(&text);
}

static Ranked rank(Arena *arena, CairnLine *line) {
    const Literal *side = value_of(line, ARG_SIDE), *at = value_of(line, ARG_AT);
    Name wall = side && side->kind == LITERAL_WORD ? side->name : at && at->kind == LITERAL_PATH ? at->name : NULL;
    bool at_cell = at && at->kind == LITERAL_CELL;
    Point a = corner_of(at_cell ? at : value_of(line, ARG_FROM)), b = corner_of(at_cell ? at : value_of(line, ARG_TO));
    return (Ranked){{line, wall, 0},
                    {rank_of_column(line), rank_of_number(value_of(line, ARG_Y)), MIN(a.y, b.y), MIN(a.z, b.z),
                     MIN(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z), MAX(a.x, b.x)},
                    sorted_pairs(arena, line)};
}

static int compare_groups(const LineAddress *a, const LineAddress *b) {
    int order = str_compare(name_str(a->line->keyword), name_str(b->line->keyword));
    return order ? order : str_compare(a->wall ? name_str(a->wall) : STR(""), b->wall ? name_str(b->wall) : STR(""));
}

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    const CairnLine *first = a->address.line, *second = b->address.line;
    int order = compare_groups(&a->address, &b->address);
    for (size_t i = 0; !order && i < RANK_COUNT; i++)
        order = COMPARE(a->ranks[i], b->ranks[i]);
    if (!order)
        order = str_compare(a->pairs, b->pairs);
    if (!order)
        order = (first->guard != NO_EDITION) - (second->guard != NO_EDITION);
    return order ? order : COMPARE(first->span.start, second->span.start);
}

LineAddresses cairn_addresses(Arena *arena, CairnLine *lines) {
    VEC(Ranked) ranked = {0};
    FOR_LINES (line, lines)
        if (line->kind == LINE_MEMBER && !line->extras->selector)
            VEC_PUSH(arena, &ranked, rank(arena, line));
    VEC_SORT(ranked, compare_ranked);
    LineAddresses addresses = {0};
    FOR_EACH (Ranked, it, ranked) {
        if (it > ranked.items && compare_groups(&it[-1].address, &it->address) == 0)
            it->address.index = it[-1].address.index + 1;
        VEC_PUSH(arena, &addresses, it->address);
    }
    return addresses;
}

const char *cairn_address_text(Arena *arena, const LineAddress *address) {
    return str_format(arena, "%s%s%s[%u]", address->line->keyword->text, address->wall ? "@" : "",
                      address->wall ? address->wall->text : "", address->index);
}

static void add_addresses(Arena *arena, Map *all, CairnLine *lines, const char *prefix) {
    LineAddresses addresses = cairn_addresses(arena, lines);
    FOR_EACH (const LineAddress, it, addresses) {
        const char *address = str_format(arena, "%s%s", prefix, cairn_address_text(arena, it));
        map_put(arena, all, key_of_pair(it->line->span.file, it->line->span.start), address);
        if (it->line->extras->children)
            add_addresses(arena, all, it->line->extras->children, str_format(arena, "%s.", address));
    }
}

Map cairn_all_addresses(Arena *arena, const CairnFile *file) {
    Map all = {0};
    FOR_EACH (const Item, item, file->items)
        if (item->kind == ITEM_STRUCT || item->kind == ITEM_DEF)
            add_addresses(arena, &all, item->lines, "");
    return all;
}

#include "ir/declarations/buildings.h"

#include "support/text/number.h"

#include <inttypes.h>

const char *const body_keywords[BODY_KIND_COUNT] = {"struct", "def", "site"};

const MemberExtras no_member_extras = {0};

void literal_spell(Buf *out, const Literal *literal) {
    switch (literal->kind) {
    case LITERAL_WORD:
    case LITERAL_PATH: buf_add(out, name_str(literal->name)); break;
    case LITERAL_STRING: buf_printf(out, "\"%s\"", literal->name->text); break;
    case LITERAL_BOOL: buf_puts(out, literal->number ? "true" : "false"); break;
    case LITERAL_INT: buf_printf(out, "%" PRId64, literal->number); break;
    case LITERAL_SIZE: buf_printf(out, "%ux%u", literal->size.w, literal->size.h); break;
    case LITERAL_TOKEN: buf_printf(out, "@%s", literal->token->text->text); break;
    case LITERAL_DECIMAL: number_add(out, literal->real); break;
    case LITERAL_CELL:
        buf_printf(out, "%" PRId64 ",%" PRId64 ",%" PRId64, literal->cell->x, literal->cell->y, literal->cell->z);
        break;
    case LITERAL_BLOCK_ID: buf_printf(out, BLOCK_NAMESPACE "%s", literal->token->text->text); break;
    case LITERAL_COMPOUND: buf_add(out, literal->compound->text); break;
    case LITERAL_PARAM: buf_printf(out, "$%s", literal->name->text); break;
    case LITERAL_LIST:
        buf_putc(out, '[');
        FOR_EACH (const Literal, item, *literal->list) {
            buf_puts(out, item == literal->list->items ? "" : ", ");
            literal_spell(out, item);
        }
        buf_putc(out, ']');
        break;
    }
}

/* Whether a selector's value selects an argument's. A label is the same with and without quotes. */
static bool literal_matches(const Literal *a, const Literal *b, bool as_label);

static bool lists_match(const Literals *a, const Literals *b) {
    for (uint32_t i = 0; a->count == b->count && i < a->count; i++)
        if (!literal_matches(&a->items[i], &b->items[i], false))
            return false;
    return a->count == b->count;
}

static bool literal_matches(const Literal *a, const Literal *b, bool as_label) {
    if (as_label && literal_label(a))
        return a->name == literal_label(b);
    if (a->kind == LITERAL_DECIMAL && b->kind == LITERAL_INT)
        return a->real == (double)b->number;
    if (a->kind != b->kind)
        return a->kind == LITERAL_INT && b->kind == LITERAL_DECIMAL && literal_matches(b, a, false);
    switch (a->kind) {
    case LITERAL_WORD:
    case LITERAL_STRING:
    case LITERAL_PATH:
    case LITERAL_PARAM: return a->name == b->name;
    case LITERAL_BOOL:
    case LITERAL_INT: return a->number == b->number;
    case LITERAL_DECIMAL: return a->real == b->real;
    case LITERAL_SIZE: return a->size.w == b->size.w && a->size.h == b->size.h;
    case LITERAL_CELL: return point_equal(*a->cell, *b->cell);
    case LITERAL_TOKEN:
    case LITERAL_BLOCK_ID: return a->token->text == b->token->text;
    case LITERAL_COMPOUND: return str_equal(a->compound->text, b->compound->text);
    case LITERAL_LIST: break;
    }
    return lists_match(a->list, b->list);
}

bool selector_matches(const MemberArgs *selector, const MemberArgs *args, Name level) {
    FOR_EACH (const MemberArg, wanted, *selector) {
        bool found = wanted->key == ARG_LEVEL && level && literal_label(&wanted->value) == level;
        bool as_label = arg_rule(RULES_OLD, MEMBER_ANY, wanted->key) != NULL;
        FOR_EACH (const MemberArg, arg, *args)
            found |= arg->name == wanted->name && literal_matches(&wanted->value, &arg->value, as_label);
        if (!found)
            return false;
    }
    return true;
}

const ReadyPiece ready_pieces[] = {
    {"table", 1, {{"table_leg", "oak_fence", "", 0, 0, 0}, {"table_top", "oak_pressure_plate", "", 0, 1, 1}}},
    {"fireplace",
     3,
     {{"fireplace_hearth", "bricks", "", 0, 0, 2},
      {"fireplace_hearth", "bricks", "", 2, 0, 2},
      {"fireplace_hearth", "bricks", "", 1, 2, 2},
      {"fireplace_fire", "campfire", "facing=south", 1, 0, 0}}},
    {"bookcase", 1, {{"bookcase_shelves", "bookshelf", "", 0, 0, 2}}},
    {"chair", 1, {{"chair_seat", "oak_stairs", "facing=north", 0, 0, 0}}},
    {"crafting_table", 1, {{"crafting_table_bench", "crafting_table", "", 0, 0, 0}}},
    {"furnace", 1, {{"furnace_oven", "furnace", "facing=south", 0, 0, 0}}},
    {"barrel", 1, {{"barrel_cask", "barrel", "facing=up", 0, 0, 0}}},
    {"lectern", 1, {{"lectern_stand", "lectern", "facing=south", 0, 0, 0}}},
    {"wall_torch", 1, {{"wall_torch_flame", "wall_torch", "facing=south", 0, 0, 0}}},
    {"lantern", 1, {{"lantern_light", "lantern", "hanging=true", 0, 0, 0}}},
    {0},
};

const ReadyPiece *ready_piece_named(Str name) {
    for (const ReadyPiece *piece = ready_pieces; piece->name; piece++)
        if (str_is(name, piece->name))
            return piece;
    return NULL;
}

bool is_signal_name(Name name) {
    return str_starts_with(name_str(name), "sig.") && !strchr(name->text + strlen("sig."), '.');
}

const MemberArg *args_find(const MemberArgs *args, ArgKey key) {
    for (uint32_t i = args->count; i-- > 0;)
        if (args->items[i].key == key)
            return &args->items[i];
    return NULL;
}

const MemberArg *member_usable(const Member *member, ArgKey key) {
    const MemberArg *arg = args_find(&member->args, key);
    return arg && arg->state == ARG_USABLE ? arg : NULL;
}

Name member_label(const Member *member, ArgKey key) {
    const MemberArg *arg = member_usable(member, key);
    return arg ? literal_label(&arg->value) : NULL;
}

int64_t member_number(const Member *member, ArgKey key) {
    const MemberArg *arg = member_usable(member, key);
    if (arg)
        return arg->value.number;
    const ArgRule *rule = member_rule(member, key);
    return rule && rule->type == TAKES_POSITIVE ? 1 : 0;
}

unsigned member_choice(const Member *member, ArgKey key) {
    const MemberArg *arg = member_usable(member, key);
    return arg ? arg->choice : 0;
}

static bool is_needed(const Member *member, const ArgRule *rule) {
    if (rule->key == ARG_SLOPE_TO)
        return member_choice(member, ARG_KIND) == ROOF_SHED;
    return rule->required && rule->unusable != FAULT_ERROR;
}

const ArgRule *member_fault(const Member *member) {
    FOR_ARG_RULES (rule, member->rules, member->kind) {
        const MemberArg *arg = args_find(&member->args, rule->key);
        if (arg ? arg->state == ARG_DEFERS : is_needed(member, rule))
            return rule;
    }
    return NULL;
}

MinVersionVerdict min_version_judge(const MinVersion *minimum, const GameTarget *target) {
    if (!min_version_is_orderable(target->edition, minimum->label))
        return MIN_VERSION_UNORDERABLE;
    return target_meets_min_version(target, minimum->label) ? MIN_VERSION_MET : MIN_VERSION_TOO_HIGH;
}

const char *min_version_text(Arena *arena, const MinVersion *minimum) {
    bool scoped = minimum->edition != NO_EDITION;
    return str_format(arena, "%s%sversion>=%.*s", scoped ? edition_words[minimum->edition] : "", scoped ? " " : "",
                      STR_ARG(minimum->label));
}

const ThemeSlot *theme_slot(const Module *module, const Theme *theme, Name name) {
    const Symbol *symbol = name && theme ? symbol_find(module, SYM_SLOT, theme->symbol, name) : NULL;
    const ThemeSlot *slot = symbol ? symbol->declaration : NULL;
    return slot && (slot->token || slot->form) ? slot : NULL;
}

const char *connection_file_name(Arena *arena, const Connection *connection) {
    const Port *from = &connection->from, *to = &connection->to;
    return str_format(arena, "%s_walkway_%s_%s__%s_%s", connection->site->name->text, from->place->text,
                      from->name->text, to->place->text, to->name->text);
}

void buildings_note_edits(const Buildings *buildings, Diagnostics *diags, uint32_t first) {
    for (uint32_t i = first; buildings->edited_lines.count && i < diags->list.count; i++) {
        Diagnostic *finding = diags->list.items[i];
        const EditTrail *edit = map_get(&buildings->edited_lines, key_of_pair(finding->span.file, finding->span.start));
        for (; edit; edit = edit->earlier)
            diag_note(finding, edit->line, "this edit changes it");
    }
}

void buildings_note_new_form(const Buildings *buildings, Diagnostic *error) {
    if (buildings->new_form.file)
        diag_note(error, buildings->new_form,
                  "this is new in 2026.11, so the whole file is read by those rules, whatever its `@cairn` says");
}

#include "ir/declarations/buildings.h"

#include <inttypes.h>

const char *const body_keywords[BODY_KIND_COUNT] = {"struct", "def", "site"};

void literal_spell(Buf *out, const Literal *literal) {
    switch (literal->kind) {
    case LITERAL_WORD:
    case LITERAL_PATH: buf_add(out, name_str(literal->name)); break;
    case LITERAL_STRING: buf_printf(out, "\"%s\"", literal->name->text); break;
    case LITERAL_BOOL: buf_puts(out, literal->number ? "true" : "false"); break;
    case LITERAL_INT: buf_printf(out, "%" PRId64, literal->number); break;
    case LITERAL_SIZE: buf_printf(out, "%ux%u", literal->size.w, literal->size.h); break;
    case LITERAL_TOKEN: buf_printf(out, "@%s", literal->token->text->text); break;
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
    const ArgRule *rule = arg_rule(member->kind, key);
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
    FOR_ARG_RULES (rule, member->kind) {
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

const ThemeSlot *member_slot(const Module *module, const Theme *theme, const Member *member) {
    Name name = member_label(member, ARG_MAT_SLOT);
    const Symbol *symbol = name && theme ? symbol_find(module, SYM_SLOT, theme->symbol, name) : NULL;
    const ThemeSlot *slot = symbol ? symbol->declaration : NULL;
    return slot && slot->token ? slot : NULL;
}

const char *connection_file_name(Arena *arena, const Connection *connection) {
    const Port *from = &connection->from, *to = &connection->to;
    return str_format(arena, "%s_walkway_%s_%s__%s_%s", connection->site->name->text, from->place->text,
                      from->name->text, to->place->text, to->name->text);
}

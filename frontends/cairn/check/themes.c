/* Themes, their variants, and binding them to bodies. */
#include "frontends/cairn/check/checker.h"

enum { REBINDING_LIMIT = 1 << 20 };

/* Splits `oak_java` into `oak` and Java. */
static Name logical_name(CairnChecker *checker, Name name, Edition *variant) {
    Str text = name_str(name);
    for (*variant = 0; *variant < EDITION_COUNT; ++*variant) {
        size_t suffix = strlen(edition_words[*variant]) + 1;
        if (text.length > suffix && str_ends_with(text, edition_words[*variant]) &&
            text.data[text.length - suffix] == '_')
            return module_intern(checker->module, str_slice(text, 0, text.length - suffix));
    }
    return name;
}

static const Theme *pick(const ThemeFamily *family, Edition edition) {
    const Theme *const *variants = family->variants;
    if (variants[edition])
        return variants[edition];
    if (edition != NO_EDITION)
        return variants[NO_EDITION];
    return variants[EDITION_JAVA] ? variants[EDITION_JAVA] : variants[EDITION_BEDROCK];
}

static void join_family(CairnChecker *checker, const Item *item, const Theme *theme) {
    Edition variant;
    Name name = logical_name(checker, theme->name, &variant);
    ThemeFamily *family = map_get(&checker->family_named, name->id);
    if (!family) {
        family = NEW(checker->arena, ThemeFamily);
        *family = (ThemeFamily){.name = name, .first = item};
        map_put(checker->arena, &checker->family_named, name->id, family);
        VEC_PUSH(checker->arena, &checker->families, family);
    }
    family->variants[variant] = theme;
}

static void report_slot_target(CairnChecker *checker, const CairnLine *line) {
    const Literal *value = &line->slot->value;
    Diagnostic *diagnostic = diag(checker->diags, E_UNKNOWN_SLOT_TARGET, value->span,
                                  "the slot `%s` is not bound to a material", line->slot->name.name->text);
    bool is_name = value->kind == LITERAL_WORD || value->kind == LITERAL_PATH;
    diag_note(diagnostic, NO_SPAN, "a material starts with `@`, as in `@%s`", is_name ? value->name->text : "stone");
    if (is_name)
        diag_fix(diagnostic, (Span){value->span.file, value->span.start, value->span.start}, STR("@"), "add the `@`");
}

static void declare_slot(CairnChecker *checker, Theme *theme, CairnLine *line) {
    CairnWord name = line->slot->name;
    bool is_token = line->slot->value.kind == LITERAL_TOKEN;
    const SlotForm *form = NULL;
    if (cairn_is_form(checker, line))
        form = cairn_read_form(checker, line);
    else if (!is_token)
        report_slot_target(checker, line);
    const Symbol *earlier = symbol_find(checker->module, SYM_SLOT, theme->symbol, name.name);
    if (earlier) {
        diag_note(diag(checker->diags, E_DUPLICATE_SLOT, line->span, "the slot `%s` is bound twice", name.name->text),
                  earlier->span, "first bound here");
        return;
    }
    ThemeSlot *slot = NEW(checker->arena, ThemeSlot);
    *slot = (ThemeSlot){name.name, is_token ? line->slot->value.token : NULL, form};
    symbol_mention(checker->module, SYM_SLOT, theme->symbol, name.name, name.span, USE_DECLARE)->declaration = slot;
    VEC_PUSH(checker->arena, &theme->slots, slot);
}

static void declare_theme(CairnChecker *checker, const Item *item) {
    bool repeated;
    Theme *theme = NEW(checker->arena, Theme);
    theme->name = item->name.name;
    theme->symbol = cairn_declare_item(checker, item, SYM_THEME, &repeated);
    theme->symbol->declaration = theme;
    theme->min_versions = cairn_read_min_versions(checker, item->lines, theme->symbol);
    Map bindings_seen = {0};
    FOR_LINES (line, item->lines) {
        if (line->kind == LINE_SLOT)
            declare_slot(checker, theme, line);
        else if (line->kind == LINE_SELECTOR)
            cairn_check_selector(checker, theme, line, line->inherited && !item->imported ? &(Map){0} : &bindings_seen);
    }
    if (repeated)
        return;
    VEC_PUSH(checker->arena, &checker->buildings->themes, theme);
    join_family(checker, item, theme);
}

/* A slot's name means the same in every variant, so each mention is one of them all. False if none has the slot. */
static bool refer_to_slots(CairnChecker *checker, const ThemeFamily *family, Name name, Span span, Use use) {
    bool found = false;
    for (Edition each = 0; each <= NO_EDITION; each++) {
        const Theme *variant = family->variants[each];
        Symbol *slot = variant ? symbol_find(checker->module, SYM_SLOT, variant->symbol, name) : NULL;
        if (slot && !span_equal(slot->span, span))
            symbol_refer(checker->module, slot, span, use);
        found |= slot != NULL;
    }
    return found;
}

void cairn_refer_to_slot(CairnChecker *checker, const Theme *theme, const Literal *label) {
    const ThemeFamily *family = map_get(&checker->family_named, logical_name(checker, theme->name, &(Edition){0})->id);
    refer_to_slots(checker, family, label->name, label_span(label), USE_READ);
}

/* The `oak` of `oak_java`. */
static Span family_part(const ThemeFamily *family, Span name) {
    return (Span){name.file, name.start, name.start + family->name->length};
}

/* Each variant also declares the logical theme, so that renaming that renames them all. */
static void link_variants(CairnChecker *checker, ThemeFamily *family) {
    for (Edition each = 0; each <= NO_EDITION; each++) {
        const Theme *variant = family->variants[each];
        if (!variant)
            continue;
        family->symbol = each == NO_EDITION ? variant->symbol
                                            : symbol_mention(checker->module, SYM_THEME, NULL, family->name,
                                                             family_part(family, variant->symbol->span), USE_DECLARE);
        for (Symbol *slot = symbol_first(checker->module, SYM_SLOT, variant->symbol); slot; slot = slot->sibling)
            refer_to_slots(checker, family, slot->name, slot->span, USE_DECLARE);
    }
}

void cairn_declare_themes(CairnChecker *checker) {
    FOR_EACH (const Item, item, checker->file->items)
        if (item->kind == ITEM_THEME)
            declare_theme(checker, item);
    FOR_EACH (ThemeFamily *const, family, checker->families)
        link_variants(checker, *family);
    FOR_EACH (const Item, item, checker->file->items) {
        const Literal *parent = item->kind == ITEM_THEME && item->args.count ? &item->args.items->value : NULL;
        Symbol *symbol = parent ? symbol_find(checker->module, SYM_THEME, NULL, parent->name) : NULL;
        if (symbol)
            symbol_refer(checker->module, symbol, parent->span, USE_READ);
    }
}

typedef struct ThemeBinding {
    const Theme *theme;
    const ThemeFamily *family;
    bool lenient;  /* a slot of any variant will do */
    bool in_piece; /* furniture holds no furniture, so a chain of defs is not followed */
} ThemeBinding;

static void resolve_slot(CairnChecker *checker, ThemeBinding binding, const Member *member, const MemberArg *arg) {
    Name name = literal_label(&arg->value);
    if (!name)
        return;
    const Literal *written = arg->substituted ? map_get(&checker->param_values, key_of_pointer(arg)) : &arg->value;
    if (refer_to_slots(checker, binding.family, name, written ? label_span(written) : NO_SPAN, USE_READ) &&
        (binding.lenient || symbol_find(checker->module, SYM_SLOT, binding.theme->symbol, name)))
        return;
    Diagnostic *diagnostic = diag(checker->diags, E_UNRESOLVED_SLOT, member->line, "the theme `%s` has no slot `%s`",
                                  binding.theme->name->text, name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(name));
    suggest_symbols(&suggestion, SYM_SLOT, binding.theme->symbol);
    if (!suggest_finish(&suggestion, diagnostic, arg->value.span).length)
        diag_note(diagnostic, binding.theme->symbol->span, "add `slot %s -> @BLOCK` to this theme", name->text);
}

/* The old rules have one key for a slot, and read the last even on a member that they do not know. */
static bool names_slot(const Member *member, const MemberArg *arg) {
    if (member->rules == RULES_OLD)
        return arg->key == ARG_MAT_SLOT && arg == args_find(&member->args, ARG_MAT_SLOT);
    return arg_key_is_slot(arg->key) && arg->state == ARG_USABLE;
}

static void bind_members(CairnChecker *checker, ThemeBinding binding, const Members *members, Name level);

static void bind_piece(CairnChecker *checker, ThemeBinding binding, const Body *piece) {
    binding.in_piece = true;
    if (map_add(checker->arena, &checker->bound_pieces, key_of_pair(piece->symbol->id, binding.theme->symbol->id)))
        bind_members(checker, binding, &piece->members, NULL);
}

static void bind_members(CairnChecker *checker, ThemeBinding binding, const Members *members, Name level) {
    bool later = checker->rules == RULES_LATER;
    FOR_EACH (const Member, member, *members) {
        FOR_EACH (const MemberArg, arg, member->args)
            if (names_slot(member, arg))
                resolve_slot(checker, binding, member, arg);
        cairn_match_selectors(checker, binding.theme, member, level);
        bind_members(checker, binding, &member->extras->children,
                     later && member->kind == MEMBER_LEVEL ? member_label(member, ARG_ID) : level);
        if (member->extras->piece && !binding.in_piece)
            bind_piece(checker, binding, member->extras->piece);
    }
}

static uint64_t count_words(const Members *members) {
    uint64_t words = members->count;
    FOR_EACH (const Member, member, *members)
        words += member->args.count + count_words(&member->extras->children);
    return words;
}

/* A def is checked and built anew for each theme, so many themes times many members need a limit. False past it. */
static bool afford_binding(CairnChecker *checker, const Body *body) {
    if (checker->families.count == 1 || map_add(checker->arena, &checker->bound_bodies, body->symbol->id))
        return true;
    if (checker->words_rebound > REBINDING_LIMIT)
        return false;
    checker->words_rebound += count_words(&body->members);
    if (checker->words_rebound <= REBINDING_LIMIT)
        return true;
    diag_note(
        diag(checker->diags, E_LIMIT, body->symbol->span, "`%s` is placed with too many themes", body->name->text),
        NO_SPAN, "a def is read again for each further theme, and a file may repeat %d keywords and arguments",
        REBINDING_LIMIT);
    return false;
}

/* False if a limit keeps the two from being checked together. */
static bool bind_body(CairnChecker *checker, const Body *body, const Theme *theme, const ThemeFamily *family,
                      bool exact) {
    bool lenient = checker->options->edition == NO_EDITION && !exact;
    /* Only a def can be bound again, by a place. */
    if (body->kind == BODY_DEF) {
        uint64_t pair = key_of_pair(body->symbol->id, theme->symbol->id * 2 + lenient);
        if (map_get(&checker->bound, pair))
            return true;
        if (!afford_binding(checker, body))
            return false;
        map_put(checker->arena, &checker->bound, pair, body);
    }
    map_put(checker->arena, &checker->bound_themes, theme->symbol->id, theme);
    bind_members(checker, (ThemeBinding){theme, family, lenient, false}, &body->members, NULL);
    return true;
}

static void report_missing_variant(CairnChecker *checker, ThemeFamily *family, Span span) {
    if (family->reported_missing)
        return;
    family->reported_missing = true;
    const char *name = family->name->text, *edition = edition_words[checker->options->edition];
    diag_note(
        diag(checker->diags, E_THEME_VARIANT_MISSING, span, "the theme `%s` has no variant for %s", name, edition),
        NO_SPAN, "add `theme %s_%s`, or `theme %s` for both editions", name, edition, name);
}

/* The only one among the file's own themes, or else among the imported ones, that no other extends; or NULL. */
static ThemeFamily *lone_family(const CairnChecker *checker) {
    ThemeFamily *found[2] = {0};
    uint32_t counts[2] = {0};
    FOR_EACH (ThemeFamily *const, it, checker->families) {
        if (map_get(&checker->extended, (*it)->first->name.name->id))
            continue;
        found[(*it)->first->imported] = *it;
        counts[(*it)->first->imported]++;
    }
    bool imported = !counts[0];
    return counts[imported] == 1 ? found[imported] : NULL;
}

void cairn_bind_lone_theme(CairnChecker *checker) {
    ThemeFamily *family = lone_family(checker);
    if (!family)
        return;
    Buildings *buildings = checker->buildings;
    for (Edition edition = 0; edition <= NO_EDITION; edition++)
        buildings->struct_themes[edition] = pick(family, edition);
    const Theme *theme = buildings->struct_themes[buildings->edition];
    if (!theme) {
        if (checker->reads_slots)
            report_missing_variant(checker, family, family->first->span);
        return;
    }
    for (BodyKind kind = BODY_STRUCT; kind <= BODY_DEF; kind++)
        FOR_EACH (Body *const, body, buildings->bodies[kind])
            if (kind == BODY_STRUCT || (checker->families.count == 1 && (*body)->span.file == family->first->span.file))
                bind_body(checker, *body, theme, family, false);
}

static void report_unknown_theme(CairnChecker *checker, Span line, const Literal *label) {
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNRESOLVED_THEME_REF, line, "there is no theme `%s`", label->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(label->name));
    FOR_EACH (ThemeFamily *const, family, checker->families)
        if (!suggest_offer(&suggestion, name_str((*family)->name)))
            break;
    suggest_symbols(&suggestion, SYM_THEME, NULL);
    suggest_finish(&suggestion, diagnostic, label->span);
}

bool cairn_bind_placement(CairnChecker *checker, Placement *placement, const Literal *theme) {
    Edition named, edition = checker->options->edition;
    ThemeFamily *family = map_get(&checker->family_named, logical_name(checker, theme->name, &named)->id);
    Span line = placement->row->line;
    bool exact = named != NO_EDITION;
    if (!family || (exact && edition == NO_EDITION && !family->variants[named])) {
        report_unknown_theme(checker, line, theme);
        return false;
    }
    symbol_refer(checker->module, family->symbol, family_part(family, label_span(theme)), USE_READ);
    if (exact && family->variants[named])
        symbol_refer(checker->module, family->variants[named]->symbol, label_span(theme), USE_READ);
    for (Edition each = 0; each <= NO_EDITION; each++)
        placement->themes[each] = exact && each == NO_EDITION ? family->variants[named] : pick(family, each);
    const Theme *picked = placement->themes[edition];
    if (!picked) {
        report_missing_variant(checker, family, line);
        return false;
    }
    if (exact && picked != family->variants[named])
        diag_note(diag(checker->diags, W_THEME_VARIANT_REBOUND, line, "for %s this place is built with `%s`, not `%s`",
                       edition_words[edition], picked->name->text, theme->name->text),
                  NO_SPAN, "write `theme=%s`, and the edition picks the variant", family->name->text);
    return bind_body(checker, placement->def, picked, family, exact);
}

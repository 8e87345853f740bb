/* The lines that change a body before it is read: `@edition` guards and `edit`s. */
#include "frontends/cairn/check/checker.h"

/* Guards */

static bool may_be_guarded(const CairnLine *line) {
    MemberKind kind = line->kind == LINE_MEMBER ? line->member : MEMBER_UNKNOWN;
    return (kind >= MEMBER_REPEATER && kind <= MEMBER_RAW_REPEAT) || kind == MEMBER_SPAWN ||
           (arg_rule(RULES_LATER, kind, ARG_NBT) && args_find(&line->args, ARG_NBT));
}

static void check_guarded(CairnChecker *checker, CairnLine **link, bool guarded) {
    while (*link) {
        CairnLine *line = *link;
        if (line->guard != NO_EDITION && !may_be_guarded(line)) {
            diag_note(diag(checker->diags, E_SEMANTIC_IN_EDITION_GUARD, line->span,
                           "this line cannot be kept for one edition"),
                      NO_SPAN,
                      "`@edition` holds raw blocks, redstone parts, `spawn` and entities with `nbt=`; "
                      "to change a material, give the theme a `_java` and a `_bedrock` variant");
            *link = line->next;
            continue;
        }
        link = &line->next;
        if (line->kind != LINE_MEMBER)
            continue;
        const MemberArg *data = guarded || line->guard != NO_EDITION ? NULL : args_find(&line->args, ARG_NBT);
        if (data && data->value.kind == LITERAL_COMPOUND)
            diag_note(diag(checker->diags, E_NBT_OUTSIDE_EDITION_GUARD, data->value.span,
                           "`nbt=` needs an edition, since Java and Bedrock store different data"),
                      NO_SPAN, "indent this line under `@edition java` or `@edition bedrock`");
        if (line->extras->children)
            check_guarded(checker, &cairn_own_extras(checker->arena, line)->children,
                          guarded || line->guard != NO_EDITION);
    }
}

void cairn_check_guards(CairnChecker *checker, CairnLine **lines) {
    check_guarded(checker, lines, false);
}

/* Edits */

enum { MATCHING_LIMIT = 1 << 24, MOST_ADDRESSES_LISTED = 12 };

/* A member line as it was written. */
typedef struct Candidate {
    LineAddress address;
    MemberArgs args;
    const struct Candidate *level; /* or NULL */
    uint32_t item;
} Candidate;

typedef VEC(Candidate *) Candidates;

typedef struct Editor {
    CairnChecker *checker;
    CairnFile *file;
    Map candidates; /* by keyword */
    uint64_t tries;
} Editor;

static void list_candidates(Editor *editor, CairnLine *lines, uint32_t item, const Candidate *level) {
    Arena *arena = editor->checker->arena;
    LineAddresses addresses = cairn_addresses(arena, lines);
    FOR_EACH (const LineAddress, address, addresses) {
        const CairnLine *line = address->line;
        Candidate *candidate = NEW(arena, Candidate);
        *candidate = (Candidate){*address, line->args, level, item};
        if (!map_get(&editor->candidates, line->keyword->id))
            map_put(arena, &editor->candidates, line->keyword->id, NEW(arena, Candidates));
        Candidates *list = map_get(&editor->candidates, line->keyword->id);
        VEC_PUSH(arena, list, candidate);
        list_candidates(editor, line->extras->children, item, line->member == MEMBER_LEVEL ? candidate : level);
    }
}

static bool is_at(const Candidate *candidate, const EditStep *step) {
    const LineAddress *address = &candidate->address;
    return address->line->keyword == step->keyword.name && address->wall == step->wall && address->index == step->index;
}

static bool selects(const CairnEdit *edit, const Candidate *candidate) {
    const EditStep *step = &VEC_LAST(edit->steps);
    const Candidate *level = candidate->level;
    if (!step->selector)
        return edit->steps.count == (level ? 2 : 1) && is_at(candidate, step) && (!level || is_at(level, step - 1));
    const MemberArg *id = level ? args_find(&level->args, ARG_ID) : NULL;
    return selector_matches(step->selector, &candidate->args, id ? literal_label(&id->value) : NULL);
}

static void drop_unknown_keys(CairnChecker *checker, CairnEdit *edit, MemberKind kind) {
    cairn_report_repeated_keys(checker, &edit->args, false);
    uint32_t kept = 0;
    FOR_EACH (const MemberArg, arg, edit->args) {
        if (arg->key != ARG_ID && cairn_key_is_known(checker, kind, arg)) {
            edit->args.items[kept++] = *arg;
            continue;
        }
        Diagnostic *error = diag(checker->diags, E_EDIT_UNKNOWN_KEY, arg->value.span,
                                 "an edit cannot set `%s=` on a `%s`", arg->name->text, member_kinds[kind].keyword);
        Suggestion suggestion;
        suggest_start(&suggestion, checker->module, name_str(arg->name));
        FOR_ARG_RULES (rule, RULES_LATER, kind)
            if (arg->key != ARG_ID)
                suggest_offer(&suggestion, str_from(arg_keys[rule->key]));
        suggest_finish(&suggestion, error, arg_span(arg));
    }
    edit->args.count = kept;
}

static void apply(Editor *editor, const CairnEdit *edit, const Candidate *candidate) {
    CairnChecker *checker = editor->checker;
    CairnLine *line = candidate->address.line;
    if (!map_get(&checker->unedited, candidate->item)) {
        CairnLine *copy = cairn_copy_lines(checker, editor->file->items.items[candidate->item].lines, edit->span);
        if (copy)
            map_put(checker->arena, &checker->unedited, candidate->item, copy);
    }
    MemberArgs args = {NEW_ARRAY(checker->arena, MemberArg, line->args.count + edit->args.count), 0};
    FOR_EACH (const MemberArg, own, line->args) {
        bool replaced = false;
        FOR_EACH (const MemberArg, set, edit->args)
            replaced |= set->name == own->name;
        if (!replaced)
            args.items[args.count++] = *own;
    }
    FOR_EACH (const MemberArg, set, edit->args)
        args.items[args.count++] = *set;
    editor->tries += (uint64_t)(line->args.count + 4) * (edit->args.count + 4);
    line->args = args;
    LineExtras *extras = cairn_own_extras(checker->arena, line);
    extras->edits = arena_copy(checker->arena, &(EditTrail){edit->span, extras->edits}, sizeof(EditTrail));
    map_put(checker->arena, &checker->buildings->edited_lines, key_of_pair(line->span.file, line->span.start),
            line->extras->edits);
}

static void report_unmatched(CairnChecker *checker, const CairnEdit *edit, const Candidates *candidates) {
    Diagnostic *error = diag(checker->diags, E_EDIT_UNMATCHED, edit->target, "this edit selects nothing");
    Buf list = {.arena = checker->arena};
    for (uint32_t i = 0; i < MIN(candidates->count, MOST_ADDRESSES_LISTED); i++) {
        const Candidate *candidate = candidates->items[i];
        buf_printf(&list, "%s`%s%s%s`", i ? ", " : "",
                   candidate->level ? cairn_address_text(checker->arena, &candidate->level->address) : "",
                   candidate->level ? "." : "", cairn_address_text(checker->arena, &candidate->address));
    }
    if (candidates->count)
        diag_note(error, NO_SPAN, "the addresses are %s%s", buf_str(&list).data,
                  candidates->count > MOST_ADDRESSES_LISTED ? " and more" : "");
    else
        diag_note(error, NO_SPAN, "no struct or def has a `%s`", VEC_LAST(edit->steps).keyword.name->text);
}

static void run_edit(Editor *editor, CairnEdit *edit) {
    CairnChecker *checker = editor->checker;
    MemberKind kind = MEMBER_UNKNOWN;
    FOR_EACH (const EditStep, step, edit->steps) {
        Name keyword = step->keyword.name;
        kind = cairn_admit_keyword(checker, step->keyword.span, keyword, member_kind_named(name_str(keyword)), NULL);
        if (kind == MEMBER_UNKNOWN)
            return;
    }
    const EditStep *last = &VEC_LAST(edit->steps);
    if (last->selector)
        cairn_report_repeated_keys(checker, last->selector, false);
    drop_unknown_keys(checker, edit, kind == MEMBER_PLACE ? MEMBER_FURNITURE : kind);
    const Candidates none = {0}, *candidates = map_get(&editor->candidates, last->keyword.name->id);
    candidates = candidates ? candidates : &none;
    bool matched = false;
    FOR_EACH (Candidate *const, it, *candidates) {
        editor->tries += 1 + (last->selector ? (uint64_t)last->selector->count * (*it)->args.count : 0);
        if (editor->tries > MATCHING_LIMIT)
            return;
        if (selects(edit, *it)) {
            apply(editor, edit, *it);
            matched = true;
        }
    }
    if (!matched && !editor->file->damaged)
        report_unmatched(checker, edit, candidates);
}

void cairn_apply_edits(CairnChecker *checker, CairnFile *file) {
    Editor editor = {.checker = checker, .file = file};
    for (uint32_t i = 0; file->edits.count && i < file->items.count; i++)
        if (file->items.items[i].kind == ITEM_STRUCT || file->items.items[i].kind == ITEM_DEF)
            list_candidates(&editor, file->items.items[i].lines, i, NULL);
    FOR_EACH (CairnEdit, edit, file->edits) {
        run_edit(&editor, edit);
        if (editor.tries > MATCHING_LIMIT) {
            diag(checker->diags, E_LIMIT, edit->span, "these edits take more than %d comparisons to apply",
                 MATCHING_LIMIT);
            checker->incomplete = true;
            return;
        }
    }
}

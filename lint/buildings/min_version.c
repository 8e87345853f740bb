#include "lint/buildings/min_version.h"

#include "ir/voxels/spelling.h"
#include "support/tables/minecraft/blocks.h"

const MinVersion *min_version_refusing(const Buildings *buildings, const GameTarget *target) {
    const MinVersion *too_high = NULL;
    FOR_EACH (const MinVersion *const, minimum, buildings->min_versions[target->edition]) {
        MinVersionVerdict verdict = min_version_judge(*minimum, target);
        if (verdict == MIN_VERSION_UNORDERABLE)
            return *minimum;
        if (verdict == MIN_VERSION_TOO_HIGH && !too_high)
            too_high = *minimum;
    }
    return too_high;
}

static const char *describe(Arena *arena, const MinVersion *minimum) {
    const Symbol *owner = minimum->declared_by;
    if (!owner)
        return str_format(arena, "`%s`", min_version_text(arena, minimum));
    return str_format(arena, "`%s` of %s `%s`", min_version_text(arena, minimum), symbol_kinds[owner->kind].noun,
                      owner->name->text);
}

static void note_good_targets(Diagnostic *error, const Buildings *buildings, Edition edition) {
    Buf list = {.arena = error->arena};
    for (size_t i = 0; i < targets_counted(buildings->rules == RULES_LATER); i++)
        if (!min_version_refusing(buildings, &game_targets[edition][i]))
            buf_printf(&list, "%s%s", list.length ? ", " : "", game_targets[edition][i].label);
    if (list.length)
        diag_note(error, NO_SPAN, "these targets would do: %s", buf_str(&list).data);
    else
        diag_note(error, NO_SPAN, "no %s target would do, and the newest is %s; lower the floor",
                  edition_words[edition], target_newest(edition, buildings->rules == RULES_LATER)->label);
}

const Diagnostic *min_version_report(const Buildings *buildings, const GameTarget *target, Diagnostics *diags) {
    const MinVersion *minimum = min_version_refusing(buildings, target);
    if (!minimum)
        return NULL;
    const char *edition = edition_words[target->edition];
    if (min_version_judge(minimum, target) == MIN_VERSION_TOO_HIGH) {
        Diagnostic *error = diag(diags, E_VERSION_CAP, minimum->line, "the target %s %s is below the floor %s", edition,
                                 target->label, describe(diags->arena, minimum));
        note_good_targets(error, buildings, target->edition);
        return error;
    }
    Diagnostic *error = diag(diags, E_REQUIRES_UNORDERABLE, minimum->line, "the floor %s names no %s release",
                             describe(diags->arena, minimum), edition);
    Buf list = {.arena = diags->arena};
    for (size_t i = 0, count = targets_counted(buildings->rules == RULES_LATER); i < count; i++)
        buf_printf(&list, "%s%s", before_addition(i == 0, i + 1 == count), game_targets[target->edition][i].label);
    diag_note(error, NO_SPAN, "name a release; the %s targets are %s", edition, buf_str(&list).data);
    if (minimum->edition == NO_EDITION)
        diag_note(error, NO_SPAN, "if it is meant for the other edition alone, write `%s %s`",
                  edition_words[target->edition == EDITION_JAVA ? EDITION_BEDROCK : EDITION_JAVA],
                  min_version_text(diags->arena, minimum));
    return error;
}

/* The newest target of the edition that has a token's block, or NULL. */
static const GameTarget *last_with(Edition edition, const MaterialToken *token) {
    Str name = name_str(token->name);
    for (size_t age = TARGETS_PER_EDITION; age-- > 0;) {
        const GameTarget *target = &game_targets[edition][age];
        if (token->raw ? blocks_has(target, name) : spelling_is_known(target, spelling_name(target, name)))
            return target;
    }
    return NULL;
}

void min_version_report_conflict(const Buildings *buildings, const MaterialTokens *tokens, Edition edition,
                                 Diagnostics *diags) {
    if (buildings->rules == RULES_OLD || !buildings->min_versions[edition].count ||
        min_version_refusing(buildings, target_newest(edition, true)))
        return;
    const MinVersion *refusals[TARGETS_PER_EDITION];
    for (size_t age = 0; age < TARGETS_PER_EDITION; age++)
        refusals[age] = min_version_refusing(buildings, &game_targets[edition][age]);
    FOR_EACH (const MaterialToken *const, it, *tokens) {
        const GameTarget *last = last_with(edition, *it);
        const MinVersion *minimum = last ? refusals[last - game_targets[edition]] : NULL;
        if (!minimum)
            continue;
        Diagnostic *error =
            diag(diags, E_REQUIRES_CONFLICT, minimum->line, "the floor %s leaves no %s target that has `%s`",
                 describe(diags->arena, minimum), edition_words[edition], (*it)->name->text);
        diag_note(error, (*it)->span, "%s is the last that has it; lower the floor, or use the block's present name",
                  last->label);
        return;
    }
}

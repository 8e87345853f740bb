#include "lint/buildings/min_version.h"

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
    for (size_t i = 0; i < targets_counted(false); i++)
        if (!min_version_refusing(buildings, &game_targets[edition][i]))
            buf_printf(&list, "%s%s", list.length ? ", " : "", game_targets[edition][i].label);
    if (list.length)
        diag_note(error, NO_SPAN, "these targets would do: %s", buf_str(&list).data);
    else
        diag_note(error, NO_SPAN, "no %s target would do, and the newest is %s; lower the floor",
                  edition_words[edition], target_latest(edition)->label);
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
    const GameTarget *targets = game_targets[target->edition];
    diag_note(error, NO_SPAN, "name a release; the %s targets are %s, %s and %s", edition, targets[0].label,
              targets[1].label, targets[2].label);
    if (minimum->edition == NO_EDITION)
        diag_note(error, NO_SPAN, "if it is meant for the other edition alone, write `%s %s`",
                  edition_words[target->edition == EDITION_JAVA ? EDITION_BEDROCK : EDITION_JAVA],
                  min_version_text(diags->arena, minimum));
    return error;
}

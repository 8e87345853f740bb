#include "backends/minecraft/floors.h"

const VersionFloor *floor_refusing(const Buildings *buildings, const GameTarget *target) {
    const VersionFloor *too_high = NULL;
    FOR_EACH (const VersionFloor *const, floor, buildings->floors[target->edition]) {
        FloorVerdict verdict = floor_judge(*floor, target);
        if (verdict == FLOOR_UNORDERABLE)
            return *floor;
        if (verdict == FLOOR_TOO_HIGH && !too_high)
            too_high = *floor;
    }
    return too_high;
}

static const char *describe(Arena *arena, const VersionFloor *floor) {
    const Symbol *owner = floor->declared_by;
    if (!owner)
        return str_format(arena, "`%s`", floor_text(arena, floor));
    return str_format(arena, "`%s` of %s `%s`", floor_text(arena, floor), symbol_kinds[owner->kind].noun,
                      owner->name->text);
}

static void note_good_targets(Diagnostic *error, const Buildings *buildings, Edition edition) {
    Buf list = {.arena = error->arena};
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        if (!floor_refusing(buildings, &game_targets[edition][i]))
            buf_printf(&list, "%s%s", list.length ? ", " : "", game_targets[edition][i].label);
    if (list.length)
        diag_note(error, NO_SPAN, "these targets would do: %s", buf_str(&list).data);
    else
        diag_note(error, NO_SPAN, "no %s target would do, and the newest is %s; lower the floor",
                  edition_words[edition], target_latest(edition)->label);
}

const Diagnostic *floor_report(const Buildings *buildings, const GameTarget *target, Diagnostics *diags) {
    const VersionFloor *floor = floor_refusing(buildings, target);
    if (!floor)
        return NULL;
    const char *edition = edition_words[target->edition];
    if (floor_judge(floor, target) == FLOOR_TOO_HIGH) {
        Diagnostic *error = diag(diags, E_VERSION_CAP, floor->line, "the target %s %s is below the floor %s", edition,
                                 target->label, describe(diags->arena, floor));
        note_good_targets(error, buildings, target->edition);
        return error;
    }
    Diagnostic *error = diag(diags, E_REQUIRES_UNORDERABLE, floor->line, "the floor %s names no %s release",
                             describe(diags->arena, floor), edition);
    const GameTarget *targets = game_targets[target->edition];
    diag_note(error, NO_SPAN, "name a release; the %s targets are %s, %s and %s", edition, targets[0].label,
              targets[1].label, targets[2].label);
    if (floor->edition == NO_EDITION)
        diag_note(error, NO_SPAN, "if it is meant for the other edition alone, write `%s %s`",
                  edition_words[target->edition == EDITION_JAVA ? EDITION_BEDROCK : EDITION_JAVA],
                  floor_text(diags->arena, floor));
    return error;
}

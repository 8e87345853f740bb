#include "frontends/common/habits.h"

#include "frontends/common/text.h"

static bool joins_word(Str text, size_t at) {
    return at && at < text.length && is_word_byte(text.data[at - 1]) && is_word_byte(text.data[at]);
}

/* NO_SPAN if the text is not there. */
static Span find_overlap(const Source *source, Span place, const char *typed) {
    uint32_t length = (uint32_t)strlen(typed), end = MAX(place.end, place.start + 1);
    for (uint32_t at = place.start + 1 - MIN(length, place.start + 1); at < MIN(end, source->text.length); at++)
        if (str_starts_with(text_from(source->text, at), typed) && !joins_word(source->text, at) &&
            !joins_word(source->text, at + length))
            return (Span){place.file, at, at + length};
    return NO_SPAN;
}

bool advise_on_habit(Module *module, Diagnostic *diagnostic, Span place, const Habit *habits) {
    for (const Habit *habit = habits; habit->typed; habit++) {
        Span found = find_overlap(span_source(&module->sources, place), place, habit->typed);
        if (!found.file)
            continue;
        if (habit->advice)
            diag_note(diagnostic, NO_SPAN, "%s", habit->advice);
        else
            diag_note(diagnostic, NO_SPAN, "write `%s` in place of `%s`", habit->meant, habit->typed);
        if (habit->meant)
            diag_fix(diagnostic, found, str_from(habit->meant), "replace with `%s`", habit->meant);
        return true;
    }
    return false;
}

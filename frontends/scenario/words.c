/* The shapes of single words. */
#include "frontends/scenario/syntax.h"
#include "support/ascii.h"
#include "support/number.h"

#include <math.h>

const char *const scenario_comparisons[] = {"==", "!=", "<", "<=", ">", ">=", NULL};
const char *const scenario_reserved_names[] = {"any", "count", "none", "raw", "refused", "signals", "took", NULL};

const PlaceholderInfo scenario_placeholders[PLACEHOLDER_COUNT] = {
    [WORD_N] = {"N", "a whole number", "from 0 to 2147483647"},
    [WORD_COPIES] = {"COPIES", "a count", "a whole number from 1"},
    [WORD_NAME] = {"NAME", "a name", "lower-case letters, digits and `_`, starting with a letter"},
    [WORD_OBJ] = {"OBJ", "an object", "a name from an earlier line, such as `knife`"},
    [WORD_OTHER] = {"OTHER", "an object", "a name from an earlier line"},
    [WORD_PLACE] = {"PLACE", "a place", "an object, or one of its slots: `beach`, `beach/items`"},
    [WORD_PROPERTY] = {"OBJ.PROP", "a property", "written after its object, as in `medic.hydration`"},
    [WORD_TYPE] = {"TYPE", "a type", "`jar`, or a generated one such as `jar[content=water]`"},
    [WORD_CHARACTER] = {"CHARACTER", "a character", "a type with the tag `character`"},
    [WORD_KIND] = {"KIND", "a kind", "a type, `tag:food` or `any`"},
    [WORD_VALUE] = {"VALUE", "a value", "a number, `true`, `false`, a symbol, or an object's id as `@beach`"},
    [WORD_OP] = {"OP", "a comparison", "one of == != < <= > >=, with spaces around it"},
    [WORD_TOLERANCE] = {"T", "a tolerance", "a number, 0 or more"},
    [WORD_STAGE] = {"STAGE", "a stage", "its name, or `none`"},
    [WORD_INTERACTION] = {"INTERACTION", "an interaction", "its name; `show OBJ` lists them"},
    [WORD_RECIPE] = {"RECIPE", "a recipe", "its name; `recipes` lists them"},
    [WORD_REASON] = {"REASON", "a reason", "its name, or `none`"},
    [WORD_SIGNAL] = {"SIGNAL...", "a signal", "`splash` on any object, or `jar:splash`"},
    [WORD_SLOT] = {"SLOT", "a save's name", "any word"},
    [WORD_TOPIC] = {"TOPIC", "a command's name", "such as `drag`"},
};

Placeholder scenario_placeholder(Str part) {
    Placeholder found = 0;
    while (found < PLACEHOLDER_COUNT && !str_is(part, scenario_placeholders[found].name))
        found++;
    return found;
}

ScenarioWords scenario_split(Arena *arena, ScenarioWord line) {
    ScenarioWords words = {0};
    Str rest = line.text, code = str_cut(&rest, '#');
    size_t start = 0;
    for (size_t at = 0; at <= code.length; at++) {
        if (at < code.length && code.data[at] != ' ' && code.data[at] != '\t')
            continue;
        if (at > start)
            VEC_PUSH(arena, &words, word_slice(line, start, at));
        start = at + 1;
    }
    return words;
}

/* Removes the text before the separator from `rest`, with the separator. False, changing nothing, if there is none. */
static bool cut(ScenarioWord *rest, char separator, ScenarioWord *head) {
    const char *found = rest->text.length ? memchr(rest->text.data, separator, rest->text.length) : NULL;
    if (!found)
        return false;
    size_t at = (size_t)(found - rest->text.data);
    *head = word_slice(*rest, 0, at);
    *rest = word_slice(*rest, at + 1, rest->text.length);
    return true;
}

static bool is_identifier(ScenarioWord word) {
    for (size_t i = 0; i < word.text.length; i++) {
        char c = word.text.data[i];
        if (!(c >= 'a' && c <= 'z') && !(i > 0 && (c == '_' || is_ascii_digit(c))))
            return false;
    }
    return word.text.length > 0;
}

static bool read_identifier(ScenarioWord word, ScenarioWord *into) {
    *into = word;
    return is_identifier(word);
}

static bool is_name(ScenarioWord word) {
    return is_identifier(word) && str_index_in(word.text, scenario_reserved_names) == NO_INDEX;
}

static bool read_name(ScenarioWord word, ScenarioWord *into) {
    *into = word;
    return is_name(word);
}

static bool read_whole(ScenarioWord word, uint32_t least, uint32_t *into) {
    uint64_t value;
    if (!number_read_digits(word.text, INT32_MAX, &value) || value < least)
        return false;
    *into = (uint32_t)value;
    return true;
}

static bool read_number(ScenarioWord word, double *into) {
    return number_scan(word.text, into) == word.text.length && isfinite(*into);
}

static bool read_type(ScenarioWord word, ScenarioLine *line) {
    ScenarioWord base, axis;
    line->type = word;
    if (!cut(&word, '[', &base))
        return is_identifier(word);
    return is_identifier(base) && cut(&word, '=', &axis) && is_identifier(axis) && str_ends_with(word.text, "]") &&
           is_identifier(word_slice(word, 0, word.text.length - 1));
}

static bool read_kind(ScenarioWord word, ScenarioLine *line) {
    if (str_starts_with(word.text, "tag:"))
        return read_identifier(word_slice(word, strlen("tag:"), word.text.length), &line->tag);
    return str_is(word.text, "any") || read_type(word, line);
}

static bool read_value(ScenarioWord word, ScenarioLine *line) {
    line->value = word;
    if (str_starts_with(word.text, "@")) {
        line->value_form = VALUE_IS_OBJECT;
        return read_name(word_slice(word, 1, word.text.length), &line->value);
    }
    if (str_is(word.text, "true") || str_is(word.text, "false")) {
        line->number = str_is(word.text, "true");
        return true;
    }
    line->value_form = is_identifier(word) ? VALUE_IS_SYMBOL : VALUE_IS_NUMBER;
    return line->value_form == VALUE_IS_SYMBOL || read_number(word, &line->number);
}

static bool read_place(ScenarioWord word, ScenarioLine *line) {
    if (cut(&word, '/', &line->owner))
        return is_name(line->owner) && read_identifier(word, &line->slot);
    return read_name(word, &line->owner);
}

static bool read_signal(Arena *arena, ScenarioWord word, ScenarioLine *line) {
    Signal signal = {0};
    if ((cut(&word, ':', &signal.object) && !is_name(signal.object)) || !read_identifier(word, &signal.name))
        return false;
    VEC_PUSH(arena, &line->signals, signal);
    return true;
}

static bool read_comparison(ScenarioWord word, ScenarioLine *line) {
    uint32_t index = str_index_in(word.text, scenario_comparisons);
    if (index != NO_INDEX)
        line->comparison = (Comparison)index;
    return index != NO_INDEX;
}

bool scenario_read_word(Arena *arena, Placeholder placeholder, ScenarioWord word, ScenarioLine *line) {
    switch (placeholder) {
    case WORD_N:
    case WORD_COPIES: return read_whole(word, placeholder == WORD_COPIES, &line->count);
    case WORD_NAME: return read_name(word, &line->name);
    case WORD_OBJ: return read_name(word, &line->object);
    case WORD_OTHER: return read_name(word, &line->other);
    case WORD_PLACE: return read_place(word, line);
    case WORD_PROPERTY:
        return cut(&word, '.', &line->object) && is_name(line->object) && read_identifier(word, &line->property);
    case WORD_TYPE:
    case WORD_CHARACTER: return read_type(word, line);
    case WORD_KIND: return read_kind(word, line);
    case WORD_VALUE: return read_value(word, line);
    case WORD_OP: return read_comparison(word, line);
    case WORD_TOLERANCE: return read_number(word, &line->tolerance) && line->tolerance >= 0;
    case WORD_REASON: return read_identifier(word, &line->reason);
    case WORD_SIGNAL: return read_signal(arena, word, line);
    case WORD_SLOT: line->member = word; return true;
    case WORD_STAGE:
    case WORD_INTERACTION:
    case WORD_RECIPE:
    case WORD_TOPIC:
    case PLACEHOLDER_COUNT: break;
    }
    return read_identifier(word, &line->member);
}

/* The shapes of single words. */
#include "frontends/common/text.h"
#include "frontends/scenario/syntax.h"
#include "ir/names/world_names.h"
#include "support/text/ascii.h"
#include "support/text/number.h"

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
    [WORD_ROUNDS] = {"ROUNDS", "a number of rounds", "from 0 to 2147483647; 10000 if `max` is left out"},
    [WORD_OPTION] = {"OPTION", "an option", "its text in quotes, its id in Lattice, or its number from 0"},
    [WORD_VARIABLE] = {"VAR", "a story's variable", "its name, without a `.`"},
    [WORD_DATUM] = {"DATUM", "a story's value", "a number, `true`, `false` or text in quotes"},
    [WORD_RESULTS] = {"RESULTS", "results", "`win` or `lose`, or several such as `lose,win`; the last one repeats"},
    [WORD_STORY] = {"STORY", "a story", "its name as in `play`, such as `talk/lamp`, or `none`"},
    [WORD_TEXT] = {"TEXT", "text in quotes", "in which `\\\"`, `\\\\` and `\\n` are escapes"},
    [WORD_ID] = {"ID", "a state", "its id in the Lattice story"},
    [WORD_ENDING] = {"ENDING", "an ending", "a Lattice block, or the last label before a script's last text"},
};

Placeholder scenario_placeholder(Str part) {
    Placeholder found = 0;
    while (found < PLACEHOLDER_COUNT && !str_is(part, scenario_placeholders[found].name))
        found++;
    return found;
}

/* Where the quoted text that starts at `start` ends, after its quote; 0 if there is none there, or it is not closed. */
static size_t quoted_end(Str text, size_t start) {
    for (size_t at = start + 1; text.data[start] == '"' && at < text.length; at += 1 + (text.data[at] == '\\'))
        if (text.data[at] == '"')
            return at + 1;
    return 0;
}

static bool ends_word(char c) {
    return c == ' ' || c == '\t' || c == '#';
}

ScenarioWords scenario_split(Arena *arena, ScenarioWord line) {
    ScenarioWords words = {0};
    bool may_quote = true; /* after one that is not closed, no other is looked for */
    for (size_t start = 0; start < line.text.length && line.text.data[start] != '#';) {
        size_t end = may_quote ? quoted_end(line.text, start) : 0;
        may_quote &= end || line.text.data[start] != '"';
        for (end = MAX(start, end); end < line.text.length && !ends_word(line.text.data[end]);)
            end++;
        if (end > start)
            VEC_PUSH(arena, &words, word_slice(line, start, end));
        start = MAX(end, start + 1);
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
    return is_world_name(word.text);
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

static bool read_text(Arena *arena, ScenarioWord word, ScenarioLine *line) {
    if (!word.text.length || quoted_end(word.text, 0) != word.text.length)
        return false;
    Str text = text_unescape(arena, str_slice(word.text, 1, word.text.length - 1), (Escapes){"\"\\n", "\"\\\n", false});
    line->value = (ScenarioWord){{str_copy(arena, text), text.length}, word.span};
    line->value_form = VALUE_IS_TEXT;
    return true;
}

/* A name in a story, which may be in any script. */
static bool is_story_word(ScenarioWord word) {
    for (size_t i = 0; i < word.text.length; i++)
        if (!is_word_byte(word.text.data[i]) && (unsigned char)word.text.data[i] < 0x80)
            return false;
    return word.text.length && !is_ascii_digit(word.text.data[0]);
}

static bool read_variable(ScenarioWord word, ScenarioLine *line) {
    line->member = word;
    for (size_t i = 0; i < word.text.length; i++)
        if (!is_word_byte(word.text.data[i]))
            return false;
    return is_story_word(word);
}

static bool read_datum(Arena *arena, ScenarioWord word, ScenarioLine *line) {
    line->value = word;
    if (!str_is(word.text, "true") && !str_is(word.text, "false"))
        return read_text(arena, word, line) || read_number(word, &line->number);
    line->value_form = VALUE_IS_BOOLEAN;
    line->number = str_is(word.text, "true");
    return true;
}

static bool read_option(Arena *arena, ScenarioWord word, ScenarioLine *line) {
    line->value = word;
    if (is_story_word(word))
        line->member = word;
    return line->member.text.length || read_text(arena, word, line) || read_whole(word, 0, &line->count);
}

static bool read_results(ScenarioWord word, ScenarioLine *line) {
    line->member = word;
    for (Str rest = word.text; rest.length;) {
        Str result = str_cut(&rest, ',');
        if (!str_is(result, "win") && !str_is(result, "lose"))
            return false;
    }
    return !str_ends_with(word.text, ",");
}

/* Any word will do, and quotes allow one with spaces or none at all. */
static bool read_title(Arena *arena, ScenarioWord word, ScenarioLine *line) {
    line->value = word;
    return read_text(arena, word, line) || word.text.data[0] != '"';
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
    case WORD_ROUNDS: return read_whole(word, 0, &line->rounds);
    case WORD_OPTION: return read_option(arena, word, line);
    case WORD_VARIABLE: return read_variable(word, line);
    case WORD_DATUM: return read_datum(arena, word, line);
    case WORD_RESULTS: return read_results(word, line);
    case WORD_TEXT: return read_text(arena, word, line);
    case WORD_STORY:
    case WORD_ENDING: return read_title(arena, word, line);
    case WORD_ID: line->member = word; return is_story_word(word);
    case WORD_SLOT: line->member = word; return true;
    case WORD_STAGE:
    case WORD_INTERACTION:
    case WORD_RECIPE:
    case WORD_TOPIC:
    case PLACEHOLDER_COUNT: break;
    }
    return read_identifier(word, &line->member);
}

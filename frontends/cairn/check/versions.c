#include "frontends/cairn/check/versions.h"

#include "support/text/utf8.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define OPERATOR_SIGNS "<>=!~^"

/* Removes the longest start of `rest` whose bytes are all in the set, or all outside it. */
static Str take_while(Str *rest, const char *set, bool inside) {
    size_t length = 0;
    while (length < rest->length && (strchr(set, rest->data[length]) != NULL) == inside)
        length++;
    Str taken = str_slice(*rest, 0, length);
    *rest = str_slice(*rest, length, rest->length);
    return taken;
}

static bool is_run_of(Str text, const char *set) {
    return take_while(&text, set, true).length && !text.length;
}

/* Like str_cut at a dot, but false only once an empty last part has been given too. */
static bool next_part(Str *rest, Str *part) {
    if (!rest->data)
        return false;
    *part = take_while(rest, ".", false);
    *rest = rest->length ? str_slice(*rest, 1, rest->length) : (Str){0};
    return true;
}

static bool exceeds(Str digits, const char *most) {
    take_while(&digits, "0", true);
    return digits.length != strlen(most) ? digits.length > strlen(most) : str_compare(digits, str_from(most)) > 0;
}

static VersionFault label_fault(Str label) {
    Str numbers = take_while(&label, "-", false), part;
    while (next_part(&numbers, &part)) {
        if (!is_run_of(part, DIGITS LETTERS) || !strchr(DIGITS, *part.data))
            return (VersionFault){"component_not_a_number", "each part of a version starts with a digit", part};
        if (is_run_of(part, DIGITS) && exceeds(part, "4294967295"))
            return (VersionFault){"component_too_large", "a part of a version is at most 4294967295", part};
    }
    if (!label.length)
        return (VersionFault){0};
    Str tag = str_slice(label, 1, label.length);
    for (Str rest = tag; next_part(&rest, &part);)
        if (!is_run_of(part, DIGITS LETTERS))
            return (VersionFault){"prerelease_not_a_tag", "a tag of letters and digits follows the `-`", tag};
    return (VersionFault){0};
}

VersionFault min_version_read(Str text, MinVersion *minimum) {
    const VersionFault no_floor = {"not_a_version_requirement", "it needs the word `version` and `>=`", STR("")};
    Str rest = utf8_trim(text);
    minimum->edition = NO_EDITION;
    if (!str_starts_with(rest, "version")) {
        Str scope = utf8_cut_word(&rest);
        if (!str_starts_with(rest, "version"))
            return no_floor;
        for (Edition edition = 0; edition < EDITION_COUNT; edition++)
            if (str_is(scope, edition_words[edition]))
                minimum->edition = edition;
        if (minimum->edition == NO_EDITION)
            return (VersionFault){"unknown_edition_scope", "the editions are `java` and `bedrock`", scope};
    }
    rest = utf8_trim(str_slice(rest, strlen("version"), rest.length));
    Str sign = take_while(&rest, OPERATOR_SIGNS, true);
    if (!sign.length)
        return no_floor;
    if (!str_is(sign, ">="))
        return (VersionFault){"unsupported_operator", "the only operator is `>=`", sign};
    rest = utf8_trim(rest);
    minimum->label = utf8_cut_word(&rest);
    if (!minimum->label.length)
        return (VersionFault){"empty_version", "no version follows the `>=`", STR("")};
    if (rest.length)
        return (VersionFault){"trailing_tokens", "nothing may follow the version", rest};
    return label_fault(minimum->label);
}

VersionFault language_version_fault(Str text) {
    enum { YEAR, MONTH, PATCH, MOST_PARTS };
    Str rest = utf8_cut_word(&text), parts[MOST_PARTS + 1];
    if (text.length)
        return (VersionFault){"trailing_tokens", "nothing may follow the version", text};
    size_t count = 0;
    while (count <= MOST_PARTS && next_part(&rest, &parts[count]))
        count++;
    if (count <= MONTH || count > MOST_PARTS)
        return (VersionFault){"component_count", "it has two or three parts", STR("")};
    for (size_t i = 0; i < count; i++)
        if (!is_run_of(parts[i], DIGITS))
            return (VersionFault){"component_not_a_number", "each part is a number", parts[i]};
    if (parts[YEAR].length != 4)
        return (VersionFault){"year_not_four_digits", "the year has four digits", parts[YEAR]};
    if (is_run_of(parts[MONTH], "0") || exceeds(parts[MONTH], "12"))
        return (VersionFault){"month_out_of_range", "the month is from 1 to 12", parts[MONTH]};
    if (count > PATCH && exceeds(parts[PATCH], "4294967295"))
        return (VersionFault){"patch_too_large", "the patch is at most 4294967295", parts[PATCH]};
    return (VersionFault){0};
}

bool language_version_is_later(Str text, CairnRules rules) {
    return !language_version_fault(text).reason && version_compare(text, str_from(cairn_version_of(rules))) > 0;
}

#include "support/tables/minecraft/editions.h"

const char *const edition_words[] = {"java", "bedrock", NULL};
const char *const edition_titles[] = {"Java", "Bedrock", NULL};

const GameTarget game_targets[EDITION_COUNT][TARGETS_PER_EDITION] = {
    {{EDITION_JAVA, "1.20.4", 3700},
     {EDITION_JAVA, "1.21", 3953},
     {EDITION_JAVA, "1.21.4", 4189},
     {EDITION_JAVA, "26.3", 5023}},
    {{EDITION_BEDROCK, "1.21.0", 18153475},
     {EDITION_BEDROCK, "1.21.40", 18163713},
     {EDITION_BEDROCK, "1.21.60", 18168865},
     {EDITION_BEDROCK, "1.26.60", 18168865}},
};

/* Every release, oldest first, with a space between. */
static const char *const releases[EDITION_COUNT] = {
    [EDITION_JAVA] = "1.14 1.14.1 1.14.2 1.14.3 1.14.4 1.15 1.15.1 1.15.2 1.16 1.16.1 1.16.2 1.16.3 1.16.4 1.16.5 "
                     "1.17 1.17.1 1.18 1.18.1 1.18.2 1.19 1.19.1 1.19.2 1.19.3 1.19.4 "
                     "1.20 1.20.1 1.20.2 1.20.3 1.20.4 1.20.5 1.20.6 "
                     "1.21 1.21.1 1.21.2 1.21.3 1.21.4 1.21.5 1.21.6 1.21.7 1.21.8 1.21.9 1.21.10 1.21.11 "
                     "26.1 26.1.1 26.1.2 26.2 26.3",
    [EDITION_BEDROCK] = "1.19.30 1.19.40 1.19.50 1.19.60 1.19.70 1.19.80 "
                        "1.20.0 1.20.10 1.20.30 1.20.40 1.20.50 1.20.60 1.20.70 1.20.80 "
                        "1.21.0 1.21.20 1.21.30 1.21.40 1.21.50 1.21.60 1.21.70 1.21.80 1.21.90 1.21.100 1.21.110 "
                        "1.21.120 1.21.130 1.26.0 1.26.10 1.26.20 1.26.30 1.26.40",
};

Edition edition_named(const char *word) {
    for (Edition edition = 0; word && edition < EDITION_COUNT; edition++)
        if (strcmp(word, edition_words[edition]) == 0)
            return edition;
    return NO_EDITION;
}

static bool has_only(Str text, const char *allowed) {
    for (size_t i = 0; i < text.length; i++)
        if (!strchr(allowed, text.data[i]))
            return false;
    return true;
}

static Str without_leading_zeros(Str digits) {
    size_t zeros = 0;
    while (zeros < digits.length && digits.data[zeros] == '0')
        zeros++;
    return str_slice(digits, zeros, digits.length);
}

/* Numbers are compared as text, so that no length can overflow. An empty part is 0. */
static int compare_part(Str a, Str b) {
    bool a_is_number = has_only(a, "0123456789");
    bool b_is_number = has_only(b, "0123456789");
    if (a_is_number != b_is_number)
        return a_is_number ? -1 : 1;
    if (a_is_number) {
        a = without_leading_zeros(a);
        b = without_leading_zeros(b);
        if (a.length != b.length)
            return a.length < b.length ? -1 : 1;
    }
    return str_compare(a, b);
}

static int compare_parts(Str a, Str b) {
    int order = 0;
    while (order == 0 && (a.length || b.length))
        order = compare_part(str_cut(&a, '.'), str_cut(&b, '.'));
    return order;
}

int version_compare(Str a, Str b) {
    int order = compare_parts(str_cut(&a, '-'), str_cut(&b, '-'));
    if (order != 0)
        return order;
    if (!a.length || !b.length)
        return (a.length == 0) - (b.length == 0);
    return compare_parts(a, b);
}

const GameTarget *target_labelled(Edition edition, Str label) {
    /* `1.21.` and `1.21-` would compare equal to `1.21`, but they are slips, not spellings. */
    if (!has_only(label, "0123456789.") || str_ends_with(label, "."))
        return NULL;
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        if (version_compare(label, str_from(game_targets[edition][i].label)) == 0)
            return &game_targets[edition][i];
    return NULL;
}

const GameTarget *target_named(Edition edition, const char *name) {
    return !name || strcmp(name, "latest") == 0 ? target_latest(edition) : target_labelled(edition, str_from(name));
}

bool min_version_is_orderable(Edition edition, Str label) {
    Str tag = label;
    Str release = str_cut(&tag, '-');
    bool before_all = true;
    bool after_all = true;
    for (Str rest = str_from(releases[edition]); rest.length;) {
        int order = compare_parts(release, str_cut(&rest, ' '));
        if (order == 0)
            return true;
        before_all &= order < 0;
        after_all &= order > 0;
    }
    return (before_all || after_all) && has_only(label, "0123456789.");
}

bool target_meets_min_version(const GameTarget *target, Str label) {
    return version_compare(str_from(target->label), label) >= 0;
}

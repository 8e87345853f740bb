#include "compiler/ignore.h"

#include "support/files/path.h"
#include "support/files/read_problem.h"
#include "support/text/unicode.h"
#include "support/text/utf8.h"

enum { IGNORE_FILE_LIMIT = 1 << 20 };

typedef struct Folder {
    const struct Folder *parent;
    size_t prefix; /* the length of its path with the `/` */
    Str rules;
    bool skipped;
} Folder;

/* Matches `[a-z]` or `[!a-z]`. `*at` is after the `[`, and moves past the `]`. */
static bool match_class(Str pattern, size_t *at, uint32_t scalar) {
    bool negated = pattern.data[*at] == '!' || pattern.data[*at] == '^', found = false;
    *at += negated;
    for (size_t first = *at; *at < pattern.length && (*at == first || pattern.data[*at] != ']');) {
        uint32_t low = utf8_next(pattern, at), high = low;
        if (*at + 1 < pattern.length && pattern.data[*at] == '-' && pattern.data[*at + 1] != ']') {
            ++*at;
            high = utf8_next(pattern, at);
        }
        found |= low <= scalar && scalar <= high;
    }
    return (*at)++ < pattern.length && found != negated;
}

static bool match_character(Str pattern, size_t *at, uint32_t scalar) {
    uint32_t wanted = utf8_next(pattern, at);
    if (wanted == '[' && *at < pattern.length)
        return match_class(pattern, at, scalar);
    if (wanted == '\\' && *at < pattern.length)
        return utf8_next(pattern, at) == scalar;
    return wanted == '?' || wanted == scalar;
}

/* Wildcard matching with one point to return to: only the latest `*` ever needs to take more, so it is quadratic at
 * worst. match_path does the same with names for characters and `**` for `*`. */
bool wildcard_matches(Str pattern, Str name) {
    size_t at = 0, after_star = 0, star_end = 0;
    for (size_t offset = 0; offset < name.length;) {
        if (at < pattern.length && pattern.data[at] == '*') {
            after_star = ++at;
            star_end = offset;
        } else if (at >= pattern.length || !match_character(pattern, &at, utf8_next(name, &offset))) {
            if (!after_star)
                return false;
            utf8_next(name, &star_end);
            at = after_star;
            offset = star_end;
        }
    }
    while (at < pattern.length && pattern.data[at] == '*')
        at++;
    return at == pattern.length;
}

static bool match_path(Str pattern, Str path) {
    Str after_stars = {0}, stars_end = {0};
    while (path.length) {
        Str part = str_cut(&pattern, '/');
        if (str_is(part, "**")) {
            if (!pattern.length)
                return true;
            after_stars = pattern;
            stars_end = path;
        } else if (!wildcard_matches(part, str_cut(&path, '/'))) {
            if (!after_stars.data)
                return false;
            str_cut(&stars_end, '/');
            pattern = after_stars;
            path = stars_end;
        }
    }
    return !pattern.length;
}

/* A Mac writes ボ in a file's name as ホ and a combining mark, and the same user types it as one character. So names
 * and patterns are both compared in NFC. */
static const char *composed(Arena *arena, const char *text) {
    return unicode_compose(arena, str_from(text)).data;
}

static bool matches(Str pattern, const char *path, bool is_folder) {
    if (str_ends_with(pattern, "/")) {
        if (!is_folder)
            return false;
        pattern.length--;
    }
    if (!memchr(pattern.data, '/', pattern.length))
        return wildcard_matches(pattern, path_name(path));
    return match_path(str_slice(pattern, pattern.data[0] == '/', pattern.length), str_from(path));
}

/* The last rule that matches decides, and a deeper file's rules come later. */
static bool rules_skip(Arena *arena, const Folder *folder, const char *name, bool is_folder) {
    bool skips = folder->parent && rules_skip(arena, folder->parent, name, is_folder);
    const char *below = folder->rules.length ? composed(arena, name + folder->prefix) : NULL;
    for (Str rest = folder->rules; rest.length;) {
        Str rule = utf8_trim(str_cut(&rest, '\n'));
        bool keeps = str_starts_with(rule, "!");
        if (rule.length > keeps && rule.data[0] != '#' &&
            matches(str_slice(rule, keeps, rule.length), below, is_folder))
            skips = !keeps;
    }
    return skips;
}

static const Folder *folder_at(Ignorer *ignorer, const char *path) {
    Arena *arena = ignorer->arena;
    Name key = intern(arena, &ignorer->paths, str_from(path));
    Folder *folder = map_get(&ignorer->folders, key->id);
    if (folder)
        return folder;
    folder = NEW(arena, Folder);
    if (*path)
        *folder = (Folder){.parent = folder_at(ignorer, path_folder(arena, path)),
                           .prefix = strlen(path) + 1,
                           .skipped = ignorer_skips(ignorer, path, true)};
    const char *file = path_join(arena, ignorer->root, path_join(arena, path, IGNORE_FILE));
    bool has_rules = !folder->skipped && host_kind(ignorer->host, arena, file) == FILE_REGULAR;
    int error = has_rules ? host_read(ignorer->host, arena, file, IGNORE_FILE_LIMIT, &folder->rules) : 0;
    if (!has_rules || error)
        folder->rules = STR("");
    if (error && !ignorer->problem)
        ignorer->problem =
            str_format(arena, "cannot read `%s`: %s", file, read_problem(arena, error, IGNORE_FILE_LIMIT));
    folder->rules = unicode_compose(arena, folder->rules);
    map_put(arena, &ignorer->folders, key->id, folder);
    return folder;
}

bool ignorer_skips(Ignorer *ignorer, const char *name, bool is_folder) {
    /* Word and Excel keep such a file beside each one that they have open. */
    if (str_starts_with(path_name(name), "~$"))
        return true;
    FOR_EACH (const char *const, pattern, ignorer->excludes)
        if (matches(unicode_compose(ignorer->arena, str_from(*pattern)), composed(ignorer->arena, name), is_folder))
            return true;
    const Folder *folder = folder_at(ignorer, path_folder(ignorer->arena, name));
    return folder->skipped || rules_skip(ignorer->arena, folder, name, is_folder);
}

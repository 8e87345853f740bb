#include "support/text/catalogue.h"

#include "support/buf.h"
#include "support/text/ascii.h"
#include "support/vec.h"

/* One message may try so many patterns that fit, and may be so long. Beyond either it stays in English. */
enum { MOST_ATTEMPTS = 400, LONGEST_MESSAGE = 4096, MOST_HOLES = 9 };

typedef struct Hole {
    bool is_number, is_quoted;
    Str after; /* the literal text up to the next hole */
} Hole;

typedef struct Pattern {
    Str start; /* the literal text before the first hole */
    VEC(Hole) holes;
    const char *translation;
    size_t weight;
    uint32_t index;
} Pattern;

struct Catalogue {
    VEC(Pattern) patterns; /* the most specific first */
};

/* The user's words stand between backticks, or for a title between double quotes. Given the sign that is open before a
 * byte, or 0, this gives the one that is open after it. */
static char quote_after(char open, char byte) {
    return open ? (byte == open ? 0 : open) : byte == '`' || byte == '"' ? byte : 0;
}

/* ---- Reading ---- */

static void add_quoted(Buf *out, Str line) {
    str_cut(&line, '"');
    for (size_t at = 0; at < line.length && line.data[at] != '"'; at++) {
        bool escaped = line.data[at] == '\\' && at + 1 < line.length;
        at += escaped;
        buf_putc(out, escaped && line.data[at] == 'n' ? '\n' : line.data[at]);
    }
}

static Str read_literal(Arena *arena, const char **format, char *quote) {
    Buf literal = {.arena = arena};
    for (; **format && (**format != '%' || (*format)[1] == '%'); *format += 1 + (**format == '%')) {
        buf_putc(&literal, **format);
        *quote = quote_after(*quote, **format);
    }
    return buf_str(&literal);
}

static size_t weight_of(Str literal) {
    size_t weight = 0;
    for (size_t at = 0; at < literal.length; at++)
        weight += literal.data[at] != ' ' && literal.data[at] != '`';
    return weight;
}

/* A pattern without holes outweighs all others. The start counts for more than the rest, so that of `A: %s` and
 * `%s is B`, the first is tried first on `A: x is B`. */
static void add_pattern(Arena *arena, Catalogue *catalogue, const char *format, const char *translation) {
    char quote = 0;
    Pattern pattern = {.translation = translation, .index = catalogue->patterns.count};
    pattern.start = read_literal(arena, &format, &quote);
    pattern.weight = *format ? 3 * weight_of(pattern.start) : SIZE_MAX;
    while (*format && format[1]) {
        Hole hole = {.is_number = format[1] == 'd', .is_quoted = quote != 0};
        format += 2;
        hole.after = read_literal(arena, &format, &quote);
        pattern.weight += weight_of(hole.after) + hole.is_number;
        VEC_PUSH(arena, &pattern.holes, hole);
    }
    if (pattern.holes.count <= MOST_HOLES)
        VEC_PUSH(arena, &catalogue->patterns, pattern);
}

static int compare_patterns(const void *left, const void *right) {
    const Pattern *a = left, *b = right;
    return a->weight != b->weight ? COMPARE(b->weight, a->weight) : COMPARE(a->index, b->index);
}

const Catalogue *catalogue_read(Arena *arena, Str po) {
    Catalogue *catalogue = NEW(arena, Catalogue);
    Buf english = {.arena = arena}, translation = english, *open = &english;
    for (bool ended = false; !ended;) {
        ended = !po.length;
        Str line = str_cut(&po, '\n');
        if (ended || str_starts_with(line, "msgid ")) {
            if (english.length && translation.length)
                add_pattern(arena, catalogue, buf_str(&english).data, buf_str(&translation).data);
            english = translation = (Buf){.arena = arena};
            open = &english;
        } else if (str_starts_with(line, "msgstr ")) {
            open = &translation;
        }
        if (!str_starts_with(line, "#"))
            add_quoted(open, line);
    }
    VEC_SORT(catalogue->patterns, compare_patterns);
    return catalogue;
}

/* ---- Matching ---- */

static bool is_at(Str text, size_t at, Str literal) {
    return literal.length <= text.length - at && (!literal.length || text.data[at] == literal.data[0]) &&
           memcmp(text.data + at, literal.data, literal.length) == 0;
}

/* Where a hole that starts at `at` ends: at the first place outside quotes where its `after` stands, which for the
 * last hole is the end of the text. SIZE_MAX if there is none. */
static size_t hole_end(const Hole *hole, bool is_last, Str text, size_t at) {
    char quote = 0;
    for (size_t end = at;; end++) {
        if (!quote && (end > at || !hole->is_number) && is_at(text, end, hole->after) &&
            (!is_last || end + hole->after.length == text.length))
            return end;
        if (end == text.length)
            return SIZE_MAX;
        char byte = text.data[end];
        if (hole->is_number ? !is_ascii_digit(byte) && !strchr("+-.e", byte) : hole->is_quoted && byte == '`')
            return SIZE_MAX;
        quote = hole->is_quoted ? 0 : quote_after(quote, byte);
    }
}

static bool fits(const Pattern *pattern, Str text, Str *parts) {
    size_t at = pattern->start.length;
    if (!is_at(text, 0, pattern->start))
        return false;
    Str last = pattern->holes.count ? VEC_LAST(pattern->holes).after : STR("");
    if (last.length > text.length || !is_at(text, text.length - last.length, last))
        return false;
    for (uint32_t i = 0; i < pattern->holes.count; i++) {
        size_t end = hole_end(&pattern->holes.items[i], i + 1 == pattern->holes.count, text, at);
        if (end == SIZE_MAX)
            return false;
        parts[i] = str_slice(text, at, end);
        at = end + pattern->holes.items[i].after.length;
    }
    return at == text.length;
}

/* ---- Translating ---- */

typedef struct Translator {
    const Catalogue *catalogue;
    Arena *arena;
    uint32_t attempts;
} Translator;

/* Whether, outside quotes, it has both a space and a word in small letters. A name or a number has not. */
static bool is_english(Str text) {
    char quote = 0;
    bool has_space = false, has_word = false;
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.data[at];
        quote = quote_after(quote, byte);
        has_space |= !quote && byte == ' ';
        has_word |= !quote && byte >= 'a' && byte <= 'z' && (!at || text.data[at - 1] == ' ');
    }
    return has_space && has_word;
}

/* The directives are `%s`, `%d` and `%%`, the first two perhaps with a position, as in `%2$s`, or with `.0`. */
static Str fill_in(Arena *arena, const char *format, const Str *parts, uint32_t count) {
    Buf out = {.arena = arena};
    for (uint32_t next = 0; *format; format++) {
        if (*format != '%' || !format[1] || *++format == '%') {
            buf_putc(&out, *format);
            continue;
        }
        bool has_position = is_ascii_digit(*format) && format[1] == '$';
        uint32_t index = has_position ? (uint32_t)(*format - '1') : next++;
        format += has_position ? 2 : 0;
        if (str_starts_with(str_from(format), ".0s"))
            format += 2;
        else if (index < count)
            buf_add(&out, parts[index]);
        if (!*format)
            break;
    }
    return buf_str(&out);
}

/* Replaces the text with its translation. False if English would be left in it. */
static bool translate(Translator *translator, Str *text) {
    FOR_EACH (const Pattern, pattern, translator->catalogue->patterns) {
        Str parts[MOST_HOLES];
        if (!text->length || !fits(pattern, *text, parts))
            continue;
        if (translator->attempts++ >= MOST_ATTEMPTS)
            return false;
        bool whole = true;
        for (uint32_t i = 0; whole && i < pattern->holes.count; i++) {
            const Hole *hole = &pattern->holes.items[i];
            whole = hole->is_number || hole->is_quoted || translate(translator, &parts[i]);
        }
        if (whole) {
            *text = fill_in(translator->arena, pattern->translation, parts, pattern->holes.count);
            return true;
        }
    }
    return !is_english(*text);
}

const char *catalogue_translate(const Catalogue *catalogue, Arena *arena, const char *message) {
    Str text = str_from(message);
    bool translated =
        catalogue && text.length <= LONGEST_MESSAGE && translate(&(Translator){catalogue, arena, 0}, &text);
    return translated ? text.data : message;
}

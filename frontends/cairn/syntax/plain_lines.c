/* A fast path for what makes up most of a file. A plain argument is `key=value`, where the value is a name, a boolean,
 * a number or a size, and a plain line is a member's keyword with nothing but those. A run of plain lines is read here
 * and handed to the parser as one token, and so are the plain arguments that start any other line. Whatever is in any
 * doubt ends the run, and takes the usual way with all its messages. */
#include "frontends/cairn/syntax/parsing.h"
#include "support/text/ascii.h"

enum { MOST_DIGITS = 9 }; /* so that any number fits */

static const char *skip_spaces(const char *at) {
    while (*at == ' ')
        at++;
    return at;
}

/* Each `read_` function gives the end of what it reads, or NULL. */

static const char *read_number(const char *start, uint32_t *number) {
    const char *at = start;
    for (*number = 0; is_ascii_digit(*at) && at - start < MOST_DIGITS; at++)
        *number = *number * 10 + (uint32_t)(*at - '0');
    return at > start ? at : NULL;
}

static Literal word_literal(Module *module, Str text) {
    if (str_is(text, "true") || str_is(text, "false"))
        return (Literal){.kind = LITERAL_BOOL, .number = *text.data == 't'};
    return (Literal){.kind = LITERAL_WORD, .name = module_intern(module, text)};
}

/* A file says a few short words over and over. Up to eight bytes fit an integer, which finds the word in a
 * direct-mapped cache (by Fibonacci hashing) far sooner than its text can be interned. */
static const char *read_word(CairnParser *parser, const char *start, Literal *word) {
    const char *end = start;
    uint64_t bytes = 0;
    for (; is_word_byte(*end); end++)
        bytes = bytes << 8 | (uint8_t)*end;
    Str text = {start, (size_t)(end - start)};
    if (text.length > sizeof bytes) {
        *word = word_literal(parser->module, text);
        return end;
    }
    CachedWord *cached = &parser->words[bytes * UINT64_C(0x9E3779B97F4A7C15) >> (64 - WORD_CACHE_BITS)];
    if (cached->bytes != bytes)
        *cached = (CachedWord){bytes, word_literal(parser->module, text)};
    *word = cached->word;
    return end;
}

static const char *read_value(CairnParser *parser, const char *at, Literal *value) {
    if (starts_name(*at))
        return read_word(parser, at, value);
    uint32_t first, second;
    at = read_number(at, &first);
    if (!at || *at != 'x') {
        *value = (Literal){.kind = LITERAL_INT, .number = first};
        return at;
    }
    at = read_number(at + 1, &second);
    *value = (Literal){.kind = LITERAL_SIZE, .size = {first, second}};
    return first && second ? at : NULL;
}

/* Whether what follows a value can only start another argument, or end the line. */
static bool is_cleanly_followed(const char *end) {
    const char *next = skip_spaces(end);
    return *next == '\n' || *next == '#' || (next > end && starts_name(*next));
}

uint32_t cairn_scan_plain_args(CairnParser *parser, uint32_t offset) {
    const char *text = parser->source->text.data, *done = text + offset;
    for (const char *start; starts_name(*(start = skip_spaces(done)));) {
        Literal key, value;
        const char *equals = read_word(parser, start, &key);
        const char *end = key.kind == LITERAL_WORD && *equals == '=' ? read_value(parser, equals + 1, &value) : NULL;
        if (!end || !is_cleanly_followed(end))
            break;
        key.span.start = (uint32_t)(start - text);
        value.span = (Span){parser->source->id, (uint32_t)(equals + 1 - text), (uint32_t)(end - text)};
        cairn_add_arg(parser, &key, &value);
        done = end;
    }
    return (uint32_t)(done - text) - offset;
}

/* Whether the next line that is not blank or a comment starts with a name, if there is one. Any other token may be a
 * syntax error, and recovering from that drops the token before it, which must not be a whole run. */
static bool is_followed_by_name(const char *at) {
    while (*(at = skip_spaces(at)) == '\n' || *at == '#')
        at += *at == '#' ? strcspn(at, "\n") : 1;
    return !*at || (starts_name(*at) && strncmp(at, "true", 4) != 0 && strncmp(at, "false", 5) != 0);
}

/* Adds the line whose keyword is at an offset, if it is plain. Gives where the next line starts, or else 0. */
static uint32_t scan_plain_line(CairnParser *parser, uint32_t start, CairnLines *lines) {
    const char *text = parser->source->text.data;
    Literal keyword = {.kind = LITERAL_INT};
    uint32_t end = starts_name(text[start]) ? (uint32_t)(read_word(parser, text + start, &keyword) - text) : start;
    if (keyword.kind != LITERAL_WORD || cairn_member_named(parser, keyword.name) == MEMBER_UNKNOWN)
        return 0;
    end += cairn_scan_plain_args(parser, end);
    const char *rest = skip_spaces(text + end);
    rest += *rest == '#' ? strcspn(rest, "\n") : 0;
    if (*rest != '\n' || !is_followed_by_name(rest)) {
        cairn_forget_line(parser);
        return 0;
    }
    cairn_append(lines, cairn_member(parser, LINE_MEMBER, (Span){parser->source->id, start, end}, keyword.name, NULL));
    return (uint32_t)(rest + 1 - text);
}

uint32_t cairn_scan_plain_lines(CairnParser *parser, uint32_t offset, CairnLines *lines) {
    const char *text = parser->source->text.data;
    uint32_t margin = VEC_LAST(parser->layout.levels).width, done = offset;
    *lines = (CairnLines){0};
    /* After a fault the parser may be skipping to the end of a line, which it must then be shown. */
    if (parser->file->damaged)
        return 0;
    for (uint32_t start = offset, next; (next = scan_plain_line(parser, start, lines)) != 0; start = next + margin) {
        done = next;
        if (skip_spaces(text + next) != text + next + margin)
            break;
    }
    return done - offset;
}

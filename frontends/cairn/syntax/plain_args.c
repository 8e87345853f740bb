/* A short cut for the arguments that make up most of a file: `key=value`, where the value is a name, a boolean, a
 * number or a size. A run of them after a member's keyword is read here and handed to the parser as one token, instead
 * of three for each. Whatever is in any doubt ends the run, and takes the usual way with all its messages. */
#include "frontends/cairn/syntax/parsing.h"
#include "support/text/ascii.h"

enum { MOST_DIGITS = 9 }; /* so that any number fits */

static const char *skip_spaces(const char *at) {
    while (*at == ' ')
        at++;
    return at;
}

static bool starts_name(char byte) {
    return is_word_byte(byte) && !is_ascii_digit(byte);
}

/* Each of these gives the end of what it reads, or NULL. */

static const char *read_number(const char *start, uint32_t *number) {
    const char *at = start;
    for (*number = 0; is_ascii_digit(*at) && at - start < MOST_DIGITS; at++)
        *number = *number * 10 + (uint32_t)(*at - '0');
    return at > start ? at : NULL;
}

static const char *read_word(Module *module, const char *start, Literal *word) {
    const char *end = start;
    while (is_word_byte(*end))
        end++;
    Str text = {start, (size_t)(end - start)};
    if (str_equal(text, STR("true")) || str_equal(text, STR("false")))
        *word = (Literal){.kind = LITERAL_BOOL, .number = *start == 't'};
    else
        *word = (Literal){.kind = LITERAL_WORD, .name = module_intern(module, text)};
    return end;
}

static const char *read_value(Module *module, const char *at, Literal *value) {
    if (starts_name(*at))
        return read_word(module, at, value);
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
        const char *equals = read_word(parser->module, start, &key);
        const char *end =
            key.kind == LITERAL_WORD && *equals == '=' ? read_value(parser->module, equals + 1, &value) : NULL;
        if (!end || !is_cleanly_followed(end))
            break;
        key.span.start = (uint32_t)(start - text);
        value.span = (Span){parser->source->id, (uint32_t)(equals + 1 - text), (uint32_t)(end - text)};
        cairn_add_arg(parser, &key, &value);
        done = end;
    }
    return (uint32_t)(done - text) - offset;
}

/* The value of `nbt=`: the game's notation for its data (SNBT), on one line, read by recursive descent. It is stricter
 * than the game, which takes a bare word for a string and so hides misspelt numbers. */
#include "frontends/cairn/syntax/parsing.h"
#include "support/text/number.h"

#include <math.h>

#define DIGITS "0123456789"
#define KEY_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_.+-" DIGITS

/* For a whole file: a value takes twenty times the memory of its text, and more in each structure that has it. */
enum { VALUE_LIMIT = 1 << 20 };

typedef struct SnbtReader {
    Module *module;
    const char *at;
    const char *fault; /* what is wrong at `at` */
    Map keys;          /* pairs of a compound's number and a key */
    uint32_t compounds;
    uint32_t values; /* in the file so far */
} SnbtReader;

static bool fail(SnbtReader *reader, const char *fault) {
    reader->fault = fault;
    return false;
}

static bool take(SnbtReader *reader, char sign) {
    reader->at += strspn(reader->at, " ");
    if (*reader->at != sign)
        return false;
    reader->at++;
    return true;
}

static bool read_string(SnbtReader *reader, Str *text) {
    char quote = *reader->at++;
    Buf out = {.arena = reader->module->arena};
    for (; *reader->at != quote; reader->at++) {
        if (*reader->at == '\n' || !*reader->at)
            return fail(reader, "this string is not closed");
        if (*reader->at == '\\' && reader->at[1] != '\\' && reader->at[1] != quote)
            return fail(reader, "only `\\` and the string's own quote can be escaped");
        reader->at += *reader->at == '\\';
        buf_putc(&out, *reader->at);
    }
    reader->at++;
    *text = buf_str(&out);
    return true;
}

static bool read_whole(SnbtReader *reader, Str digits, bool negative, NbtTag *tag) {
    uint64_t most = (UINT64_C(1) << ((8U << (tag->type - NBT_BYTE)) - 1)) - !negative, magnitude;
    if (digits.length > 1 && *digits.data == '0')
        return fail(reader, "a whole number has no leading zero");
    if (!number_read_digits(digits, most, &magnitude))
        return fail(reader, "this number does not fit its type");
    tag->integer = (int64_t)(negative ? 0 - magnitude : magnitude);
    return true;
}

static bool read_number(SnbtReader *reader, Str word, NbtTag *tag) {
    static const char suffixes[] = "bs?lfd"; /* from NBT_BYTE on */
    const char *start = word.data + (*word.data == '-' || *word.data == '+');
    Str digits = {start, strspn(start, DIGITS)};
    const char *end = start + digits.length;
    size_t fraction = *end == '.' ? strspn(end + 1, DIGITS) : 0;
    end += fraction ? fraction + 1 : 0;
    size_t rest = (size_t)(word.data + word.length - end);
    const char *suffix = rest == 1 ? strchr(suffixes, *end | 0x20) : NULL;
    if (!digits.length || (rest && !suffix))
        return fail(reader, "a value is a number such as `3`, `1b` or `0.5f`, a quoted string, a list or a compound");
    tag->type = suffix ? (NbtType)(NBT_BYTE + (suffix - suffixes)) : fraction ? NBT_DOUBLE : NBT_INT;
    if (tag->type < NBT_FLOAT)
        return fraction ? fail(reader, "a whole number has no point")
                        : read_whole(reader, digits, *word.data == '-', tag);
    number_scan((Str){word.data, (size_t)(end - word.data)}, &tag->real);
    return isfinite(tag->type == NBT_FLOAT ? (float)tag->real : tag->real) ||
           fail(reader, "this number does not fit its type");
}

static bool read_value(SnbtReader *reader, NbtTag *tag, unsigned depth);

static bool read_list(SnbtReader *reader, NbtTag *tag, unsigned depth) {
    const char *at = reader->at;
    bool is_array = *at && strchr("BIL", *at) && at[1] == ';';
    NbtType element = !is_array ? NBT_END : *at == 'B' ? NBT_BYTE : *at == 'I' ? NBT_INT : NBT_LONG;
    tag->type = !is_array ? NBT_LIST : *at == 'B' ? NBT_BYTE_ARRAY : *at == 'I' ? NBT_INT_ARRAY : NBT_LONG_ARRAY;
    reader->at += is_array ? 2 : 0;
    if (take(reader, ']'))
        return true;
    do {
        NbtTag child = {0};
        if (!read_value(reader, &child, depth + 1))
            return false;
        if (element != NBT_END && child.type != element)
            return fail(reader, "the values of a list are all of one type");
        element = child.type;
        VEC_PUSH(reader->module->arena, &tag->children, child);
    } while (take(reader, ','));
    return take(reader, ']') || fail(reader, "a `,` or a `]` is needed here");
}

static bool read_key(SnbtReader *reader, Str *key) {
    reader->at += strspn(reader->at, " ");
    if (*reader->at == '"' || *reader->at == '\'')
        return read_string(reader, key);
    *key = (Str){reader->at, strspn(reader->at, KEY_CHARACTERS)};
    reader->at += key->length;
    return key->length || fail(reader, "a key is needed here");
}

static bool read_entries(SnbtReader *reader, NbtTag *tag, unsigned depth) {
    uint32_t number = ++reader->compounds;
    tag->type = NBT_COMPOUND;
    if (take(reader, '}'))
        return true;
    do {
        NbtTag child = {0};
        if (!read_key(reader, &child.name))
            return false;
        if (!map_add(reader->module->arena, &reader->keys,
                     key_of_pair(number, module_intern(reader->module, child.name)->id)))
            return fail(reader, "this key is given twice");
        if (!take(reader, ':'))
            return fail(reader, "a `:` follows a key");
        if (!read_value(reader, &child, depth + 1))
            return false;
        VEC_PUSH(reader->module->arena, &tag->children, child);
    } while (take(reader, ','));
    return take(reader, '}') || fail(reader, "a `,` or a `}` is needed here");
}

static bool read_value(SnbtReader *reader, NbtTag *tag, unsigned depth) {
    if (depth && ++reader->values > VALUE_LIMIT)
        return fail(reader, "the compounds of a file hold 1048576 values at most");
    bool is_compound = take(reader, '{');
    if (is_compound || take(reader, '['))
        return depth < CAIRN_NESTING_LIMIT ? (is_compound ? read_entries : read_list)(reader, tag, depth)
                                           : fail(reader, "lists and compounds nest 64 deep at most");
    if (*reader->at == '"' || *reader->at == '\'') {
        tag->type = NBT_STRING;
        return read_string(reader, &tag->text);
    }
    Str word = {reader->at, strspn(reader->at, KEY_CHARACTERS)};
    if (str_is(word, "true") || str_is(word, "false")) {
        tag->type = NBT_BYTE;
        tag->integer = *word.data == 't';
    } else if (!read_number(reader, word, tag)) {
        return false;
    }
    reader->at += word.length;
    return true;
}

const Compound *cairn_scan_compound(CairnParser *parser, Span *span) {
    const char *text = parser->source->text.data;
    SnbtReader reader = {.module = parser->module, .at = text + span->start, .values = parser->compound_values};
    NbtTag root = {0};
    bool good = read_value(&reader, &root, 0);
    parser->compound_values = reader.values;
    span->end = (uint32_t)(reader.at - text);
    if (!good) {
        cairn_fault(parser, FAULT_OF_GRAMMAR, (Span){span->file, span->end, span->end}, reader.fault,
                    "this compound cannot be read");
        span->end += (uint32_t)strcspn(reader.at, "\n");
        return NULL;
    }
    Compound *compound = NEW(parser->module->arena, Compound);
    *compound = (Compound){module_text(parser->module, *span), root.children};
    return compound;
}

/* Cells, decimals, block ids and parameters. All but decimals stand only after `=`, where no other token starts as they
 * do. */
#include "frontends/cairn/syntax/parser.h"
#include "support/text/ascii.h"
#include "support/text/number.h"

static const char *skip_name(const char *at) {
    while (is_word_byte(*at))
        at++;
    return at;
}

static const char *skip_digits(const char *at) {
    while (is_ascii_digit(*at))
        at++;
    return at;
}

bool cairn_later_value_starts(const char *text) {
    if (is_ascii_digit(*text)) {
        text = skip_digits(text);
        return (*text == ',' || *text == '.') && is_ascii_digit(text[1]);
    }
    if (*text == '$')
        return starts_name(text[1]);
    const char *end = skip_name(text);
    return *text == '{' || (end > text && *end == ':' && starts_name(end[1]));
}

/* Whether the text goes on as if it were still part of the number before it. */
static bool runs_on(const char *at) {
    return starts_name(*at) || *at == '.' || (*at == ',' && is_ascii_digit(at[1]));
}

/* Each gives the end of the value, or NULL if it is malformed. A part beyond any structure is cut down to 2^32. */
static const char *read_cell(Arena *arena, const char *at, Literal *value) {
    uint64_t parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (i && *at++ != ',')
            return NULL;
        const char *end = skip_digits(at);
        if (!number_read_digits((Str){at, (size_t)(end - at)}, INT64_MAX, &parts[i]))
            return NULL;
        parts[i] = MIN(parts[i], UINT64_C(1) << 32);
        at = end;
    }
    Point cell = {(int64_t)parts[0], (int64_t)parts[1], (int64_t)parts[2]};
    *value = (Literal){.kind = LITERAL_CELL, .cell = arena_copy(arena, &cell, sizeof cell)};
    return runs_on(at) ? NULL : at;
}

static const char *read_decimal(const char *at, bool in_list, Literal *value) {
    const char *end = skip_digits(skip_digits(at) + 1);
    value->kind = LITERAL_DECIMAL;
    number_scan((Str){at, (size_t)(end - at)}, &value->real);
    return runs_on(end) && !(in_list && *end == ',') ? NULL : end;
}

static int scan_number(CairnParser *parser, const char *start, Span *span, Literal *value) {
    bool is_cell = *skip_digits(start) == ',';
    const char *end = is_cell ? read_cell(parser->module->arena, start, value)
                              : read_decimal(start, parser->layout.brackets > 0, value);
    span->end = span->start + (uint32_t)((end ? end : skip_digits(start)) - start);
    if (end)
        return is_cell ? CRN_LATER_VALUE : CRN_DECIMAL;
    cairn_fault(parser, FAULT_OF_GRAMMAR, *span,
                is_cell ? cairn_cell_advice : "a decimal is digits, a point and digits, as in `1.5`", "this is no %s",
                is_cell ? "cell" : "number");
    return CRN_CAIRN_YYerror;
}

/* The name of a block of the game's own has no namespace; any other keeps it, and is then unknown to every target. */
static int scan_name(CairnParser *parser, const char *start, Span *span, Literal *value) {
    bool is_param = *start == '$';
    const char *end = skip_name((is_param ? start : skip_name(start)) + 1);
    Str text = {start, (size_t)(end - start)};
    size_t prefix = is_param ? 1 : str_starts_with(text, BLOCK_NAMESPACE) ? strlen(BLOCK_NAMESPACE) : 0;
    span->end = span->start + (uint32_t)text.length;
    *value =
        (Literal){.kind = LITERAL_PARAM, .name = module_intern(parser->module, str_slice(text, prefix, text.length))};
    if (is_param)
        cairn_note_new_form(parser, *span);
    return is_param ? CRN_LATER_VALUE : CRN_BLOCK_ID;
}

int cairn_scan_later_value(CairnParser *parser, Span *span, Literal *value) {
    const char *start = parser->source->text.data + span->start;
    int token;
    parser->has_later_syntax = true;
    if (*start == '{') {
        *value = (Literal){.kind = LITERAL_COMPOUND, .compound = cairn_scan_compound(parser, span)};
        token = value->compound ? CRN_LATER_VALUE : CRN_CAIRN_YYerror;
    } else {
        token = (is_ascii_digit(*start) ? scan_number : scan_name)(parser, start, span, value);
    }
    value->span = *span;
    return token;
}

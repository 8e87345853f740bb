#include "frontends/kaede/condition.h"

#include "frontends/common/text.h"
#include "frontends/kaede/kaede.h"
#include "support/text/number.h"

typedef struct Reader {
    Module *module;
    const Source *source;
    Str rest;
    NameReader *read_name;
    void *context;
    OpCondition result;
} Reader;

static bool take(Str *rest, const char *sign) {
    *rest = utf8_trim(*rest);
    if (!str_starts_with(*rest, sign))
        return false;
    *rest = str_slice(*rest, strlen(sign), rest->length);
    return true;
}

static bool read_number(Str text, double *value) {
    size_t start = str_starts_with(text, "-"), end = digits_end(text, start);
    if (end > start && end + 1 < text.length && text.data[end] == '.')
        end = digits_end(text, end + 1);
    return end > start && end == text.length && number_scan(text, value) == end;
}

static size_t name_length(Str text) {
    if (!text.length || !is_word_byte(text.data[0]) || is_ascii_digit(text.data[0]))
        return 0;
    size_t length = 1;
    while (length < text.length && (is_word_byte(text.data[length]) || text.data[length] == '.'))
        length++;
    return length;
}

static Node *read_name(Reader *reader, Str name) {
    Span span = span_of(reader->source, name);
    return reader->read_name ? reader->read_name(reader->context, span) : ir_number(reader->module, span, 0);
}

/* NULL for a term of no known shape. */
static Node *read_shape(Reader *reader, Str term, Span span) {
    static const struct {
        const char *sign;
        Op op;
    } comparisons[] = {{"==", IR_EQUAL},    {"!=", IR_UNEQUAL}, {"<=", IR_AT_MOST},
                       {">=", IR_AT_LEAST}, {"<", IR_LESS},     {">", IR_GREATER}};
    Module *module = reader->module;
    double number;
    Str name = str_slice(term, 0, name_length(term)), rest = str_slice(term, name.length, term.length);
    if (!name.length)
        return read_number(term, &number) ? ir_number(module, span, number) : NULL;
    if (!rest.length)
        return read_name(reader, name);
    for (size_t i = 0; i < COUNT_OF(comparisons); i++)
        if (take(&rest, comparisons[i].sign))
            return read_number(utf8_trim(rest), &number)
                       ? IR(module, comparisons[i].op, span, read_name(reader, name), ir_number(module, span, number))
                       : NULL;
    return NULL;
}

static bool ends_term(Str text, size_t at) {
    char byte = text.data[at];
    return byte == '(' || byte == ')' ||
           ((byte == '&' || byte == '|') && at + 1 < text.length && text.data[at + 1] == byte);
}

static Node *read_term(Reader *reader) {
    size_t length = 0;
    while (length < reader->rest.length && !ends_term(reader->rest, length))
        length++;
    Str term = utf8_trim(str_slice(reader->rest, 0, length));
    reader->rest = str_slice(reader->rest, length, reader->rest.length);
    Span span = span_of(reader->source, term);
    Node *node = read_shape(reader, term, span);
    if (!node && !reader->result.misfit.file)
        reader->result.misfit = span;
    return node ? node : ir_number(reader->module, span, 0);
}

static Node *read_junction(Reader *reader, Op op, uint32_t depth);

static Node *read_operand(Reader *reader, uint32_t depth) {
    if (depth > KAEDE_NESTING_LIMIT) {
        reader->result.too_deep = true;
        reader->rest.length = 0;
    }
    if (take(&reader->rest, "!")) {
        Node *operand = read_operand(reader, depth + 1);
        return IR(reader->module, IR_NOT, operand->span, operand);
    }
    if (!take(&reader->rest, "("))
        return read_term(reader);
    Node *inner = read_junction(reader, IR_OR, depth + 1);
    reader->result.unbalanced |= !take(&reader->rest, ")");
    return inner;
}

static Node *read_junction(Reader *reader, Op op, uint32_t depth) {
    NodeList parts = {0};
    do {
        Node *part = op == IR_OR ? read_junction(reader, IR_AND, depth) : read_operand(reader, depth);
        VEC_PUSH(reader->module->arena, &parts, part);
    } while (take(&reader->rest, op == IR_OR ? "||" : "&&"));
    Span span = span_join(parts.items[0]->span, VEC_LAST(parts)->span);
    return parts.count == 1 ? parts.items[0] : ir_node(reader->module, op, span, parts.items, parts.count);
}

OpCondition op_condition_read(Module *module, const Source *source, Str text, NameReader *reader, void *context) {
    Reader state = {module, source, text, reader, context, {0}};
    Node *test = read_junction(&state, IR_OR, 0);
    state.result.unbalanced |= state.rest.length > 0;
    state.result.test = state.result.unbalanced ? ir_number(module, span_of(source, text), 0) : test;
    return state.result;
}

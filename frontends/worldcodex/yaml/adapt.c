#include "frontends/worldcodex/yaml/adapt.h"

#include "frontends/common/text.h"

enum { SEPARATOR_SIZE = 3 };

static const char *const separators[] = {"\xE2\x80\xA8", "\xE2\x80\xA9", NULL};
static const char *const stand_ins[] = {"\xEF\xB7\x90", "\xEF\xB7\x91", NULL};

/* Knows just enough of YAML to tell brackets from text that has brackets in it. */
typedef struct Adapter {
    YamlCopy copy;
    char quote;          /* of a string that is open, or 0 */
    uint32_t brackets;   /* how many are open */
    bool in_plain;       /* in an unquoted scalar, where quotes and, outside brackets, brackets are text */
    size_t block_indent; /* a line that is indented this far belongs to a `|` or `>` scalar; 0 outside one */
} Adapter;

bool yaml_has_separators(Str text) {
    return text_has_any(text, separators) && !text_has_any(text, stand_ins);
}

static void exchange(char *text, size_t length, const char *const *from, const char *const *to) {
    for (size_t at = 0; at + SEPARATOR_SIZE <= length; at++)
        for (size_t i = 0; from[i]; i++)
            if (memcmp(text + at, from[i], SEPARATOR_SIZE) == 0)
                memcpy(text + at, to[i], SEPARATOR_SIZE);
}

void yaml_restore_separators(char *value, size_t length) {
    exchange(value, length, stand_ins, separators);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static bool is_flow_sign(char byte) {
    return byte == ',' || byte == '[' || byte == ']' || byte == '{' || byte == '}';
}

/* How many bytes belong together in a string, starting with `byte`. */
static size_t step_in_string(Adapter *adapter, char byte, char next) {
    if (adapter->quote == '"' ? byte == '\\' : byte == '\'' && next == '\'')
        return 2;
    adapter->quote = byte == adapter->quote ? 0 : adapter->quote;
    return 1;
}

/* The same outside strings and comments. `rest` is the rest of the line, which is indented by `indent`. */
static size_t step_in_code(Adapter *adapter, Str rest, size_t indent) {
    char byte = rest.data[0], next = rest.length > 1 ? rest.data[1] : '\n';
    if (byte == ':' && (is_blank(next) || (adapter->brackets && (is_flow_sign(next) || !adapter->in_plain)))) {
        adapter->in_plain = false;
    } else if (is_flow_sign(byte) && (adapter->brackets || !adapter->in_plain)) {
        adapter->brackets += byte == '[' || byte == '{';
        adapter->brackets -= adapter->brackets && (byte == ']' || byte == '}');
        adapter->in_plain = false;
    } else if (adapter->in_plain || is_blank(byte) || (byte == '-' && is_blank(next))) {
        return 1;
    } else if (byte == '"' || byte == '\'') {
        adapter->quote = byte;
    } else if (byte == '&') {
        return 1 + leading_word(text_from(rest, 1)).length;
    } else {
        adapter->block_indent = !adapter->brackets && (byte == '|' || byte == '>') ? indent + 1 : 0;
        adapter->in_plain = true;
    }
    return 1;
}

static void adapt_line(Adapter *adapter, Str line) {
    Buf *out = &adapter->copy.text;
    size_t indent = strspn(line.data, " "), at = strspn(line.data, " \t");
    bool is_empty = at == line.length;
    if (adapter->block_indent && (indent >= adapter->block_indent || indent == line.length)) {
        buf_add(out, line);
        return;
    }
    adapter->block_indent = is_empty ? adapter->block_indent : 0;
    adapter->in_plain &= adapter->brackets > 0;
    if (!adapter->quote && (is_empty || line.data[at] == '#'))
        buf_repeat(out, ' ', at);
    else
        at = 0;
    for (size_t step; at < line.length; at += step) {
        Str rest = text_from(line, at);
        if (adapter->quote)
            step = step_in_string(adapter, rest.data[0], rest.data[1]);
        else if (rest.data[0] == '#' && (!at || is_blank(line.data[at - 1])))
            step = rest.length;
        else
            step = step_in_code(adapter, rest, indent);
        step = MIN(step, rest.length);
        buf_add(out, str_slice(rest, 0, step));
        if (rest.data[0] == ':' && !adapter->quote && adapter->brackets && is_flow_sign(rest.data[1])) {
            buf_putc(out, ' ');
            yaml_shift(&adapter->copy, out->length - adapter->copy.shifts.count - 1);
        }
    }
}

YamlCopy yaml_adapt(Arena *arena, Str text) {
    Adapter adapter = {.copy = {.text = {.arena = arena}, .has_stand_ins = yaml_has_separators(text)}};
    Buf *out = &adapter.copy.text;
    for (Str rest = text; rest.length;) {
        Str line = str_cut(&rest, '\n');
        adapt_line(&adapter, line);
        buf_repeat(out, '\n', line.data[line.length] == '\n');
    }
    if (adapter.copy.has_stand_ins)
        exchange(out->data, out->length, separators, stand_ins);
    return adapter.copy;
}

/* Finds the keys that lead to a place from indentation and brackets alone, and follows them through the grammar. */
#include "frontends/worldcodex/assist/assist.h"

#include "frontends/worldcodex/yaml/yaml.h"

typedef struct Level {
    char bracket;  /* `{` or `[`; 0 for a key in block style */
    size_t column; /* of that key */
    Str key;
} Level;

typedef struct KeyScanner {
    Str text, property;
    size_t at, line_start;
    bool line_is_new, has_dash;
    Level levels[YAML_DEPTH_LIMIT];
    uint32_t depth;
} KeyScanner;

static Level *top(KeyScanner *scanner) {
    return &scanner->levels[scanner->depth];
}

static void push(KeyScanner *scanner, Level level) {
    scanner->depth += scanner->depth + 1 < YAML_DEPTH_LIMIT;
    *top(scanner) = level;
}

/* The first thing on a line closes all that was not indented less. So does it close a bracket left open by mistake. */
static void start_token(KeyScanner *scanner) {
    size_t column = scanner->at - scanner->line_start;
    for (uint32_t depth = scanner->depth; scanner->line_is_new && depth; depth--)
        if (!scanner->levels[depth].bracket && scanner->levels[depth].column >= column)
            scanner->depth = depth - 1;
    scanner->line_is_new = false;
}

static void skip_to(KeyScanner *scanner, char stop) {
    while (scanner->at < scanner->text.length && scanner->text.data[scanner->at] != stop &&
           scanner->text.data[scanner->at] != '\n')
        scanner->at++;
}

static void read_word(KeyScanner *scanner) {
    Str text = scanner->text;
    size_t start = scanner->at++;
    if (text.data[start] == '"' || text.data[start] == '\'') {
        skip_to(scanner, text.data[start]);
        scanner->at += scanner->at < text.length && text.data[scanner->at] != '\n';
    }
    while (scanner->at < text.length && !strchr(" \n:,{}[]", text.data[scanner->at]))
        scanner->at++;
    Str word = str_slice(text, start, scanner->at);
    if (scanner->at == text.length || text.data[scanner->at] != ':') {
        if (str_is(top(scanner)->key, "prop") || str_is(top(scanner)->key, "skill"))
            scanner->property = word;
    } else if (top(scanner)->bracket) {
        top(scanner)->key = word;
    } else {
        push(scanner, (Level){0, start - scanner->line_start, word});
    }
}

/* False if the text ends in a comment. */
static bool scan(KeyScanner *scanner) {
    Str text = scanner->text;
    while (scanner->at < text.length) {
        char sign = text.data[scanner->at];
        if (sign == '#') {
            skip_to(scanner, '\n');
            if (scanner->at == text.length)
                return false;
            continue;
        }
        bool is_dash = sign == '-' && scanner->line_is_new;
        if (sign != ' ' && sign != '\n' && !is_dash)
            start_token(scanner);
        if (!is_dash && !strchr(" \n:,{}[]", sign)) {
            read_word(scanner);
            continue;
        }
        scanner->at++;
        scanner->has_dash = is_dash || (scanner->has_dash && sign != '\n');
        if (sign == '\n') {
            scanner->line_start = scanner->at;
            scanner->line_is_new = true;
        } else if (sign == '{' || sign == '[') {
            push(scanner, (Level){.bracket = sign});
        } else if (sign == ',' && top(scanner)->bracket) {
            top(scanner)->key = STR("");
        } else if ((sign == '}' || sign == ']') && top(scanner)->bracket) {
            scanner->depth--;
        }
    }
    return true;
}

Key worldcodex_key(Form record, Str word) {
    for (Key key = NO_KEY + 1; key < KEY_TOTAL; key++)
        if (wc_record_has(record, key) && str_is(word, wc_keys[key].word))
            return key;
    return NO_KEY;
}

WorldCursor worldcodex_cursor(Str text_before, Form root) {
    KeyScanner scanner = {.text = text_before, .line_is_new = true};
    if (!scan(&scanner))
        return (WorldCursor){0};
    bool starts_line = scanner.line_is_new;
    start_token(&scanner);
    const Level *last = top(&scanner);
    if (root == FORM_ROOT && scanner.depth && worldcodex_key(FORM_LOCALE, scanner.levels[1].key))
        root = FORM_LOCALE;
    WorldCursor cursor = {.form = root, .property = scanner.property};
    cursor.takes_key = last->bracket ? last->bracket == '{' && !last->key.length : starts_line;
    cursor.takes_scalar = !cursor.takes_key || (!last->bracket && scanner.has_dash);
    for (const Level *level = scanner.levels + 1; level <= last && cursor.form; level++) {
        Key key = worldcodex_key(cursor.form, level->key);
        if (level->key.length)
            cursor.form = key ? wc_keys[key].form : wc_forms[cursor.form].value;
    }
    return cursor;
}

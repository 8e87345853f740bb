/* Completion and hover: the protocol's side of assist.h. */
#include "tools/lsp/request.h"

#include "frontends/common/assist.h"
#include "support/text/unicode.h"
#include "support/text/utf8.h"
#include "tools/lsp/handlers/translations.h"

static const Assistant *assistant_for(const char *path) {
    const FrontEnd *front_end = driver_front_end_for(path);
    return front_end ? front_end->assistant : NULL;
}

static bool is_in_word(Str text, size_t at) {
    while (at > 0 && utf8_is_continuation(text.data[at]))
        at--;
    uint32_t scalar = utf8_next(text, &at);
    return scalar == '_' || unicode_is_word(scalar);
}

static Assist start_assist(Request *request, const Cursor *cursor) {
    Str text = cursor->source->text;
    Span word = {cursor->source->id, cursor->offset, cursor->offset};
    while (word.start > 0 && is_in_word(text, word.start - 1))
        word.start--;
    while (word.end < text.length && is_in_word(text, word.end))
        word.end++;
    return (Assist){.arena = request->arena,
                    .module = cursor->module,
                    .earlier = cursor->open_unit->earlier,
                    .source = cursor->source,
                    .offset = cursor->offset,
                    .word = word};
}

void handle_completion(Request *request) {
    Json *json = request->result;
    Cursor cursor;
    json_open(json, '[');
    const Assistant *assistant =
        request_cursor(request, "position", &cursor) && cursor.source->readable ? assistant_for(cursor.path) : NULL;
    if (assistant) {
        Assist assist = start_assist(request, &cursor);
        assistant->complete(&assist);
        FOR_EACH (const Completion, it, assist.completions) {
            json_open(json, '{');
            json_str(json_key(json, "label"), it->label);
            json_int(json_key(json, "kind"), it->kind);
            if (it->detail)
                json_text(json_key(json, "detail"), it->detail);
            json_open(json_key(json, "textEdit"), '{');
            write_range(request, json, &cursor.module->sources, assist.word);
            json_str(json_key(json, "newText"), it->label);
            json_close(json, '}');
            json_close(json, '}');
        }
    }
    json_close(json, ']');
}

static void describe_symbol(const Module *module, const Symbol *symbol, Buf *markdown) {
    const Source *source = span_source(&module->sources, symbol->span);
    buf_printf(markdown, "%s `%s`", symbol_kinds[symbol->kind].noun, symbol->name->text);
    if (symbol->type)
        buf_printf(markdown, ": `%s`", type_name(markdown->arena, symbol->type));
    if (source && symbol->declared)
        buf_printf(markdown, "\n\nDeclared in `%s`, line %u.", source->name,
                   source_line_of(source, symbol->span.start));
}

/* Our Markdown has no marks but backticks and code fences. */
static Str as_plain_text(Arena *arena, Str markdown) {
    Buf plain = {.arena = arena};
    while (markdown.length) {
        Str line = str_cut(&markdown, '\n');
        if (str_starts_with(line, "```"))
            continue;
        while (line.length)
            buf_add(&plain, str_cut(&line, '`'));
        buf_putc(&plain, '\n');
    }
    return utf8_trim(buf_str(&plain));
}

void handle_hover(Request *request) {
    Cursor cursor;
    if (!request_cursor(request, "position", &cursor) || !cursor.source->readable)
        return;
    const Assistant *assistant = assistant_for(cursor.path);
    const Symbol *symbol = cursor.reference ? cursor.reference->symbol : NULL;
    Assist assist = start_assist(request, &cursor);
    Buf markdown = {.arena = request->arena};
    if (assistant && assistant->hover)
        assistant->hover(&assist, symbol, &markdown);
    if (!markdown.length && symbol)
        describe_symbol(cursor.module, symbol, &markdown);
    if (!markdown.length)
        describe_translations(cursor.module, cursor.source, cursor.offset, &markdown);
    if (!markdown.length)
        return;
    Json *json = request->result;
    json_open(json, '{');
    json_open(json_key(json, "contents"), '{');
    bool plain = request->server->client.plain_hovers;
    json_text(json_key(json, "kind"), plain ? "plaintext" : "markdown");
    json_str(json_key(json, "value"), plain ? as_plain_text(request->arena, buf_str(&markdown)) : buf_str(&markdown));
    json_close(json, '}');
    write_range(request, json, &cursor.module->sources, cursor.reference ? cursor.reference->span : assist.word);
    json_close(json, '}');
}

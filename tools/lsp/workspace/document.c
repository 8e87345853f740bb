#include "tools/lsp/workspace/document.h"

Document *document_find(Document *list, const char *path) {
    while (list && strcmp(list->path, path) != 0)
        list = list->next;
    return list;
}

Document *document_open(Document **list, const char *uri, const char *path) {
    Document *document = document_find(*list, path);
    if (document || !(document = calloc(1, sizeof *document)))
        return document;
    document->uri = str_copy(&document->arena, str_from(uri));
    document->path = str_copy(&document->arena, str_from(path));
    document->text.arena = &document->arena;
    buf_str(&document->text);
    document->next = *list;
    return *list = document;
}

void document_close(Document **list, Document *document) {
    while (*list != document)
        list = &(*list)->next;
    *list = document->next;
    arena_free(&document->arena);
    free(document);
}

static size_t end_of_line(const Buf *text, size_t at) {
    while (at < text->length && text->data[at] != '\n' && text->data[at] != '\r')
        at++;
    return at;
}

size_t document_offset(const Document *document, Position position, ColumnUnit unit) {
    const Buf *text = &document->text;
    size_t start = 0;
    for (uint32_t line = 1; line < position.line && start < text->length; line++) {
        start = end_of_line(text, start);
        if (start < text->length)
            start += text->data[start] == '\r' && text->data[start + 1] == '\n' ? 2 : 1;
    }
    return start + column_offset((Str){text->data + start, end_of_line(text, start) - start}, position.column, unit);
}

void document_replace(Document *document, size_t start, size_t end, Str text) {
    Buf *buf = &document->text;
    buf_reserve(buf, text.length);
    memmove(buf->data + start + text.length, buf->data + end, buf->length - end);
    memcpy(buf->data + start, text.data, text.length);
    buf->length = buf->length - (end - start) + text.length;
    buf_str(buf);
    document->changed = true;
}

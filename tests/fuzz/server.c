#include "tests/fuzz/server.h"

#include "support/notations/json.h"
#include "support/text/utf8.h"
#include "tools/lsp/server.h"

enum { PLACES = 6 };

static void note_result(void *answered, Str body) {
    static const char result[] = "\"result\":";
    for (size_t at = 0; at < body.length && !*(bool *)answered; at++)
        *(bool *)answered = str_starts_with(str_slice(body, at, body.length), result);
}

static void start(Server *server, bool *answered) {
    *server = (Server){.send = note_result, .context = answered};
    server_receive(server, STR("{\"id\":0,\"method\":\"initialize\",\"params\":{}}"));
    *answered = false;
}

bool fuzz_messages(Str lines) {
    Server server;
    bool answered = false;
    start(&server, &answered);
    while (lines.length) {
        server_receive(&server, str_cut(&lines, '\n'));
        /* A folder or a setting could name the real disk, whose files are no part of the input. */
        server.workspace.folders.count = server.workspace.worlds.count = 0;
    }
    server_settle(&server);
    server_free(&server);
    return answered;
}

/* `before` is the text before the cursor. */
static void ask(Server *server, Arena *arena, const char *method, const char *uri, Str before) {
    size_t line = 0, line_start = 0;
    for (size_t at = 0; at < before.length; at++) {
        if (before.data[at] == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    const char *position = str_format(arena, "{\"line\":%zu,\"character\":%zu}", line,
                                      utf8_count(str_slice(before, line_start, before.length)));
    server_receive(server, str_from(str_format(arena,
                                               "{\"id\":1,\"method\":\"textDocument/%s\",\"params\":{\"textDocument\":{"
                                               "\"uri\":\"%s\"},\"position\":%s,\"range\":{\"start\":%s,\"end\":%s},"
                                               "\"newName\":\"renamed\"}}",
                                               method, uri, position, position, position)));
}

static void open_document(Server *server, Arena *arena, const char *uri, Str text) {
    Buf message = {.arena = arena};
    buf_printf(&message,
               "{\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":{\"uri\":\"%s\",\"text\":", uri);
    json_quote(&message, text);
    buf_puts(&message, "}}}");
    server_receive(server, buf_str(&message));
}

bool fuzz_editing(Str named_text) {
    static const char *const methods[] = {"completion", "hover", "definition", "references", "codeAction"};
    Str name = str_cut(&named_text, '\n'), text = named_text;
    if (!text.length || memchr(name.data, '/', name.length) || memchr(name.data, '%', name.length))
        return false;
    Arena arena = {0};
    Server server;
    bool answered = false;
    start(&server, &answered);
    const char *uri = str_format(&arena, "file:///no-such-folder/%.*s", STR_ARG(name));
    open_document(&server, &arena, uri, text);
    for (size_t place = 1; place <= PLACES; place++)
        for (size_t i = 0; i < COUNT_OF(methods); i++)
            ask(&server, &arena, methods[i], uri, str_slice(text, 0, text.length * place / PLACES));
    ask(&server, &arena, "rename", uri, str_slice(text, 0, text.length / 2));
    ask(&server, &arena, "documentSymbol", uri, STR(""));
    server_free(&server);
    arena_free(&arena);
    return answered;
}

#include "tools/common/cli.h"
#include "tools/lsp/channel.h"
#include "tools/lsp/server.h"

static bool has_input(void *channel) {
    return channel_is_busy(channel);
}

static int run(Arguments *arguments) {
    (void)arguments;
    Channel channel = {0};
    Server server = {.send = channel_send};
    while (!server.exited && !ferror(stdout)) {
        Str body = STR(""); /* which is no JSON, so a malformed header gets the protocol's error too */
        if (channel_receive(&channel, &body) == RECEIVED_END)
            break;
        server_receive(&server, body);
        /* Edits that arrive together are compiled once. */
        if (!server.exited && !channel_is_busy(&channel)) {
            server_settle(&server);
            server_idle(&server, has_input, &channel);
        }
    }
    server_settle(&server);
    int status = server.state == SERVER_SHUT_DOWN ? STATUS_OK : STATUS_FAILED;
    server_free(&server);
    arena_free(&channel.arena);
    return status;
}

const Command command_lsp = {
    .name = "lsp",
    .operands = "",
    .summary = "Runs the language server for editors, on standard input and output.",
    .example = "codexc lsp",
    .options = (const Option[]){{"stdio", 0, NULL, "changes nothing; some editors always pass it", false},
                                {"clientProcessId", 0, "N", "changes nothing; the server ends with its input", false},
                                {0}},
    .run = run,
};

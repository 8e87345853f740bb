#include "tests/fuzz/console.h"

#include "tests/fuzz/stored.h"
#include "tools/common/cli.h"
#include "tools/lsp/channel.h"

#include <fcntl.h>
#include <unistd.h>

extern const Command command_debug;

static void read_input_from(const char *path) {
    if (!freopen(path, "rb", stdin))
        abort();
}

/* What the debugger prints is thrown away. */
static bool debug_example(Arena *arena, const char *path) {
    (void)arena;
    read_input_from(path);
    fflush(stdout);
    int output = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (output < 0 || nowhere < 0 || dup2(nowhere, STDOUT_FILENO) < 0)
        abort();
    const Tool tool = {"codexc", "", "", "", (const Command *const[]){&command_debug, NULL}};
    int status = cli_main(&tool, 3, (char *[]){"codexc", "debug", "examples/stories/night-watch.ksc", NULL});
    dup2(output, STDOUT_FILENO);
    close(output);
    close(nowhere);
    return status == STATUS_OK;
}

bool fuzz_debugger(Str lines) {
    return fuzz_read_as_file(lines, debug_example);
}

static bool receive_all(Arena *arena, const char *path) {
    read_input_from(path);
    Channel channel = {0};
    Buf bodies = {.arena = arena};
    Str body;
    for (Received received; (received = channel_receive(&channel, &body)) != RECEIVED_END;)
        if (received == RECEIVED_MESSAGE)
            buf_add(&bodies, body);
    arena_free(&channel.arena);
    return bodies.length > 0;
}

bool fuzz_framing(Str bytes) {
    return fuzz_read_as_file(bytes, receive_all);
}

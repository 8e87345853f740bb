#include "tools/lsp/channel.h"

#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { READ_SIZE = 64 << 10, HEADER_LINE_LIMIT = 64 << 10 };

static const char LENGTH_HEADER[] = "Content-Length:";

static Str unread(Channel *channel) {
    return str_slice(buf_str(&channel->input), channel->taken, channel->input.length);
}

static bool read_more(Channel *channel) {
    Buf *input = &channel->input;
    Str kept = unread(channel);
    memmove(input->data, kept.data, kept.length);
    input->length = kept.length;
    channel->taken = 0;
    size_t count = system_read_input(buf_reserve(input, READ_SIZE), READ_SIZE);
    input->length += count;
    return count > 0;
}

static bool read_line(Channel *channel, Str *line) {
    Str rest;
    while (rest = unread(channel), !memchr(rest.data, '\n', rest.length) && rest.length < HEADER_LINE_LIMIT)
        if (!read_more(channel))
            return false;
    *line = str_cut(&rest, '\n');
    channel->taken = channel->input.length - rest.length;
    line->length -= str_ends_with(*line, "\r");
    return true;
}

/* The header is looked for anywhere in the line, since after a message of unknown length it follows that one's body. */
static void read_length(Str line, long *length) {
    size_t size = sizeof LENGTH_HEADER - 1;
    for (size_t at = 0; at + size < line.length; at++) {
        if (strncasecmp(line.data + at, LENGTH_HEADER, size) == 0) {
            char *end;
            long value = strtol(line.data + at + size, &end, 10);
            *length = end > line.data + at + size && end <= line.data + line.length ? value : -1;
        }
    }
}

Received channel_receive(Channel *channel, Str *body) {
    channel->input.arena = &channel->arena;
    long length = -1;
    for (bool any_header = false;;) {
        Str line;
        if (!read_line(channel, &line))
            return RECEIVED_END;
        if (!line.length && any_header)
            break;
        any_header |= line.length > 0;
        read_length(line, &length);
    }
    if (length < 0 || length > MESSAGE_SIZE_LIMIT)
        return RECEIVED_MALFORMED;
    while (unread(channel).length < (size_t)length)
        if (!read_more(channel))
            return RECEIVED_END;
    *body = str_slice(unread(channel), 0, (size_t)length);
    channel->taken += (size_t)length;
    return RECEIVED_MESSAGE;
}

bool channel_is_busy(const Channel *channel) {
    return channel->taken < channel->input.length || system_input_is_ready();
}

void channel_send(void *context, Str body) {
    (void)context;
    printf("%s %zu\r\n\r\n", LENGTH_HEADER, body.length);
    fwrite(body.data, 1, body.length, stdout);
    fflush(stdout);
}

/* The protocol's framing, on standard input and output: headers, an empty line, and a body of Content-Length bytes. */
#ifndef TOOLS_LSP_CHANNEL_H
#define TOOLS_LSP_CHANNEL_H

#include "support/buf.h"

enum { MESSAGE_SIZE_LIMIT = 256 << 20 };

/* A zeroed Channel reads standard input. */
typedef struct Channel {
    Arena arena;
    Buf input;
    size_t taken; /* how much of `input` has been handed out */
} Channel;

typedef enum Received { RECEIVED_MESSAGE, RECEIVED_MALFORMED, RECEIVED_END } Received;

/* Waits for the next message. Its body is valid until the next call. */
Received channel_receive(Channel *channel, Str *body);

/* Whether more has arrived already. */
bool channel_is_busy(const Channel *channel);

void channel_send(void *context, Str body);

#endif

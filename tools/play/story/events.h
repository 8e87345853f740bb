/* A story's events in the forms that programs read: lines of JSON, and the heading of an error. */
#ifndef TOOLS_PLAY_STORY_EVENTS_H
#define TOOLS_PLAY_STORY_EVENTS_H

#include "runtime/codexrt.h"
#include "support/notations/json.h"

void datum_add_json(CodexDatum datum, Json *json);

/* The caller may add members between the two. */
void event_open_json(const CodexEvent *event, Json *json);
void event_close_json(Json *json);

/* `[KSC TypeError] Line 3: ...`, and the line of suggestions if there are any. */
void event_add_error_heading(const CodexEvent *event, Buf *out);

#endif

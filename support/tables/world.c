#include "support/tables/world.h"

#include <stddef.h>

const char *const subject_words[] = {"self", "parent", "ancestor", "agent", "instrument", "patient", "child", NULL};
const char *const trigger_words[] = {"menu", "tick", "drag", NULL};
const char *const alert_words[] = {"safe", "watch", "caution", "danger", "fatal", NULL};
const char *const gauge_words[] = {"none", "good", "bad", "neutral", NULL};
const char *const initial_words[] = {"number", "roll", "symbol", "type", NULL};
const char *const spawn_place_words[] = {"into", "child", "same_slot", NULL};

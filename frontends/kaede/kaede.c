#include "frontends/kaede/kaede.h"

const Language kaede_language = {
    .name = "Kaede Script",
    .suggestions = &nearest_script_rule,
    .last_duplicate_wins = true,
    .unreachable = W_UNREACHABLE,
    .fallthrough = W_FALLTHROUGH,
};

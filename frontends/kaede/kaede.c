#include "frontends/kaede/kaede.h"

/* The reference's rule, but swapped letters and another case count as near. */
static const NearestRule suggestions = {
    .swaps = true, .ignores_case = true, .ties_by_text = true, .most = 3, .shortest = {2, 4, 6}};

const Language kaede_language = {
    .name = "Kaede Script",
    .suggestions = &suggestions,
    .last_duplicate_wins = true,
    .unreachable = W_UNREACHABLE,
    .fallthrough = W_FALLTHROUGH,
};

/* What `cairn info` finds, and its two ways of printing that. */
#ifndef TOOLS_CAIRN_INFO_H
#define TOOLS_CAIRN_INFO_H

#include "backends/minecraft/survey.h"

typedef struct Info {
    Str floor; /* the label of the highest that holds on both editions */
    const Buildings *buildings;
    VEC(EditionSurvey) editions;
} Info;

void info_write_json(const Info *info, Buf *out);

#endif

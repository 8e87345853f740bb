/* What `cairn info` finds, and its two ways of printing that. */
#ifndef TOOLS_CAIRN_COMMANDS_INFO_H
#define TOOLS_CAIRN_COMMANDS_INFO_H

#include "passes/voxels/portability.h"

typedef struct Info {
    Str minimum; /* the label of the highest that holds on both editions */
    const Buildings *buildings;
    const char *lock; /* the path of the lockfile */
    VEC(Portability) editions;
    const Portability *first; /* of those; what holds for any edition is taken from it */
} Info;

/* Its id, or else its keyword and line. */
const char *info_member_name(const Portability *portability, const Member *member);

void info_write_json(const Info *info, Buf *out);

/* What each gains under the later rules. */
void info_write_later_rows(const Info *info, Buf *out);
void info_write_later_json(const Info *info, Json *json);

#endif

/* Which fields of Op[] name a work's pictures, sounds and characters. */
#ifndef SUPPORT_TABLES_STORY_STAGE_FIELDS_H
#define SUPPORT_TABLES_STORY_STAGE_FIELDS_H

#include "support/str.h"

typedef enum StageField { NAMES_NOTHING, NAMES_PICTURE, NAMES_SOUND, NAMES_CHARACTER, NAMES_EXPRESSION } StageField;

StageField stage_field(Str op, Str field);

#endif

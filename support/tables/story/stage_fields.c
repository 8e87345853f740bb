#include "support/tables/story/stage_fields.h"

static const struct {
    const char *op, *field;
    StageField role;
} roles[] = {
    {"BG_SET", "id", NAMES_PICTURE},          {"OVERLAY_SET", "id", NAMES_PICTURE},
    {"SPRITE_SET", "storage", NAMES_PICTURE}, {"BGM_PLAY", "id", NAMES_SOUND},
    {"SE_PLAY", "id", NAMES_SOUND},           {"VOICE_PLAY", "id", NAMES_SOUND},
    {"CH_SET", "name", NAMES_CHARACTER},      {"CH_SET", "pose", NAMES_EXPRESSION},
    {"CH_ANIM", "name", NAMES_CHARACTER},     {"CH_EXPR", "name", NAMES_CHARACTER},
    {"CH_MOVE", "name", NAMES_CHARACTER},     {"CH_EXPR", "expression", NAMES_EXPRESSION},
    {"CH_HIDE", "name", NAMES_CHARACTER},
};

StageField stage_field(Str op, Str field) {
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (str_is(op, roles[i].op) && str_is(field, roles[i].field))
            return roles[i].role;
    return NAMES_NOTHING;
}

#include "frontends/kaede/work/complete.h"

#include "support/tables/story/media.h"
#include "support/tables/story/stage_fields.h"

/* Without `characters.json`, the keys `luca` and `luca:normal` still say who there is. */
static void offer_from_keys(Assist *assist, StageField role, Str character) {
    bool is_cast_listed = assist->module->symbols.of_kind[SYM_CHARACTER].count;
    FOR_EACH (Symbol *const, it, assist->module->symbols.of_kind[SYM_ASSET]) {
        const Symbol *asset = *it;
        Str pose = name_str(asset->name), name = str_cut(&pose, ':');
        if (role == NAMES_SOUND ? media_is_sound(asset->declaration)
                                : role == NAMES_PICTURE && !media_is_sound(asset->declaration) && !pose.length)
            assist_offer(assist, COMPLETE_VALUE, name_str(asset->name), asset->declaration);
        else if (role == NAMES_CHARACTER && pose.length && !is_cast_listed)
            assist_offer(assist, COMPLETE_VALUE, name, NULL);
        else if (role == NAMES_EXPRESSION && pose.length && str_equal(name, character))
            assist_offer(assist, COMPLETE_VALUE, pose, asset->declaration);
    }
}

void assets_complete(Assist *assist, const char *op, const char *field, Str character) {
    StageField role = stage_field(str_from(op), str_from(field));
    offer_from_keys(assist, role, character);
    if (role == NAMES_CHARACTER)
        assist_offer_symbols(assist, SYM_CHARACTER, STR(""));
    if (role == NAMES_EXPRESSION && character.length)
        assist_offer_symbols(assist, SYM_EXPRESSION, character);
}

/* A world's declarations as records of an image. */
#ifndef BACKENDS_BYTECODE_WORLD_H
#define BACKENDS_BYTECODE_WORLD_H

#include "backends/bytecode/pools.h"

/* The sections that only a world has, but for those that are pooled. */
typedef struct WorldSections {
    ImageNameList property_names;
    ImageNameList slot_names;
    ImageNameList tags;
    ImageNameList symbols;
    ImageTypeList types;
    ImageRequirementList crafting_requirements;
    IndexList property_tags;
    IndexList recipe_categories;
    ImageCardFilterList card_filters;
    ImageAxisList axes;
    ImageLocationTypeList location_types;
    ImageScopeList scopes;
    ImageLocaleList locales;
} WorldSections;

WorldSections convert_world(Pools *pools, const World *world);

#endif

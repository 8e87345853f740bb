/* The options of a saved choice. A snapshot lists them, each as the three fingerprints of its identity and whether it
 * was shown. */
#ifndef RUNTIME_STORY_SAVES_OPTIONS_H
#define RUNTIME_STORY_SAVES_OPTIONS_H

#include "runtime/story/saves/saved.h"

typedef struct SavedOption {
    uint32_t id, label, outcome;
    bool shown;
} SavedOption;

typedef VEC(SavedOption) SavedOptions;

void options_write(const CodexStory *story, const Routine *routine, const ImageDetail *choice, Buf *out);
SavedOptions options_read(StoryRestorer *restorer);

/* Whether a choice has one of the saved options' ids, or half of their labels. */
bool options_are_alike(Arena *scratch, SavedOptions saved, const ImageDetail *choice);

/* For each of a choice's options, what became of it when it was saved. The result lives in the story. */
OptionFate *options_match(StoryRestorer *restorer, SavedOptions saved, const ImageDetail *choice);

/* Stops the story at a choice, to offer what `fates` says. False if that is sure to be nothing. */
bool options_recall(StoryRestorer *restorer, const Routine *routine, const ImagePoint *point, OptionFate *fates);

#endif

/* Compiles a story that is held in memory, and plays it. Nothing is read from a disk or written to one.
 *
 *     cc greet.c $(pkg-config --cflags --libs codexc) -o greet
 *     ./greet
 */
#include "codexc.h"
#include "codexrt.h"

#include <stdio.h>
#include <string.h>

static const char script[] = "guests = 2\n"
                             "#keeper\n"
                             "Good evening. Is that a table for {guests}?\n"
                             "#\n";

static void play(const CodexcArtefact *artefact) {
    CodexImage *image = codex_image_load(artefact->bytes, artefact->size, NULL);
    CodexStory *story = image ? codex_story_create(image, 0) : NULL;
    for (const CodexEvent *event; story && (event = codex_story_next(story))->kind == CODEX_EVENT_PRESENT;)
        if (strcmp(event->op, "TEXT_APPEND") == 0)
            puts(event->fields[0].value.text);
    codex_story_free(story);
    codex_image_free(image);
}

int main(void) {
    CodexcFile file = {"inn.ksc", script, sizeof script - 1};
    CodexcResult *result = codexc_compile(&file, 1, NULL);
    if (!result)
        return 1;
    fputs(codexc_diagnostics_text(result), stderr);
    const CodexcArtefact *artefact;
    for (size_t i = 0; (artefact = codexc_artefact(result, i)); i++)
        if (strcmp(artefact->path, "inn.cxb") == 0)
            play(artefact);
    bool succeeded = codexc_succeeded(result);
    codexc_result_free(result);
    return succeeded ? 0 : 1;
}

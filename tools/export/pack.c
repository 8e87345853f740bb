#include "tools/export/pack.h"

#include "backends/minecraft/encoding/zip.h"
#include "support/files/path.h"
#include "tools/common/output.h"
#include "tools/export/page.h"

#include <errno.h>
#include <inttypes.h>

#define PAGE_NAME "index.html"

typedef enum Form { FORM_PAGE, FORM_ARCHIVE, FORM_FOLDER } Form;

/* A page and an archive are made in memory, and a browser has to read all of a page before it shows anything. A folder
 * has its limit for each file, and the others for all together. */
static const unsigned most_mebibytes[] = {[FORM_PAGE] = 100, [FORM_ARCHIVE] = 500, [FORM_FOLDER] = 500};

typedef struct Packer {
    Arena *arena;
    Form form;
    const char *output;
    size_t room;
    Interner names; /* of the files that have been packed */
    Staging staging;
    ZipEntries entries;
} Packer;

static Form form_of(Str output) {
    if (path_has_ending(output, ".html") || path_has_ending(output, ".htm"))
        return FORM_PAGE;
    return path_has_ending(output, ".zip") ? FORM_ARCHIVE : FORM_FOLDER;
}

static int refuse_file(const Packer *packer, const char *path, int error) {
    unsigned most = most_mebibytes[packer->form];
    if (error != EFBIG)
        return console_error(STATUS_FAILED, "cannot read `%s`: %s", path, strerror(error));
    if (packer->form == FORM_FOLDER)
        return console_error(STATUS_FAILED, "`%s` is over %u MiB, the most for one asset", path, most);
    return console_error(STATUS_FAILED, "with `%s`, the assets are over %u MiB, the most for `%s`; export to a folder",
                         path, most, packer->output);
}

static void add_file(Packer *packer, const char *name, Str bytes, bool is_compressed) {
    if (packer->form == FORM_ARCHIVE)
        VEC_PUSH(packer->arena, &packer->entries, (ZipEntry){name, bytes, is_compressed});
    else
        output_stage(&packer->staging, path_join(packer->arena, packer->output, name), bytes);
}

/* A file is named by a hash of its bytes. So its name is plain ASCII whatever the author called it, a browser never
 * shows an old version from its cache, and no file of the author's is written over. */
static void add_media(Packer *packer, MediaFile *file, Str bytes) {
    uint32_t known = packer->names.count;
    const char *name = str_format(packer->arena, "assets/%016" PRIx64 "%s", str_hash(bytes), file->format->ending);
    file->url = intern(packer->arena, &packer->names, str_from(name))->text;
    if (packer->names.count > known)
        add_file(packer, name, bytes, file->format->is_compressed);
}

static int pack_media(Packer *packer, MediaFile *file) {
    Arena scratch = arena_child(packer->arena);
    Str bytes;
    int error = system_read(packer->form == FORM_ARCHIVE ? packer->arena : &scratch, file->path, packer->room, &bytes);
    if (!error && packer->form == FORM_PAGE)
        file->url = page_data_url(packer->arena, file->format->media_type, bytes);
    else if (!error)
        add_media(packer, file, bytes);
    packer->room -= error || packer->form == FORM_FOLDER ? 0 : bytes.length;
    arena_free(&scratch);
    return error ? refuse_file(packer, file->path, error) : STATUS_OK;
}

int pack_game(ExportedGame *game, const char *output) {
    Form form = form_of(str_from(output));
    Packer packer = {game->arena, form, output, (size_t)most_mebibytes[form] << 20, .staging.arena = game->arena};
    if (output_is_source(game->arena, output, &game->parts.items[0].module->sources))
        return STATUS_USAGE;
    if (form == FORM_FOLDER && fs_kind(output) == FILE_REGULAR)
        return console_error(STATUS_USAGE, "`%s` is a file; name a folder, a `.html` file or a `.zip` file", output);
    FOR_EACH (MediaFile, file, game->files) {
        int status = file->path ? pack_media(&packer, file) : STATUS_OK;
        if (status != STATUS_OK) {
            staging_abandon(&packer.staging);
            return status;
        }
    }
    Str page = page_write(game);
    if (form != FORM_PAGE)
        add_file(&packer, PAGE_NAME, page, false);
    if (form != FORM_FOLDER)
        output_stage(&packer.staging, output, form == FORM_PAGE ? page : zip_archive(game->arena, packer.entries));
    return output_commit(&packer.staging);
}

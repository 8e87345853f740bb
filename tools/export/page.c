#include "tools/export/page.h"

#include "support/notations/json.h"
#include "support/notations/svg.h"
#include "tools/export/player.h"

/* The policy lets the page load pictures and sounds from beside it, and nothing from anywhere else. */
static const char head[] =
    "<!doctype html>\n"
    "<html>\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta name=\"generator\" content=\"codexc " CODEXC_VERSION "\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; "
    "img-src 'self' file: data:; media-src 'self' file: data:\">\n"
    "<link rel=\"icon\" href=\"data:,\">\n"
    "<style>\n"
    "body { margin: 0; background: #10151f; color: #f2efe8; font-family: sans-serif; overscroll-behavior: none }\n"
    "main { position: fixed; inset: 0 }\n"
    "noscript, .failed { display: block; padding: 2rem; white-space: pre-wrap }\n"
    "</style>\n";

static const char body[] =
    "<main><noscript>This game needs JavaScript. このゲームには JavaScript が必要です。</noscript></main>\n";

/* Each three bytes become four digits of six bits. `=` pads the last group. */
static void add_base64(Buf *out, Str bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    buf_reserve(out, (bytes.length + 2) / 3 * 4);
    for (size_t at = 0; at < bytes.length; at += 3) {
        size_t count = MIN(bytes.length - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            buf_putc(out, (char)(i <= count ? digits[group >> (18 - 6 * i) & 63] : '='));
    }
}

const char *page_data_url(Arena *arena, const char *media_type, Str bytes) {
    Buf url = {.arena = arena};
    buf_printf(&url, "data:%s;base64,", media_type);
    add_base64(&url, bytes);
    return buf_str(&url).data;
}

static void add_part(Json *json, const GamePart *part) {
    Buf image = {.arena = json->out->arena};
    add_base64(&image, part->image);
    json_str(json_key(json, "image"), buf_str(&image));
    json_open(json_key(json, "assets"), '{');
    FOR_EACH (const Asset, asset, part->assets)
        json_int(json_key(json, asset->key), asset->file);
    json_close(json, '}');
    json_open(json_key(json, "defaultExpressions"), '{');
    FOR_EACH (Symbol *const, character, part->module->symbols.of_kind[SYM_CHARACTER]) {
        const Symbol *usual = part->module->story ? (*character)->declaration : NULL;
        if (usual)
            json_text(json_key(json, (*character)->name->text), usual->name->text);
    }
    json_close(json, '}');
}

static void add_game(Json *json, const ExportedGame *game) {
    json_open(json, '{');
    json_text(json_key(json, "kind"), game->parts.items[0].module->world ? "world" : "story");
    json_text(json_key(json, "id"), game->id);
    json_text(json_key(json, "name"), game->name);
    if (game->title)
        json_text(json_key(json, "title"), game->title);
    if (game->language)
        json_text(json_key(json, "language"), strcmp(game->language, "none") == 0 ? NULL : game->language);
    if (game->start)
        json_text(json_key(json, "start"), game->start);
    json_bool(json_key(json, "debug"), game->debug);
    add_part(json, &game->parts.items[0]);
    json_open(json_key(json, "stories"), '{');
    for (uint32_t i = 1; i < game->parts.count; i++) {
        json_open(json_key(json, game->parts.items[i].module->name), '{');
        add_part(json, &game->parts.items[i]);
        json_close(json, '}');
    }
    json_close(json, '}');
    json_open(json_key(json, "files"), '[');
    FOR_EACH (const MediaFile, file, game->files)
        json_text(json, file->url);
    json_close(json, ']');
    json_close(json, '}');
}

/* In JSON a `<` can only be inside a string, where it may be escaped. Then no text can close or comment out the
 * element. */
static void add_without_tags(Buf *out, Str json) {
    buf_reserve(out, json.length + strlen((const char *)player_script) + sizeof head);
    for (size_t i = 0; i < json.length; i++) {
        if (json.data[i] == '<')
            buf_puts(out, "\\u003c");
        else
            buf_putc(out, json.data[i]);
    }
}

Str page_write(const ExportedGame *game) {
    const Story *story = game->parts.items[0].module->story;
    Buf page = {.arena = game->arena};
    buf_puts(&page, head);
    buf_puts(&page, "<title>");
    svg_add_text(&page, game->title ? game->title : story && story->title ? story->title : game->name);
    buf_printf(&page, "</title>\n%s<script id=\"game\" type=\"application/json\">", body);
    Arena scratch = arena_child(game->arena);
    Buf json = {.arena = &scratch};
    add_game(&(Json){.out = &json}, game);
    add_without_tags(&page, buf_str(&json));
    arena_free(&scratch);
    buf_puts(&page, "</script>\n<script type=\"module\">\n");
    buf_puts(&page, (const char *)player_script);
    buf_puts(&page, "</script>\n</html>\n");
    return buf_str(&page);
}

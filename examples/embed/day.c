/* Embeds the runtime: puts a character in a place, and has it spend a day on whatever it can do there.
 *
 *     cc -Iruntime examples/embed/day.c build/lib/libcodexrt.a -lm -o day
 *     ./day IMAGE.cxb PLACE_TYPE CHARACTER_TYPE
 */
#include "load.h"

enum { MINUTES_IN_A_DAY = 24 * 60, IDLE_MINUTES = 180 };

typedef struct Game {
    CodexWorld *world;
    CodexId place, character;
} Game;

static void on_signal(void *context, CodexId object, const char *signal) {
    const Game *game = context;
    printf("  %s: %s\n", codex_type(game->world, object), signal);
}

static void on_change(void *context, const CodexChange *change) {
    const Game *game = context;
    if (change->kind == CODEX_APPEARED || change->kind == CODEX_LEFT)
        printf("  %c %s\n", change->kind == CODEX_APPEARED ? '+' : '-', codex_type(game->world, change->object));
}

/* Does the first thing that is possible with anything in the place. Then, or if there is none, rests. */
static CodexStatus take_turn(const Game *game) {
    CodexId object;
    for (size_t i = 0; (object = codex_content(game->world, game->place, NULL, i)) != 0; i++) {
        CodexActions actions;
        codex_list_actions(game->world, game->character, object, &actions);
        for (const CodexAction *it = actions.items; it && it < actions.items + actions.count; it++) {
            if (it->kind != CODEX_DO || !it->possible)
                continue;
            printf("%s, %g minutes\n", it->name, it->minutes);
            if (codex_do(game->world, game->character, object, it->name) == CODEX_FAILED)
                return CODEX_FAILED;
            return codex_advance(game->world, IDLE_MINUTES);
        }
    }
    return codex_advance(game->world, IDLE_MINUTES);
}

/* A game would write the bytes to a file, and read them back another day. */
static CodexStatus save_and_load(Game *game, const CodexOptions *options) {
    const void *bytes;
    size_t size;
    CodexWorld *saved = game->world, *restored = NULL;
    if (codex_snapshot(saved, &bytes, &size) == CODEX_OK)
        restored = codex_world_create(codex_world_image(saved), options);
    if (!restored)
        return CODEX_FAILED;
    CodexStatus status = codex_restore(restored, bytes, size);
    codex_world_free(saved);
    game->world = restored;
    return status;
}

static void show_character(const Game *game) {
    const char *name;
    for (size_t i = 0; (name = codex_property_name(game->world, game->character, i)) != NULL; i++) {
        CodexValue value;
        if (codex_read(game->world, game->character, name, &value) == CODEX_OK && value.stage)
            printf("%s: %s\n", name, value.stage);
    }
}

static bool play(Game *game, const CodexOptions *options, const char *place, const char *character) {
    if (codex_start(game->world) != CODEX_OK ||
        codex_spawn(game->world, place, codex_root(game->world), NULL, &game->place) != CODEX_OK ||
        codex_spawn(game->world, character, game->place, NULL, &game->character) != CODEX_OK)
        return false;
    for (int rested = 0; rested < MINUTES_IN_A_DAY; rested += IDLE_MINUTES)
        if (take_turn(game) != CODEX_OK || save_and_load(game, options) != CODEX_OK)
            return false;
    show_character(game);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: day IMAGE.cxb PLACE_TYPE CHARACTER_TYPE\n");
        return 2;
    }
    Game game = {0};
    CodexOptions options = {.seed = 1, .context = &game, .on_signal = on_signal, .on_change = on_change};
    CodexImage *image = load_image(argv[1]);
    game.world = image ? codex_world_create(image, &options) : NULL;
    bool played = game.world && play(&game, &options, argv[2], argv[3]);
    if (game.world && !played && codex_outcome(game.world)->message)
        fprintf(stderr, "%s\n", codex_outcome(game.world)->message);
    codex_world_free(game.world);
    codex_image_free(image);
    return !played;
}

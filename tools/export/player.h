/* What mk/player.mk builds into `codexc`. Each ends in a NUL. */
#ifndef TOOLS_EXPORT_PLAYER_H
#define TOOLS_EXPORT_PLAYER_H

/* web/player/page.ts as one script, with the runtime's WebAssembly in it. Empty in a build without the player. */
extern const unsigned char player_script[];

/* web/player/story/presented.json */
extern const unsigned char player_presented[];

#endif

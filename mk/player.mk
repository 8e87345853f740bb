# The browser's player, which `codexc export` writes into each page. It is made with Node.js and a compiler for
# WebAssembly, which plain `make` must not need. So `make player` installs those, builds the player and then the
# programs. Any other build takes in the player that it finds, if that is newer than its sources, or else goes without.
PLAYER ?= build/player/player.js
PLAYER_SOURCES := $(call found,runtime support,*.[ch]) $(call found,runtime support,*.def) \
    $(call found,web/common web/player web/runtime,*.*)
PRESENTED := web/player/story/presented.json

.PHONY: player player-test

player: $(if $(shell command -v dpkg-query),deps)
	@command -v npm > /dev/null || $(MAKE) deps MORE_PACKAGES='nodejs npm'
	@+$(MAKE) $(PLAYER)
	@+$(MAKE) all

# The package for npm always has the player.
ifndef CROSS
$(WASM_FOLDER)/codexc.wasm: | $(PLAYER)
endif

# The runtime's licences ask that their notices go wherever its code does, so they head the script.
$(PLAYER): $(PLAYER_SOURCES) mk/player.mk | $(RUNTIME_WASM) $(WEB_TOOLS)
	@mkdir -p $(@D)
	$(call say,WEB) { echo '/*' && ZIG='$(ZIG)' scripts/runtime_notices.sh && echo '*/' && \
	    $(ESBUILD) web/player/page.ts --bundle --minify --format=esm --target=es2022,chrome112,firefox117,safari16.5 \
	        --charset=utf8 --loader:.shadow.css=text --loader:.wasm=base64 --alias:runtime.wasm=$(abspath $(RUNTIME_WASM)); } > $@

# The checksum of the player to take in, or nothing.
$(BUILD)/gen/player.used: FORCE
	@{ [ ! -f $(PLAYER) ] || [ -n "$$(find $(PLAYER_SOURCES) -newer $(PLAYER))" ] || cksum $(PLAYER); } | $(update)

as_array = { echo 'const unsigned char $(1)[] = {'; od -An -v -tu1 $(2) | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; }

$(BUILD)/gen/player.c: $(BUILD)/gen/player.used $(PRESENTED)
	@{ echo '#include "tools/export/player.h"'; $(call as_array,player_presented,$(PRESENTED)); \
	   $(call as_array,player_script,$$([ -s $< ] && echo $(PLAYER) || echo /dev/null)); } > $@

# The tests of `codexc/runtime`, of `codexc export` and of the players. They need chromium on the PATH. ONLY=text picks
# the files with that in their path. They run one at a time, so that there is only ever one browser.
player-test: $(PLAYER)
	@+$(MAKE) all
	for file in $$(ls web/tests/runtime/*.test.js web/tests/player/*.test.js | grep '$(ONLY)'); do \
	    CODEXC=$(BUILD)/bin/codexc RUNTIME_WASM=$(RUNTIME_WASM) ZIG='$(ZIG)' node --test-reporter=spec $$file || exit 1; done

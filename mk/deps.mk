# The packages that the build needs. Each is given as header:package or program:package.
NEEDED_HEADERS := yaml.h:libyaml-dev sqlite3.h:libsqlite3-dev jansson.h:libjansson-dev png.h:libpng-dev \
    zlib.h:zlib1g-dev minizip/zip.h:libminizip-dev utf8proc.h:libutf8proc-dev xxhash.h:libxxhash-dev sha2.h:libmd-dev \
    histedit.h:libedit-dev ccadical.h:libcadical-dev
NEEDED_PROGRAMS := $(firstword $(CC)):build-essential $(FLEX):flex $(BISON):bison $(PKG_CONFIG):pkg-config
PACKAGES := $(foreach pair,$(NEEDED_HEADERS) $(NEEDED_PROGRAMS),$(lastword $(subst :, ,$(pair)))) \
    libcmocka-dev gettext python3 lua5.4 luajit

.PHONY: deps

ifneq ($(HOMEBREW),)
# macOS itself has SQLite, zlib, libedit and flex.
deps:
	brew install bison cadical cmocka gettext jansson libmd libpng libyaml minizip pkg-config utf8proc xxhash
else
deps:
	@missing=$$(for package in $(PACKAGES) $(EXTRA_PACKAGES) $(MORE_PACKAGES); do \
	    dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; done); \
	[ -z "$$missing" ] || { sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); $$sudo apt-get update -q && \
	    $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $$missing; }
endif

# Everything that compiles waits for this, and this waits for `deps` when both are asked for.
$(BUILD)/deps.ok: mk/deps.mk | $(filter deps,$(MAKECMDGOALS))
	@missing=; \
	for pair in $(NEEDED_PROGRAMS); do command -v $${pair%:*} >/dev/null || missing="$$missing $${pair#*:}"; done; \
	for pair in $(if $(CROSS),,$(NEEDED_HEADERS)); do \
	    $(CC) $(PACKAGE_CFLAGS) $(CPPFLAGS) -E -include $${pair%:*} -x c /dev/null >/dev/null 2>&1 || missing="$$missing $${pair#*:}"; done; \
	[ -z "$$missing" ] || { echo "Missing packages:$$missing. \`make deps\` installs them on Debian and macOS." >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

# Builds for other systems, with one compiler: `make CROSS=aarch64-linux-musl` builds in build/cross/aarch64-linux-musl.
# CROSS is a target of `zig cc`. The libraries that we link are compiled from their sources, which are not in this tree.
#
#   ZIG              the zig program, version 0.15. Without it, `make zig` fetches one from conda-forge
#   SOURCES          a folder that holds the libraries' sources. Without it, `make sources` fetches them from Debian
#   CFLAGS           how our code is optimised
#   LIBRARY_CFLAGS   how the libraries are
ZIG ?= build/zig/bin/zig
SOURCES ?= build/sources
LIBRARY_CFLAGS ?= -O1
# What a target needs before it calls `+$(call cross_make,TRIPLE)`.
CROSS_TOOLS := $(filter build/%,$(ZIG) $(SOURCES)/.fetched)
cross_make = $(MAKE) CROSS=$(1) BUILD=$(call cross_folder,$(1))
cross_folder = build/cross/$(1)

# $(call cross_headers,TRIPLE): the flags with which clang-tidy reads a file that is written for that system.
cross_headers = --target=$(1) -nostdlibinc \
    $(shell $(ZIG) cc -target $(1) -E -v -x c /dev/null 2>&1 | sed -n 's|^ \([^"]*/libc/include/.*\)|-idirafter \1|p') \
    -idirafter /usr/include

# $(call cross_notices,TRIPLE) prints all the notices that go with the programs. It needs $(BUILD)/gen/own-notices.
cross_notices = { cat $(BUILD)/gen/own-notices && $(PYTHON) scripts/cross_notices.py $(1) --sources $(SOURCES) --zig $(ZIG); }

.PHONY: zig sources

zig: build/zig/bin/zig
sources: build/sources/.fetched

build/zig/bin/zig:
	@command -v micromamba > /dev/null || { echo "Give ZIG=PROGRAM, or install micromamba to fetch zig." >&2; exit 1; }
	micromamba create -q -y -p $(abspath build/zig) -c conda-forge zig=0.15.2

build/sources/.fetched:
	$(MAKE) deps MORE_PACKAGES='dpkg-dev tcl'
	rm -rf $(@D) && scripts/fetch_sources.sh $(@D) && touch $@

ifdef CROSS
# zig would otherwise add debugging information and a sanitizer.
ZIG_FLAGS := -target $(CROSS) -g0 -fno-sanitize=undefined
CC = $(ZIG) cc $(ZIG_FLAGS)
CXX = $(ZIG) c++ $(ZIG_FLAGS)
AR = $(ZIG) ar
LINK = $(CXX) $(CFLAGS) $(LDFLAGS)

source_of = $(firstword $(wildcard $(SOURCES)/$(1)*/) $(SOURCES)/$(1)/)
CADICAL := $(call source_of,cadical)src
JANSSON := $(call source_of,jansson)src
LIBMD := $(call source_of,libmd).
LIBPNG := $(call source_of,libpng).
LIBYAML := $(call source_of,libyaml).
SQLITE := $(call source_of,sqlite).
UTF8PROC := $(call source_of,utf8proc).
XXHASH := $(call source_of,xxhash).
ZLIB := $(call source_of,zlib).

# The headers that the libraries' own build systems would write.
CONFIGURED := $(BUILD)/third-party/include
CONFIGURED_HEADERS := $(addprefix $(CONFIGURED)/,config.h jansson_private_config.h jansson_config.h pnglibconf.h)

PACKAGE_CFLAGS = -DYAML_DECLARE_STATIC -DUTF8PROC_STATIC $(addprefix -isystem ,$(CONFIGURED) $(CADICAL) $(JANSSON) \
    $(LIBMD)/include $(LIBPNG) $(LIBYAML)/include $(SQLITE) $(UTF8PROC) $(XXHASH) $(ZLIB) $(ZLIB)/contrib)
THIRD_PARTY := $(BUILD)/third-party/libthird-party.a
LDLIBS = $(THIRD_PARTY) -lm

# $(call library,NAME,SOURCES): the objects of one library. NAME_FLAGS holds what it needs to be compiled with.
library = $(eval $(call library_rules,$(1),$(2)))$(call library_objects,$(2))
library_objects = $(patsubst $(SOURCES)/%,$(BUILD)/third-party/%.o,$(subst /./,/,$(1)))
define library_rules
$(call library_objects,$(2)): private OWN_FLAGS = $$($(1)_FLAGS)
endef
named = $(addprefix $(1)/,$(addsuffix .c,$(2)))

CADICAL_FLAGS += -std=c++11 -DNBUILD -DQUIET -DNUNLOCKED -fno-exceptions -fno-rtti
JANSSON_FLAGS += -DHAVE_STDINT_H
LIBPNG_FLAGS += -DPNG_ARM_NEON_OPT=0
LIBYAML_FLAGS += -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=5 -DYAML_VERSION_STRING='"0.2.5"'
SQLITE_FLAGS += -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED -DSQLITE_ENABLE_MATH_FUNCTIONS
ZLIB_FLAGS += -DNOCRYPT -DUSE_FILE32API

THIRD_PARTY_OBJECTS := \
    $(call library,CADICAL,$(filter-out $(patsubst %,\%/%.cpp,cadical mobical ipasir signal random), \
        $(wildcard $(CADICAL)/*.cpp))) \
    $(call library,JANSSON,$(wildcard $(JANSSON)/*.c)) \
    $(call library,LIBMD,$(call named,$(LIBMD)/src,sha2 sha256hl)) \
    $(call library,LIBPNG,$(filter-out %/pngtest.c,$(wildcard $(LIBPNG)/png*.c))) \
    $(call library,LIBYAML,$(wildcard $(LIBYAML)/src/*.c)) \
    $(call library,SQLITE,$(SQLITE)/sqlite3.c) \
    $(call library,UTF8PROC,$(UTF8PROC)/utf8proc.c) \
    $(call library,ZLIB,$(call named,$(ZLIB),adler32 compress crc32 deflate inffast inflate inftrees trees uncompr \
        zutil contrib/minizip/ioapi contrib/minizip/zip))
LIBRARY_COMPILE = $(PACKAGE_CFLAGS) $(CPPFLAGS) $(LIBRARY_CFLAGS) $(OWN_FLAGS) -DNDEBUG -w -ffunction-sections \
    -fdata-sections -c $< -o $@

$(BUILD)/third-party/%.c.o: $(SOURCES)/%.c | $(CONFIGURED_HEADERS)
	@mkdir -p $(@D)
	$(call say,CC) $(CC) $(LIBRARY_COMPILE)

$(BUILD)/third-party/%.cpp.o: $(SOURCES)/%.cpp | $(CONFIGURED_HEADERS)
	@mkdir -p $(@D)
	$(call say,CXX) $(CXX) $(LIBRARY_COMPILE)

$(THIRD_PARTY): $(THIRD_PARTY_OBJECTS)
	$(call say,AR) rm -f $@ && $(AR) qcs $@ $^

$(CONFIGURED)/config.h:
	@mkdir -p $(@D) && echo '#define HAVE_UNISTD_H 1' > $@
$(CONFIGURED)/jansson_private_config.h:
	@mkdir -p $(@D) && touch $@
$(CONFIGURED)/jansson_config.h: $(JANSSON)/jansson_config.h.in
	@mkdir -p $(@D) && sed 's/@json_inline@/inline/; s/@json_have_localeconv@/0/; s/@json_have_[a-z_]*@/1/' $< > $@
$(CONFIGURED)/pnglibconf.h: $(LIBPNG)/scripts/pnglibconf.h.prebuilt
	@mkdir -p $(@D) && cp $< $@

$(PROGRAMS): | $(THIRD_PARTY)
$(BUILD)/deps.ok: | $(CONFIGURED_HEADERS)
endif

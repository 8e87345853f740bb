# codexc. The common targets:
#
#   make            the programs, in build/bin, and the two libraries, in build/lib
#   make deps       install the packages that everything here needs, from Debian or Homebrew
#   make demo       build the examples
#   make test       unit and end-to-end tests; `make sanitize` runs them under ASan and UBSan
#   make lint       format, clang-tidy, mypy and the rules of the tree; `make format` mends the first
#   make release    archives for Windows, macOS and Linux; see docs/tools/platforms.md
#   make bench      speed, on workloads that it generates; ONLY=name picks a suite
#
# V=1 prints the commands, WERROR=1 makes warnings errors, and SHARED_LIBS=1 links other people's libraries as shared
# ones. Sources are found by folder, so adding one needs no change here.

BUILD ?= $(if $(CROSS),build/cross/$(CROSS),build)
CFLAGS ?= -O2 $(if $(CROSS),,-g)
# The system's Python is the one that `make deps` installs modules for.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
# Where Homebrew keeps its packages, on a Mac.
HOMEBREW := $(if $(filter Darwin,$(shell uname -s)),$(shell brew --prefix))
BISON ?= $(if $(HOMEBREW),$(HOMEBREW)/opt/bison/bin/bison,bison)
FLEX ?= flex
PKG_CONFIG ?= pkg-config

# $(call say,VERB) starts a recipe's line. It prints the verb and the target, or with V=1 the command.
ifeq ($(V),1)
say =
else ifneq ($(findstring s,$(firstword -$(MAKEFLAGS))),)
say = @
else
say = @printf '  %-5s %s\n' $(1) $(@:$(BUILD)/%=%);
endif

# The libraries that are linked, by the names that pkg-config has for them. CaDiCaL, which is written in C++, has
# none.
COMPILER_PACKAGES := yaml-0.1 sqlite3 jansson libpng minizip zlib libutf8proc libmd
TOOL_PACKAGES := libedit
SOLVER := -lcadical $(if $(HOMEBREW),-lc++,-lstdc++)
ask_pkg_config = $(shell $(PKG_CONFIG) $(1) $(COMPILER_PACKAGES) $(TOOL_PACKAGES) 2>/dev/null)
# These two are asked for when first used, which is after `make deps` has run.
PACKAGE_CFLAGS = $(eval PACKAGE_CFLAGS := $(patsubst -I%,-isystem %,$(call ask_pkg_config,--cflags)))$(PACKAGE_CFLAGS)
PACKAGE_LIBS = $(eval PACKAGE_LIBS := $(call ask_pkg_config,--libs))$(PACKAGE_LIBS)

ifneq ($(HOMEBREW),)
SHARED_LIBS ?= 1
ifndef CROSS
override CPPFLAGS += -isystem $(HOMEBREW)/include
override LDFLAGS += -L$(HOMEBREW)/lib
endif
endif

ifeq ($(SHARED_LIBS),1)
ARCHIVES := -lcadical
LDLIBS ?= $(PACKAGE_LIBS) $(SOLVER) -lm -pthread
else
# Linking from the archives more than halves the time that a program takes to start. They are named by their files,
# and each option is given only if the linker knows it, so that any linker will do. A program at a fixed address need
# not relocate its tables as it starts, which is a tenth of the time that checking a small world takes.
ARCHIVES := -lyaml -lsqlite3 -ljansson -lpng -lminizip -lz -lutf8proc -ledit -ltinfo -lbsd -lmd $(SOLVER)
archive_of = $(or $(filter /%,$(shell $(CC) -print-file-name=lib$(1:-l%=%).a)),$(1))
if_linker_knows = $(shell echo 'int main(void) { return 0; }' | $(CC) -x c - $(1) -o /dev/null 2>/dev/null && echo $(1))
DROP_UNUSED := -Wl,--gc-sections
STATIC_LIBS = $(eval STATIC_LIBS := $$(call if_linker_knows,$$(DROP_UNUSED)) \
    $$(call if_linker_knows,-no-pie -static-libgcc) \
    $(foreach library,$(ARCHIVES),$(call archive_of,$(library))))$(STATIC_LIBS)
LDLIBS ?= $(STATIC_LIBS) -lm -pthread
endif

FATAL := $(if $(filter 1,$(WERROR)),-Werror)
# A switch on an enum names every value, so that a new one cannot be missed; `make lint` forbids it a `default` too.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Wswitch-enum \
    $(FATAL)
# Simulations must round the same everywhere, so multiplications and additions are never fused.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -ffp-contract=off -I. -I$(BUILD)/gen
COMPILE = $(CC) $(LANGUAGE) $(PRIVATE_NAMES) $(PACKAGE_CFLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) \
    -ffunction-sections -fdata-sections -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

found = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

LIBRARY_ROOMS := support ir frontends passes lint backends runtime compiler
PROGRAM_ROOMS := platform simulation tools
ROOMS := $(LIBRARY_ROOMS) $(PROGRAM_ROOMS)
EXE := $(if $(findstring windows,$(CROSS)),.exe)
PROGRAMS := $(patsubst tools/%/main.c,$(BUILD)/bin/%$(EXE),$(wildcard tools/*/main.c))
PARSERS := $(patsubst %.y,$(BUILD)/gen/%.c,$(call found,frontends,*.y))
SCANNERS := $(patsubst %.l,$(BUILD)/gen/%.c,$(call found,frontends,*.l))
GENERATED_HEADERS := $(PARSERS:.c=.h) $(BUILD)/gen/system/private_names.h

LIBRARY_SOURCES := $(call found,$(LIBRARY_ROOMS),*.c)
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES)) $(patsubst %.c,%.o,$(PARSERS) $(SCANNERS)) $(BUILD)/gen/front_ends.o
# unicode.c needs utf8proc, which a game should not have to link.
RUNTIME_OBJECTS := $(call objects,$(filter-out support/text/unicode.c,$(filter runtime/% support/%,$(LIBRARY_SOURCES))))
# Each system has platform/NAME.c, or a folder of that name.
SYSTEM := $(if $(findstring wasm,$(CROSS)),wasm,$(if $(findstring windows,$(CROSS)),windows,posix))
OTHER_SYSTEMS := $(foreach name,$(filter-out $(SYSTEM),posix windows wasm),platform/$(name).c platform/$(name)/% tools/$(name)/%) \
    platform/libedit/%
TOOL_OBJECTS := $(call objects,$(filter-out tools/%/main.c $(OTHER_SYSTEMS),$(call found,$(PROGRAM_ROOMS),*.c))) \
    $(BUILD)/gen/commands.o $(BUILD)/gen/embedded.o $(BUILD)/gen/player.o
COMPILER := $(BUILD)/lib/libcodexc.a
RUNTIME := $(BUILD)/lib/libcodexrt.a
LIBRARIES := $(BUILD)/obj/libtools.a $(COMPILER)

.PHONY: all clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules

all: $(PROGRAMS) $(COMPILER) $(RUNTIME)

# The other files use what these define.
FIRST_PARTS := mk/cross.mk mk/wasm.mk mk/web.mk mk/install.mk
include $(FIRST_PARTS) $(filter-out $(FIRST_PARTS),$(sort $(wildcard mk/*.mk)))

$(BUILD)/obj/%.o: %.c mk/names.mk | $(BUILD)/deps.ok $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(call say,CC) $(COMPILE) -c $< -o $@

# flex and bison write helpers that a given grammar may not use.
$(BUILD)/gen/%.o: $(BUILD)/gen/%.c mk/names.mk | $(GENERATED_HEADERS)
	$(call say,CC) $(COMPILE) -Wno-unused-function -Wno-unused-parameter -Wno-unused-but-set-variable \
	    -Wno-missing-prototypes -Wno-switch-enum -Wno-sign-compare -c $< -o $@

$(BUILD)/gen/%.c $(BUILD)/gen/%.h: %.y | $(BUILD)/deps.ok
	@mkdir -p $(@D)
	$(call say,BISON) $(BISON) -Wall $(FATAL) --header=$(BUILD)/gen/$*.h -o $(BUILD)/gen/$*.c $<

$(BUILD)/gen/%.c: %.l | $(BUILD)/deps.ok
	@mkdir -p $(@D)
	$(call say,FLEX) $(FLEX) -o $@ $<

# Writes standard input to the target, leaving it untouched if that would change nothing.
update = { mkdir -p $(@D); cat > $@.new; if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi; }

# $(call registry,header,type,prefix,folder): a list, ending in NULL, of the object that each file in a folder defines.
registry = { echo '\#include "$(1)"'; \
    $(foreach name,$(call names_in,$(4)),echo 'extern const $(2) $(3)$(name);';) \
    echo 'const $(2) *const $(basename $(@F))[] = {$(foreach name,$(call names_in,$(4)),&$(3)$(name),) NULL};'; } | $(update)
names_in = $(sort $(basename $(notdir $(wildcard $(1)/*.c))))

$(BUILD)/gen/front_ends.c: FORCE
	@$(call registry,compiler/units.h,FrontEnd,front_end_,compiler/languages)
$(BUILD)/gen/commands.c: FORCE
	@$(call registry,tools/common/cli.h,Command,command_,tools/codexc/commands)
$(BUILD)/objects.list: FORCE
	@echo $(LIBRARY_OBJECTS) $(TOOL_OBJECTS) | $(update)

$(COMPILER): $(LIBRARY_OBJECTS)
$(RUNTIME): $(RUNTIME_OBJECTS)
$(BUILD)/obj/libtools.a: $(TOOL_OBJECTS)
$(LIBRARIES) $(RUNTIME): $(BUILD)/objects.list
	@mkdir -p $(@D) && rm -f $@
	$(call say,AR) $(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/bin/%$(EXE): $(BUILD)/obj/tools/%/main.o $(LIBRARIES)
	@mkdir -p $(@D)
	$(call say,LINK) $(LINK) $^ $(LDLIBS) -o $@

clean:
	rm -rf $(BUILD)

-include $(call found,$(BUILD)/obj $(BUILD)/gen,*.d)

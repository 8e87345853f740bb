# codexc. The common targets:
#
#   make            the programs, in build/bin, and the runtime's library, in build/lib
#   make deps       install the Debian packages that everything here needs
#   make demo       build the examples
#   make test       unit and end-to-end tests; `make sanitize` runs them under ASan and UBSan
#   make lint       format, clang-tidy, mypy and the include rules; `make format` mends the first
#   make bench      speed, on WORKLOADS=folder or on generated ones; ONLY=name picks a suite
#
# Sources are found by folder, so adding one needs no change here.

BUILD ?= build
CFLAGS ?= -O2 -g
# The system's Python is the one that `make deps` installs modules for.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
BISON ?= $(firstword $(wildcard /opt/homebrew/opt/bison/bin/bison /usr/local/opt/bison/bin/bison) bison)
FLEX ?= flex
OBJCOPY ?= objcopy

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Werror
# Simulations must round the same everywhere, so multiplications and additions are never fused.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -ffp-contract=off -I. -I$(BUILD)/gen
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) -ffunction-sections -fdata-sections -MMD -MP

# Linked from their archives, which more than halves the time that a program takes to start.
ARCHIVES := -lyaml -lsqlite3 -ljansson -lpng -ldeflate -lz -lutf8proc -ledit -ltinfo -lbsd -lmd -lcadical -lstdc++
LDLIBS ?= -Wl,--gc-sections -Wl,-Bstatic $(ARCHIVES) -Wl,-Bdynamic -lm -pthread
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

found = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

ROOMS := support ir frontends lint backends runtime tools
PROGRAMS := $(patsubst tools/%/main.c,$(BUILD)/bin/%,$(wildcard tools/*/main.c))
SOURCES := $(filter-out tools/%/main.c,$(call found,$(ROOMS),*.c))
PARSERS := $(patsubst %.y,$(BUILD)/gen/%.c,$(call found,frontends,*.y))
SCANNERS := $(patsubst %.l,$(BUILD)/gen/%.c,$(call found,frontends,*.l))
REGISTRIES := $(BUILD)/gen/front_ends.c $(BUILD)/gen/passes.c $(BUILD)/gen/commands.c $(BUILD)/gen/assistants.c \
    $(BUILD)/gen/embedded.c
OBJECTS := $(call objects,$(SOURCES)) $(patsubst %.c,%.o,$(PARSERS) $(SCANNERS) $(REGISTRIES))
GENERATED_HEADERS := $(PARSERS:.c=.h)
LIBRARY := $(BUILD)/lib/libcodexc.a
RUNTIME := $(BUILD)/lib/libcodexrt.a

.PHONY: all clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules

all: $(PROGRAMS) $(RUNTIME)

include $(sort $(wildcard mk/*.mk))

$(BUILD)/obj/%.o: %.c | $(BUILD)/deps.ok $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# flex and bison write helpers that a given grammar may not use.
$(BUILD)/gen/%.o: $(BUILD)/gen/%.c | $(GENERATED_HEADERS)
	$(COMPILE) -Wno-unused-function -Wno-unused-parameter -Wno-unused-but-set-variable -Wno-missing-prototypes \
	    -Wno-sign-compare -c $< -o $@

$(BUILD)/gen/%.c $(BUILD)/gen/%.h: %.y | $(BUILD)/deps.ok
	@mkdir -p $(@D)
	$(BISON) -Wall -Werror --header=$(BUILD)/gen/$*.h -o $(BUILD)/gen/$*.c $<

$(BUILD)/gen/%.c: %.l | $(BUILD)/deps.ok
	@mkdir -p $(@D)
	$(FLEX) -o $@ $<

# Writes standard input to the target, leaving it untouched if that would change nothing.
update = { mkdir -p $(@D); cat > $@.new; if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi; }

# $(call registry,header,type,prefix,folder): a list, ending in NULL, of the object that each file in a folder defines.
registry = { echo '\#include "$(1)"'; \
    $(foreach name,$(call names_in,$(4)),echo 'extern const $(2) $(3)$(name);';) \
    echo 'const $(2) *const $(basename $(@F))[] = {$(foreach name,$(call names_in,$(4)),&$(3)$(name),) NULL};'; } | $(update)
names_in = $(sort $(basename $(notdir $(wildcard $(1)/*.c))))

$(BUILD)/gen/front_ends.c: FORCE
	@$(call registry,tools/driver/driver.h,FrontEnd,front_end_,tools/driver/languages)
$(BUILD)/gen/passes.c: FORCE
	@$(call registry,tools/driver/driver.h,Pass,pass_,tools/driver/passes)
$(BUILD)/gen/commands.c: FORCE
	@$(call registry,tools/common/cli.h,Command,command_,tools/codexc/commands)
$(BUILD)/gen/assistants.c: FORCE
	@$(call registry,tools/lsp/assist.h,Assistant,assistant_,tools/lsp/assistants)
$(BUILD)/objects.list: FORCE
	@echo $(OBJECTS) | $(update)

$(LIBRARY): $(OBJECTS) $(BUILD)/objects.list
	@mkdir -p $(@D) && rm -f $@
	@$(AR) qcs $@ $(OBJECTS)

# One object with only the public names visible, so that nothing of ours can clash with a game's own.
$(RUNTIME): $(filter $(BUILD)/obj/runtime/% $(BUILD)/obj/support/%,$(OBJECTS)) $(BUILD)/objects.list
	@mkdir -p $(@D) && rm -f $@ $(BUILD)/obj/support.a
	@$(AR) qcs $(BUILD)/obj/support.a $(filter $(BUILD)/obj/support/%,$^)
	@$(LD) -r -o $(BUILD)/obj/codexrt.o $(filter $(BUILD)/obj/runtime/%,$^) $(BUILD)/obj/support.a
	$(OBJCOPY) --wildcard --keep-global-symbol='codex_*' $(BUILD)/obj/codexrt.o
	$(AR) qcs $@ $(BUILD)/obj/codexrt.o

$(BUILD)/bin/%: $(BUILD)/obj/tools/%/main.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ $(LDLIBS) -o $@

clean:
	rm -rf $(BUILD)

-include $(call found,$(BUILD)/obj $(BUILD)/gen,*.d)

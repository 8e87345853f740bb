# The manual's references are generated from the compiler's tables, which this program prints for tests/docs/page.py.
# `make docs` brings them and the pages' transcripts up to date; ONLY=cairn keeps to the pages under docs/cairn.
.PHONY: docs

$(BUILD)/tests/docs/tables: $(call objects,$(wildcard tests/docs/tables/*.c)) $(LIBRARIES)
	@mkdir -p $(@D)
	$(call say,LINK) $(LINK) $^ $(LDLIBS) -o $@

# The manual's programs in C are compiled as a reader's are, with pkg-config.
MANUAL_NEEDS := $(BUILD)/tests/docs/tables \
    $(foreach name,codexc codexrt,$(BUILD)/include/$(name).h $(BUILD)/lib/pkgconfig/$(name).pc)

test: $(MANUAL_NEEDS)

docs: all $(MANUAL_NEEDS)
	CC='$(CC)' CFLAGS='$(CFLAGS)' $(PYTHON) tests/run.py --build $(BUILD) --only 'docs/$(ONLY)' --update

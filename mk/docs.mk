# The manual's references are generated from the compiler's tables, which this program prints for tests/docs/page.py.
# `make docs` brings them and the pages' transcripts up to date; ONLY=cairn keeps to the pages under docs/cairn.
.PHONY: docs

$(BUILD)/tests/docs/tables: $(call objects,$(wildcard tests/docs/tables/*.c)) $(LIBRARIES)
	@mkdir -p $(@D)
	$(call say,LINK) $(LINK) $^ $(LDLIBS) -o $@

test: $(BUILD)/tests/docs/tables

docs: all $(BUILD)/tests/docs/tables
	CC='$(CC)' CFLAGS='$(CFLAGS)' $(PYTHON) tests/run.py --build $(BUILD) --only 'docs/$(ONLY)' --update

# clang-tidy runs again only on files that changed, or whose headers did. ONLY=text narrows it to paths with that text.
C_FILES = $(call found,$(ROOMS) tests examples,*.[ch])
TIDIED = $(foreach source,$(filter %.c,$(C_FILES)),$(if $(findstring $(or $(ONLY),/),$(source)),$(BUILD)/tidy/$(source).ok))
SCRIPTS = $(call found,scripts,*.py)
# The analyser follows a tenth of its usual number of paths in a function, which keeps a full run to minutes.
ANALYSIS := -Xclang -analyzer-config -Xclang max-nodes=20000

.PHONY: lint tidy headers format

lint: tidy headers
	clang-format --dry-run --Werror $(C_FILES)
	$(PYTHON) scripts/check_includes.py
	mypy --strict --cache-dir $(BUILD)/mypy $(SCRIPTS)
	flake8 scripts tests .ci

# Any two headers can be included together: here all of them are. Two are only parts of a scanner and of a parser.
headers: | $(GENERATED_HEADERS)
	printf '#include "%s"\n' $(filter-out %/scanner.h %/expected.h $(OTHER_SYSTEMS),$(call found,$(ROOMS),*.h)) | \
	    $(CC) $(LANGUAGE) $(PACKAGE_CFLAGS) $(WARNINGS) -Werror -fsyntax-only -x c -

tidy: $(TIDIED)

$(BUILD)/tidy/%.ok: % .clang-tidy | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo clang-tidy $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(TIDY_FLAGS) -Wcovered-switch-default $(ANALYSIS) -Iruntime -Icompiler 2>$@.log || { cat $@.log; exit 1; }
	@$(CC) $(LANGUAGE) -Iruntime -Icompiler -MM -MP -MT $@ -MF $@.d $< && touch $@

format:
	clang-format -i $(C_FILES)

-include $(call found,$(BUILD)/tidy,*.d)

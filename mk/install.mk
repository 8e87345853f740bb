# install, uninstall, dist and deb. Manual pages and shell completion are made from the programs' own `--help`.
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*CODEXC_VERSION "\(.*\)"/\1/p' support/base.h)
NAMES := $(notdir $(PROGRAMS))
ROOT = $(DESTDIR)$(PREFIX)
INSTALLED := $(NAMES:%=bin/%) $(NAMES:%=share/man/man1/%.1) $(NAMES:%=share/bash-completion/completions/%) \
    $(foreach name,codexc codexrt,lib/lib$(name).a lib/pkgconfig/$(name).pc include/$(name).h) \
    share/doc/codexc/copyright

.PHONY: install uninstall dist deb

$(BUILD)/share/man/man1/%.1: $(BUILD)/bin/% scripts/from_help.py
	@mkdir -p $(@D)
	$(PYTHON) scripts/from_help.py man $< > $@

$(BUILD)/share/bash-completion/completions/%: $(BUILD)/bin/% scripts/from_help.py
	@mkdir -p $(@D)
	$(PYTHON) scripts/from_help.py bash $< > $@

$(BUILD)/include/codexc.h: compiler/codexc.h
$(BUILD)/include/codexrt.h: runtime/codexrt.h
$(BUILD)/include/codexc.h $(BUILD)/include/codexrt.h:
	@mkdir -p $(@D) && cp $< $@

$(BUILD)/gen/own-notices: LICENSE support/tables/minecraft/blocks.def
	@mkdir -p $(@D)
	@{ cat $<; sed -n 's|^ \* Source: \(.*\) \*/|\nThe table of Minecraft blocks is derived from\n\1|p' $(word 2,$^); } > $@

$(BUILD)/share/doc/codexc/copyright: $(BUILD)/gen/own-notices scripts/notices.sh
	@mkdir -p $(@D)
	@{ cat $<; CC='$(CC)' scripts/notices.sh $(ARCHIVES); } > $@

# $(call describe,description,packages that it needs,other libraries): a pkg-config file that can be moved with its tree.
describe = printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: $(basename $(@F))' 'Description: $(1)' 'Version: $(VERSION)' \
    'Requires: $(2)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -l$(basename $(@F)) $(3)' | $(update)

$(BUILD)/lib/pkgconfig/codexc.pc: FORCE
	@$(call describe,Compiles game content that is held in memory,$(COMPILER_PACKAGES),$(SOLVER) -lm)
$(BUILD)/lib/pkgconfig/codexrt.pc: FORCE
	@$(call describe,Runs worlds and stories built by codexc,,-lm)

install: $(INSTALLED:%=$(BUILD)/%)
	@set -e; for file in $(INSTALLED); do \
	    case $$file in bin/*) mode=755;; *) mode=644;; esac; \
	    mkdir -p "$(ROOT)/$${file%/*}"; install -m $$mode $(BUILD)/$$file "$(ROOT)/$$file"; done

uninstall:
	rm -f $(INSTALLED:%="$(ROOT)/%")
	@rmdir "$(ROOT)/share/doc/codexc" 2>/dev/null || true

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=codexc-$(VERSION)/ -o $(BUILD)/codexc-$(VERSION).tar.gz HEAD

deb: $(INSTALLED:%=$(BUILD)/%)
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb PREFIX=/usr
	CC='$(CC)' scripts/package_deb.sh $(BUILD)/deb $(VERSION) $(BUILD) $(ARCHIVES)

# The definitions for tools/common/embedded.h.
EXAMPLE_FILES := $(sort $(wildcard ir/diag/examples/*.txt))

$(BUILD)/gen/embedded.c: $(call found,$(ROOMS),*.[chly]) $(call found,$(ROOMS),*.def) $(EXAMPLE_FILES) po/ja.po
	@{ echo '#include "tools/common/embedded.h"'; echo '#include "support/base.h"'; \
	   echo "const char compiler_identity[] = CODEXC_VERSION \"+$$(cat $^ | cksum | cut -d ' ' -f 1)\";"; \
	   echo 'const unsigned char japanese_messages[] = {'; \
	   grep '^[m"]' po/ja.po | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; \
	   echo 'const unsigned char diagnostic_examples[] = {'; \
	   for file in $(EXAMPLE_FILES); do echo "=== $$(basename $$file .txt)"; cat $$file; done | od -An -v -tu1 | \
	       sed 's/[0-9][0-9]*/&,/g'; \
	   echo '0};'; } | $(update)

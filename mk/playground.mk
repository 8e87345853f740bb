# The playground, a static site. docs/tools/playground.md describes it.
PLAYGROUND := $(BUILD)/playground
PORT ?= 8000

.PHONY: playground serve playground-test playground-bench

playground: $(COMPILER_WASM) $(RUNTIME_WASM) $(WEB_TOOLS)
	rm -rf $(PLAYGROUND)
	$(ESBUILD) --bundle --minify --format=esm --target=es2022 --loader:.shadow.css=text --loader:.svg=dataurl \
	    --legal-comments=none --outdir=$(PLAYGROUND) --metafile=$(PLAYGROUND).json \
	    main=web/playground/main.ts worker=web/playground/jobs/worker.ts style=web/playground/style/index.css
	$(ESBUILD) --bundle --platform=node web/playground/site/finish.ts --outfile=$(PLAYGROUND)-finish.cjs
	node $(PLAYGROUND)-finish.cjs $(PLAYGROUND) $(PLAYGROUND).json
	install -m 644 web/playground/index.html web/playground/icon.svg $(PLAYGROUND)
	install -m 644 $(COMPILER_WASM) $(PLAYGROUND)/codexc.wasm
	install -m 644 $(RUNTIME_WASM) $(PLAYGROUND)/runtime.wasm

serve: playground
	$(PYTHON) scripts/serve.py $(PLAYGROUND) --port $(PORT) --open

# These two need `chromium` on the PATH. The files of tests run one at a time, so that there is only ever one browser.
playground-test: playground
	for file in $$(ls web/tests/playground/*.test.js | grep '$(ONLY)'); do \
	    PLAYGROUND=$(PLAYGROUND) node --test-reporter=spec $$file || exit 1; done

playground-bench: playground
	PLAYGROUND=$(PLAYGROUND) node web/tests/playground/bench.js

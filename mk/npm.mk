# `make npm` writes the package as one .tgz in build/npm. It holds JavaScript and WebAssembly, and nothing to compile.
NPM_STAGE := $(BUILD)/npm-package
NPM_PACKAGE = $(BUILD)/npm/codexc-$(VERSION).tgz
BUNDLE := $(ESBUILD) --bundle --format=esm --target=es2022

.PHONY: npm npm-stage npm-installed npm-test bench-wasm

# The package's files, laid out as they are installed. The extension for VS Code carries the same commands.
npm-stage: $(COMPILER_WASM) $(RUNTIME_WASM) $(WEB_TOOLS) $(BUILD)/gen/own-notices | $(CROSS_TOOLS)
	rm -rf $(NPM_STAGE) && mkdir -p $(NPM_STAGE)/bin
	$(BUNDLE) index=web/compiler/index.ts runtime=web/runtime/index.ts --minify --outdir=$(NPM_STAGE)/dist
	$(BUNDLE) --platform=node cli=web/cli/main.ts worker=web/cli/worker.ts --outdir=$(NPM_STAGE)/dist
	$(TSC) --project web/package --outDir $(NPM_STAGE)/types
	install -m 644 $(COMPILER_WASM) $(NPM_STAGE)/dist/codexc.wasm
	install -m 644 $(RUNTIME_WASM) $(NPM_STAGE)/dist/runtime.wasm
	for program in $(notdir $(PROGRAMS)); do \
	    printf '#!/usr/bin/env node\nimport { main } from "../dist/cli.js";\n\nmain("%s");\n' $$program \
	        > $(NPM_STAGE)/bin/$$program.js && chmod +x $(NPM_STAGE)/bin/$$program.js; done
	sed 's/@VERSION@/$(VERSION)/' web/package/package.json.in > $(NPM_STAGE)/package.json
	$(call cross_notices,$(WASM)) > $(NPM_STAGE)/NOTICES.txt
	cp -R LICENSE CHANGELOG.md web/package/README.md docs examples $(NPM_STAGE)

npm: npm-stage
	rm -rf $(BUILD)/npm && mkdir -p $(BUILD)/npm
	npm pack --silent --pack-destination $(BUILD)/npm ./$(NPM_STAGE)

# Installs the package in an empty project, and tests it there. It needs chromium on the PATH.
NPM_PROJECT := $(BUILD)/npm-project

npm-installed: npm
	rm -rf $(NPM_PROJECT) && mkdir -p $(NPM_PROJECT) && echo '{}' > $(NPM_PROJECT)/package.json
	npm install --silent --offline --no-audit --no-fund --prefix $(NPM_PROJECT) $(abspath $(NPM_PACKAGE))

npm-test: all npm-installed
	PROJECT=$(NPM_PROJECT) CODEXC=$(BUILD)/bin/codexc node --test --test-reporter=spec web/tests/package/*.test.js

# `make bench`, with each workload run in WebAssembly too.
bench-wasm: $(COMPILER_WASM) $(WEB_TOOLS)
	$(BUNDLE) --platform=node tests/bench/warm.js --outfile=$(BUILD)/warm.mjs
	@+$(MAKE) bench BENCH_OPTIONS='--wasm $(BUILD)/warm.mjs $(COMPILER_WASM)'

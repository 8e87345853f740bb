# The VS Code extension, which carries the npm package as its server, and the tests with real editors.
VSCODE := editors/vscode
CODE_SERVER ?= build/code-server/bin/code-server

.PHONY: vscode vscode-test editor-test

$(VSCODE)/node_modules/.installed: $(VSCODE)/package.json
	cd $(VSCODE) && npm install --no-package-lock --no-audit --no-fund
	@touch $@

vscode: $(VSCODE)/node_modules/.installed npm-stage
	rm -rf $(VSCODE)/dist && mkdir -p $(VSCODE)/dist && cp -R $(NPM_STAGE) $(VSCODE)/dist/server
	cd $(VSCODE) && npm run lint && npm test && npm run package

build/code-server/bin/code-server:
	micromamba create -q -y -p $(abspath build/code-server) -c conda-forge code-server=4.114

# It needs chromium on the PATH.
vscode-test: all vscode | $(CODE_SERVER)
	cd $(VSCODE) && CODE_SERVER=$(abspath $(CODE_SERVER)) CODEXC=$(abspath $(BUILD))/bin/codexc \
	    node --test-reporter=spec test/editor.test.mjs

# It needs Neovim.
editor-test: all
	CODEXC=$(abspath $(BUILD))/bin/codexc nvim --headless --clean -n -c 'luafile tests/lsp/neovim.lua'

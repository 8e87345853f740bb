# The VS Code extension, which needs Node.js, and the test with a real editor, which needs Neovim.
VSCODE := editors/vscode

.PHONY: vscode editor-test

$(VSCODE)/node_modules/.installed: $(VSCODE)/package.json
	cd $(VSCODE) && npm install --no-package-lock --no-audit --no-fund
	@touch $@

vscode: $(VSCODE)/node_modules/.installed
	cd $(VSCODE) && npm run lint && npm test && npm run package

editor-test: all
	CODEXC=$(abspath $(BUILD))/bin/codexc nvim --headless --clean -n -c 'luafile tests/lsp/neovim.lua'

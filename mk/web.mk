# What everything under web/ shares: its tools, which need Node.js and npm's registry once, and its lint.
WEB_TOOLS := web/node_modules/.installed
ESBUILD := web/node_modules/.bin/esbuild --log-level=warning
TSC := web/node_modules/.bin/tsc

.PHONY: web-lint

$(WEB_TOOLS): web/package.json
	cd web && npm install --no-package-lock --no-audit --no-fund
	@touch $@

lint: web-lint

web-lint: $(WEB_TOOLS)
	$(TSC) --project web
	web/node_modules/.bin/eslint --config web/eslint.config.js --max-warnings 0 web tests

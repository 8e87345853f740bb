-- Drives the language server with a real editor: `make editor-test`.
local function scenario()
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder, "p")
  vim.fn.writefile({ "traits:", "  burning: {}" }, folder .. "/traits.yaml")
  vim.fn.writefile({ "object_defs:", "  lamp: # 灯", "    traits: [burnning]" }, folder .. "/lamp.yaml")
  vim.o.hidden = true
  vim.cmd("edit " .. folder .. "/lamp.yaml")
  local buffer = vim.api.nvim_get_current_buf()
  local client = vim.lsp.start_client({ name = "codexc", cmd = { os.getenv("CODEXC"), "lsp" }, root_dir = folder })
  vim.lsp.buf_attach_client(buffer, client)

  local function errors()
    return vim.diagnostic.get(buffer, { severity = vim.diagnostic.severity.ERROR })
  end
  local function ask(method, params)
    return vim.lsp.buf_request_sync(buffer, "textDocument/" .. method, params, 20000)[client].result
  end
  local function line(of, number)
    return vim.api.nvim_buf_get_lines(of, number - 1, number, true)[1]
  end

  assert(vim.wait(20000, function() return #errors() == 1 end), "no diagnostic came")
  assert(errors()[1].code == "E_UNKNOWN_TRAIT" and errors()[1].lnum == 2, "the wrong diagnostic came")

  vim.api.nvim_win_set_cursor(0, { 3, 15 })
  local actions = ask("codeAction", vim.tbl_extend("force", vim.lsp.util.make_range_params(), { context = { diagnostics = {} } }))
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  assert(line(buffer, 3) == "    traits: [burning]", "the quick fix did not mend the name")
  assert(vim.wait(20000, function() return #errors() == 0 end), "the diagnostic stayed")

  local here = vim.lsp.util.make_position_params()
  local labels = vim.tbl_map(function(item) return item.label end, ask("completion", here))
  assert(vim.tbl_contains(labels, "burning"), "the trait was not offered")

  local place = ask("definition", here)[1]
  assert(vim.endswith(place.uri, "/traits.yaml") and place.range.start.line == 1, "the wrong definition came")

  vim.lsp.util.apply_workspace_edit(ask("rename", vim.tbl_extend("force", here, { newName = "alight" })), "utf-16")
  assert(line(buffer, 3) == "    traits: [alight]", "the use was not renamed")
  assert(line(vim.uri_to_bufnr(place.uri), 2) == "  alight: {}", "the declaration was not renamed")
end

local passed, problem = pcall(scenario)
io.stdout:write(passed and "neovim: 1 passed, 0 failed\n" or tostring(problem) .. "\nneovim: 0 passed, 1 failed\n")
vim.cmd(passed and "qall!" or "cquit!")

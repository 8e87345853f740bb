import typescript from "typescript-eslint";

// `make web-lint` runs this from the root of the tree, so that it also covers the scripts under tests/.
export default [
  ...typescript.configs.recommended,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  // These find their packages through NODE_PATH, which only `require` reads.
  { files: ["tests/readers/**/*.js"], rules: { "@typescript-eslint/no-require-imports": "off" } },
];

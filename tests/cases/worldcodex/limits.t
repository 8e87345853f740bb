$ python3 -c "print('a: ' + '[' * 200000)" > deep.yaml; codexc check deep.yaml 2>&1 | grep -o 'error.E.*'
  error[E_LIMIT]: this is nested more than 200 deep
  [1]
$ python3 -c "
> print('a0: &a0 [x, x]')
> for i in range(1, 40): print(f'a{i}: &a{i} [*a{i - 1}, *a{i - 1}]')" > bomb.yaml; codexc check bomb.yaml 2>&1 | grep -o 'error.E.*'
  error[E_LIMIT]: the aliases stand for more than 1000000 nodes
  [1]
$ python3 -c "
> print('object_defs:')
> for i in range(400): print(f'  v{i}: {{}}\n  b{i}: {{tags: [b], variation_axes: {{k: {{of: {{not: {{tag: b}}}}}}}}}}')" > many.yaml
> codexc check many.yaml 2>&1 | grep -o 'error.E.*'
  error[E_LIMIT]: this world has more than 100000 generated types
  [1]

# An image does not depend on the tree's place or its line ends.
$ cp -r "$ROOT/examples/world" copy && sed -i 's/$/\r/' copy/*.yaml && codexc build copy -o a >/dev/null 2>&1 &&
> codexc build "$ROOT/examples/world" -o b >/dev/null 2>&1 && cmp a/world.cxb b/world.cxb && codexc check --deny-warnings copy

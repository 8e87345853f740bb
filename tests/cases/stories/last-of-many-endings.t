# The last ending is one point out of reach, and the way to it depends on three other counters.
$ python3 write.py > story.ks
$ codexc check story.ks --routes 2>&1 | grep -E 'W_|E_|note'
  story.ks:3217:1: warning[W_DEAD_BRANCH]: no route takes this branch: its condition never holds
    note: `fir` is at least 0 and at most 332 here
-- write.py --
names = ["ash", "birch", "cedar", "fir"]
print("\n".join(f"{name} = 0" for name in names))
best = dict.fromkeys(names, 0)
for day in range(400):
    print("choice {")
    for name, gain in ((names[day % 4], 1 + day % 3), (names[(day + 1 + day // 4 % 3) % 4], 1 + day % 2)):
        print(f'"{name}" {{\n{name} += {gain}\n}}')
        best[name] += gain
    print("}")
for name in names:
    print(f"if ({name} >= {best[name] + (name == 'fir')}) {{\nWith {name}.@p\n@jump over\n}}")
print("Alone.@p\n*over")

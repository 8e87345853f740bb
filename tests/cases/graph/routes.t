# Conditions and loops that change no route, and functions that cannot steer, are left out.
$ codexc graph night.ksc --format mermaid
$ codexc graph night.ksc --around wreck --depth 1 -o out/wreck.dot; cat out/wreck.dot
$ codexc graph night.ksc --around wrek
# The writer's words stay words.
$ codexc graph signs.ksc | grep -e '->'; codexc graph signs.ksc --format mermaid | grep -e '->'
$ codexc graph .
$ echo 'x = (' > broken.ksc; codexc graph broken.ksc 2>&1 | tail -1
-- night.ksc --
oil = 3
for (i = 0; i < 3; i += 1) {
    if (oil > 1) se("drip") else se("hiss")
}
sub hum() { se("tune") }
sub rest() {
    choice { "Sleep" { jump("dawn") } "Wake" { hum() } }
}
*stairs
hum()
choice {
    "Climb" if (oil > 0) { jump("lamp") }
    "Wait" { rest() }
}
battle("storm", "stairs", "wreck")
*lamp
call("trim")
if (oil < 2) jump("wreck")
jump("da" + "wn")
*trim
ret()
*wreck
se("crash")
*dawn
-- signs.ksc --
choice { "a\"] -> \\N <b>&lt; %%{x}%% `|`\n二" { } }

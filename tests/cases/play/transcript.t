# The text form names speakers, shows directions, and says what was chosen.
$ codexc play tea.ksc --choose 1 --battle lose --vars
  [bg set: kitchen, fade, fadeMs 500]
  [ch set: 灯台守, smile, left]
  .
  灯台守
    お茶は2杯あります。
  .
    どうぞ。
  .
    0) Drink
    1) Decline
  > Decline
  .
  [battle start: kettle]
  > lose
  .
  The end.
  vars: {"cups":2}
  persistent: {"rude":true}
# Without an answer the story waits.
$ codexc play tea.ksc | tail -4
  .
    0) Drink
    1) Decline
  The story waits for a choice.
$ codexc play tea.ksc --choose 2 --format json | tail -1
  error: --choose has 2, but the choice at tea.ksc:9 shows 2 options, counted from 0
  {"op":"CHOICE","options":[{"label":"Drink"},{"label":"Decline"}],"chosen":null}
  [2]
# Control characters in a script cannot reach the terminal.
$ printf '#a\033[31m\nb\007\n#\n' > loud.ksc; codexc play loud.ksc
  a␛[31m
    b␇
  .
  The end.
# An image plays as its source does.
$ codexc build tea.ksc -o out > /dev/null 2>&1; cmp <(codexc play out/tea.cxb --choose 0 --format json) <(codexc play tea.ksc --choose 0 --format json)
$ head -c 60 out/tea.cxb > cut.cxb; codexc play cut.cxb
  error: cannot load `cut.cxb`: it is cut short
  [1]
# A story without an end stops when its reader has gone.
$ codexc play forever.ksc --format json | head -1
  {"op":"SE_PLAY","id":"tick"}
$ codexc play tea.ksc --choose 0,x
  error: --choose takes whole numbers with commas between, not `x`
  [2]
$ codexc play tea.ksc --battle draw
  error: --battle takes `win` or `lose` with commas between, not `draw`
  [2]
$ codexc play tea.ksc --seed -1
  error: --seed takes a whole number from 0 to 18446744073709551615, not `-1`
  [2]
$ codexc play nowhere.ksc
  error: `nowhere.ksc` does not exist
  [2]
# The seed decides the dice, over all 64 bits.
$ for seed in 0 0 18446744073709551615; do codexc play dice.ksc --seed $seed | head -1; done
  536 701
  536 701
  937 970
-- tea.ksc --
bg("kitchen", "fade")
cups = 2
ch("灯台守", "smile", "L")
#灯台守
お茶は{cups}杯あります。

どうぞ。
#
choice {
    "Drink" { cups -= 1 }
    "Hidden" if (cups > 5) { }
    "Decline" { p.rude = true }
}
battle("kettle", "", "lost")
#
It boils.
#
*lost
-- forever.ksc --
while (true) se("tick")
-- dice.ksc --
#
{random(1, 1000)} {random(1, 1000)}
#

# A work plays from its folder, and a save follows its page when another is put before it.
$ codexc play pier --save slot.json --vars
  [bg set: pier]
  .
  灯
    油は
  .
  灯
    足りますか。
  .
    0) Stay
    1) Sail
  The story waits for a choice.
  vars: {"oil":2}
  persistent: {}
$ printf '#\nPrologue.@p\n' > pier/scenario/00_new.ks; codexc play pier --load slot.json --choose 1 --vars --format json
  {"op":"CHOICE","options":[{"label":"Stay"},{"label":"Sail"}],"chosen":1}
  {"op":"TEXT_APPEND","text":"The sea is calm."}
  {"op":"PAGE"}
  {"op":"END","reason":"finished","vars":{"oil":1},"persistent":{}}
$ printf '%s\n' 'break 02_sea.ks:1' c 'choose 1' 'print oil * 2' where | codexc debug pier | tail -4
  .
  breakpoint at scenario/02_sea.ks:1: The sea is calm.
  2
  at scenario/02_sea.ks:1: The sea is calm.
$ echo '@nonsense' > wrong.ks; codexc play wrong.ks --format json 2> /dev/null
  [1]
-- pier/scenario/01_pier.ks --
oil = 2
@bg pier
灯：油は@l足りますか。@p
choice {
  "Stay" {
    @return
  }
  "Sail" {
    oil -= 1
  }
}
-- pier/scenario/02_sea.ks --
The sea is calm.

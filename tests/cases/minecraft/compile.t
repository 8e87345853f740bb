$ cairn compile camp.crn --edition java --target 1.21.0 --out out
$ grep -v pack_hash camp.crn.lock
# The hash of the result is that of lower's JSON without white space.
$ cairn lower camp.crn --format json 2>/dev/null | tr -d ' \n' | sha256sum | cut -c-64 | grep -cf - camp.crn.lock
# codexc writes the same bytes.
$ codexc build camp.crn -o built --target 1.21 >/dev/null 2>&1 && diff -r out built/camp
$ cairn compile camp.crn --edition bedrock --merge --out merged 2>&1 | grep -v 'site::camp::no'
$ for format in schem litematic; do cairn compile camp.crn --edition java --structure-format $format --merge --lock $format.lock; done
$ cairn compile camp.crn --edition bedrock --structure-format schem
# A lockfile may be neither a structure nor the source.
$ cairn compile camp.crn --edition java --out out --lock out/../out/one.nbt
$ cairn compile camp.crn --edition java --lock ./camp.crn
# A failure leaves the earlier files as they were, and nothing else behind.
$ cp -r out before; mkdir blocked.lock; cairn compile camp.crn --edition java --out out --lock blocked.lock; diff -r out before
$ for text in '[unclosed' 'colour: red' 'lock_schema_version: 2' '[[[[[[[[[[]]]]]]]]]]' ''; do
> echo "$text" > old.lock; cairn compile camp.crn --edition java --lock old.lock >/dev/null; done
$ cairn compile camp.crn --edition java --target 1.21.5
$ codexc check camp.crn --edition bedrock --target 1.21.4
$ printf 'struct Camp size=1x1\n  roof kind=flat\n' | cat camp.crn - > both.crn; cairn compile both.crn --edition java --merge
$ sed 's/gap=2/gap=70000/' camp.crn > long.crn; cairn compile long.crn --edition java --structure-format schem --out long; test ! -e long
-- camp.crn --
theme plain:
  slot side -> @bricks
  slot deck -> @oak_slab[type=top]
def hut size=3x3:
  floor mat_slot=deck
  walls mat_slot=side height=5
  door id=way side=front at=center
  roof kind=hip
site camp:
  place id=one use=hut theme=plain at=origin
  place id=no use=hut theme=plain east_of=one gap=2
  connect one.way to no.way path=@gravel

# A compound assignment to an element evaluates its container and its key once.
$ codexc play elements.ksc
  30 25 1 灯台 3
  .
  The end.
-- elements.ksc --
calls = 0
def second() {
  calls += 1
  return 1
}
oil = [10, 20]
oil[second()] += 5
oil[0] *= 3
lamp = {name: "灯", wick: {length: 4}}
lamp.name += "台"
lamp.wick.length -= 1
#
{oil[0]} {oil[1]} {calls} {lamp.name} {lamp.wick.length}
#

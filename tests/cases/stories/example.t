# The example work has no warnings, its table is current, and its tests show every line.
$ cp -r "$ROOT/examples/stories/last-ferry" .; codexc check last-ferry
$ codexc lines last-ferry --lang en; cmp last-ferry/lines/en.csv "$ROOT/examples/stories/last-ferry/lines/en.csv"
  last-ferry/lines/en.csv: 50 lines, 0 to translate, 0 to review, 0 obsolete
$ mkdir -p tree/stories && cp -r last-ferry tree/stories && codexc test tree --coverage
  ok tree/stories/last-ferry/tests/ashore.scenario
  ok tree/stories/last-ferry/tests/round-trip.scenario
  ok tree/stories/last-ferry/tests/turned-back.scenario
  3 passed, 0 failed, 9 expectations
$ codexc play last-ferry --lang en --choose 1,0,1,0,2,0 | tail -9
  His sister opened the box, saw that it was empty, and said something short.
  .
  Captain
    What did she say?
  .
  Mio
    That she will fill it tomorrow, and he is to bring it back.
  .
  The end.

$ cd $ROOT && codexc test examples/world

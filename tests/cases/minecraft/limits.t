# 256 cubed cells are built, and one row more is not.
$ for height in 255 256; do sed s/HEIGHT/$height/ cube.crn > a.crn; cairn materials a.crn 2>&1 | grep -o 'total.*\|W_[A-Z_]*'; done
  total              260100
  W_STRUCTURE_TOO_LARGE
  total         0
# Painting the same cells over and over ends at the limit.
$ { sed s/HEIGHT/1/\;s/256x256/2048x2048/ cube.crn; seq 5000 | sed 's/.*/  floor mat_slot=side/'; } > b.crn; cairn lower b.crn 2>&1 | grep error
  b.crn:68:3: error[E_LIMIT]: this file paints or searches more than 268435456 cells in all
  [1]
# A palette holds 65,535 blocks besides air.
$ for n in 65534 65535; do { echo 'theme t'; seq 0 $n | sed 's/.*/  slot s& -> @b&/'; printf 'struct a size=65535x1\n  walls mat_slot=s0 height=2\n'; seq $n | awk '{print "  window side=front y=1 size=1x1 offset=" $1-1 " mat_slot=s" $1}'; } > c.crn; cairn lower c.crn 2>&1 | grep -o '^ *.65535. .*\|W_[A-Z_]*'; done
      [65535] ?  minecraft:b9999
  W_PALETTE_TOO_LARGE
-- cube.crn --
theme plain:
  slot side -> @stone
struct cube size=256x256
  walls mat_slot=side height=HEIGHT

# The index names an imported file from the top of the tree, wherever the tree is.
$ codexc build far/town -o out > /dev/null 2>&1; codexc query out/content.db "select distinct file from symbols order by 1"
  file
  hut.crn
  themes/oak.crn
-- far/town/hut.crn --
@cairn 2026.11
@import "themes/oak.crn"
struct hut size=5x5
  walls mat_slot=wall height=3
-- far/town/themes/oak.crn --
@cairn 2026.11
theme oak
  slot wall -> @oak_planks

# A plain check passes a file that some target can build. A build is for Java unless told.
$ codexc check bedrock.crn
$ codexc build bedrock.crn -o out
  bedrock.crn:2:16: error[E_UNKNOWN_ID]: Java 1.21.4 has no block `minecraft:standing_sign`
      2 |   slot side -> @standing_sign
        |                ^^^^^^^^^^^^^^
    note: this target knows it as `oak_sign`
  1 error, 0 warnings
  [1]
$ codexc build bedrock.crn -o out --edition bedrock
  out: 1 built, 0 unchanged; 2 files written, 0 removed
$ sed s/standing_sign/stne/ bedrock.crn > typo.crn; codexc check typo.crn 2>&1 | grep 'error\['
  typo.crn:2:16: error[E_UNKNOWN_ID]: Java 1.21.4 has no block `minecraft:stne`
  [1]

# A slot that only the other edition's variant has must not come out as air.
$ codexc check uneven.crn
$ codexc build uneven.crn -o out
  uneven.crn:8:3: error[E_UNRESOLVED_SLOT]: the theme `shore_java` has no slot `side`
      8 |   walls mat_slot=side height=2
        |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  uneven.crn:1:7:   note: add `slot side -> @BLOCK` to this theme
      1 | theme shore_java
        |       ^^^^^^^^^^
  1 error, 0 warnings
  [1]
-- bedrock.crn --
theme plain
  slot side -> @standing_sign
struct post size=1x1
  walls mat_slot=side height=1
-- uneven.crn --
theme shore_java
  slot deck -> @oak_planks
theme shore_bedrock
  slot deck -> @oak_planks
  slot side -> @stone
struct hut size=3x3
  floor mat_slot=deck
  walls mat_slot=side height=2

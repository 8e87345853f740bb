$ codexc graph . --format mermaid
  flowchart LR
    n0("reed")
    n1["split"]
    n2[/"any blade"/]
    n3("fibre")
    n4("knife")
    n5("tallow")
    n6("stub")
    n7("wick")
    n8["twisted"]
    n9("candle")
    n10["dipped"]
    n0 --> n1
    n2 -.-> n1
    n1 --> n3
    n3 -->|"×3"| n8
    n2 -.-> n8
    n8 --> n7
    n7 --> n10
    n5 --> n10
    n10 --> n9
    n9 -->|"melt"| n5
    n9 -->|"wax at min"| n6
    n4 -.-> n2
$ codexc graph . --around wick --depth 1 --format mermaid
  flowchart LR
    n0[/"any blade"/]
    n1("fibre")
    n2("knife")
    n3("tallow")
    n4("wick")
    style n4 fill:#ffd966,color:#000
    n5["twisted"]
    n6("candle")
    n7["dipped"]
    n1 -->|"×3"| n5
    n0 -.-> n5
    n5 --> n4
    n4 --> n7
    n3 --> n7
    n7 --> n6
    n2 -.-> n0
$ codexc graph . --around wik
  error: there is no type `wik`; did you mean `wick`?
  [2]
# A variant is drawn as its base, so `become` makes the type whose traits it takes on.
$ mv become.txt become.yaml && codexc graph become.yaml --format mermaid
  flowchart LR
    n0("water")
    n1("jar")
    n1 -->|"catch_rain"| n0
-- become.txt --
traits: {wet: {tags: [liquid]}}
object_defs:
  water: {traits: [wet]}
  jar:
    variation_axes: {content: {of: {tag: liquid}}}
    interactions:
      catch_rain: {trigger: menu, become: {content: water}}
      empty: {trigger: menu, become: {content: none}}
-- things.yaml --
object_defs:
  reed:
    interactions:
      split:
        trigger: {drag: {tag: blade}}
        destroy: self
        spawn: {object: fibre}
  knife:
    tags: [blade]
  fibre: {}
  pebble: {}
  tallow: {}
  stub: {}
  wick:
    recipes:
      twisted:
        steps:
          - duration: 5
            requires: [{object: fibre, count: 2, consume: true}, {tag: blade, consume: false}]
          - duration: 5
            requires: [{object: fibre, count: 1, consume: true}]
  candle:
    props:
      wax:
        value: 10
        range: {min: 0, max: 10}
        on_min: {spawn: {object: stub}}
    interactions:
      melt:
        trigger: menu
        spawn: {object: tallow}
    recipes:
      dipped:
        steps:
          - duration: 5
            requires: [{object: wick, consume: true}, {object: tallow, consume: true}]

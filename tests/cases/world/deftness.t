# The minutes that are listed for a step are those that it takes, although the work itself adds to the skill.
$ codexc test . | grep -E 'work|passed'
    work mat                                60 min
  1 passed, 0 failed, 1 expectations
-- w.yaml --
in_progress_tags: [item]
object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, minute: {value: 0}}
    slots:
      things: {cell: {accept: {tag: item}}}
  weaver:
    tags: [item]
    props:
      skill: {value: 0, stages: [{name: green}, {name: deft, min: 2}]}
    passives:
      - modify: {agent: {skill: 5}}
  mat:
    tags: [item]
    recipes:
      woven:
        deftness: {skill: skill, from_stage: deft, minutes: -20}
        steps: [{duration: 60}]
-- weave.scenario --
spawn weaver in world
agent weaver
craft mat woven
show mat
work mat
expect took 60

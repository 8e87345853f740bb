object_texts:
  default:
    interactions: {explore: {display_name: 探索する}, travel: {display_name: 移動する}}
  keeper: {display_name: 灯台守, props: {fullness: {display_name: 満腹度}}}
  path: {display_name: 小道}
  driftwood: {display_name: 流木}
  mussels: {display_name: ムール貝, interactions: {eat: {display_name: 食べる}}}
  oil_flask: {display_name: 油の小瓶}
  lamp:
    display_name: ランプ
    interactions: {light: {display_name: 火をともす}, refill: {display_name: 油を足す}}
location_texts:
  shore: {display_name: 浜}
  headland: {display_name: 岬}
reason_texts: {no_oil: 油が入っていない。}
signal_texts: {found_nothing: 何も見つからなかった。}
destroy_reason_texts: {starved: 飢えて倒れた。}
stage_texts: {starving: 飢えている, fed: 足りている}

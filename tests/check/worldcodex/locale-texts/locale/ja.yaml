object_texts:
  default:
    props: {wear: {display_name: 傷み}}
    variation_names:
      content: '{value}入りの{base}'
      recipe: {base}  # expect W_UNREAD_TEXT
  water:
    display_name: 水
    description:
      　段落の頭の空白も、（かっこ）も、文のうち。
    interactions:
      drink: {display_name: 飲む}
  jar:
    display_name: 壺
    descripton: 土の器。  # expect W_UNREAD_TEXT
    recipes:
      coiled: {display_name：ひも作り}  # expect W_UNREAD_TEXT
      thrown: {display_name: ろくろ}  # expect W_STALE_TEXT
  cup:
    description: 名前がない。
    interactions: {knock: {display_name: たたく}}  # expect W_STALE_TEXT
  pan: なべ  # expect W_UNREAD_TEXT
  jug:  # expect W_STALE_TEXT
    display_name: 水差し
    props: {gone: {display_name: なし}}
slot_texts: {inside: {display_name: 中身}}
property_tag_texts: {health: {display_name: 健康}}
tag_texts: {tool: 道具}
stage_texts:
  worn: 古い
  torn: 破れた  # expect W_STALE_TEXT
location_texts:
  default: {ordinal_suffix: '（{n}）'}
  shore:
    display_name: 浜
    variants:
      sandy: {display_name: 砂浜}
      muddy: {display_name: 干潟}  # expect W_STALE_TEXT
signal_texts: {clank：カン}  # expect W_UNREAD_TEXT
ui_texts: {OK: はい}
reasons_texts: {}  # expect W_UNREAD_TEXT

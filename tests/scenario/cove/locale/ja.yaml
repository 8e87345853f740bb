object_texts:
  default:
    variation_names: {content: '{value}の{base}'}
    props: {water: {display_name: 水分}}
    interactions: {explore: {display_name: 探す}}
  castaway: {display_name: 漂流者}
  jar: {display_name: 壺}
  rain: {display_name: 雨水}
location_texts:
  default: {ordinal_suffix: 'その{n}'}
  sandy_beach: {display_name: 浜, variants: {north: {display_name: 北の浜}}}
  grove: {display_name: '<林 & 森>'}

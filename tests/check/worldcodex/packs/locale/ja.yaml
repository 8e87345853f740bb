object_texts: {lamp: {display_name: ランプ}}

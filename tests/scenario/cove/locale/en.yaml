object_texts:
  castaway: {display_name: Robin}
reason_texts:
  not_thirsty: You could not drink another drop.

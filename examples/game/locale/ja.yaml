object_texts:
  lighthouse:
    display_name: 灯台
    interactions:
      light: {display_name: 火をともす}
      douse: {display_name: 火を消す}
      refill: {display_name: 油を足す}
signal_texts: {smokes: 芯がくすぶっている。, relieved: 交代の船が帰っていった。}

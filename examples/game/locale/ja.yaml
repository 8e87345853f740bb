object_texts:
  lighthouse:
    display_name: 灯台
    props:
      flame: {display_name: 灯}
      oil: {display_name: 油}
    interactions:
      light: {display_name: 火をともす}
      douse: {display_name: 火を消す}
      refill: {display_name: 油を足す}
signal_texts: {smokes: 芯がくすぶっている。, relieved: 交代の船が帰っていった。}
symbol_texts: {lit: {display_name: ともっている}, out: {display_name: 消えている}}

@cast me tag:character
@bg market
店主：いらっしゃい。@p
choice {
    "買う" {
        @add me.coins -2
    }
    "帰る" {
    }
}

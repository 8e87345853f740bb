@call town/inn.ks bed
; expect-next E_UNKNOWN_LABEL
@call bed
; expect-next E_UNKNOWN_PAGE
@call inn.ks
@battle gulls onWin=town_inn__bed

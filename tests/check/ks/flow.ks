@battle gulls onWin=won onLose=lost
; expect-next W_UNREACHABLE
Neither.
*won
They scatter.
; expect-next W_FALLTHROUGH
*lost
oil = 1
if (oil) {
    @jump lit
} else {
    @jump dark
}
*lit
*dark
Two labels for one scene are fine.
@return
; expect-next W_UNREACHABLE
@ui_show menu wait=true
*orphan

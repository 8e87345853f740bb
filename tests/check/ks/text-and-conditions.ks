oil = 1
if (!(oil >= 1.5 || !oil) && -1) {
}
; expect-next W_BAD_CONDITION
if (1 < oil) {
; expect-next W_BAD_CONDITION
} else if ((oil) {
; expect-next W_BAD_CONDITION
} else if (oil > 1.) {
; expect-next W_UNSET_VARIABLE
} else if (true) {
}
; expect-next W_LOOKS_LIKE_CODE
$oil=2
; expect-next W_LOOKS_LIKE_CODE
油 -= 1
; expect-next W_LOOKS_LIKE_CODE
＃マーレン
; expect-next W_LOOKS_LIKE_CODE
while (oil) {
「一＋一=二」
She wrote x = 1 on the wall.

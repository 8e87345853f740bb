; expect-next E_SYNTAX
}
; expect-next E_SYNTAX
} else {
}
; expect-next E_SYNTAX
"outside" {
}
; expect-next E_SYNTAX
choice {
}
choice { ; a comment may follow
    ; expect-next E_SYNTAX
    Which way?
    ; expect-next E_SYNTAX
    "left" { @l
    }
}
oil = 1
; expect-next E_SYNTAX
oil = oil
; expect-next E_SYNTAX
oil += "more"
if (oil) { // and so may this (one) {
} else {
; expect-next E_SYNTAX
} else {
}
; expect-next E_SYNTAX
if (oil) {

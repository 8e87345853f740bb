; expect-next E_UNKNOWN_COMMAND
@choice_start
; expect-next E_BAD_ARGUMENT
@ch maren
; expect-next E_BAD_ARGUMENT
@vrmShow maren pos up
; expect-next E_BAD_ARGUMENT
@layer middle
; expect-next E_BAD_ARGUMENT
@se bell vol=101
@ch maren calm L vol=101
; expect-next E_BAD_ARGUMENT
@ch_clear fade -1
@overlay rain fade -1
; expect-next E_BAD_ARGUMENT
@text title
; expect-next E_BAD_ARGUMENT
@filter_mix target=bg
; expect-next E_BAD_ARGUMENT
@wait ２
; expect-next W_IGNORED_TEXT
@wait 2s
; expect-next W_IGNORED_TEXT
@l and more words
; expect-next W_IGNORED_TEXT
@bg quay fade
; expect-next W_IGNORED_TEXT
@bg quay vol 5
; expect-next W_IGNORED_TEXT
@mask time=1 time=2
; expect-next W_IGNORED_TEXT
@flash 100 duration=200
; expect-next E_UNKNOWN_PAGE
@call other.ks
; expect-next E_UNKNOWN_LABEL
@battle gulls onLose=nowhere

; expect W_FALLTHROUGH
@return

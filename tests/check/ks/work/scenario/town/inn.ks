*bed
@return

@ui_show title wait=true
@return
*gallery
The host may come here.

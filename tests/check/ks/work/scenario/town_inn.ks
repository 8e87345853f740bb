; expect E_PAGE_NAME

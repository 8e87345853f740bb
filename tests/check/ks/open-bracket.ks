choice {
    ; expect-next E_SYNTAX
    "Row" (  {
    }
}

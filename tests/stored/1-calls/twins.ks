Pet the cat?@l
choice {
    "Yes" {
        It purrs.@p
    }
}
Drink the poison?@l
choice {
    "Yes" {
        It burns.@p
    }
}

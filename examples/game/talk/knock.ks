; The second evening. Whether the castaway finds the door depends on the lamp.
@read burning lighthouse.flame == lit
@bg lamp_room fade 800
A boat breaks up on the reef.@p
if (!burning) {
    With no light to swim for, nobody comes ashore.@p
    @return
}
@se knock
#Nagi
I swam for your light. May I stay until the relief boat comes?@p
#
choice {
    "Bring her in to the fire" {
        @put lighthouse.guest nagi
        @add lighthouse.oil 16
        She has saved one can of oil from the wreck.@p
    }
    "Point to the shed" {
        She goes back into the rain without a word.@p
    }
}

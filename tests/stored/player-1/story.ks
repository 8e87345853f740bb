@bg pier
@mask opacity=0.5
First page.@p
choice {
    "Go on" {
        Second page.@p
    }
}

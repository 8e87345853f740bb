not: [a world file

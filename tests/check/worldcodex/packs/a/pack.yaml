{id: lights, version: 1}

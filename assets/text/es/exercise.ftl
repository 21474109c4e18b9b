### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = La idea es buena, pero la casilla no.
exercise-swapped = El intercambio ha cambiado tu color: ahora juegas con { $color }, { $edges }.

exercise-key-connection = Casillas marcadas: con ellas, nada detiene a { $color }.
exercise-key-bridges = Puntos: las dos casillas de cada puente.
exercise-key-routes = Líneas: la ruta más corta de cada bando.

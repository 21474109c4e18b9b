cause-little-golem-player = es la dirección de un jugador de Little Golem y no contiene jugadas: descarga allí sus partidas y abre ese archivo
cause-part-of-board = solo muestra una parte del tablero, y solo se puede abrir uno entero
cause-too-large-for-page = una página admite como máximo 20 000 nodos y 200 000 marcas y flechas
caveat-mover = Un diagrama no indica a quién le toca, así que se leyó como turno de { $color }.
caveat-result = El resultado indicado contradice las jugadas, así que deciden las jugadas.
caveat-misnumbered = La jugada { $place } de una lista lleva el número { $written }, así que pueden faltar jugadas.
caveat-passed-over = Se omitió «{ $text }», aunque quizá forme parte de la partida.
caveat-arrows = Solo se dibujan las primeras { $most } flechas de una posición. Las demás se conservan.
export-missing-letters = La imagen muestra «?» en las letras que faltan en las fuentes del juego. Un diagrama (SVG) las conserva todas.
import-fault = { $cause }.
import-the-rest = Abrir las demás partidas
import-size-automatic = Auto
who-none = Ninguno de estos
naming-menu = Cambiar nombres…
naming-title = Nombres
naming-game = Título
naming-game-field = Cómo llamarlo
naming-player-field = Quién juega con { $color }
naming-save = Guardar
library-imported = importada el { $date }
library-position =
    { $count ->
        [0] Tablero vacío
        [one] Posición con { $count } piedra
       *[other] Posición con { $count } piedras
    }

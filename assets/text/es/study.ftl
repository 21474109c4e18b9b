study-mode = Modo
study-first = Primera jugada
study-back = Jugada anterior
study-forward = Jugada siguiente
study-last = Última jugada
study-first-word = Inicio
study-back-word = Atrás
study-forward-word = Seguir
study-last-word = Final
study-mistake-word = Error

notice-review-tap = Desliza para recorrer la partida. Para probar una jugada, abre Análisis.

review-title = Revisión
review-subtitle =
    { $moves ->
        [one] { $one } – { $two } · victoria en { $moves } jugada: { $winner }
       *[other] { $one } – { $two } · victoria en { $moves } jugadas: { $winner }
    }
review-unfinished = { $one } – { $two } · pendiente
review-kicker = REVISIÓN
review-working = Revisando…
review-working-detail = El gráfico se completa desde el final de la partida.
review-step = Recorre la partida, o haz clic en el gráfico, para ver cómo se valora cada jugada.
review-proven = DEMOSTRADO
review-estimate = ESTIMACIÓN
review-unsure = INCIERTO
review-turning-point = MOMENTO CLAVE · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name } fue lo mejor
review-fine = { $number }. { $name } estuvo bien
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name } fue una imprecisión
        [mistake] { $number }. { $name } fue un error
       *[blunder] { $number }. { $name } fue un error grave
    }
review-better = Mejor: { $line }
review-line = Línea del motor: { $line }
review-clock = { $player } { $time }
review-choice = El motor prefería { $name }.
review-handicap = Esta jugada forma parte del hándicap acordado y no se juzga.
review-missed-again = Ambos dejan pasar una y otra vez la misma ocasión. Cuenta una sola vez, en la jugada { $number }.
review-missed-together = Ambos dejaron pasar esta ocasión una y otra vez, de la jugada { $first } a la { $last }.
review-outdated = Esta revisión la hizo un motor anterior, más débil.
review-accuracy = Precisión
review-inaccuracies = Imprecisiones
review-mistakes = Errores
review-blunders = Errores graves

graph-heading = PROB. DE GANAR · { $name }
graph-key = Intenso: demostrado
graph-key-unsure = Gris: incierto
graph-name = Gráfico de la probabilidad de ganar

chance-percent = { $number }%
chance-win = gana
chance-loss = pierde

standing-won = { $color } gana desde aquí, contra cualquier defensa.
standing-lost-by-here = Aquí, a más tardar, { $color } ya había perdido. La jugada perdedora puede ser anterior.
standing-unsure = El motor aún no sabe quién va ganando, así que aquí no culpa a ninguna jugada.
standing-estimate = El motor le da a { $color } un { $chance }.

cost-proven = Convirtió la victoria demostrada de { $own } en una derrota demostrada.
cost-from-proven = { $own } tenía una victoria demostrada; ahora el motor le da un { $after }.
cost-to-proven = { $own } tenía cerca de un { $before } y, a más tardar aquí, ya había perdido.
cost-estimate = Según el motor, la probabilidad de { $own } bajó del { $before } al { $after }.

analysis-title = Análisis
analysis-to-move = Juega { $color }
analysis-line = { $chance }   { $moves }
analysis-follow = Jugar la línea { $rank }
analysis-first-sight = A simple vista
analysis-first-sight-key = Cada número dice cuántas veces de 100 jugaría ahí la red, antes de buscar.
analysis-openings-solved = Este tablero está resuelto: sin intercambio, cada primera jugada gana o pierde. Intercambia las que ganan.
analysis-visits =
    { $visits ->
        [one] { $visits } visita
       *[other] { $visits } visitas
    }
analysis-visits-thousands = { $thousands } mil visitas
analysis-tree = Árbol de variantes
analysis-openings = Qué aperturas intercambiar
analysis-openings-key = Cada número es la probabilidad de quien abre, sin intercambio. Intercambia las iluminadas; abre cerca de 50.

explorer-heading = EN TU BIBLIOTECA
explorer-none = Ninguna partida de tu biblioteca llegó a esta posición.
explorer-key = Ganadas por quien hizo la jugada.
explorer-won = ganó { $share }
explorer-engine = motor { $chance }
explorer-more = Estas son las últimas { $count }.

play-on-title = Jugar desde aquí

solve-kicker = SOLUCIÓN
solve-wins-with = { $color } gana con { $cell }
solve-wins = { $color } gana, pase lo que pase
solve-progress =
    { $positions ->
        [one] Buscando una demostración: va { $positions } posición.
       *[other] Buscando una demostración: van { $positions } posiciones.
    }
solve-unknown = Sin resolver
solve-unknown-detail =
    { $positions ->
        [one] El tiempo se agotó tras { $positions } posición.
       *[other] El tiempo se agotó tras { $positions } posiciones.
    }
solve-no-swap = El cálculo no tiene en cuenta el intercambio.

tool-group = Herramienta
tool-play = Jugar
tool-stone = Poner { $color }
tool-ask = Preguntar
tool-marks = Marcas
tool-triangle = Triángulo
tool-square = Cuadrado
tool-circle = Círculo
tool-cross = Cruz
tool-letter = Letra
tool-arrow = Flecha
tool-arrow-detail = Haz clic en su origen y luego en su punta. Repítelo para quitarla.
tool-comment = Comentar esta jugada

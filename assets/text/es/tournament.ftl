## Announcing one

tournament-new = Nuevo torneo…
tournament-form = Un torneo
tournament-kind = Tipo
tournament-preset-lesson = Clase
tournament-preset = Torneo
tournament-for-everyone = Juegan todos los que estén o lleguen después, salvo quienes organizan.
tournament-by-entry = Se inscribe quien quiera jugar.
tournament-enters-everyone = Inscribir a todos
tournament-name = Nombre, si quieres
tournament-format = Sistema
tournament-swiss = Suizo
tournament-round-robin = Todos contra todos
tournament-round-count = Rondas
tournament-swiss-detail = Se enfrentan puntuaciones parecidas
tournament-round-robin-detail = Todos juegan una vez contra todos. Máximo de jugadores: { $most }.
tournament-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
tournament-announce = Anunciarlo
tournament-announced = Va a empezar un torneo.
tournament-start = Empezar la ronda 1
tournament-change-menu = Cambiar las condiciones…
tournament-end-menu = Terminar el torneo…
tournament-end-question = ¿Terminar el torneo ahora?
tournament-end-detail = Las partidas en curso quedan sin resultado. Los resultados hasta ahora deciden los puestos.
tournament-end-yes = Terminarlo
tournament-dropped = Este torneo se ha cancelado.
tournament-csv = Guardar resultados (CSV)
tournament-sgf = Guardar partidas (SGF)

## Playing in one

tournament-numbered = Torneo { $number }
tournament-enter = Inscribirme
tournament-withdraw = Retirarme
tournament-come-back = Volver a jugar
tournament-entered =
    { $count ->
        [one] { $count } jugador inscrito
       *[other] { $count } jugadores inscritos
    }.
tournament-playing =
    Ronda { $round } de { $rounds }: { $count ->
        [one] queda { $count } partida
       *[other] quedan { $count } partidas
    }.
tournament-break = La ronda { $round } empieza en { $time }.
tournament-waiting = La ronda { $round } empezará en cuanto haya una partida que jugar.
tournament-won = Primer puesto: { $names }.
tournament-over = El torneo ha terminado.
tournament-your-place = Tu puesto: { $place } de { $players }.
tournament-you-are-in = Estás dentro. Hex te avisa cuando empiece tu partida.
tournament-you-withdrew = Te has retirado.
tournament-you-missed = No estabas, y no tendrás partidas hasta que vuelvas.
tournament-your-bye = En esta ronda descansas.
tournament-your-bye-point = En esta ronda descansas y ganas un punto.
tournament-players = Jugadores
tournament-standings = Clasificación
tournament-games = Partidas
tournament-earlier-menu = Torneos anteriores…
tournament-earlier = Torneos anteriores

## Standings and rounds

standings-nobody = Aún no se ha inscrito nadie.
standings-points = Puntos
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = ausente
standings-withdrawn = se retiró
standings-swiss-ties = Una victoria o un descanso valen un punto. Desempatan el Buchholz (Bh: los puntos de tus rivales), luego el Sonneborn-Berger (SB: los puntos de quienes venciste) y luego las partidas entre los empatados.
standings-round-robin-ties = Una victoria vale un punto. Desempatan el Sonneborn-Berger (SB: los puntos de quienes venciste) y luego las partidas entre los empatados.
round-title = Ronda { $round } de { $rounds }
round-previous = Ronda anterior
round-next = Ronda siguiente
round-byes = Descansa: { $names }
round-under-way = En curso
round-won = Punto para { $member }
round-forfeit = sin jugar
round-void = Ningún punto
round-watch = Ver la partida
round-set-result = Fijar el resultado
round-set-ends-game = Eso termina la partida para ambos.

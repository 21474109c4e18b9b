journey-title = El viaje
journey-tool = Viaje
journey-stars = { $earned } de { $all } estrellas
journey-kicker = CAPÍTULO { $number } · { $chapter }
journey-kicker-next = SIGUIENTE · { $place }
journey-onward = Continuar el viaje
journey-play = Jugar
journey-again = Repetir

chapter-1 = Primeras piedras
chapter-2 = Puentes
chapter-3 = Pasos largos
chapter-4 = Plantillas
chapter-5 = Contar
chapter-6 = La iniciativa
chapter-7 = Escaleras
chapter-8 = El final
chapter-9 = Plantillas mayores
chapter-10 = Más escaleras
chapter-11 = Esquinas y aperturas
chapter-12 = La cumbre

stop-puzzles = Problemas: { $theme }
stop-game = Vence a { $rival } en { $size }
stop-name =
    { $stars ->
        [0] { $number }. { $title }
        [one] { $number }. { $title }, una estrella
       *[other] { $number }. { $title }, { $stars } estrellas
    }
stop-steps =
    { $steps ->
        [one] Una lección con un ejercicio.
       *[other] Una lección con { $steps } ejercicios.
    }
stop-three-puzzles = Tres problemas sobre lo que has aprendido.

star-finish = terminar
star-win = ganar
star-no-hint = sin pistas
star-no-help = sin pistas ni tutor
star-no-miss = sin fallos
star-no-take-back = sin deshacer
star-question = La ayuda cuesta una estrella
star-detail = Una de las tres estrellas de esta partida es por ganar sin pistas, tutor, análisis ni revisión.
star-help-once = Usar la ayuda
star-help-always = Usarla y no preguntar más
star-keep = Conservar la estrella
stars-earned =
    { $stars ->
        [one] UNA ESTRELLA
       *[other] { $stars } ESTRELLAS
    }

change-up = +{ $points }
change-down = −{ $points }

progress-title = Tu progreso
progress-rating-kicker = PUNTOS DE JUEGO
progress-rating-none = Gana o pierde una partida puntuable contra un rival, y tus puntos empezarán a moverse.
progress-rating-detail =
    { $games ->
        [one] Según una partida puntuable. { $rival } es un rival a tu medida.
       *[other] Según { $games } partidas puntuables. { $rival } es un rival a tu medida.
    }
progress-play = Retar a { $rival }
progress-puzzles-detail = Puntos: { $rating } · resueltos: { $solved }

profiles-title = Jugadores del dispositivo
profiles-name = Nombre
profiles-add = Añadir jugador
profiles-as = Juegas como { $name }
profiles-remove = Quitar a { $name }
profiles-remove-question = ¿Quitar a { $name }?
profiles-remove-detail = Sus puntos, sus estrellas y su racha se borran para siempre. Sus partidas siguen en la biblioteca.
profiles-remove-yes = Quitar
profiles-note = Cada uno tiene su viaje, sus puntos, sus problemas y sus resultados. La biblioteca y los ajustes se comparten.

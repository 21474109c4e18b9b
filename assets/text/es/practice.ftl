### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = Escapes de escalera
motif-fork = Dos amenazas a la vez
change-none = ±0
puzzle-no-change = sin cambio

puzzles-choose = POR TAMAÑO, NIVEL Y TEMA
puzzles-size = Tamaño del tablero
puzzles-level = Nivel
puzzles-any = Todo
puzzles-any-theme = Cualquier tema
puzzles-none = Ningún problema tiene ese tamaño y ese nivel.

drills-title = Práctica de plantillas
drills-subtitle = Defiende y luego rompe
drills-tally = Hechas: { $done } de { $all }
drills-due = { $due } por repasar
drills-detail = Responde a las tres intrusiones más difíciles. Luego cambia de bando y rompe la plantilla cuando le falta una casilla.
drills-repeat = Repasar las que falle
drills-repeat-detail = Tras 1, 3, 7 y 21 días
drills-next = Otra plantilla
drills-row = DESDE LA FILA { $row }

drill-name = Plantilla { $number }
drill-cells =
    { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
drill-missed = con fallo
drill-clean = sin fallos
drill-due = toca hoy
drill-back-in =
    { $days ->
        [one] vuelve mañana
       *[other] en { $days } días
    }
drill-place-defend = Defiende · { $step } de { $steps }
drill-place-break = Rómpela · { $step } de { $steps }
drill-defend = { $other } entra en { $cell }. Responde a cada intento hasta que tu cadena llegue al borde.
drill-break = A la plantilla le falta { $cell }, que es tuya. Impide que { $other } llegue al borde y completa tu cadena.
drill-held = La plantilla ha resistido todos los intentos.
drill-broken = Sin { $cell }, la plantilla se rompe.

placement-offer = Ya sé jugar
placement-title = Encuentra tu nivel
placement-task = Encuentra una jugada que gane. Tienes un intento, y el próximo problema se ajusta a tu respuesta.
placement-pass = No lo veo
placement-solution = La solución: { $cells }.
placement-ratings = Juego { $playing } · Problemas { $puzzles }
placement-done = Tus puntos empiezan aquí, y tus primeras partidas los corregirán. El tutor usa ya todos los términos.

library-title = Partidas
library-count = { $count } en tu biblioteca
library-found = { $found } de { $count }
library-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
library-list = Lista
library-insights = Balance
library-search = Buscar
library-results = Resultados
library-import = Importar…
library-players = { $black } – { $white }
library-abandoned = Anulada
library-unfinished = Pendiente
library-match = serie { $one }–{ $two }
library-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
library-reviewed = revisada
library-row = { $number }. { $title }, { $detail }
library-more = Más opciones de la partida { $number }
library-loading = Leyendo tus partidas…
library-empty = Aquí se guardan las partidas que juegas o importas.
library-no-match = Ninguna partida coincide. Amplía el filtro, o prueba con un nombre, una fecha o un tamaño como 11x11.
library-deleted = Partida borrada.

filter-title = Filtro
filter-player = Jugador
filter-anyone = Todos
filter-any = Todas
filter-result = Resultado
filter-won = Ganada
filter-lost = Perdida
filter-color = Color
filter-reviewed = Revisada
filter-yes = Sí
filter-no = No
filter-dates = Fechas, como 2025 o 2025-06-30
filter-from = Desde
filter-to = Hasta
filter-order = Orden
filter-clear = Limpiar
filter-show =
    { $count ->
        [one] Ver { $count } partida
       *[other] Ver { $count } partidas
    }
order-added = Añadida
order-date = Fecha
order-length = Jugadas

batch-start =
    { $count ->
        [one] Revisar { $count } partida
       *[other] Revisar { $count } partidas
    }
batch-progress = Revisando partida { $number } de { $all }…
batch-done = Revisiones terminadas.

insights-other-player = Otro jugador…
insights-record = ganadas: { $won }, perdidas: { $lost }
insights-accuracy =
    { $count ->
        [one] precisión del { $share } en { $count } revisada
       *[other] precisión del { $share } en { $count } revisadas
    }
insights-results = PORCENTAJE DE VICTORIAS
insights-accuracies = PRECISIÓN
insights-unreviewed = Revisa algunas de estas partidas, y aquí verás su precisión y los errores que se repiten.
insights-faults = ERRORES QUE SE REPITEN
insights-times =
    { $count ->
        [one] una vez
       *[other] { $count } veces
    }
insights-openings = APERTURAS E INTERCAMBIOS
insights-first-move = { $cell } en { $side }
insights-swapped = intercambio en { $swapped } de { $games }
insights-took = Intercambio
insights-left = Sin intercambio
phase-first = Primer tercio
phase-middle = Segundo tercio
phase-last = Último tercio

fault-intrusion = Intrusión sin respuesta
fault-short = Sin llegar al borde
fault-diagonal = Falsa diagonal
fault-blocking = Solo bloquear
fault-crawling = Arrastrarse
fault-edge = Prisa por el borde
fault-ladder = Seguir una escalera
fault-dead = Casilla muerta
fault-threat = Amenaza no vista
fault-win = Victoria no vista
fault-loose = Piedras sueltas
fault-block = Bloqueo no visto
fault-opening = La apertura
fault-template = Plantilla no vista
fault-ladder-end = Escalera mal leída
fault-fork = Horquilla no vista
fault-other = Otros
fault-lesson = Su lección
fault-puzzles = Ver como problemas

results-heading = CONTRA LA MÁQUINA
results-key = Ganadas – perdidas. No cuentan las partidas de práctica ni las de hándicap.
results-none = Termina una partida contra la máquina, y aquí verás tus resultados por nivel y tamaño.

import-title = Importar partida
import-detail = SGF, un archivo de Little Golem, un enlace de HexWorld o Trmph, o una lista de jugadas. También puedes soltar un archivo en cualquier pantalla.
import-field = Pega o escribe aquí
import-size-detail = Solo para listas de jugadas
import-file = Elegir archivo…
import-text = Abrir este texto
import-pasted = Texto pegado
import-link = Enlace
import-progress =
    { $count ->
        [one] Importando… va { $count } partida
       *[other] Importando… van { $count } partidas
    }
import-stopped = Se detuvo la importación.
import-summary = Partidas añadidas: { $added }. Ya en tu biblioteca: { $known }.
import-skipped = Partidas que no se pudieron leer: { $count }. La primera: { $cause }.

damaged-title = Este registro está dañado
damaged-open = Abrir lo válido, hasta la jugada { $moves }

go-title = ¿Es una partida de Hex?
go-detail = Está marcada como registro de go. Algunos motores de Hex, como KataHex, marcan así sus partidas.
go-open = Abrir como Hex

who-question = ¿Qué jugador eres?
who-detail = Las revisiones se muestran desde tu lado, y tus errores demostrados se convierten en problemas.
who-seat = { $name } ({ $color })
who-neither = Ninguno

yours-question = ¿Son tuyas estas partidas?
yours-detail = Pertenecen a un jugador que no está en este dispositivo. Si eres tú, aparecen entre tus resultados, y sus errores demostrados se convierten en tus problemas.
yours-yes = Son mías
yours-no = No son mías

export-title = Exportar
export-sgf = Guardar como SGF
export-page = Guardar como página web
export-annotated = Guardar como SGF con la revisión escrita
export-png = Guardar imagen (PNG)
export-portable = Copiar para PlayHex
export-svg = Guardar diagrama (SVG)
export-link = Copiar enlace
export-hexworld = Copiar enlace de HexWorld
export-moves = Copiar la lista de jugadas
export-copy-sgf = Copiar como SGF

backup-menu = Copia de seguridad…
backup-title = Copia de seguridad
backup-detail = Un solo archivo guarda tus partidas, jugadores, ajustes y puestos en partidas en línea.
backup-private = Es privado: quien lo tenga podrá jugar en tu lugar.
backup-everything = Copiar todo
backup-profile = Copiar solo: { $player }
backup-restore = Restaurar una copia…

restore-question = ¿Restaurar esta copia?
restore-detail = Contiene: { $contents }. Se combina con lo que hay aquí, y no se borra nada.
restore-who = ¿Eres tú su jugador? Si es así, los dos se unen en uno para siempre.
restore-as-me = Soy yo ({ $player })
restore-as-other = Añadir como otro jugador
restore-yes = Restaurar
restore-done = La copia se ha restaurado.

page-wins = – victoria
page-start = Inicio
page-main-line = Línea principal
page-variations = Variantes
page-setup = Posición inicial
page-forfeit = descalificación

course-guided = Partida guiada
course-terms = Glosario

lesson-place = Lección { $number } · paso { $step } de { $steps }

puzzles-title = Problemas
puzzles-subtitle = Todos están demostrados
puzzles-next = Otro problema
puzzles-rating-detail = Resueltos hasta ahora: { $solved }. El siguiente se elige a tu medida, y los que falles volverán.
puzzles-daily = Problema del día
puzzles-streak =
    { $days ->
        [one] Racha: un día
       *[other] Racha: { $days } días
    }
puzzles-longest-streak = récord: { $days }
puzzles-own = De tus partidas
puzzles-own-none = Revisa una partida tuya, y sus errores demostrados aparecerán aquí como problemas.
puzzles-tally = Resueltos: { $solved } de { $all }

puzzle-title = Problema
puzzle-own = De una de tus partidas
puzzle-place = Problema { $step } de { $steps }
puzzle-stake = Puntos en problemas: { $rating } · { $gain } si aciertas, { $loss } si fallas
puzzle-change = Puntos en problemas: { $rating } ({ $change })
puzzle-unrated = Puntos en problemas: { $rating } · solo cuenta el primer intento
puzzle-hint-price =
    { $points ->
        [one] cuesta un punto
       *[other] cuesta { $points } puntos
    }

run-title = Contrarreloj
run-offer = Tres minutos, tres vidas
run-best = récord: { $score }
run-lives =
    { $lives ->
        [one] Queda una vida
       *[other] Quedan { $lives } vidas
    }
run-state = { $time } · resueltos: { $solved }
run-out-of-time = SE ACABÓ EL TIEMPO
run-out-of-lives = NO QUEDAN VIDAS
run-score = Resueltos: { $solved }
run-record = Es tu mejor marca.
run-to-beat = Tu récord es { $score }.

motif-intrusion = Responde a la intrusión
motif-connection = Logra la conexión
motif-defence = Frena la amenaza
motif-link = Une dos grupos
motif-cut = Corta el paso
motif-quiet = Jugada tranquila
motif-finish = La última piedra
motif-template = Llega al borde
motif-ladder = Escaleras

retry-subtitle = En la partida: { $number }. { $name }

break-subtitle = Tu partida sigue intacta

task-kicker = Juegas con { $color } · { $edges }
task-puzzle = Encuentra una jugada que gane.
task-puzzle-one = Encuentra la única jugada que gana.
task-retry = Encuentra algo mejor que { $name }.
task-win = Ahora remata, contra la mejor defensa.
task-resist = { $other } tiene una victoria demostrada. Juega donde quieras y mira cómo responde a cada intento.
task-resisted = Cada intento tuvo su respuesta.
task-solved = Bien hecho
task-solved-helped = Resuelto, con pista
task-solved-late = Esa es
task-failed = Esa no es
task-failed-proven = { $name } pierde
task-wins = Es una victoria demostrada.
task-loses = { $other } gana con { $reply }, y está demostrado.
task-loses-anyhow = Ahora { $other } tiene una victoria demostrada.
task-estimate = Tras esa jugada, el motor te da un { $chance }.

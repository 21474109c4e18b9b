course-guided = Lernpartie
course-terms = Begriffe

lesson-place = Lektion { $number } · Schritt { $step }/{ $steps }

puzzles-title = Rätsel
puzzles-subtitle = Jedes ist bewiesen
puzzles-next = Nächstes Rätsel
puzzles-rating-detail = Bisher gelöst: { $solved }. Das nächste wird passend gewählt, und verfehlte kommen wieder.
puzzles-daily = Tagesrätsel
puzzles-streak =
    { $days ->
        [one] Serie: ein Tag
       *[other] Serie: { $days } Tage
    }
puzzles-longest-streak = längste: { $days }
puzzles-own = Aus deinen Partien
puzzles-own-none = Werte eine eigene Partie aus, dann werden ihre bewiesenen Fehler hier zu Rätseln.
puzzles-tally = { $solved } von { $all } gelöst

puzzle-title = Rätsel
puzzle-own = Aus einer deiner Partien
puzzle-place = Rätsel { $step } von { $steps }
puzzle-stake = Rätselwertung { $rating } · gelöst { $gain }, verfehlt { $loss }
puzzle-change = Rätselwertung { $rating } ({ $change })
puzzle-unrated = Rätselwertung { $rating } · nur der erste Versuch zählt
puzzle-hint-price =
    { $points ->
        [one] kostet einen Punkt
       *[other] kostet { $points } Punkte
    }

run-title = Sprint
run-offer = Drei Minuten, drei Leben
run-best = Rekord: { $score }
run-lives =
    { $lives ->
        [one] Noch ein Leben
       *[other] Noch { $lives } Leben
    }
run-state = { $time } · { $solved } gelöst
run-out-of-time = DIE ZEIT IST UM
run-out-of-lives = DER SPRINT IST VORBEI
run-score = { $solved } gelöst
run-record = Das ist dein Rekord.
run-to-beat = Dein Rekord ist { $score }.

motif-intrusion = Einbruch beantworten
motif-connection = Verbindung schaffen
motif-defence = Drohung abwehren
motif-link = Gruppen verbinden
motif-cut = Durchtrennen
motif-quiet = Ein stiller Zug
motif-finish = Der letzte Stein
motif-template = Den Rand erreichen
motif-ladder = Leitern

retry-subtitle = In der Partie: { $number }. { $name }

break-subtitle = Deine Partie wartet auf dich

task-kicker = Du bist { $color } · { $edges }
task-puzzle = Finde einen Zug, der gewinnt.
task-puzzle-one = Finde den einzigen Gewinnzug.
task-retry = Finde etwas Besseres als { $name }.
task-win = Nun gewinne gegen die beste Verteidigung.
task-resist = { $other } gewinnt nachweislich. Spiele, wo du willst, und sieh dir die Antwort auf jeden Versuch an.
task-resisted = Auf jeden Versuch gab es eine Antwort.
task-solved = Gut gemacht
task-solved-helped = Gelöst, mit Tipp
task-solved-late = Genau der ist es
task-failed = Der ist es nicht
task-failed-proven = { $name } verliert
task-wins = Das gewinnt nachweislich.
task-loses = { $other } gewinnt mit { $reply }, und das ist bewiesen.
task-loses-anyhow = Jetzt gewinnt { $other } nachweislich.
task-estimate = Die Engine gibt dir danach { $chance }.

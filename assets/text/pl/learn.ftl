course-guided = Gra z trenerem
course-terms = Pojęcia

lesson-place = Lekcja { $number } · krok { $step } z { $steps }

puzzles-title = Zadania
puzzles-subtitle = Każde ma swój dowód
puzzles-next = Kolejne zadanie
puzzles-rating-detail = Rozwiązane dotąd: { $solved }. Następne jest dobierane do twojego poziomu, a nierozwiązane wracają.
puzzles-daily = Zadanie dnia
puzzles-streak =
    { $days ->
        [one] Seria: jeden dzień
       *[other] Seria: { $days } dni
    }
puzzles-longest-streak = najdłuższa: { $days }
puzzles-own = Z twoich partii
puzzles-own-none = Zrób przegląd własnej partii, a udowodnione błędy trafią tu jako zadania.
puzzles-tally = Rozwiązane: { $solved } z { $all }

puzzle-title = Zadanie
puzzle-own = Z jednej z twoich partii
puzzle-place = Zadanie { $step } z { $steps }
puzzle-stake = Ranking w zadaniach { $rating } · { $gain } za rozwiązanie, { $loss } za błąd
puzzle-change = Ranking w zadaniach { $rating } ({ $change })
puzzle-unrated = Ranking w zadaniach { $rating } · liczy się tylko pierwsza próba
puzzle-hint-price =
    { $points ->
        [one] za 1 punkt
        [few] za { $points } punkty
       *[other] za { $points } punktów
    }

run-title = Na czas
run-offer = Trzy minuty, trzy życia
run-best = rekord: { $score }
run-lives =
    { $lives ->
        [one] Ostatnie życie
        [few] Masz { $lives } życia
       *[other] Masz { $lives } żyć
    }
run-state = { $time } · wynik: { $solved }
run-out-of-time = CZAS MINĄŁ
run-out-of-lives = KONIEC GRY
run-score = Rozwiązane: { $solved }
run-record = To twój najlepszy wynik.
run-to-beat = Twój rekord to { $score }.

motif-intrusion = Odpowiedz na wtargnięcie
motif-connection = Połącz brzegi
motif-defence = Odeprzyj groźbę
motif-link = Połącz dwie grupy
motif-cut = Przetnij
motif-quiet = Cichy ruch
motif-finish = Ostatni kamień
motif-template = Dojdź do brzegu
motif-ladder = Drabinki

retry-subtitle = W partii: { $number }. { $name }

break-subtitle = Twoja partia czeka bez zmian

task-kicker = Grasz jako { $color } · { $edges }
task-puzzle = Znajdź wygrywający ruch.
task-puzzle-one = Znajdź jedyny wygrywający ruch.
task-retry = Znajdź coś lepszego niż { $name }.
task-win = Teraz wygraj przeciw najlepszej obronie.
task-resist = { $other } mają udowodnioną wygraną. Graj, gdzie chcesz, i zobacz odpowiedź na każdą próbę.
task-resisted = Na każdą próbę znalazła się odpowiedź.
task-solved = Brawo
task-solved-helped = Rozwiązane ze wskazówką
task-solved-late = Właśnie ten ruch
task-failed = Nie ten ruch
task-failed-proven = { $name } przegrywa
task-wins = To udowodniona wygrana.
task-loses = { $other } wygrywają ruchem { $reply }, i jest na to dowód.
task-loses-anyhow = { $other } mają teraz udowodnioną wygraną.
task-estimate = Po tym ruchu silnik daje ci { $chance }.

### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = Ucieczki z drabinki
motif-fork = Dwie groźby naraz
change-none = ±0
puzzle-no-change = bez zmian

puzzles-choose = WEDŁUG ROZMIARU, POZIOMU I TEMATU
puzzles-size = Rozmiar planszy
puzzles-level = Poziom
puzzles-any = Każdy
puzzles-any-theme = Dowolny temat
puzzles-none = Żadne zadanie nie ma takiego rozmiaru i poziomu.

drills-title = Trening szablonów
drills-subtitle = Obroń, potem przełam
drills-tally = Ukończone: { $done } z { $all }
drills-due = do powtórki: { $due }
drills-detail = Odpowiedz na trzy najtrudniejsze wtargnięcia. Potem zmień stronę i przełam szablon, któremu brakuje pola.
drills-repeat = Powtarzaj nieudane
drills-repeat-detail = Po 1, 3, 7 i 21 dniach
drills-next = Kolejny szablon
drills-row = Z RZĘDU { $row }

drill-name = Szablon { $number }
drill-cells =
    { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
       *[other] { $cells } pól
    }
drill-missed = z błędem
drill-clean = bez błędu
drill-due = na dziś
drill-back-in =
    { $days ->
        [one] jutro
       *[other] za { $days } dni
    }
drill-place-defend = Obroń · { $step } z { $steps }
drill-place-break = Przełam · { $step } z { $steps }
drill-defend = { $other } wchodzą na { $cell }. Odpowiadaj na każdą próbę, aż twój łańcuch dojdzie do brzegu.
drill-break = Szablonowi brakuje pola { $cell }, bo jest twoje. { $other } nie mogą dojść do brzegu: dokończ własny łańcuch.
drill-held = Szablon wytrzymał każdą próbę.
drill-broken = Bez pola { $cell } szablon pęka.

placement-offer = Już gram
placement-title = Twój poziom
placement-task = Znajdź wygrywający ruch. Masz jedną próbę, a kolejne zadanie dopasuje się do odpowiedzi.
placement-pass = Nie widzę
placement-solution = Rozwiązanie: { $cells }.
placement-ratings = Gra { $playing } · Zadania { $puzzles }
placement-done = Stąd startują twoje rankingi, a pierwsze partie je poprawią. Trener używa teraz wszystkich pojęć.

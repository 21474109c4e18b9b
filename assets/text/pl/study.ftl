study-mode = Tryb
study-first = Pierwszy ruch
study-back = Poprzedni ruch
study-forward = Następny ruch
study-last = Ostatni ruch
study-first-word = Pierwszy
study-back-word = Poprzedni
study-forward-word = Następny
study-last-word = Ostatni
study-mistake-word = Błąd

notice-review-tap = Przesuwaj palcem, by przewijać partię. Aby wypróbować ruch, otwórz „Analizę”.

review-title = Przegląd
review-subtitle =
    { $moves ->
        [one] { $one } – { $two } · wygrana w { $moves } ruchu: { $winner }
       *[other] { $one } – { $two } · wygrana w { $moves } ruchach: { $winner }
    }
review-unfinished = { $one } – { $two } · niedokończona
review-kicker = PRZEGLĄD
review-working = Trwa przegląd…
review-working-detail = Wykres wypełnia się od końca partii.
review-step = Przewijaj partię lub kliknij wykres, by zobaczyć ocenę każdego ruchu.
review-proven = DOWÓD
review-estimate = SZACUNKOWO
review-unsure = BEZ PEWNOŚCI
review-turning-point = PUNKT ZWROTNY · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name } to najlepszy ruch
review-fine = { $number }. { $name } to dobry ruch
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name } to niedokładność
        [mistake] { $number }. { $name } to błąd
       *[blunder] { $number }. { $name } to gruby błąd
    }
review-better = Lepiej: { $line }
review-line = Wariant silnika: { $line }
review-clock = { $player } { $time }
review-choice = Wybór silnika: { $name }.
review-handicap = Ten ruch należy do umówionych forów i nie jest oceniany.
review-missed-again = Obie strony wciąż przeoczają tę samą szansę. Liczy się ona raz, w ruchu { $number }.
review-missed-together = Obie strony wciąż przeoczały tę szansę, od ruchu { $first } do ruchu { $last }.
review-outdated = Ten przegląd wykonał starszy, słabszy silnik.
review-accuracy = Precyzja
review-inaccuracies = Niedokładności
review-mistakes = Błędy
review-blunders = Grube błędy

graph-heading = SZANSE · { $name }
graph-key = Mocny kolor: dowód
graph-key-unsure = Szary: niepewne
graph-name = Wykres szans na wygraną

chance-percent = { $number }%
chance-win = wygrana
chance-loss = porażka

standing-won = { $color } wygrywają z tej pozycji przy każdej obronie.
standing-lost-by-here = Najpóźniej tutaj { $color } miały już przegraną. Przegrywający ruch mógł paść wcześniej.
standing-unsure = Silnik nie umie jeszcze ocenić, kto prowadzi, więc nie wytyka tu żadnego ruchu.
standing-estimate = Według silnika { $color } mają { $chance } szans.

cost-proven = Tym ruchem { $own } przeszły od udowodnionej wygranej do udowodnionej przegranej.
cost-from-proven = { $own } miały udowodnioną wygraną; teraz silnik daje im { $after }.
cost-to-proven = { $own } miały około { $before } szans, a najpóźniej tutaj już przegraną.
cost-estimate = W ocenie silnika { $own } miały { $before } szans, a teraz już tylko { $after }.

analysis-title = Analiza
analysis-to-move = Ruch mają { $color }
analysis-line = { $chance }   { $moves }
analysis-follow = Rozegraj wariant { $rank }
analysis-first-sight = Rzut oka
analysis-first-sight-key = Liczby mówią, ile razy na 100 sieć zagrałaby w tym miejscu, jeszcze bez liczenia.
analysis-openings-solved = Ta plansza jest rozwiązana: bez zamiany każdy pierwszy ruch wygrywa albo przegrywa. Zamieniaj wygrywające.
analysis-visits = Wizyty: { $visits }
analysis-visits-thousands = Wizyty: { $thousands } tys.
analysis-tree = Drzewo wariantów
analysis-openings = Które otwarcia zamieniać
analysis-openings-key = Liczby to szanse strony zaczynającej w grze bez zamiany. Podświetlone zamieniaj; zaczynaj blisko 50.

explorer-heading = W TWOJEJ BIBLIOTECE
explorer-none = W żadnej partii z twojej biblioteki nie było tej pozycji.
explorer-key = Wygrane strony, która wykonała ten ruch.
explorer-won = wygrane { $share }
explorer-engine = silnik { $chance }
explorer-more = Pokazano najnowsze: { $count }.

play-on-title = Graj od tej pozycji

solve-kicker = SOLVER
solve-wins-with = { $color } wygrywają ruchem { $cell }
solve-wins = { $color } wygrywają po każdym ruchu
solve-progress =
    { $positions ->
        [one] Szukam dowodu: dotąd { $positions } pozycja.
        [few] Szukam dowodu: dotąd { $positions } pozycje.
       *[other] Szukam dowodu: dotąd { $positions } pozycji.
    }
solve-unknown = Nie wiadomo
solve-unknown-detail =
    { $positions ->
        [one] Czas minął po { $positions } pozycji.
       *[other] Czas minął po { $positions } pozycjach.
    }
solve-no-swap = Solver nie uwzględnia zamiany.

tool-group = Narzędzie
tool-play = Ruch
tool-stone = Dodaj { $color }
tool-ask = Pytaj
tool-marks = Znaki
tool-triangle = Trójkąt
tool-square = Kwadrat
tool-circle = Kółko
tool-cross = Krzyżyk
tool-letter = Litera
tool-arrow = Strzałka
tool-arrow-detail = Kliknij jej początek, a potem grot. Powtórz to, by ją usunąć.
tool-comment = Komentarz do ruchu

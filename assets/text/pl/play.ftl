title = Hex

separator-facts = { " · " }
separator-sentences = { " " }
separator-list = { ", " }

board-size = { $width } × { $height }

home-tagline = Połącz swoje dwa brzegi. Komuś zawsze się uda.
home-computer = Graj z komputerem
home-new-game = Nowa gra…
home-continue = Kontynuuj · ruch { $number }
home-continue-against = Kontynuuj · ruch { $number } · { $name }
home-continue-match = Kontynuuj · w meczu { $one }:{ $two }
home-against = Przeciwnik: { $name }
home-last-game = Zobacz ostatnią partię
home-puzzles-detail = Ranking { $rating }
home-guided = Pierwszy raz? Zagraj z trenerem
home-skip = Pomiń grę z trenerem
home-clock = { $minutes }+{ $increment }
home-handicap = fory: { $stones }
home-computer-opens = Zaczyna komputer
home-other-opens = Zaczyna { $name }
home-lot-opens = Los wskaże, kto zaczyna

terms-you-open = ty zaczynasz
terms-computer-opens = zaczyna komputer
terms-opens = zaczyna { $player }
terms-lot-opens = los wskaże, kto zaczyna
terms-no-clock = bez zegara
terms-helped = z pomocą: { $player }

color-blue = Niebieskie
color-vermilion = Cynobrowe
color-red = Czerwone
color-black = Czarne
color-white = Białe

direction-vertical = z góry na dół
direction-horizontal = z lewej na prawą
direction-falling = z lewej góry na prawy dół
direction-rising = z prawej góry na lewy dół

name-you = Ty
name-player = Gracz { $number }
name-level = Poziom { $level }

move-swap = zamiana
move-pass = pas
move-resign = poddanie

rules-classic = Klasyczne
rules-arena = Arena
rules-no-swap = Bez zamiany
rules-custom = Własne zasady

seat-your-move = Twój ruch
seat-thinking = Myśli
seat-waiting = Czeka
seat-winner = Wygrana
seat-status = { $state } · { $edges }
seat-score = { $one } : { $two }
match-score = { $left } { $one } : { $two } { $right }
seat-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[other] { $count } wygranych
    }
seat-best-of = maks. partii: { $games }
seat-paused = Pauza

prompt-goal-you = Grasz jako { $color }: połącz brzegi { $edges }.
prompt-goal = { $color } łączą brzegi { $edges }.
prompt-turn =
    { $who ->
        [you] Twój ruch
       *[other] Ruch ma { $name }
    }
prompt-typed = { $text }   ·   Enter zagrywa, Esc czyści
prompt-swap-sides = Przejmij { $color } wraz z kamieniem na { $cell } albo wykonaj własny ruch.
prompt-swap-pieces = Przejmij ten kamień jako { $color }, odbity na { $cell }, albo wykonaj własny ruch.
prompt-swap-in-place = Przejmij ten kamień jako { $color } tam, gdzie stoi, albo wykonaj własny ruch.
prompt-swapped-you =
    { $who ->
        [you] Zamiana! Grasz teraz jako { $color }: { $edges }.
       *[other] { $name } wybiera zamianę. Grasz teraz jako { $color }: { $edges }.
    }
prompt-swapped-other = { $name } wybiera zamianę. { $other } gra teraz jako { $color }: { $edges }.
prompt-swapped-pieces =
    { $who ->
        [you] Zamiana! Przejmujesz pierwszy kamień, teraz na { $cell }.
       *[other] { $name } wybiera zamianę i przejmuje pierwszy kamień, teraz na { $cell }.
    }
prompt-passed =
    { $who ->
        [you] Pasujesz.
       *[other] { $name } pasuje.
    }
prompt-hint-wanted = Szukam dobrego ruchu…
prompt-looking = Oglądasz partię { $number }.
prompt-paused = Partia jest wstrzymana.
prompt-practice = To tylko ćwiczenie. Wynik pozostaje.

refused-not-a-cell = „{ $text }” to nie pole. Wpisz literę i liczbę, np. e5.
refused-off-board = Na tej planszy nie ma pola { $cell }.
refused-swap = Zamiana nie jest teraz możliwa.
refused-pass = Te zasady nie pozwalają pasować.
refused-third-pass = Obie strony spasowały, więc teraz trzeba postawić kamień.

result-kicker = WYNIK
result-kicker-first = { $rival } · TWOJA PIERWSZA WYGRANA
result-kicker-training = TRENING · POZA RANKINGIEM
result-kicker-practice = ĆWICZENIE · POZA RANKINGIEM
result-won =
    { $who ->
        [you] Wygrywasz
       *[other] Wygrywa { $name }
    }
result-won-match =
    { $who ->
        [you] Wygrywasz mecz { $one }:{ $two }
       *[other] { $name } wygrywa mecz { $one }:{ $two }
    }
result-connected = { $color } połączyły brzegi { $edges }.
result-resigned =
    { $who ->
        [you] Poddajesz się.
       *[other] { $name } poddaje się.
    }
result-forfeited =
    { $who ->
        [you] Przegrywasz walkowerem.
       *[other] { $name } przegrywa walkowerem.
    }
result-time =
    { $who ->
        [you] Skończył ci się czas.
       *[other] { $name } przegrywa na czas.
    }
result-recorded = Zapis nie podaje, w jaki sposób.

tally-moves =
    { $count ->
        [one] Ruch
        [few] Ruchy
       *[other] Ruchów
    }
tally-wins =
    { $count ->
        [one] Wygrana
        [few] Wygrane
       *[other] Wygranych
    }
tally-run = Z rzędu
tally-rating = Ranking { $change }
tally-chain =
    { $count ->
        [one] Kamień w łańcuchu
        [few] Kamienie w łańcuchu
       *[other] Kamieni w łańcuchu
    }

moves-training = Trening
moves-strict = Na serio
moves-none = Kliknij pole albo wpisz jego nazwę i naciśnij Enter.
moves-earlier =
    { $who ->
        [you] Partia { $number } · twoja wygrana
       *[other] Partia { $number } · wygrywa { $name }
    }

access-board = Plansza
access-entry = Wpisz ruch, np. e5
access-cell = { $cell }, { $stone }
access-empty = wolne

say-began = Nowa partia na planszy { $size }. { $seats }
say-seat = { $name }: { $color }, { $edges }.
say-played = { $color } zagrały { $cell }.
say-swapped = Zamiana. Kamień jest na { $cell }. { $seats }
say-passed = { $color } spasowały.
say-taken = Pole { $cell } jest zajęte.
say-refused = Nie można teraz zagrać { $cell }.
say-back = Cofnięto. Ruch mają { $color }.
say-time = { $color } mają mało czasu.
say-headed = { $headline }. { $detail }

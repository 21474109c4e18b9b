library-title = Partie
library-count = W bibliotece: { $count }
library-found = { $found } z { $count }
library-games =
    { $count ->
        [one] { $count } partia
        [few] { $count } partie
       *[other] { $count } partii
    }
library-list = Lista
library-insights = Statystyki
library-search = Szukaj
library-results = Wyniki
library-import = Importuj…
library-players = { $black } – { $white }
library-abandoned = Porzucona
library-unfinished = W toku
library-match = mecz { $one }:{ $two }
library-moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[other] { $count } ruchów
    }
library-reviewed = przejrzana
library-row = { $number }. { $title }, { $detail }
library-more = Więcej: partia { $number }
library-loading = Wczytywanie partii…
library-empty = Tu trafiają partie, które rozegrasz lub zaimportujesz.
library-no-match = Żadna partia nie pasuje. Poluzuj filtr albo wpisz imię, datę lub rozmiar, np. 11x11.
library-deleted = Partia została usunięta.

filter-title = Filtr
filter-player = Gracz
filter-anyone = Ktokolwiek
filter-any = Każdy
filter-result = Wynik
filter-won = Wygrana
filter-lost = Porażka
filter-color = Kolor
filter-reviewed = Przegląd
filter-yes = Tak
filter-no = Nie
filter-dates = Daty, np. 2025 lub 2025-06-30
filter-from = Od
filter-to = Do
filter-order = Kolejność
filter-clear = Wyczyść
filter-show =
    { $count ->
        [one] Pokaż { $count } partię
        [few] Pokaż { $count } partie
       *[other] Pokaż { $count } partii
    }
order-added = Dodanie
order-date = Data
order-length = Długość

batch-start =
    { $count ->
        [one] Przejrzyj { $count } partię
        [few] Przejrzyj { $count } partie
       *[other] Przejrzyj { $count } partii
    }
batch-progress = Przegląd partii { $number } z { $all }…
batch-done = Przeglądy są gotowe.

insights-other-player = Inny gracz…
insights-record = wygrane: { $won }, porażki: { $lost }
insights-accuracy = precyzja { $share } (przejrzane: { $count })
insights-results = ODSETEK WYGRANYCH
insights-accuracies = PRECYZJA
insights-unreviewed = Zrób przegląd kilku z tych partii, a zobaczysz tu precyzję gry i powracające błędy.
insights-faults = POWRACAJĄCE BŁĘDY
insights-times =
    { $count ->
        [one] raz
       *[other] { $count } razy
    }
insights-openings = PIERWSZE RUCHY I ZAMIANY
insights-first-move = { $cell } na planszy { $side }
insights-swapped = zamiana w { $swapped } z { $games }
insights-took = Z zamianą
insights-left = Bez zamiany
phase-first = Pierwsza tercja
phase-middle = Druga tercja
phase-last = Trzecia tercja

fault-intrusion = Wtargnięcie bez odpowiedzi
fault-short = O krok od brzegu
fault-diagonal = Fałszywa przekątna
fault-blocking = Samo blokowanie
fault-crawling = Pełzanie
fault-edge = Za wcześnie do brzegu
fault-ladder = Ciągnięcie drabinki
fault-dead = Martwe pole
fault-threat = Przeoczona groźba
fault-win = Przeoczona wygrana
fault-loose = Niepołączone kamienie
fault-block = Przeoczony blok
fault-opening = Otwarcie
fault-template = Przeoczony szablon
fault-ladder-end = Źle odczytana drabinka
fault-fork = Przeoczone widełki
fault-other = Inne
fault-lesson = Do lekcji
fault-puzzles = Ćwicz jako zadania

results-heading = PRZECIW KOMPUTEROWI
results-key = Wygrane – porażki. Partie treningowe i z forami się nie liczą.
results-none = Dokończ partię z komputerem, a zobaczysz tu swoje wyniki według poziomu i rozmiaru.

import-title = Importuj partię
import-detail = SGF, plik z Little Golem, link HexWorld lub Trmph albo lista ruchów. Możesz też przeciągnąć plik na dowolny ekran.
import-field = Wklej lub wpisz tutaj
import-size-detail = Tylko dla listy ruchów
import-file = Wybierz plik…
import-text = Otwórz ten tekst
import-pasted = Wklejony tekst
import-link = Link
import-progress =
    { $count ->
        [one] Importowanie… Dotąd { $count } partia
        [few] Importowanie… Dotąd { $count } partie
       *[other] Importowanie… Dotąd { $count } partii
    }
import-stopped = Import przerwano.
import-summary = Dodane partie: { $added }. Już w bibliotece: { $known }.
import-skipped = Partie, których nie udało się odczytać: { $count }. Pierwsza: { $cause }.

damaged-title = Ten zapis jest uszkodzony
damaged-open = Otwórz dobrą część, do ruchu { $moves }

go-title = Czy to partia gry Hex?
go-detail = Jest oznaczona jako zapis partii go. Niektóre silniki do gry Hex, np. KataHex, tak oznaczają swoje partie.
go-open = Otwórz jako Hex

who-question = Kto z grających to ty?
who-detail = Przeglądy zobaczysz ze swojej strony, a twoje udowodnione błędy staną się zadaniami.
who-seat = { $name } ({ $color })
who-neither = Nikt z nich

yours-question = Czy to twoje partie?
yours-detail = Należą do gracza, którego nie ma na tym urządzeniu. Jeśli to ty, pojawią się w twoich wynikach, a udowodnione błędy staną się twoimi zadaniami.
yours-yes = To moje partie
yours-no = Nie moje

export-title = Eksport
export-sgf = Zapisz jako SGF
export-page = Zapisz jako stronę WWW
export-annotated = Zapisz jako SGF z komentarzami z przeglądu
export-png = Zapisz obraz (PNG)
export-portable = Kopiuj dla PlayHex
export-svg = Zapisz diagram (SVG)
export-link = Kopiuj link
export-hexworld = Kopiuj link HexWorld
export-moves = Kopiuj listę ruchów
export-copy-sgf = Kopiuj jako SGF

backup-menu = Kopia zapasowa…
backup-title = Kopia zapasowa
backup-detail = Jeden plik mieści twoje partie, graczy, ustawienia i miejsca w partiach online.
backup-private = Zachowaj go dla siebie: kto go ma, może grać za ciebie.
backup-everything = Zapisz wszystko
backup-profile = Zapisz tylko: { $player }
backup-restore = Przywróć z kopii…

restore-question = Przywrócić tę kopię?
restore-detail = Zawartość: { $contents }. Zostanie połączona z tym, co tu jest, i nic nie zniknie.
restore-who = Czy jej gracz to ty? Jeśli tak, obaj gracze na zawsze staną się jednym.
restore-as-me = To ja ({ $player })
restore-as-other = Dodaj jako innego gracza
restore-yes = Przywróć
restore-done = Kopia została przywrócona.

page-wins = – wygrana
page-start = Początek
page-main-line = Główny wariant
page-variations = Warianty
page-setup = Ustawienie
page-forfeit = walkower

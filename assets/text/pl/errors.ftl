notice-game-kept = Niedokończoną partię znajdziesz w dziale „Partie”.
notice-strict = W partii na serio nie ma pomocy aż do jej końca.
notice-no-audio = Nie znaleziono urządzenia audio, więc gra będzie bez dźwięku.
notice-size-assumed = Lista ruchów nie podaje rozmiaru, więc przyjęto { $size }.
notice-copied = Skopiowano.
notice-safari = Safari usuwa partie i postępy ze strony po siedmiu dniach bez odwiedzin. Zapisz kopię zapasową w dziale „Partie”. Potem wybierz „Udostępnij”, „Do ekranu początkowego” lub „Dodaj do Docka”, i przywróć ją tam.
notice-saved = Zapisano jako { $path }.
notice-export-parts =
    { $files ->
        [one] Twoje partie zajmują { $files } plik.
        [few] Twoje partie zajmują { $files } pliki, każdy dość mały, by go zaimportować.
       *[other] Twoje partie zajmują { $files } plików, każdy dość mały, by go zaimportować.
    }

error-no-display = brak ekranu, na którym można otworzyć okno; sprawdź DISPLAY i WAYLAND_DISPLAY ({ $cause })
error-open = { $name } – nie udało się otworzyć: { $cause }.
error-read = Nie udało się odczytać ustawień i partii: { $cause }.
error-save-game = Nie udało się zapisać tej partii: { $cause }.
error-save-settings = Nie udało się zapisać ustawień: { $cause }.
error-damaged = Plik { $file } jest uszkodzony. Odłożono go jako { $aside }.
error-newer = Plik { $file } pochodzi z nowszej wersji gry Hex. Odłożono go jako { $aside }.
error-backup-damaged = Kopia { $file } jest uszkodzona, więc niczego nie przywrócono.
error-backup-newer = Kopia { $file } pochodzi z nowszej wersji gry Hex. Zaktualizuj grę i przywróć kopię jeszcze raz.
error-copied = Tę partię zmieniono też gdzie indziej, więc tutaj toczy się dalej jako kopia.
error-address = Adres ma błędną wartość „{ $option }”, więc jego opcje pominięto.
error-delete = Nie udało się usunąć partii: { $cause }.
error-engine = Komputer raz po raz zawodzi w tej pozycji i przestał próbować. Cofnij ruch lub zacznij partię od nowa.
error-export = Nie udało się wyeksportować: { $cause }.
error-import =
    { $count ->
        [one] Import przerwano po { $count } partii, bo nie udało się zapisać następnej: { $cause }.
       *[other] Import przerwano po { $count } partiach, bo nie udało się zapisać następnej: { $cause }.
    }
error-library = Nie udało się wyświetlić listy partii: { $cause }.
error-unlisted =
    { $count ->
        [one] Nie udało się odczytać jednego pliku w folderze partii. Pozostawiono go bez zmian.
       *[other] Nie udało się odczytać { $count } plików w folderze partii. Pozostawiono je bez zmian.
    }
error-language = Nie udało się pobrać tego języka. Sprawdź połączenie i wybierz go ponownie.
error-no-dialog = Ten system nie ma okna wyboru plików. Przeciągnij plik na okno gry lub wklej jego treść.
error-save-progress = Nie udało się zapisać postępów: { $cause }.

cause-disk-full = dysk jest pełny
cause-read-only = folder danych jest tylko do odczytu
cause-permission = brak uprawnień
cause-not-found = nie ma takiego pliku ani folderu
cause-not-a-folder = w miejscu folderu jest plik
cause-damaged = dane są uszkodzone
cause-too-long =
    { $steps ->
        [one] główny wariant ma ponad { $steps } krok
        [few] główny wariant ma ponad { $steps } kroki
       *[other] główny wariant ma ponad { $steps } kroków
    }
cause-too-large = dane przekroczyłyby limit 32 MB lub miliona węzłów na partię albo 512 MB na kopię zapasową
cause-browser-full = pamięć przeglądarki jest pełna
cause-browser-forbids = przeglądarka nie pozwala tu zapisywać danych
cause-browser-failed = pamięć przeglądarki nie odpowiada
cause-at = wiersz { $line }, kolumna { $column }: { $cause }
cause-empty = brak danych
cause-input-too-long = dane przekraczają limit 32 MB
cause-too-many-nodes = dane mają ponad milion węzłów
cause-too-many-values = dane mają ponad 3 miliony wartości i pól w jednej partii lub 12 milionów łącznie
cause-cut-short = zapis jest urwany: kończy się przed nawiasem zamykającym
cause-unexpected =
    { $expected ->
        [move] oczekiwano ruchu, np. e5, a znaleziono { $found }
        [row] oczekiwano rzędu z B, W lub kropką w każdej kolumnie, a jest { $found }
        [cell] oczekiwano pola od a1 do s19, a znaleziono { $found }
        [color] oczekiwano B lub W, a znaleziono { $found }
       *[property] oczekiwano właściwości, np. B[e5], a znaleziono { $found }
    }
cause-other-game =
    { $game ->
        [Go] to zapis partii go { $code }, a nie gry Hex
        [Othello] to zapis partii Othello { $code }, a nie gry Hex
        [chess] to zapis partii szachów { $code }, a nie gry Hex
        [Gomoku] to zapis partii gomoku { $code }, a nie gry Hex
        [backgammon] to zapis partii tryktraka { $code }, a nie gry Hex
        [TwixT] to zapis partii TwixT { $code }, a nie gry Hex
       *[other] to zapis innej gry { $code } niż Hex
    }
cause-size = { $text } to nie rozmiar planszy: każdy bok musi mieć od 1 do 19 pól
cause-illegal-move = ruch { $number } jest niedozwolony: { $cause }
cause-illegal-setup = takie ustawienie jest niemożliwe: { $cause }
cause-little-golem = adres Little Golem nie zawiera ruchów: pobierz i otwórz plik littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf
cause-playhex = adres PlayHex nie zawiera ruchów: pobierz stamtąd partię jako SGF i otwórz ten plik
cause-other-address = ten adres w serwisie { $host } nie zawiera ruchów: skopiuj stamtąd ruchy partii lub zapisz ją jako SGF
cause-not-playhex = ten JSON nie jest partią wyeksportowaną z PlayHex: { $detail }
cause-off-board = { $cell } leży poza planszą { $size }
cause-occupied = pole { $cell } jest już zajęte
cause-no-swap = zamiana jest możliwa tylko w odpowiedzi na pierwszy kamień, na planszy o równych bokach
cause-no-pass = te zasady nie pozwalają pasować
cause-third-pass = trzeci pas z rzędu jest niedozwolony
cause-game-over = partia jest zakończona
cause-setup = w tym formacie nie da się zapisać ustawionych kamieni; pozwala na to SGF
cause-out-of-turn = w tym formacie nie da się zapisać ruchu { $number }, wykonanego poza kolejnością; pozwala na to SGF
cause-illegal = ruch { $number } jest niedozwolony

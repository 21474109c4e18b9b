name-friend = Druga osoba
online-invite = Zaproś do gry
online-create = Utwórz zaproszenie
online-by-server = Dostaniesz link do wysłania. Kto pierwszy go otworzy, zagra z tobą przez { $host }, na żywo lub korespondencyjnie.
online-by-links = Po każdym ruchu wysyłacie sobie link. Bez serwera, bez konta i bez zegara.
online-prefer-links = Graj przez linki
online-prefer-links-detail = Bez serwera
options-server = Serwer do gier ze znajomymi
options-server-field = Adres serwera
options-server-bad = To nie jest adres. Wpisz np. hex.example.org lub 192.168.1.20:8080.

share-invitation = Wyślij ten link lub daj go do zeskanowania. Kto przyjdzie później, będzie oglądać.
share-letter = Wyślij ten link drugiej osobie. W odpowiedzi dostaniesz link od niej.
share-letter-pasted = Wyślij ten tekst drugiej osobie. Wklei go w grze Hex i odpowie w ten sam sposób.
share-watch = Zaproś widzów
share-watch-detail = Każdy, kto ma ten link, może oglądać, ale nie może grać.
share-seat = Przenieś miejsce
share-seat-detail = Otwórz ten link na swoim drugim urządzeniu. Działa raz, a kto go otworzy, gra za ciebie, więc nikomu go nie dawaj.
share-seat-links = Otwórz ten link na swoim drugim urządzeniu i tam graj dalej. Kto go otworzy, może grać za ciebie.
share-loopback = Ten adres działa tylko na tym komputerze. Aby zagrać z kimś z zewnątrz, połącz się z serwerem przez jego adres w sieci.
share-copy = Kopiuj link
share-sheet = Udostępnij…
share-copied = Link skopiowany. Wklej go do wiadomości dla drugiej osoby.

reaching-title = Łączenie…
reaching-detail = Partia jest na serwerze { $host }.
reaching-lost = { $host } nie odpowiada. Kolejna próba…
reaching-barred = Nie można otworzyć tej partii
connect-question = Połączyć z { $host }?
connect-detail = Ta partia jest na innym serwerze. Zobaczy on twój adres w sieci i imię, które podasz.
connect-yes = Połącz
connect-restored = Kopia zawiera partie na tym serwerze, którego to urządzenie jeszcze nie zna. Zobaczy on twój adres w sieci.
connect-later = Nie teraz
join-title = Masz zaproszenie do gry
join-title-by = { $friend } zaprasza cię do gry
join-play = Graj
join-watch = Tylko oglądaj
replace-question = Ten link nie jest dalszym ciągiem twojej partii
replace-detail = Zmienia wcześniejszy ruch albo wykonuje ruch za ciebie. To w porządku tylko wtedy, gdy to twoje ruchy z innego urządzenia.
replace-yes = Graj dalej z linku
replace-no = Zachowaj partię
online-link-damaged = Ten link jest uszkodzony lub urwany. Poproś o ponowne przesłanie go w całości.
online-link-newer = Ten link pochodzi z nowszej wersji gry Hex. Zaktualizuj grę i otwórz go ponownie.
online-link-own = To twój własny link. Jest dla drugiej osoby.
online-link-old = W tym linku nie ma nic nowego.
online-seat-taken = Ktoś zajął miejsce przed tobą, więc oglądasz partię.
online-seat-moved = Twoje miejsce w partii przeniesiono na inne urządzenie.
online-seat-link-used = Tym linkiem już przeniesiono miejsce. Utwórz nowy na urządzeniu, na którym ono teraz jest.

online-send = Wyślij ruch
online-send-again = Wyślij znów
online-unsent = Druga osoba zobaczy ten ruch, gdy go wyślesz.
online-sent = { $name } odpowie linkiem. Otwórz go lub wklej tutaj.
online-first-move = Wykonaj pierwszy ruch. Potem dostaniesz link do wysłania.
online-inviting = Czekamy, aż druga osoba otworzy zaproszenie.
online-show-invitation = Pokaż zaproszenie
online-free-seat = Drugie miejsce jest wciąż wolne.
online-take-seat = Zajmij miejsce
online-watching = Oglądasz partię.
online-watchers = Widzowie: { $count }
online-joined = { $name } dołącza do gry.
online-lost = Brak połączenia. Kolejna próba…
online-lost-orders = Brak połączenia. Gdy tylko wróci, twój ruch zostanie wysłany.
online-restored = Ta partia pochodzi z kopii. Połącz się z { $host }, aby grać dalej.
online-not-played = Twój ruch nie został wykonany. { $cause }
online-take-back = Cofnij
online-take-back-asked = Wysłano prośbę o cofnięcie ruchu.
online-take-back-question = { $name } prosi o cofnięcie ruchu.
online-take-back-denied = { $name } woli nie cofać tego ruchu.
online-allow = Pozwól
online-decline = Odmów
online-again-asked = Wysłano…
online-again-waiting = Czekamy, aż { $name } się zgodzi.
online-again-question = { $name } chce zagrać jeszcze raz.
online-say = Czat
online-says = { $name }: „{ $words }”
online-link = Link
online-away = Offline
online-here = Online
online-invited = Zaproszono
online-to-move = Na ruchu
online-move-seat = Przenieś na inne urządzenie…
online-withdraw = Wycofaj zaproszenie
online-forget = Zapomnij tę partię…
forget-question = Zapomnieć tę partię?
forget-detail = Stracisz swoje miejsce, więc nie zagrasz dalej. Zakończone partie zostaną w bibliotece.
forget-yes = Zapomnij

greeting-title = Powiedz coś
greeting-hello = Cześć!
greeting-good-luck = Powodzenia!
greeting-nice-move = Ładny ruch!
greeting-back-soon = Zaraz wracam
greeting-good-game = Dobra partia!
greeting-thanks = Dzięki!

online-cause-gone = Na serwerze nie ma takiej partii. Zaproszenie, którego nikt nie przyjmie, wygasa.
online-cause-version = Gra i serwer mają różne wersje. Zaktualizuj starszą.
online-cause-stale = Partia potoczyła się już dalej.
online-cause-over = Partia już się skończyła.
online-cause-games = Serwer nie przyjmie dziś więcej nowych partii z twojej sieci.
online-cause-busy = Serwer jest zajęty. Kolejna próba…
online-cause-disk = Serwer nie może teraz niczego zapisać. Na ten czas jego zegary stoją.
online-cause-no-space = Na serwerze nie ma miejsca na nic nowego. Trwające partie toczą się dalej.
online-cause-damaged = Zapis tej partii na serwerze jest uszkodzony. Jego właściciel może mieć kopię zapasową.
online-cause-other = Odpowiedź serwera: { $cause }.

title-awaited =
    { $count ->
        [one] Twój ruch · Hex
       *[other] Twój ruch w { $count } partiach · Hex
    }
summary-your-move = Twój ruch · { $name }
summary-their-move = Ruch ma { $name }
summary-unsent = Wyślij ruch · { $name }
summary-take-back = { $name } prosi o cofnięcie
summary-again = { $name } chce rewanżu
summary-ended = Koniec partii · { $name }
summary-invited = Twoje zaproszenie czeka
summary-gone = Ta partia wygasła
summary-restored = Przywrócona · bez połączenia
summary-move = ruch { $number }
summary-by-links = przez linki
summary-list = Partie ze znajomymi
summary-count =
    { $count ->
        [one] { $count } partia ze znajomymi
        [few] { $count } partie ze znajomymi
       *[other] { $count } partii ze znajomymi
    }
summary-count-awaited =
    { $count ->
        [0] Żadna nie czeka na ciebie
        [one] Jedna czeka na ciebie
        [few] { $count } czekają na ciebie
       *[other] { $count } czeka na ciebie
    }

## Finding and joining a club

home-club = Klub
clubs-title = Kluby
clubs-subtitle = Szukaj przeciwników i graj w turniejach
clubs-others = Inne kluby…
club-offline = Brak połączenia
club-join = Dołącz do klubu
club-join-hint = Kod poda ci nauczyciel lub organizator.
club-code-field = Kod lub link
club-server = Serwer
club-server-field = Adres serwera
club-server-needed = Klub działa na serwerze. Wpisz jego adres albo wklej link do klubu.
club-join-go = Znajdź klub
club-lobby = Otwarte lobby
club-lobby-hint = Bez kodu
club-create = Załóż klub
club-create-hint = Dla klasy, drużyny lub znajomych
club-name = Nazwa klubu
club-create-detail = Będziesz organizatorem i nie musisz grać. Klub będzie na serwerze { $host }.
club-create-yes = Załóż
club-join-detail = Członkowie widzą twoje imię, ranking i partie. Serwer { $host } przechowuje je, dopóki nie odejdziesz.
club-join-yes = Dołącz
club-join-refused = Nie udało się dołączyć
club-join-name-taken = Jeśli to ty, poproś organizatora o przepustkę.
club-join-link-dead = Ten link już nie działa. Poproś organizatora o przepustkę.
club-link-damaged = Ten link do klubu jest uszkodzony lub urwany.
club-connect-detail = Ten klub jest na innym serwerze. Zobaczy on twój adres w sieci i imię, które podasz.
club-reaching = Klub jest na serwerze { $host }.

## A club's page

club-you-are = Ty: { $member }
club-rating = Ranking { $rating }
club-restored = Ten klub pochodzi z kopii. Połącz się z { $host }, aby grać dalej. Serwer zobaczy twój adres w sieci.
club-retrying = Ponawiam próbę…
club-enter-code = Wpisz kod
club-play = Zagraj partię
club-seek = Znajdź przeciwnika
club-other-terms = Inne zasady…
club-seeking = Szukam przeciwnika…
club-opens-by-itself = Nie musisz tu czekać. Hex da znać, gdy zacznie się twoja partia.
club-play-rival = W tym czasie z rywalem
club-your-game = Twoja partia: { $opponent }
club-to-game = Przejdź do partii
club-game-ready = Twoja partia się zaczęła. Przeciwnik: { $opponent }.
club-games = Partie do obejrzenia
club-terms-rated = rankingowa
club-rated = Rankingowa
club-rated-detail = Zmienia ranking w tym klubie
club-show-all = Pokaż wszystko ({ $total })
club-show-fewer = Pokaż mniej
club-news = { $club }: { $news }

## A club's game

club-back = Wróć do klubu
club-first-move = Na pierwszy ruch masz { $time }.
club-first-move-other = { $name } ma { $time } na pierwszy ruch.
club-first-move-seat = Ruch w { $time }

## Challenges

club-challenges = Otwarte wyzwania
club-challenge = Wyzwij…
club-challenge-title = Wyzwanie: { $member }
club-challenge-anyone = Otwarte wyzwanie
club-challenge-anyone-detail = Zagra z tobą pierwsza osoba, która przyjmie wyzwanie. Aby wyzwać kogoś konkretnego, naciśnij jego imię.
club-challenge-send = Wyślij wyzwanie
club-challenge-waiting = Wyzwanie wysłane: { $member }
club-challenge-open = Twoje wyzwanie czeka
club-challenged = { $member } rzuca ci wyzwanie
club-accept = Przyjmij
club-accept-from = Przyjmij wyzwanie: { $member }
club-handicap-to = Kamienie dostaje { $member }
club-handicap-for =
    { $member } dostaje { $stones ->
        [one] { $stones } kamień
        [few] { $stones } kamienie
       *[other] { $stones } kamieni
    }
club-handicap-suggested =
    Według rankingów partia będzie wyrównana, jeśli dasz { $stones ->
        [one] { $stones } kamień
        [few] { $stones } kamienie
       *[other] { $stones } kamieni
    } forów.
club-handicap-unrated = Partia z forami nie liczy się do rankingu.

## Members

club-members =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[other] { $count } osób
    }
club-here = { $number } online
club-former-member = Były członek
club-member-playing = Gra
club-organiser = Organizator
club-organiser-detail = Może to samo co ty
club-rated-games =
    { $count ->
        [one] { $count } partia rankingowa
        [few] { $count } partie rankingowe
       *[other] { $count } partii rankingowych
    }
club-member-name = Imię
club-rename = Zmień
club-pass = Daj przepustkę…
club-pass-hint = Na nowe lub wyczyszczone urządzenie
club-pass-title = Przepustka: { $member }
club-pass-detail = Kto to zeskanuje lub wpisze kod, wejdzie jako { $member }, a stare urządzenie straci dostęp. Działa raz, przez tydzień.
club-pass-used = Przepustka ({ $member }) nie jest już potrzebna.
club-remove-menu = Usuń z klubu…
club-remove-question = Usunąć z klubu: { $member }?
club-remove-detail = Partie tej osoby zostaną poddane, a jej imię, ranking i przechowywany profil usunięte. Aby nie wróciła, zmień też kod.
club-remove-yes = Usuń

## The organiser

club-code-kicker = KOD KLUBU
club-closed-kicker = DRZWI SĄ ZAMKNIĘTE
club-invite = Zaproś…
club-invite-title = Dołącz do klubu
club-invite-detail = Zeskanuj to. Albo otwórz { $address }, wybierz Kluby i wpisz kod.
club-door = Drzwi otwarte
club-door-open = Każdy z kodem może dołączyć
club-door-closed = Nikt nowy nie może dołączyć
club-new-code-menu = Nowy kod…
club-new-code-question = Zmienić kod?
club-new-code-detail = Stary kod, jego link i kod QR przestaną działać. Wszyscy członkowie zostają.
club-new-code-yes = Zmień
club-settings-menu = Ustawienia klubu…
club-settings = Ustawienia klubu
club-quick-terms = Partie z „Znajdź przeciwnika”
club-save = Zapisz
club-delete-menu = Usuń klub…
club-delete-question = Usunąć klub { $club }?
club-delete-detail = Członkowie, rankingi, partie, turnieje i przechowywane profile znikną z serwera, dla wszystkich i na zawsze.
club-delete-yes = Usuń

## Another device, and leaving

club-private-menu = Użyj innego urządzenia…
club-private-title = Twój prywatny link
club-private-detail = Otwórz go na drugim urządzeniu. Kto go ma, jest w tym klubie tobą, więc nikomu go nie dawaj.
club-leave-menu = Opuść klub…
club-leave-question = Opuścić klub { $club }?
club-leave-detail = Twoje partie w klubie zostaną poddane, a klub usunie twoje imię, ranking i przechowywany profil. Dane na tym urządzeniu zostaną.
club-leave-yes = Opuść i usuń dane
club-left = Nie należysz już do klubu { $club }.
club-forget = Zapomnij ten klub…
club-forget-question = Zapomnieć klub { $club }?
club-forget-detail = Zniknie z tego urządzenia, a klub się o tym nie dowie. Aby wrócić jako ta sama osoba, potrzebujesz prywatnego linku lub przepustki.
club-forget-yes = Zapomnij
club-profile-removal = To urządzenie zapomni też jej kluby.

## What can go wrong

error-save-clubs = Nie udało się zapisać klubów: { $cause }.
club-not-connected = Nie ma połączenia z klubem, więc tego nie wykonano.
club-unanswered = Połączenie zerwało się, zanim klub odpowiedział. Sprawdź, czy się udało.
club-cause-no-club = Tego klubu już nie ma. Został usunięty albo długo nikt go nie odwiedzał.
club-cause-not-a-code = Kod ma osiem liter i cyfr, nigdy 0, 1, I, L ani O.
club-cause-wrong-code = Żaden klub nie ma tego kodu. Sprawdź każdy znak albo poproś o nowy.
club-cause-guesses = Z twojej sieci przyszło za dużo błędnych kodów. Odczekaj minutę i spróbuj ponownie.
club-cause-no-lobby = Ten serwer nie ma otwartego lobby.
club-cause-name-needed = Wpisz imię.
club-cause-name-taken = Ktoś w klubie ma już to imię.
club-cause-door = Klub nie przyjmuje teraz nowych osób. Poproś organizatora o otwarcie drzwi.
club-cause-full = Nie ma miejsca dla kolejnych osób. Limit to { $most }.
club-cause-clubs = Serwer nie przyjmie dziś więcej nowych klubów z twojej sieci.
club-cause-joins = Serwer nie przyjmie dziś więcej nowych członków z twojej sieci.
club-cause-games = Serwer nie przyjmie dziś więcej nowych partii z tego klubu.
club-cause-not-a-member = To urządzenie nie jest już w klubie. Ta osoba odeszła, została usunięta albo użyła przepustki gdzie indziej.
club-cause-not-an-organiser = To może zrobić tylko organizator.
club-cause-last-organiser = Klub potrzebuje organizatora. Najpierw wyznacz innego albo usuń klub.
club-cause-lobby = Otwarte lobby serwera zachowuje swój kod i nie można go usunąć.
club-cause-gone = Na to jest już za późno.
club-cause-busy = Ktoś z was właśnie gra albo ma za dużo partii.
club-cause-too-few = Turniej wymaga co najmniej dwóch obecnych graczy.
club-cause-profile = Twój profil zmieniono na innym urządzeniu.
club-cause-screens = Zbyt wiele ekranów pokazuje plansze tego klubu. Limit to { $most }.

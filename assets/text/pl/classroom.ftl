class-projector = Projektor
class-set-task = Praca…
class-stars = Postępy
class-task = Praca do wykonania
class-task-open = Otwórz pracę
class-task-newer = Ta praca wymaga nowszej wersji gry Hex.
class-no-task = Bez pracy
class-solved = Rozwiązane: { $count }
class-challenges = Wyzwania
class-practice = Inne ćwiczenia
class-keep = Przechowuj postępy członków w klubie
class-keep-detail = Każdy członek jest najpierw pytany o zgodę. Potem może grać dalej na dowolnym urządzeniu, a ty widzisz tu jego gwiazdki.
class-keep-off-question = Usunąć zapisane postępy wszystkich członków?
class-keep-off-detail = Każdemu zostanie tylko to, co ma na swoim urządzeniu.
class-overview = Przegląd
class-sheet-previous = Poprzednie kolumny
class-sheet-next = Następne kolumny
class-task-column = Praca: { $title }
class-total = Suma gwiazdek
class-cell =
    { $stars ->
        [one] { $title }: { $stars } gwiazdka
        [few] { $title }: { $stars } gwiazdki
       *[other] { $title }: { $stars } gwiazdek
    }
class-nobody = Nikt jeszcze nie dołączył.
class-not-kept = Jeszcze bez zgody
keep-offer = Ten klub może przechowywać twoje postępy, więc zagrasz dalej na dowolnym tablecie.
keep-menu-start = Przechowuj moje postępy…
keep-menu-stop = Nie przechowuj postępów…
keep-question = Przechowywać twoje postępy w klubie?
keep-detail = Organizator zobaczy twoje gwiazdki i liczbę rozwiązanych zadań z zadanej pracy. Serwer klubu zapisze twoje wyniki, rankingi i zadania. Organizator może je też przenieść na nowe urządzenie. W menu klubu możesz w każdej chwili zrezygnować, a wtedy zostaną stamtąd usunięte.
keep-here =
    { $stars ->
        [one] Profil „{ $profile }” na tym urządzeniu: { $stars } gwiazdka.
        [few] Profil „{ $profile }” na tym urządzeniu: { $stars } gwiazdki.
       *[other] Profil „{ $profile }” na tym urządzeniu: { $stars } gwiazdek.
    }
keep-yes = Przechowuj
keep-yes-mine = To ja: przechowuj
keep-yes-fresh = To ktoś inny: zacznę od nowa
keep-no = Nie teraz
keep-stop-question = Przestać przechowywać twoje postępy?
keep-stop-detail = Klub usunie swoją kopię, a organizator nie zobaczy już twoich gwiazdek. To, co jest na tym urządzeniu, zostanie.
keep-stop-yes = Przestań i usuń
keep-welcome-back = Witaj ponownie
keep-other-here = Klub ma twoje postępy. Te na tym urządzeniu mogą należeć do kogoś innego, więc zostają osobno.
keep-go-on-as = Graj dalej jako { $name }
keep-merge = Te tutaj też są moje…
keep-merge-question = Połączyć jedne z drugimi?
keep-merge-detail = Zostanie to dodane do twoich postępów w klubie i nie da się ich już rozdzielić.
keep-merge-yes = Połącz
keep-fault = Postępy nie są zapisywane
keep-too-large = Twoje postępy są za duże dla klubu. Zostają na tym urządzeniu, a kopia zapasowa przeniesie je na inne.
keep-newer = Kopia w klubie pochodzi z nowszej wersji gry Hex. Zaktualizuj grę, aby z niej korzystać.
keep-damaged = Kopia w klubie jest uszkodzona. Aby ją zastąpić, wyłącz przechowywanie postępów w menu klubu i włącz je ponownie.
projector-join = Zeskanuj albo otwórz ten adres, wybierz Kluby i wpisz kod
projector-closed = Drzwi są zamknięte
projector-present = Obecni: { $count }
projector-entered = W turnieju: { $count }
projector-show-code = Pokaż kod
projector-round = Runda { $round } z { $rounds }
projector-next-round = Następna za { $seconds } s
projector-waiting = Czekamy na graczy
projector-finished = Wyniki końcowe
projector-bye = { $name } pauzuje
projector-forfeit = Walkower
projector-void = Bez wyniku
projector-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }
projector-board =
    { $stones ->
        [one] Plansza: { $stones } kamień
        [few] Plansza: { $stones } kamienie
       *[other] Plansza: { $stones } kamieni
    }

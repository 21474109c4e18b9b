## Announcing one

tournament-new = Nowy turniej…
tournament-form = Turniej
tournament-kind = Rodzaj
tournament-preset-lesson = Lekcja
tournament-preset = Turniej
tournament-for-everyone = Grają wszyscy obecni i spóźnieni, oprócz organizatorów.
tournament-by-entry = Kto chce grać, zapisuje się sam.
tournament-enters-everyone = Zapisz wszystkich
tournament-name = Nazwa, jeśli chcesz
tournament-format = System
tournament-swiss = Szwajcarski
tournament-round-robin = Każdy z każdym
tournament-round-count = Rundy
tournament-swiss-detail = Grają osoby o podobnym wyniku
tournament-round-robin-detail = Każdy gra raz z każdym. Najwięcej graczy: { $most }.
tournament-rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[other] { $count } rund
    }
tournament-announce = Ogłoś
tournament-announced = Wkrótce zacznie się turniej.
tournament-start = Zacznij rundę 1
tournament-change-menu = Zmień zasady…
tournament-end-menu = Zakończ turniej…
tournament-end-question = Zakończyć turniej teraz?
tournament-end-detail = Trwające partie zostaną bez wyniku. O miejscach zdecydują dotychczasowe wyniki.
tournament-end-yes = Zakończ
tournament-dropped = Ten turniej odwołano.
tournament-csv = Zapisz wyniki (CSV)
tournament-sgf = Zapisz partie (SGF)

## Playing in one

tournament-numbered = Turniej { $number }
tournament-enter = Zapisz się
tournament-withdraw = Wycofaj się
tournament-come-back = Wróć do gry
tournament-entered =
    Zapisani: { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[other] { $count } osób
    }.
tournament-playing =
    Runda { $round } z { $rounds }: { $count ->
        [one] trwa jeszcze { $count } partia
        [few] trwają jeszcze { $count } partie
       *[other] trwa jeszcze { $count } partii
    }.
tournament-break = Runda { $round } zacznie się za { $time }.
tournament-waiting = Runda { $round } zacznie się, gdy tylko będzie z kim grać.
tournament-won = Pierwsze miejsce: { $names }.
tournament-over = Turniej się skończył.
tournament-your-place = Twoje miejsce: { $place } z { $players }.
tournament-you-are-in = Bierzesz udział. Hex da znać, gdy zacznie się twoja partia.
tournament-you-withdrew = Nie bierzesz już udziału.
tournament-you-missed = Nie było cię, więc nie dostaniesz partii, dopóki nie wrócisz.
tournament-your-bye = W tej rundzie pauzujesz.
tournament-your-bye-point = W tej rundzie pauzujesz i dostajesz punkt.
tournament-players = Gracze
tournament-standings = Tabela
tournament-games = Partie
tournament-earlier-menu = Dawne turnieje…
tournament-earlier = Dawne turnieje

## Standings and rounds

standings-nobody = Nikt się jeszcze nie zapisał.
standings-points = Pkt
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = poza grą
standings-withdrawn = rezygnacja
standings-swiss-ties = Wygrana lub pauza to jeden punkt. Przy remisie decyduje Buchholz (Bh: punkty twoich przeciwników), potem Sonneborn-Berger (SB: punkty pokonanych przez ciebie), potem bezpośrednie partie.
standings-round-robin-ties = Wygrana to jeden punkt. Przy remisie decyduje Sonneborn-Berger (SB: punkty pokonanych przez ciebie), potem bezpośrednie partie.
round-title = Runda { $round } z { $rounds }
round-previous = Poprzednia runda
round-next = Następna runda
round-byes = Pauza: { $names }
round-under-way = Trwa
round-won = Punkt: { $member }
round-forfeit = walkower
round-void = Bez punktu dla obojga
round-watch = Zobacz partię
round-set-result = Ustal wynik
round-set-ends-game = To zakończy partię obu graczom.

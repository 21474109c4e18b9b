## Announcing one

tournament-new = Neues Turnier…
tournament-form = Ein Turnier
tournament-kind = Art
tournament-preset-lesson = Schulstunde
tournament-preset = Turnier
tournament-for-everyone = Alle, die da sind oder später kommen, spielen mit, außer der Clubleitung.
tournament-by-entry = Wer mitspielen will, meldet sich an.
tournament-enters-everyone = Alle anmelden
tournament-name = Name, wenn du magst
tournament-format = Modus
tournament-swiss = Schweizer System
tournament-round-robin = Jeder gegen jeden
tournament-round-count = Runden
tournament-swiss-detail = Ähnliche Punktzahlen treffen aufeinander
tournament-round-robin-detail = Jeder spielt einmal gegen jeden. Höchstzahl der Spieler: { $most }.
tournament-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
tournament-announce = Ankündigen
tournament-announced = Gleich beginnt ein Turnier.
tournament-start = Runde 1 starten
tournament-change-menu = Bedingungen ändern…
tournament-end-menu = Turnier beenden…
tournament-end-question = Turnier jetzt beenden?
tournament-end-detail = Laufende Partien bleiben ohne Ergebnis. Die bisherigen Ergebnisse entscheiden über die Plätze.
tournament-end-yes = Beenden
tournament-dropped = Dieses Turnier wurde abgesagt.
tournament-csv = Ergebnisse speichern (CSV)
tournament-sgf = Partien speichern (SGF)

## Playing in one

tournament-numbered = Turnier { $number }
tournament-enter = Mitspielen
tournament-withdraw = Aussteigen
tournament-come-back = Wieder mitspielen
tournament-entered =
    { $count ->
        [one] { $count } Spieler ist
       *[other] { $count } Spieler sind
    } angemeldet.
tournament-playing =
    Runde { $round } von { $rounds }: { $count ->
        [one] { $count } Partie läuft
       *[other] { $count } Partien laufen
    } noch.
tournament-break = Runde { $round } beginnt in { $time }.
tournament-waiting = Runde { $round } beginnt, sobald eine Partie möglich ist.
tournament-won = Erster Platz: { $names }.
tournament-over = Das Turnier ist vorbei.
tournament-your-place = Dein Platz: { $place } von { $players }.
tournament-you-are-in = Du bist dabei. Hex meldet sich, wenn deine Partie beginnt.
tournament-you-withdrew = Du bist ausgestiegen.
tournament-you-missed = Du warst weg und bekommst erst wieder Partien, wenn du zurückkommst.
tournament-your-bye = In dieser Runde hast du spielfrei.
tournament-your-bye-point = In dieser Runde hast du spielfrei und bekommst einen Punkt.
tournament-players = Spieler
tournament-standings = Tabelle
tournament-games = Partien
tournament-earlier-menu = Frühere Turniere…
tournament-earlier = Frühere Turniere

## Standings and rounds

standings-nobody = Noch ist niemand angemeldet.
standings-points = Punkte
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = abwesend
standings-withdrawn = ausgestiegen
standings-swiss-ties = Sieg oder Freilos zählen einen Punkt. Bei Gleichstand entscheidet Buchholz (Bh: die Punkte deiner Gegner), dann Sonneborn-Berger (SB: die Punkte der von dir Besiegten), dann der direkte Vergleich.
standings-round-robin-ties = Ein Sieg zählt einen Punkt. Bei Gleichstand entscheidet Sonneborn-Berger (SB: die Punkte der von dir Besiegten), dann der direkte Vergleich.
round-title = Runde { $round } von { $rounds }
round-previous = Vorige Runde
round-next = Nächste Runde
round-byes = Spielfrei: { $names }
round-under-way = Läuft noch
round-won = Punkt für { $member }
round-forfeit = kampflos
round-void = Kein Punkt für beide
round-watch = Partie ansehen
round-set-result = Ergebnis festlegen
round-set-ends-game = Das beendet die Partie für beide.

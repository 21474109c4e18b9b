journey-title = Die Reise
journey-tool = Reise
journey-stars = { $earned } von { $all } Sternen
journey-kicker = KAPITEL { $number } · { $chapter }
journey-kicker-next = WEITER · { $place }
journey-onward = Reise fortsetzen
journey-play = Spielen
journey-again = Noch mal

chapter-1 = Erste Steine
chapter-2 = Brücken
chapter-3 = Große Schritte
chapter-4 = Schablonen
chapter-5 = Zählen
chapter-6 = Die Initiative
chapter-7 = Leitern
chapter-8 = Das Endspiel
chapter-9 = Größere Schablonen
chapter-10 = Leiterkunst
chapter-11 = Ecken und Eröffnungen
chapter-12 = Der Gipfel

stop-puzzles = Rätsel: { $theme }
stop-game = Besiege { $rival } auf { $size }
stop-name =
    { $stars ->
        [0] { $number }. { $title }
        [one] { $number }. { $title }, ein Stern
       *[other] { $number }. { $title }, { $stars } Sterne
    }
stop-steps =
    { $steps ->
        [one] Eine Lektion mit einer Aufgabe.
       *[other] Eine Lektion mit { $steps } Aufgaben.
    }
stop-three-puzzles = Drei Rätsel zu dem, was du gelernt hast.

star-finish = beenden
star-win = gewinnen
star-no-hint = ohne Tipp
star-no-help = ohne Tipp und Coach
star-no-miss = ohne Fehlzug
star-no-take-back = ohne Rücknahme
star-question = Hilfe kostet einen Stern
star-detail = Einen der drei Sterne dieser Partie gibt es für einen Sieg ohne Tipp, Coach, Analyse und Auswertung.
star-help-once = Hilfe nutzen
star-help-always = Nutzen, nicht mehr fragen
star-keep = Stern behalten
stars-earned =
    { $stars ->
        [one] EIN STERN
       *[other] { $stars } STERNE
    }

change-up = +{ $points }
change-down = −{ $points }

progress-title = Dein Fortschritt
progress-rating-kicker = SPIELWERTUNG
progress-rating-none = Gewinne oder verliere eine gewertete Partie gegen einen Rivalen, dann bewegt sich deine Wertung.
progress-rating-detail =
    { $games ->
        [one] Aus einer gewerteten Partie. { $rival } passt gut zu dir.
       *[other] Aus { $games } gewerteten Partien. { $rival } passt gut zu dir.
    }
progress-play = Gegen { $rival }
progress-puzzles-detail = Wertung { $rating } · { $solved } gelöst

profiles-title = Spieler auf diesem Gerät
profiles-name = Name
profiles-add = Neuer Spieler
profiles-as = Du spielst als { $name }
profiles-remove = { $name } entfernen
profiles-remove-question = { $name } entfernen?
profiles-remove-detail = Wertungen, Sterne und Serie werden endgültig gelöscht. Die Partien bleiben in der Sammlung.
profiles-remove-yes = Entfernen
profiles-note = Jeder hat seine eigene Reise, Wertungen, Rätsel und Ergebnisse. Sammlung und Einstellungen gelten für alle.

### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = Fluchtsteine
motif-fork = Zwei Drohungen zugleich
change-none = ±0
puzzle-no-change = unverändert

puzzles-choose = NACH GRÖSSE, STUFE UND THEMA
puzzles-size = Brettgröße
puzzles-level = Stufe
puzzles-any = Alle
puzzles-any-theme = Jedes Thema
puzzles-none = Kein Rätsel hat diese Größe und diese Stufe.

drills-title = Schablonen üben
drills-subtitle = Erst halten, dann brechen
drills-tally = { $done } von { $all } geübt
drills-due = { $due } fällig
drills-detail = Beantworte die drei schwersten Einbrüche. Wechsle dann die Seite und brich die Schablone, wenn ihr ein Feld fehlt.
drills-repeat = Verfehlte wiederholen
drills-repeat-detail = Nach 1, 3, 7 und 21 Tagen
drills-next = Nächste Schablone
drills-row = AUS REIHE { $row }

drill-name = Schablone { $number }
drill-cells =
    { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
drill-missed = verfehlt
drill-clean = fehlerfrei
drill-due = heute fällig
drill-back-in =
    { $days ->
        [one] morgen wieder
       *[other] in { $days } Tagen
    }
drill-place-defend = Halten · { $step } von { $steps }
drill-place-break = Brechen · { $step } von { $steps }
drill-defend = { $other } bricht auf { $cell } ein. Beantworte jeden Versuch, bis deine Kette den Rand erreicht.
drill-break = Der Schablone fehlt { $cell }, denn dort stehst du. Halte { $other } vom Rand fern und schließe deine eigene Kette.
drill-held = Die Schablone hat jedem Versuch standgehalten.
drill-broken = Ohne { $cell } bricht die Schablone.

placement-offer = Ich spiele schon
placement-title = Deine Einstufung
placement-task = Finde einen Zug, der gewinnt. Du hast einen Versuch, und das nächste Rätsel richtet sich danach.
placement-pass = Ich sehe es nicht
placement-solution = Die Lösung: { $cells }.
placement-ratings = Spiel { $playing } · Rätsel { $puzzles }
placement-done = Hier beginnen deine Wertungen, und deine ersten Partien korrigieren sie. Der Coach nutzt nun alle Begriffe.

study-mode = Modus
study-first = Erster Zug
study-back = Voriger Zug
study-forward = Nächster Zug
study-last = Letzter Zug
study-first-word = Anfang
study-back-word = Zurück
study-forward-word = Vor
study-last-word = Ende
study-mistake-word = Fehler

notice-review-tap = Wische, um durch die Partie zu blättern. Züge ausprobieren kannst du in der Analyse.

review-title = Auswertung
review-subtitle =
    { $moves ->
        [one] { $one } – { $two } · Sieger nach { $moves } Zug: { $winner }
       *[other] { $one } – { $two } · Sieger nach { $moves } Zügen: { $winner }
    }
review-unfinished = { $one } – { $two } · offen
review-kicker = AUSWERTUNG
review-working = Wird ausgewertet…
review-working-detail = Die Kurve füllt sich vom Ende der Partie her.
review-step = Blättere durch die Partie oder klicke auf die Kurve, um das Urteil zu jedem Zug zu sehen.
review-proven = BEWIESEN
review-estimate = GESCHÄTZT
review-unsure = UNSICHER
review-turning-point = WENDEPUNKT · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name } war am besten
review-fine = { $number }. { $name } war gut
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name } war ungenau
        [mistake] { $number }. { $name } war ein Fehler
       *[blunder] { $number }. { $name } war ein Patzer
    }
review-better = Besser: { $line }
review-line = Variante der Engine: { $line }
review-clock = { $player } { $time }
review-choice = Die Wahl der Engine war { $name }.
review-handicap = Dieser Zug gehört zur vereinbarten Vorgabe und wird nicht bewertet.
review-missed-again = Beide verpassen immer wieder dieselbe Chance. Sie zählt einmal, bei Zug { $number }.
review-missed-together = Beide verpassten diese Chance immer wieder, von Zug { $first } bis Zug { $last }.
review-outdated = Diese Auswertung stammt von einer älteren, schwächeren Engine.
review-accuracy = Genauigkeit
review-inaccuracies = Ungenauigkeiten
review-mistakes = Fehler
review-blunders = Patzer

graph-heading = SIEGCHANCE · { $name }
graph-key = Kräftig: bewiesen
graph-key-unsure = Grau: unsicher
graph-name = Kurve der Siegchance

chance-percent = { $number }%
chance-win = Sieg
chance-loss = Verlust

standing-won = { $color } gewinnt ab hier gegen jede Verteidigung.
standing-lost-by-here = Spätestens hier hatte { $color } verloren. Der Verlustzug kann früher liegen.
standing-unsure = Die Engine weiß noch nicht, wer vorn liegt, und tadelt hier deshalb keinen Zug.
standing-estimate = Die Engine gibt { $color } { $chance }.

cost-proven = Für { $own } wurde so aus einem bewiesenen Sieg eine bewiesene Niederlage.
cost-from-proven = { $own } hatte einen bewiesenen Sieg; jetzt schätzt die Engine { $after }.
cost-to-proven = { $own } stand bei etwa { $before } und hatte spätestens hier verloren.
cost-estimate = Nach Schätzung der Engine fiel die Chance für { $own } von { $before } auf { $after }.

analysis-title = Analyse
analysis-to-move = { $color } am Zug
analysis-line = { $chance }   { $moves }
analysis-follow = Variante { $rank } durchspielen
analysis-first-sight = Erster Blick
analysis-first-sight-key = Jede Zahl sagt, wie oft von 100 das Netz dort spielen würde, noch ohne Suche.
analysis-openings-solved = Dieses Brett ist gelöst: Ohne Tausch gewinnt oder verliert jeder erste Zug. Tausche die, die gewinnen.
analysis-visits =
    { $visits ->
        [one] { $visits } Besuch
       *[other] { $visits } Besuche
    }
analysis-visits-thousands = { $thousands } Tsd. Besuche
analysis-tree = Variantenbaum
analysis-openings = Wann sich der Tausch lohnt
analysis-openings-key = Jede Zahl ist die Chance des ersten Zugs ohne Tausch. Tausche die hervorgehobenen; eröffne nahe 50.

explorer-heading = IN DEINER SAMMLUNG
explorer-none = Keine Partie deiner Sammlung erreichte diese Stellung.
explorer-key = Siege der Seite, die den Zug gemacht hat.
explorer-won = { $share } Siege
explorer-engine = Engine { $chance }
explorer-more = Das sind die neuesten { $count }.

play-on-title = Ab hier weiterspielen

solve-kicker = LÖSER
solve-wins-with = { $color } gewinnt mit { $cell }
solve-wins = { $color } gewinnt in jedem Fall
solve-progress =
    { $positions ->
        [one] Suche einen Beweis: bisher { $positions } Stellung.
       *[other] Suche einen Beweis: bisher { $positions } Stellungen.
    }
solve-unknown = Unbekannt
solve-unknown-detail =
    { $positions ->
        [one] Nach { $positions } Stellung war die Zeit um.
       *[other] Nach { $positions } Stellungen war die Zeit um.
    }
solve-no-swap = Der Löser lässt den Tausch außer Acht.

tool-group = Werkzeug
tool-play = Zug
tool-stone = { $color } aufstellen
tool-ask = Fragen
tool-marks = Zeichen
tool-triangle = Dreieck
tool-square = Quadrat
tool-circle = Kreis
tool-cross = Kreuz
tool-letter = Buchstabe
tool-arrow = Pfeil
tool-arrow-detail = Klicke auf den Anfang, dann auf die Spitze. Dasselbe noch einmal entfernt ihn.
tool-comment = Kommentar zum Zug

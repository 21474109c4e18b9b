library-title = Partien
library-count = { $count } in deiner Sammlung
library-found = { $found } von { $count }
library-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
library-list = Liste
library-insights = Statistik
library-search = Suchen
library-results = Bilanz
library-import = Import…
library-players = { $black } – { $white }
library-abandoned = Abgebrochen
library-unfinished = Offen
library-match = Match { $one }:{ $two }
library-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
library-reviewed = ausgewertet
library-row = { $number }. { $title }, { $detail }
library-more = Mehr zu Partie { $number }
library-loading = Partien werden gelesen…
library-empty = Hier landen die Partien, die du spielst oder importierst.
library-no-match = Keine Partie passt. Lockere den Filter oder suche nach Name, Datum oder einer Größe wie 11x11.
library-deleted = Die Partie wurde gelöscht.

filter-title = Filter
filter-player = Spieler
filter-anyone = Alle
filter-any = Egal
filter-result = Ergebnis
filter-won = Sieg
filter-lost = Verlust
filter-color = Farbe
filter-reviewed = Ausgewertet
filter-yes = Ja
filter-no = Nein
filter-dates = Datum, etwa 2025 oder 2025-06-30
filter-from = Von
filter-to = Bis
filter-order = Sortierung
filter-clear = Leeren
filter-show =
    { $count ->
        [one] { $count } Partie zeigen
       *[other] { $count } Partien zeigen
    }
order-added = Neueste
order-date = Datum
order-length = Länge

batch-start =
    { $count ->
        [one] { $count } Partie auswerten
       *[other] { $count } Partien auswerten
    }
batch-progress = Werte Partie { $number } von { $all } aus…
batch-done = Die Auswertungen sind fertig.

insights-other-player = Anderer Spieler…
insights-record = { $won } gewonnen, { $lost } verloren
insights-accuracy = Genauigkeit { $share } ({ $count } ausgewertet)
insights-results = ANTEIL DER SIEGE
insights-accuracies = GENAUIGKEIT
insights-unreviewed = Werte einige dieser Partien aus, dann siehst du hier ihre Genauigkeit und die häufigen Fehler.
insights-faults = HÄUFIGE FEHLER
insights-times =
    { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
insights-openings = ERSTE ZÜGE UND TAUSCH
insights-first-move = { $cell } auf { $side }
insights-swapped = in { $swapped } von { $games } getauscht
insights-took = Getauscht
insights-left = Nicht getauscht
phase-first = Erstes Drittel
phase-middle = Zweites Drittel
phase-last = Letztes Drittel

fault-intrusion = Einbruch nicht beantwortet
fault-short = Nicht bis zum Rand
fault-diagonal = Falsche Diagonale
fault-blocking = Nur geblockt
fault-crawling = Kriechen
fault-edge = Zu früh zum Rand
fault-ladder = Einer Leiter gefolgt
fault-dead = Totes Feld
fault-threat = Drohung übersehen
fault-win = Sieg verpasst
fault-loose = Steine nicht verbunden
fault-block = Block verpasst
fault-opening = Die Eröffnung
fault-template = Schablone übersehen
fault-ladder-end = Leiter falsch gelesen
fault-fork = Gabel übersehen
fault-other = Sonstige
fault-lesson = Zur Lektion
fault-puzzles = Als Rätsel lösen

results-heading = GEGEN DEN COMPUTER
results-key = Siege – Niederlagen. Trainings- und Vorgabepartien zählen nicht.
results-none = Beende eine Partie gegen den Computer, dann stehen hier deine Ergebnisse nach Stufe und Größe.

import-title = Partie importieren
import-detail = SGF, eine Datei von Little Golem, ein Link von HexWorld oder Trmph oder eine Zugliste. Du kannst auch jederzeit eine Datei ins Fenster ziehen.
import-field = Hier einfügen oder tippen
import-size-detail = Nur für Zuglisten nötig
import-file = Datei wählen…
import-text = Text öffnen
import-pasted = Der eingefügte Text
import-link = Der Link
import-progress =
    { $count ->
        [one] Import läuft… bisher { $count } Partie
       *[other] Import läuft… bisher { $count } Partien
    }
import-stopped = Der Import wurde gestoppt.
import-summary = Neue Partien: { $added }. Schon in deiner Sammlung: { $known }.
import-skipped = Nicht lesbare Partien: { $count }. Die erste: { $cause }.

damaged-title = Aufzeichnung beschädigt
damaged-open = Intakten Teil bis Zug { $moves } öffnen

go-title = Ist das eine Partie Hex?
go-detail = Sie ist als Go-Partie gekennzeichnet. Manche Hex-Engines wie KataHex kennzeichnen ihre Partien so.
go-open = Als Hex öffnen

who-question = Welcher Spieler bist du?
who-detail = Auswertungen zeigen deine Sicht, und deine bewiesenen Fehler werden zu Rätseln.
who-seat = { $name } ({ $color })
who-neither = Keiner

yours-question = Sind das deine Partien?
yours-detail = Sie gehören einem Spieler, den es auf diesem Gerät nicht gibt. Wenn du das bist, erscheinen sie in deiner Bilanz, und die bewiesenen Fehler werden zu deinen Rätseln.
yours-yes = Das sind meine
yours-no = Nicht meine

export-title = Exportieren
export-sgf = Als SGF speichern
export-page = Als Webseite speichern
export-annotated = Als SGF mit Auswertungstext speichern
export-png = Bild speichern (PNG)
export-portable = Für PlayHex kopieren
export-svg = Diagramm speichern (SVG)
export-link = Link kopieren
export-hexworld = HexWorld-Link kopieren
export-moves = Zugliste kopieren
export-copy-sgf = Als SGF kopieren

backup-menu = Sicherung…
backup-title = Sicherung
backup-detail = Eine Datei enthält deine Partien, Spieler, Einstellungen und Plätze in Online-Partien.
backup-private = Halte sie privat: Wer sie hat, kann an deiner Stelle spielen.
backup-everything = Alles sichern
backup-profile = Nur sichern: { $player }
backup-restore = Wiederherstellen…

restore-question = Diese Sicherung wiederherstellen?
restore-detail = Inhalt: { $contents }. Sie wird mit dem Vorhandenen zusammengeführt, und nichts wird gelöscht.
restore-who = Bist du ihr Spieler? Dann werden beide endgültig zu einem Spieler.
restore-as-me = Das bin ich ({ $player })
restore-as-other = Als neuen Spieler anlegen
restore-yes = Wiederherstellen
restore-done = Die Sicherung ist wiederhergestellt.

page-wins = gewinnt
page-start = Anfang
page-main-line = Hauptvariante
page-variations = Varianten
page-setup = Aufstellung
page-forfeit = kampflos

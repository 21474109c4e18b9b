## Clocks

clock-yours = Deine Uhr: { $time }
clock-theirs = Uhr von { $player }: { $time }
clock-at-least = mindestens { $time }
clock-unknown = unbekannt
clock-face-days = { $d }T { $h }h
clock-face-whole-days = { $d }T
clock-face-hours = { $h }h { $min }m
clock-face-minutes = { $min } Min.

new-clock-detail = Mit Minuten oder mit Tagen
new-pace = Tempo
new-pace-live = Minuten
new-pace-days = Tage gesamt
new-days-per-move = Tage pro Zug
new-days-per-move-detail = Restzeit verfällt
new-days = Tage je Seite

## While the server does not answer

unsent-move = Nicht gesendet: { $name }
unsent-win = Siegzug nicht gesendet: { $name }
unsent-resignation = Aufgabe nicht gesendet
unsent-cancel = Abbruch nicht gesendet
unsent-seat = Ungesendet
unsent-no-answer = Warten auf den Server…
unsent-clock-runs = Deine Uhr läuft, außer der Server ist ausgefallen.
unsent-clock-unknown = Die Uhren sind unbekannt, deine läuft vielleicht.
access-waiting = dein Zug, noch nicht gespielt

## A premove

premove-set = Vorauszug: { $cell }. Er wird gespielt, sobald { $name } gezogen hat.
premove-cancel = Verwerfen

## Trying lines, and conditional moves

trial-title = Varianten testen
trial-tool = Testen
trial-subtitle = Nur du siehst das · Ohne Engine
trial-clear = Von vorn
trial-your-turn = Probiere Züge für beide Seiten. Gesendet wird erst, wenn du den ersten spielst.
trial-by-links = Probiere Züge für beide Seiten. Keiner davon wird gesendet.
trial-play = { $name } spielen
trial-moved-on = Die Partie ist weitergegangen, und du bist am Zug.
lines-title = Bedingte Züge
lines-tool = Geplant: { $number }
lines-begin = Probiere einen Zug für { $name } und deine Antwort. Speicherst du die Variante, antwortet der Server für dich.
lines-answer = Jetzt deine Antwort.
lines-lost = Diese Variante verliert die Partie.
lines-ready = Mach weiter oder speichere die Variante. Folgt { $name } ihr, spielt der Server deine Antworten.
lines-save = Speichern
lines-saved = Diese Variante ist gespeichert. Verlängere sie, oder geh zurück und probiere eine andere.
lines-unsent = Der Server hat deine Änderungen noch nicht. Sie werden gesendet, sobald die Verbindung steht.
lines-replaced = Das ersetzt eine Variante mit einer anderen Antwort.
lines-too-many = Mehr Varianten passen nicht. Entferne zuerst eine.
lines-none = Keine gespeichert. Dein Gegner sieht sie nie.
lines-remove = { $line } entfernen
lines-count =
    { $count ->
        [one] Du hast eine Variante mit bedingten Zügen.
       *[other] Du hast { $count } Varianten mit bedingten Zügen.
    }
online-others-wait =
    { $count ->
        [one] Eine weitere Partie wartet auf dich.
       *[other] { $count } weitere Partien warten auf dich.
    }

## Cancelling, and leaving

cancel-menu = Partie abbrechen…
cancel-question = Partie abbrechen?
cancel-alone = Sie endet ohne Sieger und zählt nicht. Vor deinem zweiten Zug entscheidest du das allein.
cancel-by-consent = Stimmt dein Gegner zu, endet sie ohne Sieger und zählt nicht.
cancel-yes = Partie abbrechen
cancel-ask = Abbruch vorschlagen
cancel-asked = Du hast vorgeschlagen, die Partie abzubrechen.
cancel-asks = { $name } möchte die Partie ohne Sieger abbrechen.
cancel-denied = { $name } möchte lieber weiterspielen.
cancel-done = Partie abgebrochen
cancel-done-detail = Sie hat keinen Sieger und zählt nicht.
cancel-again = Neu beginnen
forget-advice = Gibst du nicht auf, wartet dein Gegner vergeblich.
forget-resign = Aufgeben und entfernen
forget-silently = Nur entfernen
forget-withdraw = Zurückziehen und entfernen

## Games by links

online-overtaken = Diese Partie war in einem anderen Tab oder Fenster schon weiter. Das Brett zeigt jetzt, was dort gespielt wurde.
online-both-resigned = Ihr habt beide aufgegeben. Es zählt die frühere Aufgabe, beim selben Zug die der Seite am Zug.

## The first screen

summary-left = noch { $time }
summary-waiting = Nicht gesendet · { $name }
summary-resigning = Aufgabe ungesendet · { $name }
summary-cancel = { $name } möchte abbrechen
summary-cancelled = Abgebrochen · { $name }
summary-cut = nicht verbunden

cause-little-golem-player = Das ist die Adresse eines Spielers bei Little Golem, und sie enthält keine Züge: Lade dort seine Partien herunter und öffne diese Datei
cause-part-of-board = Hier ist nur ein Teil eines Bretts zu sehen, und nur ein ganzes lässt sich öffnen
cause-too-large-for-page = Eine Seite fasst höchstens 20.000 Knoten sowie 200.000 Markierungen und Pfeile
caveat-mover = Ein Diagramm nennt nicht, wer am Zug ist, daher wurde { $color } angenommen.
caveat-result = Das angegebene Ergebnis widerspricht den Zügen, daher gelten die Züge.
caveat-misnumbered = Zug { $place } einer Liste trägt die Nummer { $written }, daher fehlen vielleicht Züge.
caveat-passed-over = „{ $text }“ wurde ausgelassen, gehört aber vielleicht zur Partie.
caveat-arrows = Nur die ersten { $most } Pfeile einer Stellung werden gezeichnet. Die übrigen bleiben erhalten.
export-missing-letters = Das Bild zeigt „?“ für Zeichen, die den Schriften des Spiels fehlen. Ein Diagramm (SVG) behält alle.
import-fault = { $cause }.
import-the-rest = Die übrigen Partien öffnen
import-size-automatic = Auto
who-none = Keiner davon
naming-menu = Umbenennen…
naming-title = Namen
naming-game = Titel
naming-game-field = Wie es heißen soll
naming-player-field = Wer { $color } spielt
naming-save = Speichern
library-imported = importiert am { $date }
library-position =
    { $count ->
        [0] Leeres Brett
        [one] Stellung mit { $count } Stein
       *[other] Stellung mit { $count } Steinen
    }

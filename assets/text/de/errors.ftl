notice-game-kept = Deine offene Partie findest du unter „Partien“.
notice-strict = In einer strengen Partie gibt es bis zum Ende keine Hilfe.
notice-no-audio = Kein Audiogerät gefunden, das Spiel bleibt stumm.
notice-size-assumed = Eine Zugliste nennt keine Größe, daher wurde { $size } angenommen.
notice-copied = Kopiert.
notice-safari = Safari löscht Partien und Fortschritt einer Website nach sieben Tagen ohne Besuch. Speichere unter „Partien“ eine Sicherung. Wähle dann „Teilen“, „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“, und stelle sie dort wieder her.
notice-saved = Gespeichert als { $path }.
notice-export-parts =
    { $files ->
        [one] Deine Partien füllen { $files } Datei.
       *[other] Deine Partien füllen { $files } Dateien, jede klein genug für den Import.
    }

error-no-display = kein Bildschirm für ein Fenster vorhanden; prüfe DISPLAY und WAYLAND_DISPLAY ({ $cause })
error-open = { $name } konnte nicht geöffnet werden: { $cause }.
error-read = Deine Einstellungen und Partien konnten nicht gelesen werden: { $cause }.
error-save-game = Diese Partie konnte nicht gespeichert werden: { $cause }.
error-save-settings = Deine Einstellungen konnten nicht gespeichert werden: { $cause }.
error-damaged = { $file } ist beschädigt und wurde als { $aside } beiseitegelegt.
error-newer = { $file } stammt aus einer neueren Version von Hex und wurde als { $aside } beiseitegelegt.
error-backup-damaged = Die Sicherung { $file } ist beschädigt. Es wurde nichts wiederhergestellt.
error-backup-newer = Die Sicherung { $file } stammt aus einer neueren Version von Hex. Aktualisiere das Spiel und versuche es noch einmal.
error-copied = Diese Partie wurde auch anderswo geändert und geht hier als Kopie weiter.
error-address = Die Adresse hat einen falschen Wert für „{ $option }“, daher wurden ihre Optionen ignoriert.
error-delete = Die Partie konnte nicht gelöscht werden: { $cause }.
error-engine = Der Computer scheitert immer wieder an dieser Stellung und rechnet nicht weiter. Nimm einen Zug zurück oder starte die Partie neu.
error-export = Der Export ist fehlgeschlagen: { $cause }.
error-import =
    { $count ->
        [one] Der Import endete nach { $count } Partie, weil die nächste nicht gespeichert werden konnte: { $cause }.
       *[other] Der Import endete nach { $count } Partien, weil die nächste nicht gespeichert werden konnte: { $cause }.
    }
error-library = Deine Partien konnten nicht aufgelistet werden: { $cause }.
error-unlisted =
    { $count ->
        [one] Eine Datei im Partienordner war nicht lesbar. Sie bleibt unverändert.
       *[other] { $count } Dateien im Partienordner waren nicht lesbar. Sie bleiben unverändert.
    }
error-language = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie erneut.
error-no-dialog = Dieses System hat keinen Dateidialog. Zieh die Datei ins Fenster oder füge ihren Text ein.
error-save-progress = Dein Fortschritt konnte nicht gespeichert werden: { $cause }.

cause-disk-full = Der Datenträger ist voll
cause-read-only = Der Datenordner ist schreibgeschützt
cause-permission = Der Zugriff wurde verweigert
cause-not-found = Datei oder Ordner nicht gefunden
cause-not-a-folder = Wo ein Ordner sein sollte, liegt eine Datei
cause-damaged = Die Daten sind beschädigt
cause-too-long =
    { $steps ->
        [one] Die Hauptvariante hat mehr als { $steps } Schritt
       *[other] Die Hauptvariante hat mehr als { $steps } Schritte
    }
cause-too-large = Die Grenze von 32 MB oder einer Million Knoten je Partie oder von 512 MB je Sicherung würde überschritten
cause-browser-full = Der Speicher des Browsers ist voll
cause-browser-forbids = Der Browser erlaubt hier kein Speichern
cause-browser-failed = Der Speicher des Browsers hat nicht geantwortet
cause-at = Zeile { $line }, Spalte { $column }: { $cause }
cause-empty = Die Eingabe ist leer
cause-input-too-long = Die Eingabe überschreitet die Grenze von 32 MB
cause-too-many-nodes = Die Eingabe hat mehr als eine Million Knoten
cause-too-many-values = Die Eingabe hat mehr als 3 Millionen Werte und Felder in einer Partie oder 12 Millionen insgesamt
cause-cut-short = Die Aufzeichnung ist unvollständig: Sie endet vor der schließenden Klammer
cause-unexpected =
    { $expected ->
        [move] Erwartet war ein Zug wie e5, gefunden wurde { $found }
        [row] Erwartet war eine Reihe mit B, W oder einem Punkt für jede Spalte, gefunden wurde { $found }
        [cell] Erwartet war ein Feld von a1 bis s19, gefunden wurde { $found }
        [color] Erwartet war B oder W, gefunden wurde { $found }
       *[property] Erwartet war eine Eigenschaft wie B[e5], gefunden wurde { $found }
    }
cause-other-game =
    { $game ->
        [Go] Das ist eine Partie Go { $code }, nicht Hex
        [Othello] Das ist eine Partie Othello { $code }, nicht Hex
        [chess] Das ist eine Partie Schach { $code }, nicht Hex
        [Gomoku] Das ist eine Partie Gomoku { $code }, nicht Hex
        [backgammon] Das ist eine Partie Backgammon { $code }, nicht Hex
        [TwixT] Das ist eine Partie TwixT { $code }, nicht Hex
       *[other] Das ist ein anderes Spiel { $code }, nicht Hex
    }
cause-size = { $text } ist keine Brettgröße: Jede Seite muss 1 bis 19 Felder lang sein
cause-illegal-move = Zug { $number } ist nicht erlaubt: { $cause }
cause-illegal-setup = Die Aufstellung ist unmöglich: { $cause }
cause-little-golem = Eine Adresse von Little Golem enthält keine Züge: Lade littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf herunter und öffne diese Datei
cause-playhex = Eine Adresse von PlayHex enthält keine Züge: Lade die Partie dort als SGF herunter und öffne diese Datei
cause-other-address = Diese Adresse bei { $host } enthält keine Züge: Kopiere dort die Züge der Partie oder speichere sie als SGF
cause-not-playhex = Dieses JSON ist keine Partie, wie PlayHex sie exportiert: { $detail }
cause-off-board = { $cell } liegt außerhalb des Bretts ({ $size })
cause-occupied = { $cell } ist schon besetzt
cause-no-swap = Ein Tausch geht nur als Antwort auf den ersten Stein und auf einem Brett mit gleich langen Seiten
cause-no-pass = Diese Regeln erlauben kein Passen
cause-third-pass = Dreimal hintereinander darf nicht gepasst werden
cause-game-over = Die Partie ist zu Ende
cause-setup = Dieses Format kennt keine vorab aufgestellten Steine; SGF schon
cause-out-of-turn = Dieses Format kann Zug { $number } nicht darstellen, der außer der Reihe erfolgt; SGF schon
cause-illegal = Zug { $number } ist nicht erlaubt

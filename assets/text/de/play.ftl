title = Hex

separator-facts = { " · " }
separator-sentences = { " " }
separator-list = { ", " }

board-size = { $width } × { $height }

home-tagline = Verbinde deine beiden Ränder. Einer schafft es immer.
home-computer = Gegen den Computer
home-new-game = Neue Partie…
home-continue = Weiter · Zug { $number }
home-continue-against = Weiter · Zug { $number } gegen { $name }
home-continue-match = Weiter · Match steht { $one }:{ $two }
home-against = Gegen { $name }
home-last-game = Letzte Partie ansehen
home-puzzles-detail = Wertung { $rating }
home-guided = Neu bei Hex? Zur Lernpartie
home-skip = Lernpartie überspringen
home-clock = { $minutes }+{ $increment }
home-handicap = Vorgabe { $stones }
home-computer-opens = Der Computer beginnt
home-other-opens = { $name } beginnt
home-lot-opens = Das Los bestimmt, wer beginnt

terms-you-open = du beginnst
terms-computer-opens = der Computer beginnt
terms-opens = { $player } beginnt
terms-lot-opens = das Los bestimmt, wer beginnt
terms-no-clock = ohne Uhr
terms-helped = Hilfe für { $player }

color-blue = Blau
color-vermilion = Zinnober
color-red = Rot
color-black = Schwarz
color-white = Weiß

direction-vertical = oben und unten
direction-horizontal = links und rechts
direction-falling = oben links und unten rechts
direction-rising = oben rechts und unten links

name-you = Du
name-player = Spieler { $number }
name-level = Stufe { $level }

move-swap = Tausch
move-pass = Passen
move-resign = Aufgabe

rules-classic = Klassisch
rules-arena = Arena
rules-no-swap = Ohne Tausch
rules-custom = Eigene Regeln

seat-your-move = Dein Zug
seat-thinking = Überlegt
seat-waiting = Wartet
seat-winner = Sieger
seat-status = { $state } · { $edges }
seat-score = { $one } : { $two }
match-score = { $left } { $one } : { $two } { $right }
seat-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
seat-best-of = Best of { $games }
seat-paused = Pausiert

prompt-goal-you = Du bist { $color }: Verbinde { $edges }.
prompt-goal = { $color } verbindet { $edges }.
prompt-turn =
    { $who ->
        [you] Du bist am Zug
       *[other] { $name } ist am Zug
    }
prompt-typed = { $text }   ·   Enter spielt, Esc löscht
prompt-swap-sides = Übernimm { $color } samt dem Stein auf { $cell } oder mach einen eigenen Zug.
prompt-swap-pieces = Übernimm den Stein für { $color }, gespiegelt auf { $cell }, oder mach einen eigenen Zug.
prompt-swap-in-place = Übernimm den Stein für { $color }, wo er liegt, oder mach einen eigenen Zug.
prompt-swapped-you =
    { $who ->
        [you] Du hast getauscht und bist jetzt { $color }: { $edges }.
       *[other] { $name } hat getauscht. Du bist jetzt { $color }: { $edges }.
    }
prompt-swapped-other = { $name } hat getauscht. { $other } ist jetzt { $color }: { $edges }.
prompt-swapped-pieces =
    { $who ->
        [you] Du hast getauscht und den ersten Stein auf { $cell } übernommen.
       *[other] { $name } hat getauscht und den ersten Stein auf { $cell } übernommen.
    }
prompt-passed =
    { $who ->
        [you] Du hast gepasst.
       *[other] { $name } hat gepasst.
    }
prompt-hint-wanted = Suche einen guten Zug…
prompt-looking = Du siehst Partie { $number }.
prompt-paused = Die Partie ist pausiert.
prompt-practice = Das ist nur Übung. Das Ergebnis bleibt.

refused-not-a-cell = „{ $text }“ ist kein Feld. Gib einen Buchstaben und eine Zahl ein, etwa e5.
refused-off-board = Dieses Brett hat kein Feld { $cell }.
refused-swap = Ein Tausch ist jetzt nicht möglich.
refused-pass = Diese Regeln erlauben kein Passen.
refused-third-pass = Beide haben gepasst, jetzt muss ein Stein gesetzt werden.

result-kicker = ERGEBNIS
result-kicker-first = DEIN ERSTER SIEG GEGEN { $rival }
result-kicker-training = TRAINING · ZÄHLT NICHT
result-kicker-practice = ÜBUNG · ZÄHLT NICHT
result-won =
    { $who ->
        [you] Du gewinnst
       *[other] { $name } gewinnt
    }
result-won-match =
    { $who ->
        [you] Du gewinnst das Match { $one }:{ $two }
       *[other] { $name } gewinnt das Match { $one }:{ $two }
    }
result-connected = { $color } hat { $edges } verbunden.
result-resigned =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
result-forfeited =
    { $who ->
        [you] Du hast kampflos verloren.
       *[other] { $name } hat kampflos verloren.
    }
result-time =
    { $who ->
        [you] Deine Zeit ist abgelaufen.
       *[other] { $name } hat die Zeit überschritten.
    }
result-recorded = Wie, sagt die Aufzeichnung nicht.

tally-moves =
    { $count ->
        [one] Zug
       *[other] Züge
    }
tally-wins =
    { $count ->
        [one] Sieg
       *[other] Siege
    }
tally-run = In Folge
tally-rating = Wertung { $change }
tally-chain =
    { $count ->
        [one] Stein der Kette
       *[other] Steine der Kette
    }

moves-training = Training
moves-strict = Streng
moves-none = Klicke auf ein Feld oder gib seinen Namen ein und drücke Enter.
moves-earlier =
    { $who ->
        [you] Partie { $number } · Du gewinnst
       *[other] Partie { $number } · { $name } gewinnt
    }

access-board = Brett
access-entry = Zug eingeben, etwa e5
access-cell = { $cell }, { $stone }
access-empty = frei

say-began = Neue Partie auf { $size }. { $seats }
say-seat = { $name }: { $color }, { $edges }.
say-played = { $color } spielt { $cell }.
say-swapped = Getauscht. Der Stein liegt auf { $cell }. { $seats }
say-passed = { $color } passt.
say-taken = { $cell } ist besetzt.
say-refused = { $cell } kann jetzt nicht gespielt werden.
say-back = Zurückgenommen. { $color } ist am Zug.
say-time = { $color } ist in Zeitnot.
say-headed = { $headline }. { $detail }

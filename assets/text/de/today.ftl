today-subtitle = Drei kleine Ziele und zwei Rätsel
today-goals = Jedes Ziel bringt einen Stern
today-goals-met = { $met } von 3 Zielen
today-all-met = Für heute alles geschafft
today-streak-none = Jedes Ziel beginnt eine Serie
today-streak-note = Ein Ziel am Tag genügt, ein Tag Pause ist erlaubt.
today-puzzles = Tagesrätsel
today-easy = Leicht
today-hard = Schwer
today-unsolved = Noch nicht gelöst
today-solved-at-once = Auf Anhieb gelöst
today-solved-late = Nach Fehlzug gelöst
today-next-hard = Jetzt das schwere
today-share = Teilen
today-copied = Dein Ergebnis ist kopiert. Es verrät keinen Zug.
today-more-puzzles = Mehr Rätsel
today-news-goals = Heutige Ziele: { $met } von 3 geschafft.
today-news-earned = Du hast dir etwas Neues verdient. { $material }.

goal-finish-game = Spiele eine Partie zu Ende
goal-beat = Gewinne gegen: { $rival }
goal-beat-unaided = Drei Sterne gegen: { $rival }
goal-easy-puzzle = Löse das leichte Rätsel
goal-hard-puzzle = Löse das schwere Rätsel
goal-journey = Geh einen Schritt auf der Reise
goal-solve = Löse { $count } Rätsel
goal-solve-unaided = Löse { $count } Rätsel auf Anhieb
goal-score = Schaffe { $count } im Sprint
goal-steps = { $done } von { $all }
goal-met = Geschafft · { $detail }

collection-title = Bretter und Steine
collection-more = Mehr Bretter und Steine
collection-stones = Steine
collection-stars =
    { $stars ->
        [one] Du hast einen Stern
       *[other] Du hast { $stars } Sterne
    }
collection-to-go =
    { $stars ->
        [one] noch ein Stern
       *[other] noch { $stars } Sterne
    }
collection-needs =
    { $stars ->
        [one] Gibt es ab { $stars } Stern
       *[other] Gibt es ab { $stars } Sternen
    }
collection-trying =
    { $stars ->
        [one] Nur zur Ansicht: Für „{ $name }“ fehlt noch ein Stern.
       *[other] Nur zur Ansicht: Für „{ $name }“ fehlen noch { $stars } Sterne.
    }
collection-note = Sterne gibt es für die Reise, Siege und Ziele.
collection-complete = Du hast alle verdient

style-bamboo = Bambus
style-marble = Marmor
style-sand = Sandgarten
style-walnut = Nussbaum
style-night = Nachthimmel
style-plain = Glatt
style-glass = Glas
style-pebble = Kiesel
style-turned = Gedrechselt
style-metal = Metall
style-gem = Juwelen

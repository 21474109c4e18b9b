### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = Pomysł dobry, ale pole nie to.
exercise-swapped = Zamiana zmieniła twój kolor: grasz teraz jako { $color }, { $edges }.

exercise-key-connection = Zaznaczone pola: dzięki nim { $color } są nie do zatrzymania.
exercise-key-bridges = Kropki: dwa pola każdego mostu.
exercise-key-routes = Linie: najkrótsza trasa każdej ze stron.

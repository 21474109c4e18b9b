### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = C’est la bonne idée, mais pas la bonne case.
exercise-swapped = L’échange a changé votre couleur : vous jouez maintenant { $color }, { $edges }.

exercise-key-connection = Cases marquées : avec elles, rien n’arrête { $color }.
exercise-key-bridges = Points : les deux cases de chaque pont.
exercise-key-routes = Lignes : l’itinéraire le plus court de chaque camp.

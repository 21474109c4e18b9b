cause-little-golem-player = to adres gracza w Little Golem i nie zawiera ruchów: pobierz stamtąd jego partie i otwórz ten plik
cause-part-of-board = widać tu tylko część planszy, a otworzyć można tylko całą
cause-too-large-for-page = strona mieści najwyżej 20 000 węzłów oraz 200 000 znaczników i strzałek
caveat-mover = Diagram nie podaje, czyj jest ruch, więc przyjęto: { $color }.
caveat-result = Podany wynik przeczy ruchom, więc decydują ruchy.
caveat-misnumbered = Ruch { $place } na liście ma numer { $written }, więc może brakować ruchów.
caveat-passed-over = Pominięto „{ $text }”, choć może to być część partii.
caveat-arrows = Rysowanych jest tylko pierwszych { $most } strzałek pozycji. Reszta zostaje zachowana.
export-missing-letters = Obraz ma „?” zamiast liter, których brak w czcionkach gry. Diagram (SVG) zachowuje wszystkie.
import-fault = { $cause }.
import-the-rest = Otwórz pozostałe partie
import-size-automatic = Auto
who-none = Nikt z tej listy
naming-menu = Zmień nazwy…
naming-title = Nazwy
naming-game = Tytuł
naming-game-field = Jak to nazwać
naming-player-field = Kto gra: { $color }
naming-save = Zapisz
library-imported = import: { $date }
library-position =
    { $count ->
        [0] Pusta plansza
        [one] Pozycja z { $count } kamieniem
       *[other] Pozycja z { $count } kamieniami
    }

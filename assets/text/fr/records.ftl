cause-little-golem-player = c’est l’adresse d’un joueur de Little Golem, et elle ne contient aucun coup : téléchargez-y ses parties et ouvrez ce fichier
cause-part-of-board = seule une partie du plateau est montrée, or seul un plateau entier peut s’ouvrir
cause-too-large-for-page = une page contient au plus 20 000 nœuds et 200 000 marques et flèches
caveat-mover = Un diagramme n’indique pas qui a le trait : il a été donné à { $color }.
caveat-result = Le résultat indiqué contredit les coups : ce sont eux qui décident.
caveat-misnumbered = Le coup { $place } d’une liste porte le numéro { $written } : il manque peut-être des coups.
caveat-passed-over = « { $text } » a été laissé de côté, mais fait peut-être partie du relevé.
caveat-arrows = Seules les { $most } premières flèches d’une position sont dessinées. Les autres sont conservées.
export-missing-letters = L’image montre « ? » pour les lettres absentes des polices du jeu. Un diagramme (SVG) les garde toutes.
import-fault = { $cause }.
import-the-rest = Ouvrir les autres parties
import-size-automatic = Auto
who-none = Aucun de ceux-ci
naming-menu = Renommer…
naming-title = Noms
naming-game = Titre
naming-game-field = Le nom à lui donner
naming-player-field = Qui joue { $color }
naming-save = Enregistrer
library-imported = importée le { $date }
library-position =
    { $count ->
        [0] Plateau vide
        [one] Position à { $count } pierre
       *[other] Position à { $count } pierres
    }

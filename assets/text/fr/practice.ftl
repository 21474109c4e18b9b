### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = Points d’appui
motif-fork = Deux menaces à la fois
change-none = ±0
puzzle-no-change = inchangée

puzzles-choose = PAR TAILLE, NIVEAU ET THÈME
puzzles-size = Taille du plateau
puzzles-level = Niveau
puzzles-any = Tout
puzzles-any-theme = Tous les thèmes
puzzles-none = Aucun problème n’a cette taille et ce niveau.

drills-title = Exercices de gabarits
drills-subtitle = Tenir, puis casser
drills-tally = Faits : { $done } sur { $all }
drills-due = { $due } à revoir
drills-detail = Parez les trois intrusions les plus dures. Puis changez de camp, et cassez le gabarit auquel il manque une case.
drills-repeat = Revoir ceux que je rate
drills-repeat-detail = Après 1, 3, 7 et 21 jours
drills-next = Gabarit suivant
drills-row = DEPUIS LA RANGÉE { $row }

drill-name = Gabarit { $number }
drill-cells =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
drill-missed = raté
drill-clean = sans faute
drill-due = à revoir
drill-back-in =
    { $days ->
        [one] demain
       *[other] dans { $days } jours
    }
drill-place-defend = Tenir · { $step } sur { $steps }
drill-place-break = Casser · { $step } sur { $steps }
drill-defend = { $other } s’introduit en { $cell }. Parez chaque essai, jusqu’à ce que votre chaîne touche le bord.
drill-break = Il manque { $cell } au gabarit : cette case est à vous. Empêchez { $other } d’atteindre le bord, et achevez votre chaîne.
drill-held = Le gabarit a résisté à chaque essai.
drill-broken = Sans { $cell }, le gabarit casse.

placement-offer = Je joue déjà
placement-title = Votre niveau
placement-task = Trouvez un coup gagnant. Vous avez un essai, et le problème suivant s’adapte à votre réponse.
placement-pass = Je ne vois pas
placement-solution = La solution : { $cells }.
placement-ratings = Parties { $playing } · Problèmes { $puzzles }
placement-done = Vos cotes partent d’ici, et vos premières parties les corrigeront. Le coach emploie désormais tous les termes.

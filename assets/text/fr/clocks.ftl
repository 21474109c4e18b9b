clock-days-per-move =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } par coup
clock-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } + { $increment ->
        [one] { $increment } jour
       *[other] { $increment } jours
    } par coup

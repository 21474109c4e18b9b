clock-days-per-move =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } pro Zug
clock-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } + { $increment ->
        [one] { $increment } Tag
       *[other] { $increment } Tage
    } pro Zug

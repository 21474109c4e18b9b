clock-days-per-move =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por jugada
clock-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } + { $increment ->
        [one] { $increment } día
       *[other] { $increment } días
    } por jugada

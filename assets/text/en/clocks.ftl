clock-days-per-move =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } a move
clock-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } + { $increment ->
        [one] { $increment } day
       *[other] { $increment } days
    } a move

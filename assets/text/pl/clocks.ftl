clock-days-per-move =
    { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    } na ruch
clock-days =
    { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    } + { $increment ->
        [one] { $increment } dzień
       *[other] { $increment } dni
    } na ruch

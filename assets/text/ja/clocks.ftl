clock-days-per-move = 1手{ $days }日
clock-days = { $days }日 + 1手ごとに{ $increment }日

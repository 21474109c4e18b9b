clock-days-per-move = 每步 { $days } 天
clock-days = { $days } 天 + 每步 { $increment } 天

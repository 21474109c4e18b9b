### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = 征子接应
motif-fork = 一手两用
change-none = ±0
puzzle-no-change = 不变

puzzles-choose = 按大小、级别和主题
puzzles-size = 棋盘大小
puzzles-level = 级别
puzzles-any = 全部
puzzles-any-theme = 所有主题
puzzles-none = 没有这个大小和级别的谜题。

drills-title = 模板训练
drills-subtitle = 先守住，再攻破
drills-tally = 已完成{ $done }/{ $all }
drills-due = { $due }个待复习
drills-detail = 先应对最难的三种侵入，再换边，攻破少了一格的模板。
drills-repeat = 复习做错的模板
drills-repeat-detail = 间隔1、3、7、21天
drills-next = 下一个模板
drills-row = 从第{ $row }线

drill-name = 模板{ $number }
drill-cells = { $cells }格
drill-missed = 有失误
drill-clean = 无失误
drill-due = 今天复习
drill-back-in = { $days }天后复习
drill-place-defend = 防守 · { $step }/{ $steps }
drill-place-break = 攻破 · { $step }/{ $steps }
drill-defend = { $other }在{ $cell }侵入。应对每一手，直到你的棋连到边。
drill-break = { $cell }是你的棋子，模板少了这一格。别让{ $other }连到边，并连通你自己的棋。
drill-held = 模板守住了每一次进攻。
drill-broken = 少了{ $cell }，模板就会被攻破。

placement-offer = 我已经会下
placement-title = 测定水平
placement-task = 找出能赢的一手。只有一次机会，下一题会按你的回答调整。
placement-pass = 看不出来
placement-solution = 正解：{ $cells }。
placement-ratings = 对局{ $playing } · 谜题{ $puzzles }
placement-done = 你的等级分从这里开始，最初几局会加以修正。教练现在会使用所有术语。

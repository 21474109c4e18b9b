## Announcing one

tournament-new = 新比赛…
tournament-form = 比赛
tournament-kind = 类型
tournament-preset-lesson = 课堂
tournament-preset = 比赛
tournament-for-everyone = 在线和稍后到来的成员都会参赛，组织者除外。
tournament-by-entry = 想参赛的成员自行报名。
tournament-enters-everyone = 全员参赛
tournament-name = 名称（可不填）
tournament-format = 赛制
tournament-swiss = 瑞士制
tournament-round-robin = 循环赛
tournament-round-count = 轮数
tournament-swiss-detail = 积分相近者对阵
tournament-round-robin-detail = 每两人对局一次，最多{ $most }人。
tournament-rounds = { $count }轮
tournament-announce = 发布
tournament-announced = 比赛即将开始。
tournament-start = 开始第1轮
tournament-change-menu = 修改条件…
tournament-end-menu = 结束比赛…
tournament-end-question = 现在结束比赛吗？
tournament-end-detail = 进行中的对局不计结果，名次按现有成绩排定。
tournament-end-yes = 结束
tournament-dropped = 这场比赛已取消。
tournament-csv = 保存成绩（CSV）
tournament-sgf = 保存棋谱（SGF）

## Playing in one

tournament-numbered = 第{ $number }场比赛
tournament-enter = 报名
tournament-withdraw = 退赛
tournament-come-back = 重新参赛
tournament-entered = 已有{ $count }人报名。
tournament-playing = 第{ $round }轮（共{ $rounds }轮）：还有{ $count }局在进行。
tournament-break = 第{ $round }轮将在{ $time }后开始。
tournament-waiting = 一旦能够配对，第{ $round }轮就会开始。
tournament-won = 冠军：{ $names }。
tournament-over = 比赛已结束。
tournament-your-place = 你在{ $players }人中排第{ $place }名。
tournament-you-are-in = 你已参赛，对局开始时Hex会通知你。
tournament-you-withdrew = 你已退赛。
tournament-you-missed = 你刚才不在，重新参赛后才会安排对局。
tournament-your-bye = 本轮你轮空。
tournament-your-bye-point = 本轮你轮空，得1分。
tournament-players = 选手
tournament-standings = 排名
tournament-games = 对局
tournament-earlier-menu = 往届比赛…
tournament-earlier = 往届比赛

## Standings and rounds

standings-nobody = 还没有人报名。
standings-points = 积分
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = 不在
standings-withdrawn = 已退赛
standings-swiss-ties = 获胜或轮空得1分。同分时依次比较对手分（Bh：所有对手的积分）、索伯分（SB：所胜对手的积分）和相互战绩。
standings-round-robin-ties = 获胜得1分。同分时依次比较索伯分（SB：所胜对手的积分）和相互战绩。
round-title = 第{ $round }轮（共{ $rounds }轮）
round-previous = 上一轮
round-next = 下一轮
round-byes = 轮空：{ $names }
round-under-way = 进行中
round-won = { $member }得分
round-forfeit = 弃权
round-void = 双方都不得分
round-watch = 查看对局
round-set-result = 设定结果
round-set-ends-game = 这会结束双方的对局。

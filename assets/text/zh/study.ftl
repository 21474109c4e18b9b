study-mode = 模式
study-first = 第一手
study-back = 上一手
study-forward = 下一手
study-last = 最后一手
study-first-word = 开头
study-back-word = 后退
study-forward-word = 前进
study-last-word = 末尾
study-mistake-word = 失误

notice-review-tap = 滑动可逐手查看。想试下，请打开“分析”。

review-title = 复盘
review-subtitle = { $one }对{ $two } · { $winner }获胜，共{ $moves }手
review-unfinished = { $one }对{ $two } · 未下完
review-kicker = 复盘
review-working = 正在复盘…
review-working-detail = 曲线会从终局开始往前绘出。
review-step = 逐手查看或点击曲线，就能看到每一手的评价。
review-proven = 已证明
review-estimate = 估计
review-unsure = 不确定
review-turning-point = 转折点 · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name }是最佳一手
review-fine = { $number }. { $name }下得不错
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name }欠佳
        [mistake] { $number }. { $name }是失误
       *[blunder] { $number }. { $name }是严重失误
    }
review-better = 更佳：{ $line }
review-line = 引擎的变化：{ $line }
review-clock = { $player } { $time }
review-choice = 引擎的选择是{ $name }。
review-handicap = 这一手属于约定的让子，不作评判。
review-missed-again = 双方一再错过同一个机会。它只算一次，记在第{ $number }手。
review-missed-together = 从第{ $first }手到第{ $last }手，双方一再错过这个机会。
review-outdated = 这份复盘出自较弱的旧版引擎。
review-accuracy = 准确率
review-inaccuracies = 欠佳
review-mistakes = 失误
review-blunders = 严重失误

graph-heading = 胜率 · { $name }
graph-key = 浓色：已证明
graph-key-unsure = 灰色：不确定
graph-name = 胜率曲线

chance-percent = { $number }%
chance-win = 胜
chance-loss = 负

standing-won = 从这里起，无论对手怎么防守，{ $color }都必胜。
standing-lost-by-here = { $color }最迟到这里就已输定，败着可能在更早的地方。
standing-unsure = 引擎还判断不了谁领先，所以不把这里的任何一手算作失误。
standing-estimate = 引擎估计{ $color }的胜率为{ $chance }。

cost-proven = 这一手让{ $own }从必胜变成必败，两者都已证明。
cost-from-proven = { $own }原本已证明必胜，现在引擎估计胜率为{ $after }。
cost-to-proven = { $own }原本胜率约为{ $before }，最迟到这里就已输定。
cost-estimate = 据引擎估计，{ $own }的胜率从{ $before }降到了{ $after }。

analysis-title = 分析
analysis-to-move = 轮到{ $color }
analysis-line = { $chance }   { $moves }
analysis-follow = 摆出变化{ $rank }
analysis-first-sight = 第一感
analysis-first-sight-key = 数字表示网络不经搜索时，100次中有几次会下在那里。
analysis-openings-solved = 这个棋盘已被破解：不交换时，每个第一手非胜即负。胜的应当交换。
analysis-visits = 搜索{ $visits }次
analysis-visits-thousands = 搜索{ $thousands }k次
analysis-tree = 变化树
analysis-openings = 哪些第一手该交换
analysis-openings-key = 数字是不交换时先手的胜率。高亮的应当交换；开局宜选接近50的。

explorer-heading = 你的棋谱库
explorer-none = 棋谱库中没有对局出现过这个局面。
explorer-key = 下出这一手的一方获胜的比例。
explorer-won = 获胜{ $share }
explorer-engine = 引擎：{ $chance }
explorer-more = 以上是最近的{ $count }局。

play-on-title = 从这里接着下

solve-kicker = 求解器
solve-wins-with = { $color }下{ $cell }必胜
solve-wins = 无论怎么下，{ $color }都必胜
solve-progress = 正在寻找证明：已搜索{ $positions }个局面。
solve-unknown = 尚无结论
solve-unknown-detail = 搜索{ $positions }个局面后，时间已用完。
solve-no-swap = 求解器不考虑交换。

tool-group = 工具
tool-play = 落子
tool-stone = 摆{ $color }棋子
tool-ask = 提问
tool-marks = 标记
tool-triangle = 三角
tool-square = 方框
tool-circle = 圆圈
tool-cross = 叉号
tool-letter = 字母
tool-arrow = 箭头
tool-arrow-detail = 先点起点，再点终点。重复一遍即可去掉。
tool-comment = 评注这一手

course-guided = 指导棋
course-terms = 术语

lesson-place = 第{ $number }课 · 第{ $step }/{ $steps }步

puzzles-title = 谜题
puzzles-subtitle = 每道题都经过证明
puzzles-next = 下一题
puzzles-rating-detail = 已解出{ $solved }题。下一题会按你的水平挑选，做错的题还会再出现。
puzzles-daily = 每日一题
puzzles-streak = 连续{ $days }天
puzzles-longest-streak = 最长{ $days }天
puzzles-own = 来自你的对局
puzzles-own-none = 复盘一局自己的棋，其中经过证明的失误就会变成这里的谜题。
puzzles-tally = 已解{ $solved }/{ $all }题

puzzle-title = 谜题
puzzle-own = 选自你的一局棋
puzzle-place = 第{ $step }/{ $steps }题
puzzle-stake = 谜题等级分{ $rating } · 答对{ $gain }，答错{ $loss }
puzzle-change = 谜题等级分{ $rating }（{ $change }）
puzzle-unrated = 谜题等级分{ $rating } · 仅首次作答计分
puzzle-hint-price = 扣{ $points }分

run-title = 限时挑战
run-offer = 三分钟，三条命
run-best = 最佳{ $score }题
run-lives = 还剩{ $lives }条命
run-state = { $time } · 已解{ $solved }题
run-out-of-time = 时间到
run-out-of-lives = 挑战结束
run-score = 解出{ $solved }题
run-record = 这是你的最好成绩。
run-to-beat = 你的最好成绩是{ $score }题。

motif-intrusion = 应对侵入
motif-connection = 完成连接
motif-defence = 化解威胁
motif-link = 连起两块棋
motif-cut = 切断对手
motif-quiet = 不动声色的一手
motif-finish = 最后一子
motif-template = 连到边
motif-ladder = 征子

retry-subtitle = 实战：{ $number }. { $name }

break-subtitle = 你的对局会原样保留

task-kicker = 你是{ $color } · { $edges }
task-puzzle = 找出能赢的一手。
task-puzzle-one = 找出唯一能赢的一手。
task-retry = 找出比{ $name }更好的一手。
task-win = 现在面对最强防守，把它赢下来。
task-resist = 已证明{ $other }必胜。你可以随便下，看看每一手会遇到什么应对。
task-resisted = 每种下法都被化解了。
task-solved = 漂亮
task-solved-helped = 借助提示解出
task-solved-late = 就是这一手
task-failed = 不是这一手
task-failed-proven = { $name }会输
task-wins = 已证明这样必胜。
task-loses = 已证明{ $other }下{ $reply }就能赢。
task-loses-anyhow = 已证明{ $other }现在必胜。
task-estimate = 引擎估计，这手之后你的胜率为{ $chance }。

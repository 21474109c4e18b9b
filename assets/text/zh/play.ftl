title = Hex

separator-facts = { " · " }
separator-sentences = { "" }
separator-list = { "、" }

board-size = { $width } × { $height }

home-tagline = 连通你的两条边。总有一方会连通。
home-computer = 与电脑对弈
home-new-game = 新对局…
home-continue = 继续 · 第{ $number }手
home-continue-against = 继续 · 对阵{ $name }，第{ $number }手
home-continue-match = 继续 · 比分{ $one }–{ $two }
home-against = 对阵{ $name }
home-last-game = 查看上一局
home-puzzles-detail = 等级分{ $rating }
home-guided = 第一次玩？来一局指导棋
home-skip = 跳过指导棋
home-clock = { $minutes }+{ $increment }
home-handicap = 让{ $stones }子
home-computer-opens = 电脑先手
home-other-opens = { $name }先手
home-lot-opens = 抽签决定先手

terms-you-open = 你先手
terms-computer-opens = 电脑先手
terms-opens = { $player }先手
terms-lot-opens = 抽签决定先手
terms-no-clock = 不计时
terms-helped = { $player }可求助

color-blue = 蓝方
color-vermilion = 朱红方
color-red = 红方
color-black = 黑方
color-white = 白方

direction-vertical = 上下两边
direction-horizontal = 左右两边
direction-falling = 左上、右下两边
direction-rising = 右上、左下两边

name-you = 你
name-player = 玩家{ $number }
name-level = { $level }级

move-swap = 交换
move-pass = 停一手
move-resign = 认输

rules-classic = 经典
rules-arena = 竞技场
rules-no-swap = 无交换
rules-custom = 自定规则

seat-your-move = 轮到你了
seat-thinking = 思考中
seat-waiting = 等待中
seat-winner = 获胜
seat-status = { $state } · { $edges }
seat-score = { $one } – { $two }
match-score = { $left } { $one } – { $two } { $right }
seat-wins = { $count }胜
seat-best-of = { $games }局制
seat-paused = 已暂停

prompt-goal-you = 你是{ $color }，要连通{ $edges }。
prompt-goal = { $color }要连通{ $edges }。
prompt-turn =
    { $who ->
        [you] 轮到你了
       *[other] 轮到{ $name }
    }
prompt-typed = { $text }   ·   Enter落子，Esc清除
prompt-swap-sides = 你可以改执{ $color }，接手{ $cell }的棋子，也可以自己落子。
prompt-swap-pieces = 你可以把这颗棋子翻到对称的{ $cell }，收归{ $color }，也可以自己落子。
prompt-swap-in-place = 你可以把这颗棋子原地收归{ $color }，也可以自己落子。
prompt-swapped-you =
    { $who ->
        [you] 你选择了交换，现在是{ $color }，要连通{ $edges }。
       *[other] { $name }选择了交换。你现在是{ $color }，要连通{ $edges }。
    }
prompt-swapped-other = { $name }选择了交换。{ $other }现在是{ $color }，要连通{ $edges }。
prompt-swapped-pieces =
    { $who ->
        [you] 你选择了交换，把第一颗棋子换到了{ $cell }。
       *[other] { $name }选择了交换，把第一颗棋子换到了{ $cell }。
    }
prompt-passed =
    { $who ->
        [you] 你停了一手。
       *[other] { $name }停了一手。
    }
prompt-hint-wanted = 正在寻找好棋…
prompt-looking = 你正在查看第{ $number }局。
prompt-paused = 对局已暂停。
prompt-practice = 这只是练习，结果不变。

refused-not-a-cell = “{ $text }”不是格子坐标。请输入字母加数字，如e5。
refused-off-board = 这个棋盘上没有{ $cell }。
refused-swap = 现在不能交换。
refused-pass = 当前规则不允许停一手。
refused-third-pass = 双方都已停一手，这一手必须落子。

result-kicker = 结果
result-kicker-first = 首次战胜{ $rival }
result-kicker-training = 训练 · 不计成绩
result-kicker-practice = 练习 · 不计成绩
result-won =
    { $who ->
        [you] 你赢了
       *[other] { $name }获胜
    }
result-won-match =
    { $who ->
        [you] 你以{ $one }–{ $two }赢得比赛
       *[other] { $name }以{ $one }–{ $two }赢得比赛
    }
result-connected = { $color }连通了{ $edges }。
result-resigned =
    { $who ->
        [you] 你认输了。
       *[other] { $name }认输了。
    }
result-forfeited =
    { $who ->
        [you] 你弃权了。
       *[other] { $name }弃权了。
    }
result-time =
    { $who ->
        [you] 你超时了。
       *[other] { $name }超时了。
    }
result-recorded = 棋谱未记录获胜方式。

tally-moves =
    { $count ->
       *[other] 手数
    }
tally-wins =
    { $count ->
       *[other] 胜局
    }
tally-run = 连胜
tally-rating = 等级分{ $change }
tally-chain =
    { $count ->
       *[other] 棋链子数
    }

moves-training = 训练
moves-strict = 严格
moves-none = 点击格子，或输入坐标后按Enter。
moves-earlier =
    { $who ->
        [you] 第{ $number }局 · 你赢了
       *[other] 第{ $number }局 · { $name }获胜
    }

access-board = 棋盘
access-entry = 输入着法，如e5
access-cell = { $cell }，{ $stone }
access-empty = 空

say-began = 新对局，{ $size }棋盘。{ $seats }
say-seat = { $name }：{ $color }，{ $edges }。
say-played = { $color }下在{ $cell }。
say-swapped = 已交换，棋子在{ $cell }。{ $seats }
say-passed = { $color }停了一手。
say-taken = { $cell }已有棋子。
say-refused = 现在不能下在{ $cell }。
say-back = 已退回，轮到{ $color }。
say-time = { $color }的时间不多了。
say-headed = { $headline }。{ $detail }

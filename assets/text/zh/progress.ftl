journey-title = 学棋之旅
journey-tool = 旅程
journey-stars = { $earned }/{ $all }颗星
journey-kicker = 第{ $number }章 · { $chapter }
journey-kicker-next = 下一站 · { $place }
journey-onward = 继续旅程
journey-play = 开始
journey-again = 再玩一次

chapter-1 = 初次落子
chapter-2 = 搭桥
chapter-3 = 大步前进
chapter-4 = 模板
chapter-5 = 计算步数
chapter-6 = 主动权
chapter-7 = 征子
chapter-8 = 残局
chapter-9 = 大型模板
chapter-10 = 征子技巧
chapter-11 = 角与开局
chapter-12 = 登顶

stop-puzzles = 谜题：{ $theme }
stop-game = 在{ $size }棋盘战胜{ $rival }
stop-name =
    { $stars ->
        [0] { $number }. { $title }
       *[other] { $number }. { $title }，{ $stars }颗星
    }
stop-steps = 本课有{ $steps }道练习。
stop-three-puzzles = 三道谜题，巩固所学。

star-finish = 完成
star-win = 获胜
star-no-hint = 不用提示
star-no-help = 不用提示和教练
star-no-miss = 没有错着
star-no-take-back = 不悔棋
star-question = 求助会少得一颗星
star-detail = 这局棋的三颗星中，有一颗要不用提示、教练、分析和复盘获胜才能得到。
star-help-once = 仍要求助
star-help-always = 求助，以后不再询问
star-keep = 保留这颗星
stars-earned = { $stars }颗星

change-up = +{ $points }
change-down = −{ $points }

progress-title = 你的进度
progress-rating-kicker = 对局等级分
progress-rating-none = 与电脑对手下完一局计分棋，无论输赢，等级分都会开始变动。
progress-rating-detail = 根据{ $games }局计分棋得出。{ $rival }与你旗鼓相当。
progress-play = 挑战{ $rival }
progress-puzzles-detail = 等级分{ $rating } · 已解{ $solved }题

profiles-title = 本机玩家
profiles-name = 名字
profiles-add = 添加玩家
profiles-as = 当前玩家：{ $name }
profiles-remove = 移除{ $name }
profiles-remove-question = 要移除{ $name }吗？
profiles-remove-detail = 该玩家的等级分、星星和连续天数将永久删除，对局仍保留在棋谱库中。
profiles-remove-yes = 移除
profiles-note = 旅程、等级分、谜题和成绩各人独立，棋谱库和设置大家共用。

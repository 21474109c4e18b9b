cause-little-golem-player = 这是Little Golem上一位棋手的网址，不含着法，请在该网站下载其对局后打开
cause-part-of-board = 这只是棋盘的一部分，只能打开完整的棋盘
cause-too-large-for-page = 一个网页最多容纳20,000个节点，以及200,000个标记和箭头
caveat-mover = 图中未注明轮到谁，已按{ $color }先走读取。
caveat-result = 记录的结果与着法不符，已以着法为准。
caveat-misnumbered = 列表的第{ $place }手标为{ $written }，可能缺少着法。
caveat-passed-over = 已略过“{ $text }”，但它可能是对局的一部分。
caveat-arrows = 每个局面只显示前{ $most }个箭头，其余的仍会保留。
export-missing-letters = 游戏字体中没有的文字在图片中显示为“?”。SVG会保留全部文字。
import-fault = { $cause }。
import-the-rest = 打开其余对局
import-size-automatic = 自动
who-none = 都不是我
naming-menu = 重命名…
naming-title = 名称
naming-game = 标题
naming-game-field = 这份棋谱的名称
naming-player-field = { $color }的棋手
naming-save = 保存
library-imported = { $date }导入
library-position =
    { $count ->
        [0] 空棋盘
       *[other] 有{ $count }枚棋子的局面
    }

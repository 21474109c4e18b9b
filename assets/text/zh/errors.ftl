notice-game-kept = 未下完的对局已保存在“棋谱”中。
notice-strict = 严格模式下，对局结束前不提供帮助。
notice-no-audio = 未找到音频设备，游戏将没有声音。
notice-size-assumed = 着法列表不含棋盘大小，已按{ $size }读取。
notice-copied = 已复制。
notice-safari = 七天未访问，Safari就会删除网站保存的棋谱和进度。若想保留，请先在“棋谱”中保存备份，再点“共享”，选“添加到主屏幕”或“添加到程序坞”，然后在那里恢复。
notice-saved = 已保存为{ $path }。
notice-export-parts = 你的棋谱存成了{ $files }个文件，大小均在导入上限以内。

error-no-display = 没有可用来打开窗口的显示器；请检查DISPLAY和WAYLAND_DISPLAY（{ $cause }）
error-open = 无法打开{ $name }：{ $cause }。
error-read = 无法读取你的设置和棋谱：{ $cause }。
error-save-game = 无法保存本局：{ $cause }。
error-save-settings = 无法保存你的设置：{ $cause }。
error-damaged = { $file }已损坏，已改名为{ $aside }另行保留。
error-newer = { $file }来自较新版本的Hex，已改名为{ $aside }另行保留。
error-backup-damaged = 备份{ $file }已损坏，没有恢复任何内容。
error-backup-newer = 备份{ $file }来自较新版本的Hex。请更新游戏后再恢复。
error-copied = 本局在别处也有改动，这里将以副本继续。
error-address = 网址中“{ $option }”的值有误，已忽略网址中的所有选项。
error-delete = 无法删除这局棋：{ $cause }。
error-engine = 电脑在这个局面反复出错，已停止计算。请撤销一手，或重新开局。
error-export = 无法导出：{ $cause }。
error-import = 导入{ $count }局后中止，因为下一局无法保存：{ $cause }。
error-library = 无法列出你的棋谱：{ $cause }。
error-unlisted = 棋谱文件夹中有{ $count }个文件无法读取，已原样保留。
error-language = 无法获取该语言。请检查网络连接，然后重新选择。
error-no-dialog = 此系统没有文件对话框。请把文件拖到窗口上，或粘贴其中的文本。
error-save-progress = 无法保存你的进度：{ $cause }。

cause-disk-full = 磁盘已满
cause-read-only = 数据文件夹是只读的
cause-permission = 没有权限
cause-not-found = 文件或文件夹不存在
cause-not-a-folder = 本应是文件夹的位置却是一个文件
cause-damaged = 内容已损坏
cause-too-long = 主线超过{ $steps }步
cause-too-large = 将超出上限（每局棋32 MB或一百万个节点，每份备份512 MB）
cause-browser-full = 浏览器的存储空间已满
cause-browser-forbids = 浏览器不允许在此存储数据
cause-browser-failed = 浏览器的存储没有响应
cause-at = 第{ $line }行第{ $column }列：{ $cause }
cause-empty = 输入内容为空
cause-input-too-long = 输入内容超出32 MB的上限
cause-too-many-nodes = 输入内容超过一百万个节点
cause-too-many-values = 输入内容中的值和格子，单局超过300万个，或总计超过1200万个
cause-cut-short = 棋谱不完整，缺少结尾的括号
cause-unexpected =
    { $expected ->
        [move] 此处应为e5这样的着法，实际却是{ $found }
        [row] 每列应为B、W或圆点，却是{ $found }
        [cell] 此处应为a1到s19之间的格子，实际却是{ $found }
        [color] 此处应为B或W，实际却是{ $found }
       *[property] 此处应为B[e5]这样的属性，实际却是{ $found }
    }
cause-other-game =
    { $game ->
        [Go] 这是围棋{ $code }的棋谱，不是海克斯棋的
        [Othello] 这是黑白棋{ $code }的棋谱，不是海克斯棋的
        [chess] 这是国际象棋{ $code }的棋谱，不是海克斯棋的
        [Gomoku] 这是五子棋{ $code }的棋谱，不是海克斯棋的
        [backgammon] 这是西洋双陆棋{ $code }的棋谱，不是海克斯棋的
        [TwixT] 这是TwixT { $code }的棋谱，不是海克斯棋的
       *[other] 这是其他棋类{ $code }的棋谱，不是海克斯棋的
    }
cause-size = { $text }不是有效的棋盘大小，边长须在1到19之间
cause-illegal-move = 第{ $number }手不合规则：{ $cause }
cause-illegal-setup = 摆出的局面不成立：{ $cause }
cause-little-golem = Little Golem的网址不含着法，请下载 littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf 后打开
cause-playhex = PlayHex的网址不含着法，请在该网站把对局下载为SGF后打开
cause-other-address = { $host }的这个网址不含着法，请在该网站复制着法，或把对局存为SGF
cause-not-playhex = 这段JSON不是PlayHex导出的对局格式：{ $detail }
cause-off-board = { $cell }超出了{ $size }棋盘的范围
cause-occupied = { $cell }已有棋子
cause-no-swap = 只有在边长相等的棋盘上，紧接第一子之后才能交换
cause-no-pass = 当前规则不允许停一手
cause-third-pass = 不允许连续第三次停一手
cause-game-over = 对局已结束
cause-setup = 此格式无法记录预先摆放的棋子，SGF可以
cause-out-of-turn = 第{ $number }手未按顺序轮流，此格式无法记录，SGF可以
cause-illegal = 第{ $number }手不合规则

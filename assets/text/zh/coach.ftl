coach-kicker = 教练
coach-proof = 教练 · 已证明
coach-opinion = 教练 · 看法
coach-at-rest = 想找思路，就点“提示”。
coach-for-one = 教练只指导{ $name }。
coach-watching = 选择要在棋盘上显示的内容。
button-lesson = 课程：{ $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name }欠佳
        [mistake] { $name }是失误
       *[blunder] { $name }是严重失误
    }
coach-attacked =
    { $kind ->
        [bridge] 你的桥受到攻击
        [template] 你的模板受到攻击
        [link] 你的虚连受到攻击
       *[plain] 你快被切断了
    }
coach-attack =
    { $kind ->
        [bridge] { $other }下了{ $stone }，就在{ $from }到{ $to }的桥里。应在{ $answer }，就不会断。
       *[plain] { $other }下了{ $stone }，就在{ $from }与{ $to }之间。应在{ $answer }，就不会断。
    }
coach-threat = { $other }有致胜威胁
coach-threat-detail =
    { $count ->
        [1] 不下在框出的那一格，就会输。
       *[other] 下在框出的{ $count }格之外，都会输。
    }
coach-danger = { $other }快要突破了
coach-danger-detail = 框出的是{ $other }通路上最窄的地方，去占住那里。
coach-decided = { $color }已必定连通
coach-decided-detail = 棋链虽未完成，但对手下在任何带圆点的格子里，{ $color }都有应对。
coach-decided-yours = 在带圆点的格子再下{ $count }子，棋链就完成了。{ $other }占去一格，也还有别的路。

guide-goal = 你是{ $color }
guide-goal-detail = 用一条不间断的棋链，连通你的{ $edges }。第一子先下在中间附近。
guide-bridge = 迈开大步
guide-bridge-detail = 找一个与你的棋子有两个共同空邻格的格子落子。这就是桥：{ $other }占其中一格，你就占另一格。
guide-block = 留意对手
guide-block-detail = { $other }要连通另外两条边。只有一方能连通，所以你自己的棋链就是最好的阻挡。
guide-finish = 向两条边进发
guide-finish-detail = 先到达两条边，再把桥一一填实。“提示”和“撤销”随时可用。
guide-answer = 先在框出的格子里应一手。
guide-last-stone = 只差一子
guide-last-stone-detail = 下在框里，你的棋链就完成了。
guide-stop = { $other }只差一子了
guide-stop-detail = 先占住框出的格子。

overlay-links = 桥
overlay-links-key = 圆点：保住桥或边模板所需的格子。
overlay-routes = 路线
overlay-routes-key = 线条：最短路线。{ $black }差{ $one }子，{ $white }差{ $two }子。
overlay-must-play = 必应区
overlay-must-play-key = 边框：下在框外都会输。
overlay-must-play-none = 必应区：眼下未见威胁。
overlay-must-play-late = 必应区：没有哪一手能防住所有威胁。
overlay-thinnest = 最薄弱处
overlay-thinnest-key = 圆圈：最怕被挡的位置。{ $black }：{ $one }；{ $white }：{ $two }。
overlay-dead = 死格
overlay-dead-key = 叉号：对双方都没有用的格子。
overlay-none = 无
overlay-empty = { $name }：盘上没有。

edge-top = 上边
edge-bottom = 下边
edge-left = 左边
edge-right = 右边
edge-upper-left = 左上边
edge-upper-right = 右上边
edge-lower-left = 左下边
edge-lower-right = 右下边

hint-kicker = 提示{ $step }/{ $steps } · 看法
hint-kicker-proof = 提示{ $step }/{ $steps } · 已证明必胜
hint-kicker-plain = 提示{ $step }/{ $steps }
hint-more = { $idea }再点一次“提示”可看大致位置。
hint-area = { $idea }在标出的区域里找找。
hint-wins = 你一手就能获胜。
hint-blocks = { $other }只差一子就赢了。
hint-keeps =
    { $kind ->
        [bridge] 上一手攻击了你的一座桥。
        [template] 上一手攻击了你的一个模板。
        [link] 上一手攻击了你的一处虚连。
       *[plain] 上一手眼看就要把你切断。
    }
hint-secures = 有一手棋能确保你连通两边。
hint-parries = { $other }快要突破了，能挡路的棋不多。
hint-joins = 只用一子，就能把你的两部分连起来。
hint-cuts = 下到{ $other }的棋子之间去。
hint-cuts-edge = 下到{ $other }的棋子与边之间去。
hint-gains = 找一手既帮自己、又妨碍{ $other }的棋。
hint-hinders = 让{ $other }最短的通路变长。
hint-advances = 朝你的一条边，稳稳地迈一大步。
hint-prepares = 找一手棋，下完之后再有一手就能定胜负。
hint-narrows = 在{ $from }与{ $to }之间的空当想想办法。
hint-obstructs = { $other }想从{ $from }连到{ $to }。
hint-template = 只用一子，就能靠模板连到你的边。
hint-fork =
    { $words ->
        [term] 找一手双攻。
       *[plain] 找一手同时造出两个威胁的棋。
    }
hint-escape =
    { $words ->
        [term] 你的征子需要接应。
       *[plain] 前方若有棋子等着，沿边的追逐就能成功。
    }
hint-push =
    { $words ->
        [term] 你有一个带接应的征子。
       *[plain] 沿着你的边追下去，会遇到你的棋子。
    }
hint-stops-ladder = { $other }有一个带接应的征子。破坏它。
hint-leaves-ladder = 给{ $other }留一个没有接应的征子。
hint-stops-template = { $other }再下一子就有模板了。
hint-middle = 从四面都有余地的地方开始。
hint-balances = 开局选一手被拿走也不心疼的棋。
hint-opinion = 眼下没有急所，可以抽空下在别处。
hint-cell = 看看{ $cell }。

idea-wins = { $cell }完成了{ $own }的棋链。
idea-blocks = { $cell }让{ $other }无法立即获胜。
idea-keeps =
    { $kind ->
        [bridge] { $cell }保住了{ $from }到{ $to }的桥。
        [template] { $cell }保住了{ $from }到{ $to }的模板。
        [link] { $cell }保住了{ $from }到{ $to }的虚连。
       *[plain] { $cell }让{ $from }与{ $to }保持相连。
    }
idea-secures = { $cell }连起了{ $own }的两条边，怎么也切不断。
idea-parries =
    { $count ->
        [1] { $cell }挡在{ $other }即将突破的地方，下在别处都会输。
       *[other] { $cell }挡在{ $other }即将突破的地方：除了{ $count }个格子，下在别处都立刻成为输棋。
    }
idea-joins = { $cell }连起了{ $from }和{ $to }。
idea-cuts = { $cell }抢占了{ $other }连接{ $from }和{ $to }要用的格子。
idea-gains =
    { $words ->
        [term] { $cell }拉长了{ $other }的路线，也让{ $own }只差{ $needs }子。
       *[plain] { $cell }逼{ $other }绕远，也让{ $own }只差{ $needs }子。
    }
idea-hinders =
    { $words ->
        [term] { $cell }拉长了{ $other }的路线，使其还差{ $needs }子。
       *[plain] { $cell }逼{ $other }绕远，使其还差{ $needs }子。
    }
idea-advances =
    { $words ->
        [term] { $cell }缩短了{ $own }的路线，现在只差{ $needs }子。
       *[plain] { $cell }缩短了{ $own }的通路，现在只差{ $needs }子。
    }
idea-prepares = { $cell }是为{ $next }做准备，再下到那里，{ $own }就必定连通两边。
idea-reaches =
    { $kind ->
        [bridge] { $cell }搭桥连到{ $to }。
        [template] { $cell }靠模板连着{ $to }。
        [link] { $cell }与{ $to }形成虚连。
       *[plain] { $cell }通往{ $to }的路不止一条，{ $other }挡不过来。
    }
idea-narrows = { $cell }把{ $from }与{ $to }之间的空当缩小到{ $left }格。
idea-obstructs = { $cell }挡在{ $other }从{ $from }到{ $to }最短的通路上。
idea-intrudes =
    { $kind ->
        [template] { $cell }下在{ $from }到{ $to }的模板里，{ $other }若不马上应就会被切断。
       *[plain] { $other }若不马上应，{ $cell }就会切断{ $from }与{ $to }。
    }
ladder-row =
    { $row ->
        [2] 二线
        [3] 三线
       *[other] 四线
    }
idea-template =
    { $words ->
        [term] { $cell }靠模板把{ $from }连到{ $to }。
       *[plain] { $cell }把{ $from }连到{ $to }，路不止一条，{ $other }挡不过来。
    }
idea-outpost =
    { $words ->
        [term] { $cell }靠模板连着{ $to }，{ $from }只要连到{ $cell }就行。
       *[plain] { $cell }通往{ $to }的路{ $other }挡不过来，{ $from }只要连到{ $cell }就行。
    }
idea-stops-template =
    { $words ->
        [term] { $from }再下一子就能靠模板连到{ $to }，{ $cell }破坏了这个模板。
       *[plain] { $from }再下一子就能安全地连到{ $to }，{ $cell }破坏了这条路。
    }
idea-fork =
    { $words ->
        [term] { $cell }是双攻：{ $one }或{ $two }都能连起{ $from }和{ $to }，{ $other }只能防住一个。
       *[plain] { $cell }造出两个威胁：{ $one }或{ $two }都能连起{ $from }和{ $to }，{ $other }只能防住一个。
    }
idea-escape =
    { $words ->
        [term] { $cell }是征子接应：有了它，从{ $from }出发的{ $row }征子就能连到{ $to }。
       *[plain] 有{ $cell }等在前方，从{ $from }沿{ $row }追下去就能连到{ $to }。
    }
idea-push =
    { $words ->
        [term] { $cell }推动{ $row }的征子，有{ $escape }接应，能连到{ $to }。
       *[plain] { $cell }沿{ $row }追下去，有{ $escape }等在前方，能连到{ $to }。
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell }挡住了从{ $from }出发的{ $row }征子，它本来有{ $escape }接应。
       *[plain] { $cell }挡住了从{ $from }沿{ $row }的追逐，它本来能靠{ $escape }连通。
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell }挡在{ $from }与{ $to }之间，随后的{ $row }征子没有接应。
       *[plain] { $cell }挡在{ $from }与{ $to }之间，随后沿{ $row }的追逐连不通。
    }
idea-middle = { $cell }位于中间，四面都有余地，离哪条边都不远。
idea-swaps = 第一手很强，交换就能把它拿过来。
idea-balances = { $cell }大致均势，不怕对手交换。
idea-opinion = { $cell }眼下不起作用，是{ $own }留待后用的一子。

mistake-intrusion = 没有应对侵入。
mistake-diagonal = 这是假对角。
mistake-crawling = 这是爬行。

reason-intrusion =
    { $kind ->
        [bridge] { $other }在{ $from }到{ $to }的桥里下了{ $stone }，当时必须马上应在{ $answer }。
        [template] { $other }在{ $from }到{ $to }的模板里下了{ $stone }，当时必须马上应在{ $answer }。
       *[plain] { $other }在{ $from }与{ $to }之间下了{ $stone }。当时应在{ $answer }，就不会断。
    }
reason-short = 离边还差一手：{ $own }还需要{ $needed }。
reason-diagonal = { $one }和{ $two }看似相连，其实并不相接，中间还隔着{ $other }。
reason-blocking = 只顾阻挡：{ $one }、{ $two }和{ $three }都只是跟着走，{ $other }始终领先。
reason-crawling =
    { $words ->
        [term] { $cell }只从{ $from }往前挪了一步，搭桥能走两倍远。
       *[plain] { $cell }只从{ $from }往前走了一步，太慢了。
    }
reason-edge = 靠边本不必急，{ $cell }却赶着去，把中间让了出来。
reason-ladder =
    { $words ->
        [term] 本该脱身了，{ $cell }却还从{ $from }跟着征子往下走。
       *[plain] 本该脱身了，{ $cell }却还从{ $from }跟着{ $other }一步步走。
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell }推动{ $row }的征子，但它没有接应，连不到{ $to }。
       *[plain] { $cell }沿{ $row }追下去，但前方没有棋子等着，连不到{ $to }。
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell }推动{ $row }的征子，但它没有接应，会被{ $stone }挡住。
       *[plain] { $cell }沿{ $row }追下去，但会被{ $stone }挡住。
    }
reason-dead =
    { $words ->
        [term] { $cell }是死格，下在那里对双方都没有用。
       *[plain] { $cell }已被围住，下在那里对双方都没有用。
    }
reason-must-play =
    { $words ->
        [term] { $cell }在必应区之外，{ $other }因此可以强行连通。
       *[plain] { $cell }没有挡住去路，{ $other }因此可以强行连通。
    }
reason-missed = 错过了更好的一手：{ $idea }
reason-missed-swap = 第一手很强，本可以交换过来，却放过了。
reason-allowed = { $other }有一手有力的应对：{ $idea }
reason-refuted = { $other }有一手已证明必胜的应对：{ $idea }
reason-too-strong = 这手太强，对手乐得交换。
reason-too-weak = 这手太弱，对手乐得不换。
reason-needless-swap = 第一手很弱，不值得拿过来。
reason-unexplained = { $better }更好。把两种变化都摆一摆，看看差别在哪里。
reason-opinion = { $cell }帮了{ $other }的忙。摆一摆应手就明白了。

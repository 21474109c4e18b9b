coach-kicker = コーチ
coach-proof = コーチ · 証明済み
coach-opinion = コーチ · 見立て
coach-at-rest = 迷ったら「ヒント」を押してください。
coach-for-one = コーチは{ $name }にだけ助言します。
coach-watching = 盤に表示するものを選んでください。
button-lesson = レッスン：{ $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name }は疑問手です
        [mistake] { $name }は悪手です
       *[blunder] { $name }は大悪手です
    }
coach-attacked =
    { $kind ->
        [bridge] ブリッジが狙われています
        [template] テンプレートが狙われています
        [link] リンクが狙われています
       *[plain] 切られそうです
    }
coach-attack =
    { $kind ->
        [bridge] { $other }が、{ $from }と{ $to }のブリッジの中、{ $stone }に打ちました。{ $answer }に受ければ切られません。
       *[plain] { $other }が、{ $from }と{ $to }の間の{ $stone }に打ちました。{ $answer }に受ければ切られません。
    }
coach-threat = { $other }が勝ちを狙っています
coach-threat-detail =
    { $count ->
        [1] 枠のマス以外に打つと負けます。
       *[other] 枠の{ $count }マス以外に打つと負けます。
    }
coach-danger = { $other }に突破されそうです
coach-danger-detail = 枠の中は、{ $other }の通り道がいちばん狭いところです。そこに打ちましょう。
coach-decided = { $color }がつながりました
coach-decided-detail = チェーンは未完成ですが、点のあるマスのどこに打たれても、{ $color }には受けがあります。
coach-decided-yours = 点のあるマスにあと{ $count }個でチェーンが完成します。{ $other }に取られても、別の道があります。

guide-goal = あなたは{ $color }です
guide-goal-detail = 自分の2つの辺（{ $edges }）を、切れ目のない石のチェーンでつなぎます。最初の石は中央の近くに打ちましょう。
guide-bridge = 大またで進もう
guide-bridge-detail = 自分の石と共通の隣に、空きマスが2つあるところへ打ちましょう。これがブリッジです。{ $other }が片方に打ったら、もう片方に打ちます。
guide-block = 相手にも注意
guide-block-detail = { $other }は残りの2辺をつなごうとしています。つなげるのは片方だけなので、自分のチェーンが最良の守りにもなります。
guide-finish = 両方の辺を目指そう
guide-finish-detail = 両方の辺に届いたら、ブリッジを埋めます。「ヒント」と「待った」はいつでも使えます。
guide-answer = まず、枠のマスに受けましょう。
guide-last-stone = あと1手です
guide-last-stone-detail = 枠の中に打てば、チェーンの完成です。
guide-stop = { $other }はあと1手です
guide-stop-detail = 先に枠のマスを取りましょう。

overlay-links = ブリッジ
overlay-links-key = 点：ブリッジや辺のテンプレートを支えるマス。
overlay-routes = ルート
overlay-routes-key = 線：最短ルート。{ $black }はあと{ $one }手、{ $white }はあと{ $two }手。
overlay-must-play = 必須エリア
overlay-must-play-key = 枠：この外に打つと負けます。
overlay-must-play-none = 必須エリア：今は狙いが見当たりません。
overlay-must-play-late = 必須エリア：すべての狙いを防ぐ手はありません。
overlay-thinnest = 最も薄いリンク
overlay-thinnest-key = 輪：止められると最も痛いマス。{ $black }：{ $one }／{ $white }：{ $two }。
overlay-dead = 死にマス
overlay-dead-key = バツ：どちらの役にも立たないマス。
overlay-none = なし
overlay-empty = { $name }：盤上にありません。

edge-top = 上の辺
edge-bottom = 下の辺
edge-left = 左の辺
edge-right = 右の辺
edge-upper-left = 左上の辺
edge-upper-right = 右上の辺
edge-lower-left = 左下の辺
edge-lower-right = 右下の辺

hint-kicker = ヒント { $step }/{ $steps } · 見立て
hint-kicker-proof = ヒント { $step }/{ $steps } · 必勝を証明済み
hint-kicker-plain = ヒント { $step }/{ $steps }
hint-more = { $idea }もう一度「ヒント」を押すと、範囲がわかります。
hint-area = { $idea }印のあたりを探してください。
hint-wins = 次の1手で勝てます。
hint-blocks = { $other }はあと1手で勝ちです。
hint-keeps =
    { $kind ->
        [bridge] 今の石は、あなたのブリッジを狙っています。
        [template] 今の石は、あなたのテンプレートを狙っています。
        [link] 今の石は、あなたのリンクを狙っています。
       *[plain] 今の石は、あなたの石を切ろうとしています。
    }
hint-secures = 1手で、2つの辺が確実につながります。
hint-parries = { $other }に突破されそうです。止める手はわずかです。
hint-joins = 離れた2か所を、1手でつなげられます。
hint-cuts = { $other }の石の間に割って入りましょう。
hint-cuts-edge = { $other }の石と辺の間に割って入りましょう。
hint-gains = 自分の得になり、{ $other }の邪魔にもなる手を探しましょう。
hint-hinders = { $other }に遠回りをさせましょう。
hint-advances = 自分の辺に向かって、大きく安全に進みましょう。
hint-prepares = もう1手打てば勝負が決まる、そんな手を探しましょう。
hint-narrows = { $from }と{ $to }の間を詰めましょう。
hint-obstructs = { $other }は、{ $from }から{ $to }へつなごうとしています。
hint-template = 1手で、テンプレートを使って自分の辺に届きます。
hint-fork =
    { $words ->
        [term] フォークを探しましょう。
       *[plain] 2つの狙いを同時に作る手を探しましょう。
    }
hint-escape =
    { $words ->
        [term] ラダーにエスケープが必要です。
       *[plain] 先で石が待っていれば、辺に沿った追いかけっこが成立します。
    }
hint-push =
    { $words ->
        [term] エスケープのあるラダーがあります。
       *[plain] 辺に沿って追いかければ、自分の石に届きます。
    }
hint-stops-ladder = { $other }にはエスケープのあるラダーがあります。これを防ぎましょう。
hint-leaves-ladder = { $other }に、エスケープのないラダーを残しましょう。
hint-stops-template = { $other }は、あと1手でテンプレートができます。
hint-middle = どの方向にも余裕のある場所から始めましょう。
hint-balances = 初手は、取られても惜しくない手にしましょう。
hint-opinion = 急ぐ場所はないので、戦いから離れたところに打つ余裕があります。
hint-cell = { $cell }に注目してください。

idea-wins = { $cell }で{ $own }のチェーンが完成します。
idea-blocks = { $cell }は、{ $other }が次の1手で勝つのを防ぎます。
idea-keeps =
    { $kind ->
        [bridge] { $cell }は、{ $from }から{ $to }へのブリッジを守ります。
        [template] { $cell }は、{ $from }から{ $to }へのテンプレートを守ります。
        [link] { $cell }は、{ $from }から{ $to }へのリンクを守ります。
       *[plain] { $cell }は、{ $from }と{ $to }のつながりを守ります。
    }
idea-secures = { $cell }で{ $own }の2つの辺がつながり、もう切られません。
idea-parries =
    { $count ->
        [1] { $cell }は、{ $other }が突破しようとした場所をふさぎます。ほかの手はすべて負けです。
       *[other] { $cell }は、{ $other }が突破しようとした場所をふさぎます。すぐ負けにならないのは{ $count }マスだけです。
    }
idea-joins = { $cell }は、{ $from }と{ $to }をつなぎます。
idea-cuts = { $cell }は、{ $other }が{ $from }と{ $to }をつなぐためのマスを奪います。
idea-gains =
    { $words ->
        [term] { $cell }で{ $other }のルートは長くなり、{ $own }はあと{ $needs }手になります。
       *[plain] { $cell }で{ $other }は遠回りになり、{ $own }はあと{ $needs }手になります。
    }
idea-hinders =
    { $words ->
        [term] { $cell }で{ $other }のルートは長くなり、あと{ $needs }手かかります。
       *[plain] { $cell }で{ $other }は遠回りになり、あと{ $needs }手かかります。
    }
idea-advances =
    { $words ->
        [term] { $cell }で{ $own }のルートは縮まり、あと{ $needs }手になります。
       *[plain] { $cell }で{ $own }の道のりは縮まり、あと{ $needs }手になります。
    }
idea-prepares = { $cell }は{ $next }の準備です。そこに打てれば、{ $own }の2つの辺は確実につながります。
idea-reaches =
    { $kind ->
        [bridge] { $cell }は、{ $to }へのブリッジを作ります。
        [template] { $cell }は、テンプレートで{ $to }につながっています。
        [link] { $cell }は、{ $to }へのリンクを作ります。
       *[plain] { $cell }から{ $to }へは道がいくつもあり、{ $other }は止めきれません。
    }
idea-narrows = { $cell }は、{ $from }と{ $to }の間を{ $left }マスに縮めます。
idea-obstructs = { $cell }は、{ $from }から{ $to }へ向かう{ $other }の最短の道に立ちはだかります。
idea-intrudes =
    { $kind ->
        [template] { $cell }は{ $from }と{ $to }のテンプレートに入る手で、{ $other }がすぐに受けなければ切れます。
       *[plain] { $other }がすぐに受けなければ、{ $cell }で{ $from }と{ $to }は切れます。
    }
ladder-row =
    { $row ->
        [2] 2段目
        [3] 3段目
       *[other] 4段目
    }
idea-template =
    { $words ->
        [term] { $cell }は、テンプレートで{ $from }と{ $to }をつなぎます。
       *[plain] { $cell }は{ $from }と{ $to }をつなぎます。道がいくつもあり、{ $other }は止めきれません。
    }
idea-outpost =
    { $words ->
        [term] { $cell }はテンプレートで{ $to }につながるので、{ $from }は{ $cell }に届けば十分です。
       *[plain] { $cell }から{ $to }への道は{ $other }には止めきれないので、{ $from }は{ $cell }に届けば十分です。
    }
idea-stops-template =
    { $words ->
        [term] { $cell }は、あと1手で{ $from }と{ $to }をつなぐはずだったテンプレートを防ぎます。
       *[plain] { $cell }は、あと1手で{ $from }と{ $to }をつなぐはずだった安全な道を防ぎます。
    }
idea-fork =
    { $words ->
        [term] { $cell }はフォークです。{ $one }でも{ $two }でも{ $from }と{ $to }がつながり、{ $other }は片方しか防げません。
       *[plain] { $cell }には2つの狙いがあります。{ $one }でも{ $two }でも{ $from }と{ $to }がつながり、{ $other }は片方しか防げません。
    }
idea-escape =
    { $words ->
        [term] { $cell }はラダーエスケープです。これで{ $from }からの{ $row }のラダーが{ $to }に届きます。
       *[plain] 先で{ $cell }が待っていれば、{ $from }からの{ $row }の追いかけっこが{ $to }に届きます。
    }
idea-push =
    { $words ->
        [term] { $cell }は{ $row }のラダーを押す手で、{ $escape }がエスケープになって{ $to }に届きます。
       *[plain] { $cell }は{ $row }を追いかける手で、先で{ $escape }が待っているので{ $to }に届きます。
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell }は、{ $escape }がエスケープだった{ $from }からの{ $row }のラダーを止めます。
       *[plain] { $cell }は、{ $escape }に届くはずだった{ $from }からの{ $row }の追いかけっこを止めます。
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell }は{ $from }と{ $to }の間を止めます。続く{ $row }のラダーにはエスケープがありません。
       *[plain] { $cell }は{ $from }と{ $to }の間を止めます。続く{ $row }の追いかけっこは成立しません。
    }
idea-middle = { $cell }は中央にあり、どの方向にも余裕があって、どの辺からも遠くありません。
idea-swaps = この初手は強い手です。スワップすれば自分のものにできます。
idea-balances = { $cell }はほぼ互角なので、スワップされても困りません。
idea-opinion = { $cell }はすぐには働きません。{ $own }があとで生かすための石です。

mistake-intrusion = 侵入を放置しました。
mistake-diagonal = ニセの斜めです。
mistake-crawling = それはベタ打ちです。

reason-intrusion =
    { $kind ->
        [bridge] { $other }が、{ $from }と{ $to }のブリッジの中、{ $stone }に打ちました。すぐ{ $answer }に受ける必要がありました。
        [template] { $other }が、{ $from }と{ $to }のテンプレートの中、{ $stone }に打ちました。すぐ{ $answer }に受ける必要がありました。
       *[plain] { $other }が、{ $from }と{ $to }の間の{ $stone }に打ちました。{ $answer }に受ければ切られませんでした。
    }
reason-short = 辺まであと1手足りません。{ $own }にはまだ{ $needed }が必要でした。
reason-diagonal = { $one }と{ $two }はつながって見えますが、接しておらず、間に{ $other }がいます。
reason-blocking = 受けてばかりです。{ $one }、{ $two }、{ $three }はどれも{ $other }の後を追うだけで、主導権は相手のままです。
reason-crawling =
    { $words ->
        [term] { $cell }は{ $from }から1歩進むだけです。ブリッジなら2倍進めます。
       *[plain] { $cell }は{ $from }から1歩進むだけで、遅すぎます。
    }
reason-edge = { $cell }は後回しでよい辺へ急ぎ、中央を空けてしまいます。
reason-ladder =
    { $words ->
        [term] { $cell }は{ $from }からラダーを続ける手ですが、ここが離れどきでした。
       *[plain] { $cell }は{ $from }から{ $other }と並んで進むだけです。ここが離れどきでした。
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell }は{ $row }のラダーを押す手ですが、エスケープがなく、{ $to }には届きません。
       *[plain] { $cell }は{ $row }を追いかける手ですが、先で待つ石がなく、{ $to }には届きません。
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell }は{ $row }のラダーを押す手ですが、エスケープがなく、{ $stone }に止められます。
       *[plain] { $cell }は{ $row }を追いかける手ですが、{ $stone }に止められます。
    }
reason-dead =
    { $words ->
        [term] { $cell }は死にマスです。そこに打っても、どちらの役にも立ちません。
       *[plain] { $cell }は囲まれています。そこに打っても、どちらの役にも立ちません。
    }
reason-must-play =
    { $words ->
        [term] { $cell }は必須エリアの外なので、{ $other }の突破を止められません。
       *[plain] { $cell }は邪魔になっていないので、{ $other }の突破を止められません。
    }
reason-missed = もっと良い手がありました。{ $idea }
reason-missed-swap = 強い初手をそのままにしました。スワップすれば自分のものにできました。
reason-allowed = { $other }に強い応手があります。{ $idea }
reason-refuted = { $other }に、勝ちが証明された応手があります。{ $idea }
reason-too-strong = 強すぎるので、相手は喜んでスワップします。
reason-too-weak = 弱すぎるので、相手は喜んでそのままにします。
reason-needless-swap = 初手は弱い手で、取る価値がありませんでした。
reason-unexplained = { $better }のほうが良い手でした。両方の手順を並べて、違いを見てみましょう。
reason-opinion = { $cell }は{ $other }を助けてしまいます。応手を並べて、確かめてみましょう。
